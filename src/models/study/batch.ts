// Some of a study's runs, one after another. The main thread and the workers share this.
import { GridError } from "../../errors/grid-error";
import { type Machine, Run, type Setup } from "../run";

export const STATS = ["min", "max", "mean", "sum"] as const;

/** Its runs are numbered in the order of the table. */
export interface Plan {
  readonly setup: Setup;
  /** The values of each parameter, in the model's order, and how many runs pass before it takes the next. */
  readonly sweeps: readonly { readonly values: readonly number[]; readonly period: number }[];
  readonly runs: number;
  readonly seed: number;
  readonly generations: number;
  readonly every?: number;
}

export interface Batch {
  readonly first: number;
  readonly count: number;
}

/** The readings since the last answer. */
export interface Answer {
  readonly readings: number[][];
  readonly isDone: boolean;
}

/** Asks a worker to start a batch, or with none to go on. The plan comes with its first. */
export interface BatchMessage {
  readonly batch?: Batch;
  readonly plan?: Plan;
}

/**
 * Adds a reading for each row: the parameters, the run, its seed, the generation, each field's stats, and 1 if the run has
 * diverged. It pauses wherever other work may have a turn.
 */
function* runOnce(machine: Machine, plan: Plan, index: number, readings: number[][]): Generator<void> {
  const { setup, generations, every } = plan;
  const params = plan.sweeps.map(({ values, period }) => values[Math.floor(index / period) % values.length]);
  const seed = (plan.seed + (index % plan.runs)) >>> 0;
  let run: Run | undefined;
  let lastRead: number | undefined;
  function read(diverged: number): void {
    const generation = run?.generation ?? setup.generation;
    const reading = [...params, index % plan.runs, seed, generation];
    for (let field = 0; field < setup.names.length; field++) {
      const stats = run?.statsOf(field);
      for (const name of STATS) reading.push(stats ? stats[name] : Number.NaN);
    }
    reading.push(diverged);
    if (generation === lastRead) readings.pop();
    readings.push(reading);
    lastRead = generation;
  }
  try {
    run = new Run(machine, setup, seed, params);
    if (every) read(0);
    for (let done = 0; done < generations; ) {
      done = Math.min(generations, done + (every ?? generations));
      while (run.generation < setup.generation + done) {
        const round = run.beginRound(setup.generation + done);
        for (const task of round.tasks) yield round.run?.(task);
        round.finish();
      }
      if (every && done % every === 0) read(0);
    }
    if (!every) read(0);
  } catch (error) {
    if (!(error instanceof GridError) || error.code !== "DIVERGED") throw error;
    read(1);
  }
  yield;
}

function* runAll(machine: Machine, plan: Plan, { first, count }: Batch, readings: number[][]): Generator<void> {
  for (let index = first; index < first + count; index++) yield* runOnce(machine, plan, index, readings);
}

/** Does a batch a little at a time, so that a long run's rows come as it goes, and it can be dropped at any pause. */
export class BatchRunner {
  private readonly readings: number[][] = [];
  private readonly work: Generator<void>;

  constructor(machine: Machine, plan: Plan, batch: Batch) {
    this.work = runAll(machine, plan, batch, this.readings);
  }

  advance(milliseconds: number): Answer {
    const began = Date.now();
    let isDone = false;
    while (!isDone && Math.abs(Date.now() - began) < milliseconds) isDone = this.work.next().done === true;
    // The last may yet be marked as diverged.
    return { readings: this.readings.splice(0, this.readings.length - (isDone ? 0 : 1)), isDone };
  }
}
