import { asSigned } from "../../board/board";
import { cellOf, checkAnyBoard, checkPlace } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { AnyBoard, MaskedRegion, Match, Region } from "../../board/types";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { checkOpen, valueSetOf } from "../match";
import { type Adjacency, type NeighborOptions, topologyOf } from "../topology";
import { fillDriver, findDriver } from "./driver";
import { fill, find } from "./plain";

const FILL: Kernel<typeof fill> = { plain: fill, driver: fillDriver };
export const FIND: Kernel<typeof find> = { plain: find, driver: findDriver };

export interface FillOptions extends NeighborOptions {
  /** The open cells, which all count as one kind; by default, those equal to the start cell. */
  through?: Match;
}

/** Checks what a fill and a find share. */
function adjacencyOf(caller: string, board: AnyBoard, row: number, col: number, options: FillOptions): Adjacency {
  checkAnyBoard(board);
  checkPlace(board, row, col);
  const checked = checkOptions(caller, options, ["connectivity", "wrap", "through"]);
  const topology = topologyOf(checked, 4);
  if (checked.through === undefined) return topology;
  const through = valueSetOf("through", checked.through, board);
  checkOpen(board, row * board.cols + col, through);
  return { ...topology, through };
}

/** Sets the connected cells that equal the start cell, or are open, to `value`, in place. Returns their region. */
export function floodFill(board: AnyBoard, row: number, col: number, value: number, options: FillOptions = {}): Region {
  const adjacency = adjacencyOf("floodFill", board, row, col, options);
  // `| 0` turns −0 into 0, which keeps it out of the bounds.
  return runKernel(FILL, asSigned(board), row | 0, col | 0, cellOf("value", value, board), adjacency);
}

/** The region that `floodFill` would fill, with a mask of it. The board is not changed. */
export function findRegion(board: AnyBoard, row: number, col: number, options: FillOptions = {}): MaskedRegion {
  const adjacency = adjacencyOf("findRegion", board, row, col, options);
  return runKernel(FIND, asSigned(board), row | 0, col | 0, adjacency);
}
