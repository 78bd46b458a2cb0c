import { invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import { LOCK, type Lockable } from "../simulation/lock";
import { checkedOptions, PARALLEL_OPTIONS, type ParallelOptions } from "./options";
import { Slices } from "./slices";
import { Team } from "./team";

const PROGRESS_MS = 16;

export type { Abortable, ParallelOptions } from "./options";

/** A simulation of a rule or of a model. */
export interface Steppable {
  readonly generation: number;
  step(generations?: number): void;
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
  const { threads, signal, onProgress } = checkedOptions(checkOptions("stepParallel", options, PARALLEL_OPTIONS));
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
