import { binary, type Exports } from "../../generated/hash";
import type { Driver } from "../../runtime/kernel";
import { Cache } from "./cache";
import type { advance, Leap } from "./plain";

const MOST_FUEL: number = 2 ** 30;

/** One for each module, for as long as a simulation keeps it. */
const caches: WeakMap<WebAssembly.Module, WeakRef<Cache>> = new WeakMap();

/** For a leap that has paused: the state of the cache then, and how many times the usual fuel it gets. */
const pauses: WeakMap<Leap, { cache: WeakRef<Cache>; epoch: number; patience: number }> = new WeakMap();

export const driver: Driver<typeof advance, Exports> = {
  binary,
  run(_, scratch, leap, fuel): number {
    const module = scratch.moduleOf(binary);
    let cache = caches.get(module)?.deref();
    if (!cache) {
      cache = new Cache(scratch);
      caches.set(module, new WeakRef(cache));
    }
    // Simulations that run at once may make it forget each other's work, so their turns lengthen until a leap fits one.
    const pause = pauses.get(leap);
    const patience = !pause
      ? 1
      : pause.patience * (pause.cache.deref() === cache && pause.epoch === cache.epoch ? 1 : 2);
    const spent = cache.advance(leap, Math.min(fuel * patience, MOST_FUEL));
    if (leap.result === undefined) pauses.set(leap, { cache: new WeakRef(cache), epoch: cache.epoch, patience });
    return spent;
  },
};
