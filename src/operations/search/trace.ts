import type { Board } from "../../board/types";
import { allocate } from "../../host/memory";
import { Neighbors } from "../neighbors";
import type { Topology } from "../topology";

/**
 * The cells from the start to a goal `steps` away. Of equal ways back, it takes up, left, right, down, and then corners.
 * Neighbours' steps differ by at most one, so `isAt` need know them only modulo 3 or more.
 */
export function traceBack(
  board: Board,
  topology: Topology,
  goal: number,
  steps: number,
  isAt: (index: number, steps: number) => boolean,
): Int32Array {
  const { cols } = board;
  const neighbors = new Neighbors(board, topology);
  const path = allocate(Int32Array, steps + 1);
  path[steps] = goal;
  for (let step = steps - 1, at = goal; step >= 0; step--) {
    const row = (at / cols) | 0;
    const offsets = neighbors.offsetsAt(row, at - row * cols);
    let k = 0;
    while (!isAt(at + offsets[k], step)) k++;
    at += offsets[k];
    path[step] = at;
  }
  return path;
}
