import { blankBoard } from "../../board/board";
import type { Board } from "../../board/types";
import { allocate, copyCells, mayOverlap } from "../../host/memory";
import { hasValue, matches, type ValueSet } from "../match";
import { Neighbors } from "../neighbors";
import { CellQueue } from "../queue";
import type { Adjacency } from "../topology";
import { blankMeasures, type RegionMeasures } from "./measures";
import { keepRim } from "./seams";

const UNLABELLED = 0;

/** The values that belong to no region. */
export type Background = number | ValueSet | undefined;

/** Spreads the label of the queued cell over its region. */
function spreadLabel({ cols, cells }: Board, neighbors: Neighbors, labels: Int32Array, queue: CellQueue): void {
  while (queue.length > 0) {
    const index = queue.shift();
    const row = (index / cols) | 0;
    const col = index - row * cols;
    const offsets = neighbors.offsetsAt(row, col);
    for (let k = 0; k < offsets.length; k++) {
      const near = index + offsets[k];
      if (cells[near] !== cells[index] || labels[near] !== UNLABELLED) continue;
      labels[near] = labels[index];
      queue.push(near);
    }
  }
}

/** With `through`, a board of 1 for open cells and 0 for the rest. */
function openCells({ rows, cols, cells }: Board, through: ValueSet): Board {
  const open = blankBoard(rows, cols);
  for (let index = 0; index < cells.length; index++) open.cells[index] = Number(hasValue(through, cells[index]));
  return open;
}

/** Returns the sizes by label, and writes the labels if there is an array for them. */
export function label(given: Board, topology: Adjacency, background: Background, out?: Int32Array): Uint32Array {
  const { connectivity, wrap, through } = topology;
  if (through) return label(openCells(given, through), { connectivity, wrap }, 0, out);
  const board = out && mayOverlap(out, given.cells) ? { ...given, cells: copyCells(given.cells) } : given;
  const { cells } = board;
  const labels = out?.fill(UNLABELLED) ?? allocate(Int32Array, cells.length);
  const neighbors = new Neighbors(board, topology);
  const queue = new CellQueue();
  let count = 0;
  for (let index = 0; index < cells.length; index++) {
    if (labels[index] !== UNLABELLED || matches(background, cells[index])) continue;
    labels[index] = ++count;
    queue.push(index);
    spreadLabel(board, neighbors, labels, queue);
  }
  const sizes = allocate(Uint32Array, count + 1);
  for (let index = 0; index < labels.length; index++) sizes[labels[index]]++;
  return sizes;
}

/** Sums of up to 2⁶² are kept in two parts, so that they are exact until the one rounding at the end. */
class Sums {
  private readonly high: Float64Array;
  private readonly low: Float64Array;

  constructor(length: number) {
    this.high = allocate(Float64Array, length);
    this.low = allocate(Float64Array, length);
  }

  add(index: number, value: number): void {
    this.high[index] += value >>> 16;
    this.low[index] += value & 0xffff;
  }

  at(index: number): number {
    return this.high[index] * 0x10000 + this.low[index];
  }
}

export function measure(board: Board, adjacency: Adjacency, background: Background, rim?: Int32Array): RegionMeasures {
  const labels = allocate(Int32Array, board.cells.length);
  const sizes = label(board, adjacency, background, labels);
  if (rim) keepRim(rim, board, labels, 0);
  const measures = { ...blankMeasures(sizes.length - 1), sizes };
  const { first, top, left, bottom, right, meanRow, meanCol } = measures;
  const [rowSums, colSums] = [new Sums(sizes.length), new Sums(sizes.length)];
  for (let row = 0, index = 0, seen = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++, index++) {
      const region = labels[index];
      if (region === UNLABELLED) continue;
      if (region > seen) [seen, first[region], top[region], left[region]] = [region, index, row, col];
      left[region] = Math.min(left[region], col);
      right[region] = Math.max(right[region], col);
      bottom[region] = row;
      rowSums.add(region, row);
      colSums.add(region, col);
    }
  }
  for (let region = 1; region < sizes.length; region++) {
    meanRow[region] = rowSums.at(region) / sizes[region];
    meanCol[region] = colSums.at(region) / sizes[region];
  }
  return measures;
}
