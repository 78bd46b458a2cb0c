import { describe, isDetached } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { overlaps } from "../host/memory";
import {
  type AnyBoard,
  type Board,
  type BoardOf,
  type Bounds,
  MAX_CELL_VALUE,
  MAX_CELLS,
  MIN_CELL_VALUE,
  type Place,
  type Size,
} from "./types";

interface TypedArrays {
  Int8Array: Int8Array;
  Uint8Array: Uint8Array;
  Uint8ClampedArray: Uint8ClampedArray;
  Int32Array: Int32Array;
  Float32Array: Float32Array;
}

/** Whether it is a usable array of that kind, from any realm. */
export function isTypedArray<Kind extends keyof TypedArrays>(value: unknown, kind: Kind): value is TypedArrays[Kind] {
  return ArrayBuffer.isView(value) && (value as Int8Array)[Symbol.toStringTag] === kind && !isDetached(value);
}

export function isIntegerIn(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function invalidArgument(name: string, expected: string, found: unknown): GridError {
  return new GridError("INVALID_ARGUMENT", `${name} must be ${expected}, got ${describe(found)}`);
}

export function checkInteger(
  name: string,
  value: unknown,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): void {
  if (!isIntegerIn(value, least, most)) throw invalidArgument(name, `an integer from ${least} to ${most}`, value);
}

export function checkCellValue(name: string, value: unknown): void {
  checkInteger(name, value, MIN_CELL_VALUE, MAX_CELL_VALUE);
}

export function checkBoolean(name: string, value: unknown): void {
  if (typeof value !== "boolean") throw invalidArgument(name, "true or false", value);
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) throw invalidArgument(name, choices.map(describe).join(" or "), value);
}

/** Refuses a size past `MAX_CELLS`. `line` is where text asked for it. */
export function checkCellCount(rows: number, cols: number, line?: number): void {
  if (rows * cols > MAX_CELLS || rows > MAX_CELLS || cols > MAX_CELLS) {
    throw new GridError("TOO_LARGE", `a ${rows}×${cols} board is past the limit of ${MAX_CELLS} cells`, { line });
  }
}

export function checkSize(rows: unknown, cols: unknown): void {
  if (!isIntegerIn(rows, 0, Infinity)) throw invalidArgument("rows", "an integer, 0 or more", rows);
  if (!isIntegerIn(cols, 0, Infinity)) throw invalidArgument("cols", "an integer, 0 or more", cols);
  checkCellCount(rows, cols);
}

export function invalidBoard(name: string, expected: string, found: unknown): GridError {
  return new GridError("INVALID_BOARD", `${name} must be ${expected}, got ${describe(found)}`);
}

export function isBytes(cells: unknown): cells is Uint8Array | Uint8ClampedArray {
  return isTypedArray(cells, "Uint8Array") || isTypedArray(cells, "Uint8ClampedArray");
}

export function leastValueOf({ cells }: AnyBoard): number {
  return cells[Symbol.toStringTag] === "Int8Array" ? MIN_CELL_VALUE : 0;
}

/** Checks a value for a board's type, and gives it as kernels see it: signed. */
export function cellOf(name: string, value: number, board: AnyBoard): number {
  const least = leastValueOf(board);
  checkInteger(name, value, least, least + 255);
  return (value << 24) >> 24;
}

/** The kinds of array that a function takes as cells. */
export type CellKinds = readonly (keyof TypedArrays)[];
export const SIGNED_CELLS: CellKinds = ["Int8Array"];
export const ANY_CELLS: CellKinds = ["Int8Array", "Uint8Array", "Uint8ClampedArray"];
export const WIDE_CELLS: CellKinds = ["Int32Array", "Float32Array"];

export function checkAnyBoard(board: AnyBoard): void {
  checkBoard(board as Board, "board", ANY_CELLS);
}

export function checkBoard(board: Board, name: string = "board", kinds: CellKinds = SIGNED_CELLS): void {
  if (typeof board !== "object" || board === null || Array.isArray(board)) {
    throw invalidBoard(name, "{ rows, cols, cells } (fromRows makes one from nested arrays)", board);
  }
  if ("toBoard" in board && !("cells" in board))
    throw new GridError("INVALID_BOARD", `${name} must be a board, got a simulation; pass simulation.toBoard()`);
  const { rows, cols, cells } = board;
  if (!isIntegerIn(rows, 0, Infinity)) throw invalidBoard(`${name}.rows`, "an integer, 0 or more", rows);
  if (!isIntegerIn(cols, 0, Infinity)) throw invalidBoard(`${name}.cols`, "an integer, 0 or more", cols);
  const kind = ArrayBuffer.isView(cells) && cells[Symbol.toStringTag];
  if (!kinds.includes(kind as keyof TypedArrays) || isDetached(cells) || cells.length !== rows * cols) {
    throw invalidBoard(`${name}.cells`, `an ${kinds.join(" or ")} of length ${rows * cols} (${rows}×${cols})`, cells);
  }
  checkCellCount(rows, cols);
}

