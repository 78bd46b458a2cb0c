import { checkBoard, checkCellValue, checkOutArray } from "../../board/checks";
import { allocate } from "../../board/memory";
import { checkOptions } from "../../board/options";
import type { Board } from "../../board/types";
import { bound } from "../../runtime/binding";
import type { Kernel, Runtime } from "../../runtime/kernel";
import { type NeighborOptions, type Topology, topologyOf } from "../topology";
import { driver } from "./driver";
import { label } from "./plain";

export interface LabelOptions extends NeighborOptions {
  /** Cells with this value belong to no region, and get label 0. */
  background?: number;
  /** An array with one entry for each cell, to reuse for `labels`. */
  out?: Int32Array;
}

export interface Labelling {
  count: number;
  /** Each cell's region, numbered from 1 in row-major order of the regions' first cells. */
  labels: Int32Array;
  /** How many cells have each label; `sizes[0]` counts the background. */
  sizes: Uint32Array;
}

const LABEL: Kernel<typeof label> = { plain: label, driver };

/** The sizes of a board's regions, by label. */
export function regionSizes(
  runtime: Runtime,
  board: Board,
  topology: Topology,
  background?: number,
  labels?: Int32Array,
): Uint32Array {
  return board.cells.length > 0 ? runtime.run(LABEL, board, topology, background, labels) : new Uint32Array(1);
}

/** Numbers and measures every region of equal cells, for all values in one pass. */
export const labelRegions: (board: Board, options?: LabelOptions) => Labelling = bound(
  (runtime) =>
    (board, options = {}) => {
      checkBoard(board);
      const checked = checkOptions("labelRegions", options, ["connectivity", "wrap", "background", "out"]);
      const topology = topologyOf(checked, 4);
      const { background, out } = checked;
      if (background !== undefined) checkCellValue("background", background);
      if (out !== undefined) checkOutArray(out, "Int32Array", board.cells.length, board);
      const labels = out ?? allocate(Int32Array, board.cells.length);
      const sizes = regionSizes(runtime, board, topology, background, labels);
      return { count: sizes.length - 1, labels, sizes };
    },
);
