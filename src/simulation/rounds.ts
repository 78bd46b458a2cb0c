// Time passes in rounds, whose tasks may be done in any order and on any thread.

/** It is done by changing its bytes, with no help from any other. */
export interface Task {
  readonly bytes: Int8Array;
  /** How many of them it steps. */
  readonly steppedBytes: number;
}

export interface SharedCode {
  /** Which of the worker's functions does the tasks. */
  readonly kind: "rule" | "model";
  /** The memory that it holds, beside the tasks' own. */
  readonly buffers?: readonly ArrayBufferLike[];
}

export interface Round<Work extends Task = Task> {
  readonly tasks: readonly Work[];
  /** Does a task on this thread, unless another has. */
  run?(task: Work): void;
  /** Moves the tasks to shared memory, and gives what another thread needs to do them; or nothing, if none can. */
  share?(): SharedCode | undefined;
  /** Once every task is done. */
  finish(): void;
}

export interface Stepper {
  readonly generation: number;
  /** Readies a round that ends by generation `end`, for up to so many threads. If it throws, no cell has changed. */
  beginRound(end: number, threads?: number): Round;
}

export function advance(stepper: Stepper, generations: number): void {
  for (const end = stepper.generation + generations; stepper.generation < end; ) {
    const round = stepper.beginRound(end);
    for (const task of round.tasks) round.run?.(task);
    round.finish();
  }
}
