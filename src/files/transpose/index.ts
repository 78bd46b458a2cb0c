import { blankBoard } from "../../board/board";
import type { Board } from "../../board/types";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { driver } from "./driver";
import { transpose } from "./plain";

const TRANSPOSE: Kernel<typeof transpose> = { plain: transpose, driver };

/** A new board whose rows are this one's columns. */
export function transposed(board: Board): Board {
  const out = blankBoard(board.cols, board.rows);
  if (board.cells.length > 0) runKernel(TRANSPOSE, board, out);
  return out;
}
