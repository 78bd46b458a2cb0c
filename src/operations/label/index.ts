import { asSigned } from "../../board/board";
import { checkAnyBoard, checkOutArray } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { AnyBoard, Board, Match } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { valueSetOf, valuesOf } from "../match";
import { type Adjacency, type NeighborOptions, topologyOf } from "../topology";
import { driver, measureDriver } from "./driver";
import { blankMeasures, type RegionMeasures } from "./measures";
import { type Background, label, measure } from "./plain";
import { blankRim, joinAtSeams } from "./seams";

export interface RegionOptions extends NeighborOptions {
  /** Cells that match belong to no region, and get label 0. */
  background?: Match;
  /** Instead of `background`: the open cells, which all count as one kind. Every other cell is background. */
  through?: Match;
}

export interface LabelOptions extends RegionOptions {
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

const MEASURE: Kernel<typeof measure> = { plain: measure, driver: measureDriver };

const OPTIONS: readonly string[] = ["connectivity", "wrap", "background", "through"];
const LABEL_OPTIONS: readonly string[] = [...OPTIONS, "out"];

/** The sizes of a board's regions, by label. */
export function regionSizes(
  board: Board,
  adjacency: Adjacency,
  background?: Background,
  labels?: Int32Array,
): Uint32Array {
  return board.cells.length > 0 ? runKernel(LABEL, board, adjacency, background, labels) : new Uint32Array(1);
}

export function regionRulesOf(board: AnyBoard, options: RegionOptions): [Adjacency, Background] {
  const topology = topologyOf(options, 4);
  const { background, through } = options;
  if (through === undefined)
    return [topology, background === undefined ? undefined : valuesOf("background", background, board)];
  if (background !== undefined) {
    throw new GridError(
      "INVALID_ARGUMENT",
      "got both through and background; with through, every other cell is background",
    );
  }
  return [{ ...topology, through: valueSetOf("through", through, board) }, undefined];
}

/** Numbers and counts the cells of every region of equal cells, for all values in one pass. */
export function labelRegions(board: AnyBoard, options: LabelOptions = {}): Labelling {
  checkAnyBoard(board);
  const checked = checkOptions("labelRegions", options, LABEL_OPTIONS);
  const [adjacency, background] = regionRulesOf(board, checked);
  const { out } = checked;
  if (out !== undefined) checkOutArray(out, "Int32Array", board.cells.length, board);
  const labels = out ?? allocate(Int32Array, board.cells.length);
  const sizes = regionSizes(asSigned(board), adjacency, background, labels);
  return { count: sizes.length - 1, labels, sizes };
}

/** The size, first cell, box and centre of each region that `labelRegions` would number. */
export function measureRegions(board: AnyBoard, options: RegionOptions = {}): RegionMeasures {
  checkAnyBoard(board);
  const [adjacency, background] = regionRulesOf(board, checkOptions("measureRegions", options, OPTIONS));
  if (board.cells.length === 0) return blankMeasures(0);
  const rim = adjacency.wrap ? blankRim(board) : undefined;
  const cut = runKernel(MEASURE, asSigned(board), { ...adjacency, wrap: false }, background, rim);
  return rim ? joinAtSeams(asSigned(board), adjacency, cut, rim) : cut;
}
