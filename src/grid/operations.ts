import { blankBoard } from "../board/board";
import {
  checkBoard,
  checkBoolean,
  checkCellValue,
  checkChoice,
  checkOptions,
  checkOutArray,
  checkOutBoard,
  checkPlace,
  checkSize,
} from "../board/checks";
import { allocate } from "../board/memory";
import type { Board, Connectivity, MaskedRegion, Region } from "../board/types";
import { Keep, type KernelSource, type Kernels, type Topology } from "../kernels/kernels";
import { distributionOf, RandomStream, seedOrRandom } from "./random";

export interface NeighborOptions {
  /** 8 by default for `countNeighbors`, and 4 for regions. */
  connectivity?: Connectivity;
  /** Joins opposite edges, making the board a torus. */
  wrap?: boolean;
}

export interface OutOption {
  /** A board of the same size to write to, and return. It may be the input itself. */
  out?: Board;
}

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

export interface RandomBoardOptions {
  values: ArrayLike<number>;
  /** How likely each value is, on any scale; equal by default. */
  weights?: ArrayLike<number>;
  /** An integer from 0 to 2³² − 1; random by default. One seed gives one board, everywhere and in every release. */
  seed?: number;
}

export interface GridOperations {
  /** A board of cells drawn from `values`. */
  randomBoard(rows: number, cols: number, options: RandomBoardOptions): Board;
  /** How many of each cell's neighbours equal `value`. With `wrap`, every offset counts, even when two reach one cell. */
  countNeighbors(board: Board, value: number, options?: NeighborOptions & OutOption): Board;
  /** Sets the connected cells that equal the start cell to `value`, in place, and returns their region. */
  floodFill(board: Board, row: number, col: number, value: number, options?: NeighborOptions): Region;
  /** The region that `floodFill` would fill, with a mask of it. The board is not changed. */
  findRegion(board: Board, row: number, col: number, options?: NeighborOptions): MaskedRegion;
  /** Numbers and measures every region of equal cells, for all values in one pass. */
  labelRegions(board: Board, options?: LabelOptions): Labelling;
}

function topologyOf(options: NeighborOptions, usual: Connectivity): Topology {
  const { connectivity = usual, wrap = false } = checkOptions(options);
  checkChoice("connectivity", connectivity, [4, 8]);
  checkBoolean("wrap", wrap);
  return { connectivity, wrap };
}

/** Counts neighbours into `out`, which is checked here, or into a new board. */
export function countInto(
  kernels: Kernels,
  board: Board,
  value: number,
  topology: Topology,
  keep: Keep,
  out: Board | undefined,
): Board {
  if (out !== undefined) checkOutBoard(out, board);
  const counts = out ?? blankBoard(board.rows, board.cols);
  if (board.cells.length > 0) kernels.countNeighbors(board, value, topology, keep, counts.cells);
  return counts;
}

/** The sizes of a board's regions, by label. */
export function regionSizes(
  kernels: Kernels,
  board: Board,
  topology: Topology,
  background?: number,
  labels?: Int32Array,
): Uint32Array {
  return board.cells.length > 0 ? kernels.labelRegions(board, topology, background, labels) : new Uint32Array(1);
}

export function createGridOperations(kernels: KernelSource): GridOperations {
  return {
    randomBoard(rows: number, cols: number, options: RandomBoardOptions): Board {
      checkSize(rows, cols);
      const { values, weights, seed } = checkOptions(options);
      const distribution = distributionOf(values, weights);
      const stream = new RandomStream(seedOrRandom(seed), 0);
      const board = blankBoard(rows, cols);
      stream.fill(kernels(), board.cells, distribution);
      return board;
    },

    countNeighbors(board: Board, value: number, options: NeighborOptions & OutOption = {}): Board {
      checkBoard(board);
      checkCellValue("value", value);
      return countInto(kernels(), board, value, topologyOf(options, 8), Keep.None, options.out);
    },

    floodFill(board: Board, row: number, col: number, value: number, options: NeighborOptions = {}): Region {
      checkBoard(board);
      checkPlace(board, row, col);
      checkCellValue("value", value);
      // `| 0` turns −0 into 0, which keeps it out of the bounds.
      return kernels().floodFill(board, row | 0, col | 0, value, topologyOf(options, 4));
    },

    findRegion(board: Board, row: number, col: number, options: NeighborOptions = {}): MaskedRegion {
      checkBoard(board);
      checkPlace(board, row, col);
      return kernels().findRegion(board, row | 0, col | 0, topologyOf(options, 4));
    },

    labelRegions(board: Board, options: LabelOptions = {}): Labelling {
      checkBoard(board);
      const topology = topologyOf(options, 4);
      const { background, out } = options;
      if (background !== undefined) checkCellValue("background", background);
      if (out !== undefined) checkOutArray(out, "Int32Array", board.cells.length, board);
      const labels = out ?? allocate(Int32Array, board.cells.length);
      const sizes = regionSizes(kernels(), board, topology, background, labels);
      return { count: sizes.length - 1, labels, sizes };
    },
  };
}
