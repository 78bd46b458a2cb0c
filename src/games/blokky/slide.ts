// What happens sideways after a fall, and the reverse. Each returns the area that it may have changed.
import { type Board, type Bounds, EMPTY } from "../../board/types";
import type { Fall } from "./gravity";

export interface Slide {
  apply(board: Board, fall: Fall): Bounds | undefined;
  undo(board: Board, fall: Fall): Bounds | undefined;
}

/** The rows that a fall left with gaps, out to the left edge. */
function rowsWithGaps({ area, tops }: Fall): Bounds {
  const lowestTop = tops.reduce((lowest, top) => Math.max(lowest, top));
  return { top: area.top, left: 0, bottom: lowestTop - 1, right: area.right };
}

function gapsIn(row: number, tops: Int32Array): number {
  let gaps = 0;
  for (let x = 0; x < tops.length; x++) if (row < tops[x]) gaps++;
  return gaps;
}

/** Blokky: each row slides right. */
export const SLIDE_ROWS_RIGHT: Slide = {
  apply({ cols, cells }: Board, fall: Fall): Bounds {
    const { tops } = fall;
    const changed = rowsWithGaps(fall);
    for (let row = changed.top; row <= changed.bottom; row++) {
      const start = row * cols;
      const first = start + fall.area.left;
      let end = first + tops.length;
      for (let x = tops.length - 1; x >= 0; x--) if (row >= tops[x]) cells[--end] = cells[first + x];
      const gaps = end - first;
      if (first > start && cells[first - 1] !== EMPTY)
        cells.copyWithin(start + gaps, start, first).fill(EMPTY, start, start + gaps);
      else cells.fill(EMPTY, first, end);
    }
    return changed;
  },

  undo({ cols, cells }: Board, fall: Fall): Bounds {
    const { tops } = fall;
    const changed = rowsWithGaps(fall);
    for (let row = changed.top; row <= changed.bottom; row++) {
      const start = row * cols;
      const first = start + fall.area.left;
      const gaps = gapsIn(row, tops);
      let source = first + gaps;
      if (first > start && cells[source - 1] !== EMPTY) cells.copyWithin(start, start + gaps, source);
      for (let x = 0; x < tops.length; x++) cells[first + x] = row >= tops[x] ? cells[source++] : EMPTY;
    }
    return changed;
  },
};

/** Calls `shift` for each row with a block in or right of the fall, if that emptied any column. */
function shiftRows(
  { rows, cols, cells }: Board,
  { area, tops }: Fall,
  shift: (first: number, end: number, gaps: number) => void,
): Bounds | undefined {
  const gaps = gapsIn(rows - 1, tops);
  if (gaps === 0) return undefined;
  let row = rows - 1;
  for (; row >= 0; row--) {
    const first = row * cols + area.left;
    const end = (row + 1) * cols;
    let at = first;
    while (at < end && cells[at] === EMPTY) at++;
    if (at === end) break;
    shift(first, end, gaps);
  }
  return { top: row + 1, left: area.left, bottom: rows - 1, right: cols - 1 };
}

/** SameGame: empty columns close to the left. */
export const CLOSE_COLUMNS_LEFT: Slide = {
  apply(board: Board, fall: Fall): Bounds | undefined {
    const { rows, cells } = board;
    const { tops } = fall;
    return shiftRows(board, fall, (first, end, gaps) => {
      let target = first;
      for (let x = 0; x < tops.length; x++) if (tops[x] < rows) cells[target++] = cells[first + x];
      cells.copyWithin(target, target + gaps, end).fill(EMPTY, end - gaps, end);
    });
  },

  undo(board: Board, fall: Fall): Bounds | undefined {
    const { rows, cells } = board;
    const { tops } = fall;
    return shiftRows(board, fall, (first, end, gaps) => {
      let source = first + tops.length - gaps;
      cells.copyWithin(source + gaps, source, end - gaps);
      for (let x = tops.length - 1; x >= 0; x--) cells[first + x] = tops[x] < rows ? cells[--source] : EMPTY;
    });
  },
};
