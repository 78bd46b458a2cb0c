// Running a simulation from a command, with stops on the way for what it writes as it goes.

import { type Steppable, stepParallel } from "../parallel";
import { Slices } from "../parallel/slices";
import type { Output } from "./io/output";
import { Progress } from "./io/progress";

export interface Recorder {
  record(): Promise<void> | void;
  end(): Promise<void>;
}

/** Something to do after each so many generations. */
export interface Stop {
  readonly every: number;
  act(): unknown;
}

export interface Pace {
  readonly generations: number;
  readonly threads?: number;
  readonly every?: number;
}

/** The recorders are called at the start, and after each `every` generations, once the other stops have had their turn. */
export async function runWithStops(
  simulation: Steppable,
  { generations, threads, every = 1 }: Pace,
  output: Output,
  recorders: readonly Pick<Recorder, "record">[],
  others: readonly Stop[] = [],
): Promise<void> {
  const stops = [...others, ...recorders.map((recorder) => ({ every, act: () => recorder.record() }))];
  const progress = new Progress(output, { endsBeforeResults: true });
  const slices = new Slices();
  try {
    for (const recorder of recorders) await recorder.record();
    for (let done = 0; done < generations; ) {
      const count = Math.min(generations - done, ...stops.map((stop) => stop.every - (done % stop.every)));
      const onProgress = (more: number): void =>
        progress.update(done + more, (done + more) / generations, "generations");
      await stepParallel(simulation, count, { threads, onProgress });
      done += count;
      for (const stop of stops) if (done % stop.every === 0) await stop.act();
      if (slices.isOver) await slices.next();
    }
  } finally {
    progress.stop();
  }
}
