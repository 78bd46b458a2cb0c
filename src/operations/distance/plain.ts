// Felzenszwalb and Huttenlocher's transform. Seen from a row, each column's nearest match lies at a squared distance that
// is a parabola in the column, and the lowest of the parabolas gives each cell's.

import type { Board } from "../../board/types";
import { allocate } from "../../host/memory";
import { hasValue, type ValueSet } from "../match";

const NONE = -1;

/** Each cell's steps to the nearest match in its column, or −1. */
export function stepsInColumns({ cols, cells }: Board, values: ValueSet, steps: Int32Array): Int32Array {
  for (let index = 0; index < cells.length; index++) {
    const above = index < cols ? NONE : steps[index - cols];
    steps[index] = hasValue(values, cells[index]) ? 0 : above === NONE ? NONE : above + 1;
  }
  for (let index = cells.length - cols - 1; index >= 0; index--) {
    const below = steps[index + cols];
    if (below !== NONE && (steps[index] === NONE || below < steps[index])) steps[index] = below + 1;
  }
  return steps;
}

/** Writes each cell's straight-line distance to the nearest of `values`. */
export function measureDistances(board: Board, values: ValueSet, out: Float32Array): void {
  const { cols } = board;
  // The parabolas that are lowest somewhere: their columns, their steps, and where each takes over.
  const columns = allocate(Int32Array, cols);
  const heights = allocate(Int32Array, cols);
  const starts = allocate(Float64Array, cols);
  const steps = stepsInColumns(board, values, new Int32Array(out.buffer, out.byteOffset, out.length));
  const crossing = (at: number, col: number, height: number): number =>
    ((height ** 2 - heights[at] ** 2) / (col - columns[at]) + col + columns[at]) / 2;
  for (let first = 0; first < out.length; first += cols) {
    let count = 0;
    for (let col = 0; col < cols; col++) {
      const height = steps[first + col];
      if (height === NONE) continue;
      while (count > 0 && crossing(count - 1, col, height) <= starts[count - 1]) count--;
      starts[count] = count > 0 ? crossing(count - 1, col, height) : -Infinity;
      columns[count] = col;
      heights[count++] = height;
    }
    for (let col = 0, at = 0; col < cols; col++) {
      while (at + 1 < count && starts[at + 1] <= col) at++;
      out[first + col] = count > 0 ? Math.sqrt((col - columns[at]) ** 2 + heights[at] ** 2) : Infinity;
    }
  }
}
