// Blocks falling, and the reverse. Both go row by row across the columns concerned, as memory does.

import { type Board, type Bounds, EMPTY, widthOf } from "../../board/types";

/** The columns in which blocks fell. */
export interface Fall {
  /** From the highest row that held a block in these columns, to the lowest that had a hole. */
  readonly area: Bounds;
  /** For each of those columns, the row of its top block afterwards; the board's row count if it has none. */
  readonly tops: Int32Array;
}

/** Closes the holes within `holes` on a board that is otherwise settled. `tops` has room for their columns. */
export function fall({ cols, cells }: Board, holes: Bounds, tops: Int32Array): Fall {
  const { left, bottom, right } = holes;
  const width = widthOf(holes);
  for (let x = 0; x < width; x++) tops[x] = bottom + 1;
  let row = bottom;
  for (; row >= 0; row--) {
    const start = row * cols + left;
    let hasBlock = false;
    for (let x = 0; x < width; x++) {
      const block = cells[start + x];
      if (block === EMPTY) continue;
      hasBlock = true;
      cells[start + x] = EMPTY;
      cells[--tops[x] * cols + left + x] = block;
    }
    if (!hasBlock && row < holes.top) break;
  }
  return { area: { top: row + 1, left, bottom, right }, tops };
}

/** Undoes a fall, putting `color` back where `mask` says. The mask's bottom left is the area's. Uses up `tops`. */
export function lift(
  { cols, cells }: Board,
  { area, tops }: Fall,
  mask: Board,
  color: number,
  oldTops: Int32Array,
): void {
  const width = mask.cols;
  const maskTop = area.bottom - mask.rows + 1;
  for (let x = 0; x < width; x++) oldTops[x] = tops[x];
  for (let y = 0; y < mask.rows; y++) {
    for (let x = 0; x < width; x++) oldTops[x] -= mask.cells[y * width + x];
  }
  for (let row = area.top; row <= area.bottom; row++) {
    for (let x = 0; x < width; x++) {
      if (row < oldTops[x]) continue;
      const wasRemoved = row >= maskTop && mask.cells[(row - maskTop) * width + x] === 1;
      cells[row * cols + area.left + x] = wasRemoved ? color : cells[tops[x]++ * cols + area.left + x];
    }
  }
}
