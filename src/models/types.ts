import type { PasteOptions } from "../board/paste";
import type { BoardOf, Bounds, Size } from "../board/types";
import type { ParallelOptions } from "../parallel/options";
import type { Picture } from "../picture/to-rgba";
import type { Backend } from "../runtime/kernel";
import type { SimulationPictureOptions } from "../simulation/types";
import type { ModelEdges } from "./edges";

export interface Param {
  readonly value: number;
  /** The range is only for sliders. */
  readonly min?: number;
  readonly max?: number;
}

/** Plain data: a copy through JSON or `postMessage` is as good. */
export interface Model {
  readonly text: string;
  /** Their names, in order. */
  readonly fields: readonly string[];
  readonly params: Readonly<Record<string, Param>>;
}

/** A board whose cells are any array of numbers. */
export type NumberBoard = BoardOf<ArrayLike<number>>;

export interface EngineChoice {
  /** As for `createEngine`: `"reference"` picks the plain twin. */
  backend?: Backend;
  /** `gridblast/kernels.wasm`, compiled, for hosts that forbid compiling bytes. */
  module?: object;
}

export interface ModelOptions extends EngineChoice {
  /** From `defineModel`. */
  model: Model;
  /** In place of the values in the text. */
  params?: Readonly<Record<string, number | undefined>>;
  /** In place of their first values. */
  fields?: Readonly<Record<string, number | NumberBoard | undefined>>;
  /** In place of the model's. */
  edges?: ModelEdges;
  /** For `random()`: an integer from 0 to 2³² − 1; random by default. */
  seed?: number;
  /** That of the first values; 0 by default. */
  generation?: number;
}

export interface Stats {
  min: number;
  max: number;
  mean: number;
  /** Added up in doubles. */
  sum: number;
}

/** One number in every cell of a simulation. */
export interface Field {
  readonly stats: Stats;
  get(row: number, col: number): number;
  set(row: number, col: number, value: number): void;
  /** Replaces the cells under a board, with its top left corner at (row, col). */
  paste(board: NumberBoard, row: number, col: number, options?: PasteOptions): void;
  /** A new board of the cells in `view`: by default the whole grid. */
  toBoard(view?: Bounds): BoardOf<Float32Array>;
  /** As the function `toRGBA`, in `"viridis"` by default. */
  toRGBA(options?: SimulationPictureOptions): Picture;
}

export interface ModelSimulation {
  readonly model: Model;
  readonly size: Size;
  readonly edges: ModelEdges;
  /** What `random()` is drawn from. */
  readonly seed: number;
  /** The generation that it started at, plus those that have been run. */
  readonly generation: number;
  readonly params: Readonly<Record<string, number>>;
  readonly fields: Readonly<Record<string, Field>>;
  /** Runs one generation, or as many as given. */
  step(generations?: number): void;
  /** Changes some parameters. Nothing is compiled again. */
  setParams(params: Readonly<Record<string, number | undefined>>): void;
  /** The bytes of an `.npz` file, from which `openModel` goes on. */
  save(): Uint8Array;
}

export interface OpenModelOptions extends EngineChoice, Pick<ModelOptions, "params"> {}

export interface StudyOptions extends Omit<ModelOptions, "params">, Pick<ParallelOptions, "threads" | "signal"> {
  /** Every combination of those that are arrays is run, the last varying quickest. */
  params?: Readonly<Record<string, number | ArrayLike<number> | undefined>>;
  /** Of each combination; 1 by default. Run number `run` has the seed `seed + run`. */
  runs?: number;
  generations: number;
  /** Gives a run a row at its start and after each so many generations, in place of one at its end. */
  every?: number;
  /** Told now and then how many of all the runs are done, and always at the end. */
  onProgress?: (done: number, runs: number) => void;
}

/** Each parameter, and each field's stats under names such as `"u.mean"`. */
export type StudyRow = Record<string, number> & {
  run: number;
  seed: number;
  generation: number;
} & {
  /** Only on the last row of a run that got a NaN. */
  diverged?: true;
};
