import { warnOnce } from "../errors/warn";
import { builtinModule } from "../host/builtin";
import { Thread } from "./thread";

export const MAX_THREADS = 256;

/** Threads wait this long for another run. They are then stopped, which also frees the memory that they have seen. */
const IDLE_MS = 1000;

const idle: Map<Thread, ReturnType<typeof setTimeout>> = new Map();
/** Once no thread could start, such as under a content security policy, none is tried again. */
let isRefused = false;

export function canShareMemory(): boolean {
  return !isRefused && typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;
}

export function coreCount(): number {
  const os = builtinModule<{ availableParallelism(): number }>("os");
  return os?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** Up to `count` started threads: fewer, or none, if the host refuses them. */
export async function hire(count: number): Promise<Thread[]> {
  const threads: Thread[] = [];
  let cause: unknown;
  for (const [thread, timer] of idle) {
    if (threads.length === count) break;
    clearTimeout(timer);
    idle.delete(thread);
    if (!thread.isLost) threads.push(thread);
  }
  try {
    while (threads.length < count) threads.push(new Thread());
  } catch (error) {
    cause = error;
  }
  for (const { host } of threads) host.hold(true);
  await Promise.all(threads.map(({ ready }) => ready));
  const started = threads.filter(({ isLost }) => !isLost);
  if (started.length === 0) {
    isRefused = true;
    const reason = (threads[0]?.cause ?? cause) as Error | undefined;
    const advice = "It needs Node 20.16 or later, or a page that allows worker-src blob:";
    warnOnce("threads", () => `stepParallel could start no thread (${reason?.message}), so it uses one. ${advice}`);
  }
  return started;
}

export function dismiss(threads: readonly Thread[]): void {
  for (const thread of threads) {
    thread.host.hold(false);
    const timer = setTimeout(() => {
      idle.delete(thread);
      thread.host.stop();
    }, IDLE_MS);
    // A browser's timer is a number.
    timer.unref?.();
    idle.set(thread, timer);
  }
}
