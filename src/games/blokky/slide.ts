// What happens sideways after a fall, and the reverse. Each returns the area that it may have changed, and costs the
// blocks there, however much of the board is empty.
import { type Board, type Bounds, EMPTY, widthOf } from "../../board/types";
import { firstThatIs } from "./extent";
import type { Fall } from "./gravity";

export interface Slide {
  apply(board: Board, fall: Fall): Bounds | undefined;
  undo(board: Board, fall: Fall): Bounds | undefined;
}

/** Fewer cells than this are moved by hand before a built-in has started. */
const SHORT_RUN = 24;

/** Moves the cells from `start` up to `end` sideways, and empties the ones that they leave. */
function shift(cells: Int8Array, start: number, end: number, by: number): void {
  if (end - start >= SHORT_RUN) {
    cells.copyWithin(start + by, start, end);
    if (by > 0) cells.fill(EMPTY, start, Math.min(start + by, end));
    else cells.fill(EMPTY, Math.max(end + by, start), end);
    return;
  }
  for (let count = end - start, at = by > 0 ? end - 1 : start; count > 0; count--, at += by > 0 ? -1 : 1) {
    cells[at + by] = cells[at];
    cells[at] = EMPTY;
  }
}

/** The rows that a fall left with gaps, out to the left edge. */
function rowsWithGaps({ area, tops }: Fall): Bounds {
  let lowestTop = 0;
  for (let x = 0; x < widthOf(area); x++) lowestTop = Math.max(lowestTop, tops[x]);
  return { top: area.top, left: 0, bottom: lowestTop - 1, right: area.right };
}

function gapsIn(row: number, { area, tops }: Fall): number {
  let gaps = 0;
  for (let x = 0; x < widthOf(area); x++) if (row < tops[x]) gaps++;
  return gaps;
}

/** Blokky: each row slides right. */
export const SLIDE_ROWS_RIGHT: Slide = {
  apply({ cols, cells }: Board, fall: Fall): Bounds {
    const { area, tops } = fall;
    const changed = rowsWithGaps(fall);
    for (let row = changed.top; row <= changed.bottom; row++) {
      const first = row * cols + area.left;
      let end = first + widthOf(area);
      for (let x = widthOf(area) - 1; x >= 0; x--) if (row >= tops[x]) cells[--end] = cells[first + x];
      for (let at = first; at < end; at++) cells[at] = EMPTY;
      shift(cells, firstThatIs(false, cells, row * cols, first), first, end - first);
    }
    return changed;
  },

  undo({ cols, cells }: Board, fall: Fall): Bounds {
    const { area, tops } = fall;
    const changed = rowsWithGaps(fall);
    for (let row = changed.top; row <= changed.bottom; row++) {
      const first = row * cols + area.left;
      const gaps = gapsIn(row, fall);
      let source = first + gaps;
      shift(cells, firstThatIs(false, cells, row * cols, source), source, -gaps);
      for (let x = 0; x < widthOf(area); x++) cells[first + x] = row >= tops[x] ? cells[source++] : EMPTY;
    }
    return changed;
  },
};

/** The rows, and the columns from `left` on, that hold blocks. The bottom row has no gap from `solid` on. */
function blocksFrom({ rows, cols, cells }: Board, left: number, solid: number): Bounds {
  const floor = (rows - 1) * cols;
  const right = firstThatIs(true, cells, floor + solid, floor + cols) - floor - 1;
  let top = rows;
  for (let col = left; col <= right; col++) while (top > 0 && cells[(top - 1) * cols + col] !== EMPTY) top--;
  return { top, left, bottom: rows - 1, right };
}

/** SameGame: empty columns close to the left. */
export const CLOSE_COLUMNS_LEFT: Slide = {
  apply(board: Board, fall: Fall): Bounds | undefined {
    const { rows, cols, cells } = board;
    const { area, tops } = fall;
    const gaps = gapsIn(rows - 1, fall);
    if (gaps === 0) return undefined;
    const changed = blocksFrom(board, area.left, area.right + 1);
    for (let row = changed.top; row < rows; row++) {
      const first = row * cols + area.left;
      let target = first;
      for (let x = 0; x < widthOf(area); x++) if (tops[x] < rows) cells[target++] = cells[first + x];
      for (let at = target; at < target + gaps; at++) cells[at] = EMPTY;
      shift(cells, target + gaps, row * cols + changed.right + 1, -gaps);
    }
    return changed;
  },

  undo(board: Board, fall: Fall): Bounds | undefined {
    const { rows, cols, cells } = board;
    const { area, tops } = fall;
    const gaps = gapsIn(rows - 1, fall);
    if (gaps === 0) return undefined;
    const changed = blocksFrom(board, area.left, area.left);
    for (let row = changed.top; row < rows; row++) {
      const first = row * cols + area.left;
      let source = first + widthOf(area) - gaps;
      shift(cells, source, row * cols + changed.right + 1, gaps);
      for (let x = widthOf(area) - 1; x >= 0; x--) cells[first + x] = tops[x] < rows ? cells[--source] : EMPTY;
    }
    changed.right += gaps;
    return changed;
  },
};
