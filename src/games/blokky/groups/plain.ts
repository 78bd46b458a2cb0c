import { type Board, EMPTY } from "../../../board/types";
import type { BlokkyMove } from "../types";

/** The boards that are worth this short way: a row fits a vector. */
export const MAX_SMALL_COLS = 16;
export const MAX_SMALL_ROWS = 64;

const unseen: Int8Array = new Int8Array(MAX_SMALL_ROWS * MAX_SMALL_COLS);

/** Empties the group of `color` around a cell of `unseen`, and counts it. */
function take(board: Board, row: number, col: number, color: number): number {
  const { rows, cols } = board;
  if (row < 0 || row >= rows || col < 0 || col >= cols || unseen[row * cols + col] !== color) return 0;
  unseen[row * cols + col] = EMPTY;
  const across = take(board, row, col - 1, color) + take(board, row, col + 1, color);
  return 1 + across + take(board, row - 1, col, color) + take(board, row + 1, col, color);
}

/** A small board's groups of two or more, by their first cells. */
export function smallGroups(board: Board): BlokkyMove[] {
  const { rows, cols, cells } = board;
  const moves: BlokkyMove[] = [];
  unseen.set(cells);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const color = unseen[row * cols + col];
      const size = color === EMPTY ? 0 : take(board, row, col, color);
      if (size > 1) moves.push({ row, col, size, color });
    }
  }
  return moves;
}