/** For a function that takes a row and a column, and may have been given a place in one. */
export function checkNotPlace(row: unknown): void {
  if (typeof row !== "object" || row === null) return;
  const advice = "x" in row ? "{ x, y }; pass y, x" : `${describe(row)}; pass them apart`;
  throw new GridError("INVALID_ARGUMENT", `row and column must be two numbers, got ${advice}`);
}

export function checkPlace({ rows, cols }: Size, row: unknown, col: unknown, name?: string): void {
  if (isIntegerIn(row, 0, rows - 1) && isIntegerIn(col, 0, cols - 1)) return;
  checkNotPlace(row);
  const expected = rows * cols === 0 ? "it has no cells" : `expected row 0..${rows - 1} and column 0..${cols - 1}`;
  throw new GridError(
    "INVALID_ARGUMENT",
    `${name ? `${name} at ` : ""}row ${describe(row)}, column ${describe(col)} is not a place on the ${rows}×${cols} board: ${expected}`,
  );
}

/** Checks a place, and gives its cell's index. */
export function indexOfPlace(name: string, place: Place, size: Size): number {
  const given: unknown = place;
  const isObject = typeof given === "object" && given !== null;
  if (isObject && "x" in given && !("row" in given))
    throw new GridError("INVALID_ARGUMENT", `${name} must be { row, col }, got { x, y }; write { row: y, col: x }`);
  if (!isObject || !("row" in given)) throw invalidArgument(name, "{ row, col }", place);
  const { row, col } = place;
  checkPlace(size, row, col, name);
  return (row * size.cols + col) | 0;
}

/** The same for a place or an array of them. */
export function indicesOfPlaces(name: string, places: Place | readonly Place[], size: Size): Int32Array {
  if (!Array.isArray(places)) return Int32Array.of(indexOfPlace(name, places as Place, size));
  return Int32Array.from(places, (place, index) => indexOfPlace(`${name}[${index}]`, place, size));
}

export function checkView(view: Bounds, { top, left, bottom, right }: Bounds): void {
  if (typeof view !== "object" || view === null || !("top" in view))
    throw invalidArgument("view", "{ top, left, bottom, right }", view);
  checkInteger("view.top", view.top, top, bottom);
  checkInteger("view.left", view.left, left, right);
  checkInteger("view.bottom", view.bottom, view.top, bottom);
  checkInteger("view.right", view.right, view.left, right);
}

/** An `out` board has the input's size, and is either the input's own cells or apart from them. */
export function checkOutBoard(out: AnyBoard, board: BoardOf<ArrayBufferView>, kinds: CellKinds): void {
  if (typeof out !== "object" || out === null || !("cells" in out)) throw invalidArgument("out", "a board", out);
  checkBoard(out as Board, "out", kinds);
  if (out.rows !== board.rows || out.cols !== board.cols) {
    throw new GridError(
      "INVALID_ARGUMENT",
      `out must be ${board.rows}×${board.cols} like the board, got ${out.rows}×${out.cols}`,
    );
  }
  const isSame = out.cells.byteOffset === board.cells.byteOffset && out.cells.byteLength === board.cells.byteLength;
  if (overlaps(out.cells, board.cells) && !isSame) {
    throw new GridError("INVALID_ARGUMENT", "out partly overlaps the board; pass the board itself or a separate one");
  }
}

/** An `out` array has exactly the result's length, and lies apart from the board. */
export function checkOutArray(
  out: unknown,
  kind: keyof TypedArrays,
  length: number,
  board: BoardOf<ArrayBufferView>,
): void {
  if (!isTypedArray(out, kind) || out.length !== length) {
    throw invalidArgument("out", `of type ${kind} and length ${length}`, out);
  }
  if (overlaps(out, board.cells)) {
    throw new GridError("INVALID_ARGUMENT", "out overlaps the board; pass a separate array");
  }
}

/** A cell's place in words. */
export function placeIn(cols: number, index: number): string {
  return `row ${Math.floor(index / cols)}, column ${index % cols}`;
}

export function refusedCell({ cols, cells }: Board, index: number, expected: string | undefined): GridError {
  return new GridError(
    "INVALID_ARGUMENT",
    `the cell at ${placeIn(cols, index)} holds ${cells[index]}, expected ${expected}`,
  );
}
