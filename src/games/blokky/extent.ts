import { EMPTY } from "../../board/types";

/**
 * On a settled board, the blocks of a Blokky row, and of SameGame's bottom row, lie together at one end. So halving
 * finds the first index from `start` up to `end` that is empty, or else the first that is not.
 */
export function firstThatIs(isEmpty: boolean, cells: Int8Array, start: number, end: number): number {
  let low = start;
  for (let high = end; low < high; ) {
    const middle = low + ((high - low) >> 1);
    if ((cells[middle] === EMPTY) === isEmpty) high = middle;
    else low = middle + 1;
  }
  return low;
}
