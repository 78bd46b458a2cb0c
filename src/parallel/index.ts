import { checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import { LOCK, type Lockable } from "../simulation/lock";
import { coreCount, MAX_THREADS } from "./pool";
import { Slices } from "./slices";
import { Team } from "./team";

const PROGRESS_MS = 16;

/** The part of an `AbortSignal` that is used. Spelt out, so that these types need no DOM library. */
export interface Abortable {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

/** A simulation of a rule or of a model. */
export interface Steppable {
  readonly generation: number;
  step(generations?: number): void;
}

export interface ParallelOptions {
  /** The most threads to work on; the machine's cores by default. With 1, no worker is started. */
  threads?: number;
  /** Stops the run within 16 generations, or some milliseconds of HashLife, and rejects with the signal's reason. */
  signal?: Abortable;
  /** Told now and then how many of the generations are done, and always at the end. */
  onProgress?: (done: number, generations: number) => void;
}

function checkedOptions(options: ParallelOptions): ParallelOptions & { threads: number } {
  const {
    threads = Math.min(coreCount(), MAX_THREADS),
    signal,
    onProgress,
  } = checkOptions("stepParallel", options, ["threads", "signal", "onProgress"]);
  checkInteger("threads", threads, 1, MAX_THREADS);
  if (signal !== undefined && typeof signal?.aborted !== "boolean")
    throw invalidArgument("signal", "an AbortSignal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw invalidArgument("onProgress", "a function", onProgress);
  return { threads, signal, onProgress };
}

/**
 * `simulation.step(generations)` on several threads, or without shared memory on this one, in short slices. However
 * it ends, the simulation is whole at some generation on the way. Until then it refuses all other use.
 */
export async function stepParallel(
  simulation: Steppable,
  generations: number = 1,
  options: ParallelOptions = {},
): Promise<void> {
  const lock = (simulation as Lockable | undefined)?.[LOCK];
  if (!lock)
    throw invalidArgument("simulation", "one that this release's simulate, life or simulateModel made", simulation);
  const { threads, signal, onProgress } = checkedOptions(options);
  const { stepper, unlock } = lock.call(simulation, generations);
  const [start, end] = [stepper.generation, stepper.generation + generations];
  const team = new Team(threads);
  const slices = new Slices();
  let told = Date.now();
  try {
    // The caller gets its promise before any work is done.
    await undefined;
    for (;;) {
      if (signal?.aborted) throw signal.reason;
      if (stepper.generation === end) break;
      const round = stepper.beginRound(end, team.size);
      if (team.isWorthSharing(round.tasks)) await team.run(round);
      // All of a small round, or what a lost thread left.
      for (const task of round.tasks) {
        round.run?.(task);
        if (slices.isOver) await slices.next();
      }
      round.finish();
      team.checkWhole(stepper.generation - start);
      if (stepper.generation === end) break;
      if (slices.isOver) await slices.next();
      if (Math.abs(Date.now() - told) < PROGRESS_MS) continue;
      told = Date.now();
      onProgress?.(stepper.generation - start, generations);
    }
  } finally {
    unlock();
  }
  onProgress?.(generations, generations);
}
