import { refusedCell } from "../../board/checks";
import { type Board, EMPTY } from "../../board/types";
import { MAX_COLORS } from "./rules";

export const BLOCK_VALUES: string = `a colour from 0 to ${MAX_COLORS - 1} or EMPTY`;

/** How many blocks of each colour a board has. Throws if a cell is neither a block nor empty. */
export function countColors(board: Board): Uint32Array {
  const { cells } = board;
  const counts = new Uint32Array(256);
  for (let index = 0; index < cells.length; index++) counts[cells[index] & 255]++;
  if (counts.subarray(MAX_COLORS, EMPTY & 255).some((count) => count > 0)) {
    throw refusedCell(
      board,
      cells.findIndex((cell) => cell < EMPTY || cell >= MAX_COLORS),
      BLOCK_VALUES,
    );
  }
  return counts.slice(0, MAX_COLORS);
}

export function distinctColors(board: Board): number {
  return countColors(board).filter((count) => count > 0).length;
}
