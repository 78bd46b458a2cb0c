import { halfWidthOf, type Shape } from "../../board/shapes";
import type { Board } from "../../board/types";
import { allocate } from "../../host/memory";
import { stepsInColumns } from "../distance/plain";
import type { ValueSet } from "../match";

/** Writes 1 where a cell within the shape is one of `values`, XORed with `flip`. `out` may be the board's own cells. */
export function dilateInto(
  board: Board,
  values: ValueSet,
  shape: Shape,
  radius: number,
  flip: number,
  out: Int8Array,
): void {
  const { rows, cols } = board;
  const steps = stepsInColumns(board, values, allocate(Int32Array, rows * cols));
  // A column's nearest match covers more of a row than its others do.
  const reachAt = (index: number): number => (steps[index] < 0 ? -1 : halfWidthOf(shape, radius, steps[index]));
  for (let start = 0; start < out.length; start += cols) {
    for (let index = start, rest = -1; index < start + cols; index++) {
      rest = Math.max(rest - 1, reachAt(index));
      out[index] = Number(rest >= 0);
    }
    for (let index = start + cols - 1, rest = -1; index >= start; index--) {
      rest = Math.max(rest - 1, reachAt(index));
      out[index] = (out[index] | Number(rest >= 0)) ^ flip;
    }
  }
}
