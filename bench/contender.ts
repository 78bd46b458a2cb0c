import { type Board, cloneBoard, createEngine, type Engine } from "../dist/index.js";
import { baselineEngine } from "./baseline";

/** Each contender, and its kind. A table has a column for each kind, which shows its quickest. */
export const CONTENDERS = {
  wasm: "wasm",
  baseline: "baseline",
  reference: "reference",
  copy: "copy",
  inflate: "inflate",
  "plain JS": "plain JS",
  "four cells a word": "plain JS",
  "OpenCV.js": "npm",
  "q-floodfill": "npm",
  pathfinding: "npm",
  "cellular-automata": "npm",
  uDSV: "npm",
  "native OpenCV": "native",
  NumPy: "NumPy",
  Numba: "native",
  QuickLife: "native",
  HashLife: "native",
  "Larger than Life": "native",
} as const;
export type ContenderName = keyof typeof CONTENDERS;
export type Kind = (typeof CONTENDERS)[ContenderName];

/** One way to do a job. Only `run` is timed. */
export interface Contender {
  /** Puts back what `run` changed. */
  prepare?(): void;
  run(): unknown;
  /** Whether `run` is a whole turn, as in another process, and gives its time in milliseconds. */
  readonly timesItself?: true;
  /** How many calls `run` makes, if not one. Times are given for one. */
  readonly calls?: number;
  /** What `run` made, in the reference's terms. */
  result(): ArrayBufferView;
  /** What its result must be, where that is not the reference's. */
  readonly expected?: ArrayBufferView;
  dispose?(): void;
}

export type Contenders = Partial<Record<ContenderName, Contender>>;

export interface Contest {
  readonly contenders: Contenders;
  /** The size of the file that the job reads. */
  readonly fileBytes?: number;
}

export interface Job {
  readonly name: string;
  readonly sizes: readonly number[];
  setUp(size: number): Contest;
}

/** The same code on both engines, and on the baseline if there is one and it has what the job `needs`. */
export function bothEngines(make: (engine: Engine) => Contender, needs: keyof Engine = "floodFill"): Contenders {
  const baseline = baselineEngine();
  return {
    wasm: make(createEngine({ backend: "wasm" })),
    baseline: baseline && needs in baseline ? make(baseline) : undefined,
    reference: make(createEngine({ backend: "reference" })),
  };
}

/** A contender that changes its own copy of a board. */
export function inPlace(input: Board, change: (board: Board) => unknown): Contender {
  const board = cloneBoard(input);
  return {
    prepare: (): void => board.cells.set(input.cells),
    run: (): void => void change(board),
    result: (): Int8Array => board.cells,
  };
}

/** A contender that returns its result. */
export function returning(make: () => ArrayBufferView): Contender {
  let result: ArrayBufferView;
  return {
    run(): void {
      result = make();
    },
    result: (): ArrayBufferView => result,
  };
}

/** The limit for a job that reads and writes each cell: `TypedArray.set` on the same bytes. */
export function copying({ cells }: Board): Contender {
  const target = new Int8Array(cells.length);
  return { run: (): void => target.set(cells), result: (): Int8Array => target, expected: cells };
}

/** The limit for a job that also allocates its result. */
export function slicing({ cells }: Board): Contender {
  return { ...returning(() => cells.slice()), expected: cells };
}
