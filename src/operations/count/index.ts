import { apartFrom, asSigned, blankBoard } from "../../board/board";
import { ANY_CELLS, checkAnyBoard, checkOutBoard } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { AnyBoard, Board, Match } from "../../board/types";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { type ValueSet, valuesOf } from "../match";
import { type NeighborOptions, type Topology, topologyOf } from "../topology";
import { driver } from "./driver";
import { Keep } from "./keep";
import { count } from "./plain";

export interface OutOption {
  /** A board of the same size to write to, and return. It may be the input itself. */
  out?: Board;
}

const COUNT: Kernel<typeof count> = { plain: count, driver };

/** Counts neighbours into an `out` that is checked, or into a new board. */
export function countInto<Out extends AnyBoard = Board>(
  board: AnyBoard,
  values: number | ValueSet,
  topology: Topology,
  keep: Keep,
  out: Out | undefined,
): Out | Board {
  const counts = out ?? blankBoard(board.rows, board.cols);
  if (board.cells.length > 0)
    runKernel(COUNT, asSigned(apartFrom(board, out)), values, topology, keep, asSigned(counts).cells);
  return counts;
}

/** How many of each cell's neighbours match `value`. With `wrap`, every offset counts, even when two reach one cell. */
export function countNeighbors<Out extends AnyBoard>(
  board: AnyBoard,
  value: Match,
  options: NeighborOptions & { out: Out },
): Out;
export function countNeighbors(board: AnyBoard, value: Match, options?: NeighborOptions & OutOption): Board;
export function countNeighbors(board: AnyBoard, value: Match, options: NeighborOptions & OutOption = {}): AnyBoard {
  checkAnyBoard(board);
  const values = valuesOf("value", value, board);
  const checked = checkOptions("countNeighbors", options, ["connectivity", "wrap", "out"]);
  const topology = topologyOf(checked, 8);
  const { out } = checked;
  if (out !== undefined) checkOutBoard(out, board, ANY_CELLS);
  return countInto(board, values, topology, Keep.None, out);
}
