import type { Board } from "../board/types";
import { dataOf } from "../host/memory";
import type { Pointer } from "./kernel";
import type { Scratch } from "./scratch";

/** A rectangle of cells. */
export interface Piece {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
}

/** Below this width, making a view for each row costs more than copying it four bytes at a time. */
const NARROW_COLS = 160;

/**
 * Cuts an area, in row-major order, into pieces of at most `capacity` cells: whole rows, or parts of a
 * wider one. Those are cut at multiples of `capacity`, so that no tile or word is shared by two.
 */
export function cutIntoPieces(area: Piece, capacity: number): Piece[] {
  if (area.rows * area.cols <= capacity) return [area];
  const pieces: Piece[] = [];
  const rowsEach = Math.max(1, Math.floor(capacity / area.cols));
  const bottom = area.top + area.rows;
  const right = area.left + area.cols;
  for (let top = area.top; top < bottom; top += rowsEach) {
    for (let left = area.left, end = 0; left < right; left = end) {
      end = area.cols > capacity ? Math.min(right, left - (left % capacity) + capacity) : right;
      pieces.push({ top, left, rows: Math.min(rowsEach, bottom - top), cols: end - left });
    }
  }
  return pieces;
}

function copyNarrowRows(
  from: DataView,
  source: number,
  sourceStride: number,
  to: DataView,
  target: number,
  targetStride: number,
  { rows, cols }: Piece,
): void {
  for (let row = 0; row < rows; row++, source += sourceStride, target += targetStride) {
    let col = 0;
    for (; col + 4 <= cols; col += 4) to.setInt32(target + col, from.getInt32(source + col, true), true);
    for (; col < cols; col++) to.setInt8(target + col, from.getInt8(source + col));
  }
}

/** Copies a piece of a board to `area`, where its rows lie end to end. */
export function copyIn(scratch: Scratch, { cols, cells }: Board, piece: Piece, area: number): void {
  const start = piece.top * cols + piece.left;
  if (piece.cols === cols) {
    scratch.bytes.set(cells.subarray(start, start + piece.rows * cols), area);
  } else if (piece.cols < NARROW_COLS) {
    copyNarrowRows(dataOf(cells), start, cols, scratch.data, area, piece.cols, piece);
  } else {
    for (let row = 0, at = start; row < piece.rows; row++, at += cols) {
      scratch.bytes.set(cells.subarray(at, at + piece.cols), area + row * piece.cols);
    }
  }
}

/** The reverse of `copyIn`. */
export function copyOut(scratch: Scratch, { cols, cells }: Board, piece: Piece, area: number): void {
  const start = piece.top * cols + piece.left;
  if (piece.cols === cols) {
    cells.set(scratch.bytes.subarray(area, area + piece.rows * cols), start);
  } else if (piece.cols < NARROW_COLS) {
    copyNarrowRows(scratch.data, area, piece.cols, dataOf(cells), start, cols, piece);
  } else {
    for (let row = 0, at = area; row < piece.rows; row++, at += piece.cols) {
      cells.set(scratch.bytes.subarray(at, at + piece.cols), start + row * cols);
    }
  }
}

export function fillPiece(
  { cols, cells }: { cols: number; cells: Int8Array | Int32Array },
  piece: Piece,
  value: number,
): void {
  const start = piece.top * cols + piece.left;
  if (piece.cols === cols) cells.fill(value, start, start + piece.rows * cols);
  else for (let row = 0, at = start; row < piece.rows; row++, at += cols) cells.fill(value, at, at + piece.cols);
}

/** A single column as the row that it also is in memory. Kernels that pack rows into words prefer that. */
export function laidFlat(board: Board): Board {
  return board.cols === 1 ? { rows: 1, cols: board.rows, cells: board.cells } : board;
}

/** Copies cells to `area` a window at a time, and yields how many lie there. */
export function* stageEach(scratch: Scratch, cells: Int8Array, area: Pointer): Generator<number> {
  const { windowBytes } = scratch;
  scratch.reserve(area + Math.min(cells.length, windowBytes));
  for (let start = 0; start < cells.length; start += windowBytes) {
    const part = cells.length <= windowBytes ? cells : cells.subarray(start, start + windowBytes);
    scratch.bytes.set(part, area);
    yield part.length;
  }
}
