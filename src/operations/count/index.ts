import { blankBoard, cloneBoard } from "../../board/board";
import { checkBoard, checkCellValue, checkOutBoard } from "../../board/checks";
import { mayOverlap } from "../../board/memory";
import { checkOptions } from "../../board/options";
import type { Board } from "../../board/types";
import { bound } from "../../runtime/binding";
import type { Kernel, Runtime } from "../../runtime/kernel";
import { type NeighborOptions, type Topology, topologyOf } from "../topology";
import { driver } from "./driver";
import { Keep } from "./keep";
import { count } from "./plain";

export interface OutOption {
  /** A board of the same size to write to, and return. It may be the input itself. */
  out?: Board;
}

const COUNT: Kernel<typeof count> = { plain: count, driver };

/** Counts neighbours into `out`, which is checked here, or into a new board. */
export function countInto(
  runtime: Runtime,
  board: Board,
  value: number,
  topology: Topology,
  keep: Keep,
  out: Board | undefined,
): Board {
  if (out !== undefined) checkOutBoard(out, board);
  const counts = out ?? blankBoard(board.rows, board.cols);
  const mayBeShifted = out && out.cells.byteOffset !== board.cells.byteOffset && mayOverlap(out.cells, board.cells);
  const input = mayBeShifted ? cloneBoard(board) : board;
  if (board.cells.length > 0) runtime.run(COUNT, input, value, topology, keep, counts.cells);
  return counts;
}

/** How many of each cell's neighbours equal `value`. With `wrap`, every offset counts, even when two reach one cell. */
export const countNeighbors: (board: Board, value: number, options?: NeighborOptions & OutOption) => Board = bound(
  (runtime) =>
    (board, value, options = {}) => {
      checkBoard(board);
      checkCellValue("value", value);
      const checked = checkOptions("countNeighbors", options, ["connectivity", "wrap", "out"]);
      return countInto(runtime, board, value, topologyOf(checked, 8), Keep.None, checked.out);
    },
);
