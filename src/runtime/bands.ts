/** Holds the memory that bands pass through. Wasm's `bytes` are replaced when it grows. */
export interface Window {
  readonly bytes: Int8Array;
}

export interface BandShape {
  /** The bytes in a row. */
  readonly cols: number;
  /** The most rows in a band. */
  readonly height: number;
  /** The rows in the halo on either side of it. */
  readonly reach: number;
  /** May change rows in the window as they arrive, and spoil a few bytes after them. */
  readonly onArrival?: (start: number, length: number) => void;
}

/**
 * Slides down a sequence of rows, showing one band at a time with its halo around it. Each row is read once, and
 * the halo moves up inside the window, so results may be written over the rows behind.
 */
export class Bands {
  /** The current band's first row, and how many it has. */
  top: number = 0;
  rows: number = 0;
  /** The rows of halo that it has: fewer than the reach only near the ends. */
  above: number = 0;
  below: number = 0;
  /** Where row `top` lies in the window. There must be room for the halo on either side. */
  readonly start: number;
  private readonly window: Window;
  private readonly shape: BandShape;
  private waiting: Int8Array | undefined;
  private taken: number = 0;
  private isLast: boolean = false;
  /** On a ring: a copy of the first row, which may be overwritten by the time that it follows the last. */
  private firstRow: Int8Array | undefined;

  constructor(window: Window, start: number, shape: BandShape) {
    this.window = window;
    this.start = start;
    this.shape = shape;
  }

  /** Gives it more rows. Their memory may be reused once `next` has returned `false`. */
  feed(rows: Int8Array, isLast: boolean): this {
    this.waiting = rows;
    this.taken = 0;
    this.isLast = isLast;
    return this;
  }

  /** Gives it all the rows. With `wrap`, which needs a reach of 1, the first and the last are neighbours. */
  feedAll(rows: Int8Array, wrap: boolean): this {
    if (wrap) {
      const { cols } = this.shape;
      this.firstRow = rows.slice(0, cols);
      this.put(rows.subarray(rows.length - cols), this.start - cols);
      this.above = 1;
    }
    return this.feed(rows, true);
  }

  /** Moves to the next band, and tells whether the rows so far make one. */
  next(): boolean {
    const { start, waiting } = this;
    const { bytes } = this.window;
    const { cols, height, reach } = this.shape;
    if (!waiting || (this.isLast && this.taken === waiting.length && this.below === 0)) return false;
    if (this.rows > 0) {
      this.above = Math.min(reach, this.above + this.rows);
      const from = start + (this.rows - this.above) * cols;
      bytes.copyWithin(start - this.above * cols, from, start + (this.rows + this.below) * cols);
      this.top += this.rows;
    }

    const length = Math.min((height + reach - this.below) * cols, waiting.length - this.taken);
    const part = length === waiting.length ? waiting : waiting.subarray(this.taken, this.taken + length);
    this.put(part, start + this.below * cols);
    this.taken += length;
    const held = this.below + length / cols;
    this.rows = held === height + reach || this.isLast ? Math.min(height, held) : 0;
    this.below = held - this.rows;
    if (this.firstRow && this.below === 0) {
      this.put(this.firstRow, start + held * cols);
      this.below = 1;
      this.waiting = undefined;
    }
    return this.rows > 0;
  }

  private put(rows: Int8Array, start: number): void {
    this.window.bytes.set(rows, start);
    this.shape.onArrival?.(start, rows.length);
  }

  /** A view of the band together with its halo. */
  withHalo(): Int8Array {
    const { cols } = this.shape;
    return this.window.bytes.subarray(this.start - this.above * cols, this.start + (this.rows + this.below) * cols);
  }
}
