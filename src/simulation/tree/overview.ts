import { blankBoard } from "../../board/board";
import { type Board, type Bounds, heightOf, widthOf } from "../../board/types";
import { ALIVE, DEAD } from "../../rules/rule";
import { firstCellOf } from "../pixels";
import { LEAF_LEVEL, LEAF_SIDE, QUARTERS, SIDES } from "./node-pool";
import { lowestBit } from "./survey";
import type { Tree } from "./tree";

const KEPT_SQUARES: number = 2 ** 20;

/** Gives the pixel of a row or column: −1 before the first, and `pixels` after the last. */
function scaleOf(first: number, last: number, pixels: number, cells: number): (place: number) => number {
  return (place) => {
    if (place < first || place > last) return place < first ? -1 : pixels;
    let pixel = Math.min(Math.floor((place - first) * (pixels / cells)) + 1, pixels - 1);
    while (firstCellOf(pixel, pixels, cells) > place - first) pixel--;
    return pixel;
  };
}

/** The view on a board no larger than it, where a cell is one of those that it stands for, and dead only if all are. */
export function overviewOf(tree: Tree, view: Bounds, rows: number, cols: number): Board {
  const board = blankBoard(rows, cols);
  const { pool, survey } = tree;
  const rowOf = scaleOf(view.top, view.bottom, rows, heightOf(view));
  const colOf = scaleOf(view.left, view.right, cols, widthOf(view));
  const isDark = (row: number, col: number): boolean =>
    row >= 0 && row < rows && col >= 0 && col < cols && board.cells[row * cols + col] === 0;

  /** The state of a cell on one side of a square's box. */
  function stateOn(side: keyof Bounds, square: number, level: number): number {
    if (pool.planes === 1) return ALIVE;
    const place = (survey.boxOf(square, level, 0, 0) as Bounds)[side];
    if (level > LEAF_LEVEL) {
      const half = SIDES[level - 1];
      const reaches = (k: number): boolean =>
        survey.boxOf(pool.quarter(square, k), level - 1, (k >> 1) * half, (k & 1) * half)?.[side] === place;
      return stateOn(side, pool.quarter(square, QUARTERS.findIndex(reaches)), level - 1);
    }
    const isRow = side === "top" || side === "bottom";
    let state = DEAD;
    for (let along = 0; state === DEAD; along++)
      state = isRow ? pool.stateIn(square, place, along) : pool.stateIn(square, along, place);
    return state;
  }

  // Within one column of pixels, equal squares at one height light the same pixels; and so within a row.
  const seen = new Set<string>();
  function isRepeat(key: string): boolean {
    if (seen.size === KEPT_SQUARES) seen.clear();
    return seen.size === seen.add(key).size;
  }

  function visit(square: number, level: number, top: number, left: number): void {
    const box = square !== 0 && survey.boxOf(square, level, top, left);
    if (!box || box.top > view.bottom || box.bottom < view.top || box.left > view.right || box.right < view.left)
      return;
    const [up, down, back, on] = [rowOf(box.top), rowOf(box.bottom), colOf(box.left), colOf(box.right)];
    // Each side of the box has a live cell, so a square that one border cuts needs no look inside, however vast it is.
    if (down - up + on - back <= 1) {
      if (isDark(up, back)) board.cells[up * cols + back] = stateOn(up < down ? "top" : "left", square, level);
      if (isDark(down, on)) board.cells[down * cols + on] = stateOn(up < down ? "bottom" : "right", square, level);
    } else if (
      (back === on && isRepeat(`${square} ${top} c${on}`)) ||
      (up === down && isRepeat(`${square} ${left} r${up}`))
    ) {
      return;
    } else if (level === LEAF_LEVEL) {
      for (let row = 0; row < LEAF_SIDE; row++) {
        const pixelRow = rowOf(top + row);
        for (let bits = pool.liveIn(square, row); bits !== 0; bits &= bits - 1) {
          const pixelCol = colOf(left + lowestBit(bits));
          if (isDark(pixelRow, pixelCol))
            board.cells[pixelRow * cols + pixelCol] = pool.stateIn(square, row, lowestBit(bits));
        }
      }
    } else if (
      down - up > 1 ||
      on - back > 1 ||
      isDark(up, back) ||
      isDark(up, on) ||
      isDark(down, back) ||
      isDark(down, on)
    ) {
      const half = SIDES[level - 1];
      for (let k = 0; k < 4; k++)
        visit(pool.quarter(square, k), level - 1, top + (k >> 1) * half, left + (k & 1) * half);
    }
  }
  tree.forEachQuarter(visit);
  return board;
}
