import { blankBoard } from "../../board/board";
import type { Board, Size } from "../../board/types";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { driver } from "./driver";
import { unpackRows } from "./plain";

const UNPACK_ROWS: Kernel<typeof unpackRows> = { plain: unpackRows, driver };

/** A board from samples of 1, 2 or 4 bits, in rows that start `stride` bytes apart. */
export function unpacked(packed: Uint8Array, stride: number, depth: number, { rows, cols }: Size): Board {
  const board = blankBoard(rows, cols);
  if (board.cells.length > 0) runKernel(UNPACK_ROWS, packed, stride, depth, board);
  return board;
}
