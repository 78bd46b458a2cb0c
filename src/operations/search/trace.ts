import { allocate } from "../../board/memory";
import type { Board } from "../../board/types";
import { Neighbors } from "../neighbors";
import type { Topology } from "../topology";

/** Steps change by at most one between neighbours, so 1, 2 and 3 by turns tell the way back. 0 is not reached. */
export function codeOf(steps: number): number {
  return (steps % 3) + 1;
}

/** The cells from the start to a goal `steps` away. Of equal ways back, it takes up, left, right, down, and then corners. */
export function traceBack(
  board: Board,
  topology: Topology,
  goal: number,
  steps: number,
  codeAt: (index: number) => number,
): Int32Array {
  const { cols } = board;
  const neighbors = new Neighbors(board, topology);
  const path = allocate(Int32Array, steps + 1);
  path[steps] = goal;
  for (let step = steps - 1, at = goal; step >= 0; step--) {
    const row = (at / cols) | 0;
    const offsets = neighbors.offsetsAt(row, at - row * cols);
    let k = 0;
    while (codeAt(at + offsets[k]) !== codeOf(step)) k++;
    at += offsets[k];
    path[step] = at;
  }
  return path;
}
