// A model's fields, and the passing of time. Its arguments are already checked. Workers run this too, for studies.

import { placeIn } from "../board/checks";
import { kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { allocate, allocateShared } from "../host/memory";
import type { Piece } from "../runtime/pieces";
import type { Round, Stepper, Task } from "../simulation/rounds";
import type { AxisEdges } from "./edges";
import { inputsOf } from "./graph/inputs";
import type { Job, Program } from "./job";
import { forThreads } from "./job";
import type { stepTile, totalsOf } from "./plain";
import type { Stats } from "./types";
import { roundOf } from "./wasm/tiling";

/** The kernels, on one engine. */
export interface Machine {
  readonly stepTile: typeof stepTile;
  readonly totalsOf: typeof totalsOf;
}

/** What all the runs of a model on one grid share. */
export interface Setup {
  readonly names: readonly string[];
  /** For each field: its cells, a number for them all, or what works them out. */
  readonly starts: readonly (ArrayLike<number> | number | Program)[];
  readonly step: Program;
  readonly edges: AxisEdges;
  readonly generation: number;
}

/** What a thread needs for a round. The tasks are one byte each, side by side, in the order of the tiles. */
export interface SharedRound {
  readonly kind: "model";
  readonly job: Job;
  readonly tiles: readonly Piece[];
  readonly buffers: readonly ArrayBufferLike[];
}

/** What a task's byte says. */
export const [WAITING, WHOLE, HAS_NAN] = [0, 1, 2];

/** Shared memory is a little slower to copy, but moving to it later takes twice the room. Past this, it is shared at once. */
const MAX_UNSHARED_CELLS: number = 2 ** 25;

interface TileTask extends Task {
  bytes: Int8Array;
  readonly tile: Piece;
}

/** The plain twin does one generation of the whole grid. */
function roundFor({ code, size }: Program, most: number, threads: number): ReturnType<typeof roundOf> {
  return code ? roundOf(code.tiling, most, threads) : { generations: 1, tiles: [{ top: 0, left: 0, ...size }] };
}

export class Run implements Stepper {
  generation: number;
  params: readonly number[];
  /** The cells of each field. */
  readonly fields: Float32Array[] = [];
  /** Where a round writes the fields that change. So until it is done, the run is whole. */
  private readonly spares: Float32Array[] = [];
  private readonly machine: Machine;
  private readonly setup: Omit<Setup, "starts">;
  private readonly seed: number;
  private isShared: boolean;
  /** A NaN comes by this generation, and rounds are of one until it is found. */
  private suspect: number = 0;

  constructor(machine: Machine, { starts, ...setup }: Setup, seed: number, params: readonly number[]) {
    const { rows, cols } = setup.step.size;
    this.machine = machine;
    this.setup = setup;
    this.seed = seed;
    this.params = params;
    this.generation = setup.generation;
    this.isShared = rows * cols > MAX_UNSHARED_CELLS && typeof SharedArrayBuffer === "function";
    for (const start of starts) {
      const cells = this.newCells();
      this.fields.push(cells);
      if (typeof start === "number") {
        if (!Object.is(start, 0)) cells.fill(start);
      } else if ("length" in start) cells.set(start);
      else this.work(start);
    }
  }

  statsOf(field: number): Stats {
    const cells = this.fields[field];
    const { min, max, sums } = this.machine.totalsOf(cells);
    const sum = sums[0] + sums[1] + (sums[2] + sums[3]);
    // Adding 0 turns −0 into 0, whichever of them was met first.
    return { min: min + 0, max: max + 0, mean: sum / cells.length, sum };
  }

  beginRound(end: number, threads: number = 1): Round<TileTask> {
    const { fields, spares, machine } = this;
    const { step } = this.setup;
    const { outputs } = step.graph;
    const { generations, tiles } = roundFor(step, this.generation < this.suspect ? 1 : end - this.generation, threads);
    for (const { field } of outputs) spares[field] ??= this.newCells();
    const job = this.jobOf(step, generations, spares);
    // Sixteen steps on a cell take about as long as a round of a rule does on a byte.
    const work = (generations * (step.code?.tiling.steps ?? 1)) / 16;
    const tasks = tiles.map((tile) => ({ tile, bytes: new Int8Array(1), steppedBytes: work * tile.rows * tile.cols }));
    return {
      tasks,
      run({ bytes, tile }): void {
        if (bytes[0] === WAITING) bytes[0] = machine.stepTile(job, tile) ? WHOLE : HAS_NAN;
      },
      share: (): SharedRound | undefined => {
        if (!step.code) return undefined;
        this.share();
        const outcomes = allocateShared(Int8Array, tasks.length);
        for (const [index, task] of tasks.entries()) task.bytes = outcomes.subarray(index, index + 1);
        return {
          kind: "model",
          job: { ...job, program: forThreads(step) },
          tiles,
          buffers: [...fields, ...spares].flatMap((cells) => cells?.buffer ?? []),
        };
      },
      finish: (): void => {
        if (tasks.some(({ bytes }) => bytes[0] === HAS_NAN)) {
          this.suspect = this.generation + generations;
          if (generations > 1) return;
          const advice = `The simulation is whole at generation ${this.generation}. Look for 0 / 0, the root or logarithm of a negative number, or too long a time step`;
          throw this.divergence(job, `at generation ${this.generation + 1}`, advice);
        }
        for (const { field } of outputs) [fields[field], spares[field]] = [spares[field], fields[field]];
        this.generation += generations;
      },
    };
  }

  private jobOf(program: Program, generations: number, to: readonly Float32Array[]): Job {
    const inputs = inputsOf(program.size, this.seed, this.params).integers;
    return {
      program,
      edges: this.setup.edges,
      inputs,
      generation: this.generation,
      generations,
      from: this.fields,
      to,
    };
  }

  /** Works out a first value. */
  private work(start: Program): void {
    const job = this.jobOf(start, 1, this.fields);
    if (roundFor(start, 1, 1).tiles.filter((tile) => !this.machine.stepTile(job, tile)).length === 0) return;
    throw this.divergence(job, "as its first value", "Look for 0 / 0, or the root or logarithm of a negative number");
  }

  private divergence({ program, to }: Job, when: string, advice: string): GridError {
    const { field } = program.graph.outputs.find(({ field }) => to[field].includes(Number.NaN)) as { field: number };
    const place = placeIn(program.size.cols, to[field].findIndex(Number.isNaN));
    return new GridError("DIVERGED", `${this.setup.names[field]} gets a NaN ${when}, in ${place}. ${advice}`);
  }

  private newCells(): Float32Array {
    const { rows, cols } = this.setup.step.size;
    return (this.isShared ? allocateShared : allocate)(Float32Array, rows * cols);
  }

  private share(): void {
    this.isShared = true;
    for (const list of [this.spares, this.fields]) {
      for (const [field, cells] of list.entries()) {
        if (!cells || kindOf(cells.buffer) === "SharedArrayBuffer") continue;
        const shared = this.newCells();
        if (list === this.fields) shared.set(cells);
        list[field] = shared;
      }
    }
  }
}
