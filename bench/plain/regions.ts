// Fills and labels, with their arrays made beforehand. Boards hold only walls and open ground.
import type { Board, Picture } from "../../dist/index.js";
import { OPEN, PAINT, type Place, WALL } from "../boards";
import { type Contender, returning } from "../contender";

/** From this length on, a span is left to the array's own methods. */
const LONG_SPAN = 32;

/**
 * Heckbert's span fill, on cells with a border of walls. The stack holds stretches that are still to be searched:
 * first cell, last cell and direction. The row that a span came from is searched again only where the span overhangs.
 */
function fillSpans(cells: Int8Array, wide: number, start: number, stack: Int32Array): void {
  const [open, paint] = [OPEN, PAINT];
  stack.set([start, start, wide, start - wide, start - wide, -wide]);
  for (let top = 6; top > 0; ) {
    const step = stack[--top];
    const last = stack[--top];
    const first = stack[--top];
    for (let at = first; at <= last; at++) {
      if (cells[at] !== open) continue;
      let left = at;
      while (cells[left - 1] === open) cells[--left] = paint;
      const long = at + LONG_SPAN;
      while (at < long && cells[at] === open) cells[at++] = paint;
      if (at === long) {
        at = cells.indexOf(WALL, at);
        cells.fill(paint, long, at);
      }
      top = push(stack, top, left + step, at - 1 + step, step);
      if (left < first) top = push(stack, top, left - step, first - 1 - step, -step);
      if (at - 1 > last) top = push(stack, top, last + 1 - step, at - 1 - step, -step);
    }
  }
}

function push(stack: Int32Array, top: number, first: number, last: number, step: number): number {
  stack[top] = first;
  stack[top + 1] = last;
  stack[top + 2] = step;
  return top + 3;
}

/** A board inside a border of walls, whose rows are not a power of two apart. */
class Walled {
  readonly wide: number;
  readonly cells: Int8Array;
  readonly stack: Int32Array;

  constructor(rows: number, cols: number) {
    this.wide = cols + 65;
    this.cells = new Int8Array((rows + 2) * this.wide);
    this.stack = new Int32Array(rows * cols + 64);
  }

  startOf(row: number): number {
    return (row + 1) * this.wide + 1;
  }

  fill(row: number, col: number): void {
    fillSpans(this.cells, this.wide, this.startOf(row) + col, this.stack);
  }
}

export function scanlineFill({ rows, cols, cells }: Board, start: Place): Contender {
  const walled = new Walled(rows, cols);
  return {
    prepare(): void {
      for (let row = 0; row < rows; row++)
        walled.cells.set(cells.subarray(row * cols, (row + 1) * cols), walled.startOf(row));
    },
    run: (): void => walled.fill(...start),
    result: (): Int8Array =>
      cells.map((_, index) => walled.cells[walled.startOf(Math.floor(index / cols)) + (index % cols)]),
  };
}

/** A red paint bucket: it matches every pixel without a branch, fills the matches, and paints. */
export function scanlineBucket({ data, width, height }: Picture, x: number, y: number, tolerance: number): Contender {
  const walled = new Walled(height, width);
  const { cells } = walled;
  const own = data.slice();
  const pixels = new Int32Array(own.buffer);
  const [red, green, blue, alpha] = data.subarray(4 * (y * width + x));
  const isNear = (channel: number, wanted: number): number => +((channel - wanted + tolerance) >>> 0 <= 2 * tolerance);
  return {
    prepare: (): void => own.set(data),
    run(): void {
      for (let row = 0, from = 0; row < height; row++) {
        for (let at = walled.startOf(row), end = at + width; at < end; at++, from += 4) {
          cells[at] =
            isNear(own[from], red) &
            isNear(own[from + 1], green) &
            isNear(own[from + 2], blue) &
            isNear(own[from + 3], alpha);
        }
      }
      walled.fill(y, x);
      for (let row = 0, to = 0; row < height; row++) {
        for (let at = walled.startOf(row), end = at + width; at < end; at++, to++) {
          pixels[to] ^= (pixels[to] ^ (0xff0000ff | 0)) & (0 - (cells[at] >> 1));
        }
      }
    },
    result: (): Uint8ClampedArray => own,
  };
}

function rootOf(parents: Int32Array, label: number): number {
  while (parents[label] !== label) label = parents[label] = parents[parents[label]];
  return label;
}

/** Provisional labels joined by union-find, then final ones. Returns how many regions there are. */
function labelInTwoPasses({ rows, cols, cells }: Board, labels: Int32Array, parents: Int32Array): number {
  let made = 0;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let left = 0, end = at + cols; at < end; at++) {
      // Masks take the place of branches, which noise would make unpredictable.
      const open = 0 - cells[at];
      const above = row > 0 ? parents[labels[at - cols]] & open : 0;
      left &= open;
      if (((0 - left) & (0 - above) & (0 - (left ^ above))) < 0) {
        const a = rootOf(parents, left);
        const b = rootOf(parents, above);
        left = parents[Math.max(a, b)] = Math.min(a, b);
      }
      left |= above & ((left - 1) >> 31);
      const isNew = open & ((left - 1) >> 31);
      parents[made + 1] = made + 1;
      made -= isNew;
      left |= made & isNew;
      labels[at] = left;
    }
  }
  let count = 0;
  for (let label = 1; label <= made; label++)
    parents[label] = parents[label] === label ? ++count : parents[parents[label]];
  for (let at = 0; at < labels.length; at++) labels[at] = parents[labels[at]];
  return count;
}

function labelArrays({ cells }: Board): [labels: Int32Array, parents: Int32Array] {
  return [new Int32Array(cells.length), new Int32Array((cells.length >> 1) + 3)];
}

export function twoPassLabels(board: Board): Contender {
  const [labels, parents] = labelArrays(board);
  return { run: (): void => void labelInTwoPasses(board, labels, parents), result: (): Int32Array => labels };
}

/** Left, top, right, bottom, size, mean column and mean row of each region, summed a run at a time. */
function measureLabels({ rows, cols }: Board, labels: Int32Array, count: number): Float64Array {
  const totals = new Float64Array(7 * count);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const label = labels[row * cols + col];
      if (label === 0) continue;
      const left = col;
      while (col + 1 < cols && labels[row * cols + col + 1] !== 0) col++;
      const at = 7 * (label - 1);
      const length = col - left + 1;
      if (totals[at + 4] === 0) totals[at + 1] = row;
      if (totals[at + 4] === 0 || left < totals[at]) totals[at] = left;
      if (col > totals[at + 2]) totals[at + 2] = col;
      totals[at + 3] = row;
      totals[at + 4] += length;
      totals[at + 5] += ((left + col) * length) / 2;
      totals[at + 6] += row * length;
    }
  }
  for (let at = 0; at < totals.length; at += 7) {
    totals[at + 5] /= totals[at + 4];
    totals[at + 6] /= totals[at + 4];
  }
  return totals;
}

export function twoPassMeasures(board: Board): Contender {
  const [labels, parents] = labelArrays(board);
  return returning(() => measureLabels(board, labels, labelInTwoPasses(board, labels, parents)));
}
