import { checkInteger, invalidArgument, invalidBoard, isIntegerIn, isTypedArray, placeIn } from "../board/checks";
import { nearest } from "../board/options";
import type { ValueTest } from "../board/paste";
import type { Size } from "../board/types";
import { describe, isDetached } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { checkGenerations, checkParity } from "../simulation/checks";
import type { AxisEdges } from "./edges";
import type { Definition } from "./read";
import type { NumberBoard } from "./types";

/** Floats count exactly this far, which bounds a side, and the generations of a model that reads them. */
const MAX_WHOLE: number = 2 ** 24;
/** 32,768². */
const MAX_CELLS: number = 2 ** 30;
const MAX_BYTES: number = 2 ** 34;

const FLOAT = "a number that 32 bits can hold, and not NaN";

function isFloat(value: unknown): value is number {
  return (
    typeof value === "number" && Number.isFinite(Math.fround(value)) === Number.isFinite(value) && !Number.isNaN(value)
  );
}

export function checkFloat(name: string, value: unknown): void {
  if (!isFloat(value)) throw invalidArgument(name, FLOAT, value);
}

export function checkNumberShape(name: string, board: NumberBoard): void {
  if (typeof board === "object" && board !== null && "toBoard" in board)
    throw new GridError("INVALID_BOARD", `${name} must be a board; pass its toBoard()`);
  if (!isIntegerIn(board?.rows, 0, Infinity) || !isIntegerIn(board.cols, 0, Infinity))
    throw invalidBoard(name, "{ rows, cols, cells }", board);
  const { rows, cols, cells } = board;
  const isArray = Array.isArray(cells) || (ArrayBuffer.isView(cells) && !isDetached(cells));
  if (!isArray || cells.length !== rows * cols)
    throw invalidBoard(`${name}.cells`, `an array of length ${rows * cols} (${rows}×${cols})`, cells);
}

export function checkFloats(name: string, { cols, cells }: NumberBoard, isSkipped?: ValueTest): void {
  if (isTypedArray(cells, "Float32Array") && !cells.includes(Number.NaN)) return;
  for (let index = 0; index < cells.length; index++) {
    if (!isFloat(cells[index]) && !isSkipped?.(cells[index]))
      throw invalidArgument(`the cell of ${name} at ${placeIn(cols, index)}`, FLOAT, cells[index]);
  }
}

export function checkNumberBoard(name: string, board: NumberBoard): void {
  checkNumberShape(name, board);
  checkFloats(name, board);
}

/** The entries that are not `undefined`, each of which must name one of the model's fields or parameters. */
export function namedEntries<Value>(
  option: "fields" | "params",
  given: Readonly<Record<string, Value | undefined>>,
  { fields, params }: Definition,
): [string, Value][] {
  if (typeof given !== "object" || given === null || Symbol.iterator in given)
    throw invalidArgument(option, "an object with an entry for each name", given);
  const names = { fields, params: [...params.keys()] };
  const [noun, other] = option === "fields" ? (["field", "params"] as const) : (["parameter", "fields"] as const);
  const entries = Object.entries(given).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  for (const [name] of entries) {
    if (names[option].includes(name)) continue;
    const meant = nearest(name, names[option]);
    const hint = meant ? `the nearest is "${meant}"` : `it has ${names[option].join(", ") || "none"}`;
    const advice = names[other].includes(name) ? `that is one of its ${other}` : hint;
    throw new GridError("INVALID_ARGUMENT", `the model has no ${noun} ${describe(name)}; ${advice}`);
  }
  return entries;
}

export function checkGrid({ fields, step, used }: Definition, size: Size, edges: AxisEdges): void {
  const { rows, cols } = size;
  checkInteger("rows", rows, 1);
  checkInteger("cols", cols, 1);
  const most = Math.min(MAX_CELLS, Math.floor(MAX_BYTES / (4 * (fields.length + step.outputs.length))));
  if (rows * cols > most || Math.max(rows, cols) > MAX_WHOLE) {
    const limit = `${most} cells for this model, and ${MAX_WHOLE} rows or columns`;
    throw new GridError("TOO_LARGE", `a ${rows}×${cols} simulation is past the limit of ${limit}`);
  }
  checkParity("the model", size, (parity, side) => used.has(parity) && edges[side] === "wrap");
}

export function checkRun({ used }: Definition, from: number, generations: number): void {
  checkGenerations(generations, from);
  if (!used.has("generation") || from + generations <= MAX_WHOLE) return;
  const cause = `the model reads generation, which is exact only up to ${MAX_WHOLE}, and this would reach ${from + generations}`;
  throw new GridError("TOO_LARGE", `${cause}; keep a phase in a field, or use evenGeneration`);
}
