// Squares of cells, whose sides are powers of two, in one array. Each has a number, and 0 is the empty one of any size.
// A leaf is 16 rows of 16 bits, with column 0 in bit 0, for each bit of a state: it takes as many numbers. A larger square
// is the numbers of its quarters, in reading order.
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;
export const SQUARE_WORDS = 8;
export const QUARTERS: readonly number[] = [0, 1, 2, 3];
/** 1 GiB of them. */
export const MAX_SQUARES: number = 2 ** 25;

/** The side at each level. */
export const SIDES: readonly number[] = Array.from({ length: 256 }, (_, level) => 2 ** level);

export function tooManySquares(): GridError {
  return new GridError("TOO_LARGE", `the pattern is past the limit of ${MAX_SQUARES} squares of 16×16 cells or more`);
}

/** Squares may share their parts. So only those that have been added since the last `freeze` are ever changed. */
export class NodePool {
  words: Int32Array = new Int32Array(16 * SQUARE_WORDS);
  /** The same memory, as the leaves' rows. */
  rows: Uint16Array = new Uint16Array(this.words.buffer);
  readonly planes: number;
  count: number;
  private frozen: number;

  constructor(planes: number) {
    this.planes = planes;
    this.count = planes;
    this.frozen = planes;
  }

  freeze(): void {
    this.frozen = this.count;
  }

  quarter(square: number, quarter: number): number {
    return this.words[SQUARE_WORDS * square + quarter];
  }

  /** The cells of a leaf's row that are not dead, as bits. */
  liveIn(leaf: number, row: number): number {
    let bits = 0;
    for (let plane = 0; plane < this.planes; plane++) bits |= this.rows[LEAF_SIDE * (leaf + plane) + row];
    return bits;
  }

  stateIn(leaf: number, row: number, col: number): number {
    let state = 0;
    for (let plane = 0; plane < this.planes; plane++)
      state |= ((this.rows[LEAF_SIDE * (leaf + plane) + row] >> col) & 1) << plane;
    return state;
  }

  /** A new square, of zeros, that takes so many numbers. It may replace the arrays. */
  add(numbers: number = 1): number {
    if (SQUARE_WORDS * (this.count + numbers) > this.words.length) {
      if (this.count + numbers > MAX_SQUARES) throw tooManySquares();
      const words = allocate(Int32Array, 2 * this.words.length);
      words.set(this.words);
      [this.words, this.rows] = [words, new Uint16Array(words.buffer)];
    }
    this.count += numbers;
    return this.count - numbers;
  }

  join(northWest: number, northEast: number, southWest: number, southEast: number): number {
    if ((northWest | northEast | southWest | southEast) === 0) return 0;
    const square = this.add();
    const { words } = this;
    const at = SQUARE_WORDS * square;
    words[at] = northWest;
    words[at + 1] = northEast;
    words[at + 2] = southWest;
    words[at + 3] = southEast;
    return square;
  }

  /** A leaf of the words from `at`, which hold so many planes. */
  leafOf(source: Int32Array | Uint32Array, at: number, planes: number = this.planes): number {
    const leaf = this.add(this.planes);
    const length = SQUARE_WORDS * Math.min(planes, this.planes);
    for (let word = 0; word < length; word++) this.words[SQUARE_WORDS * leaf + word] = source[at + word];
    return leaf;
  }

  /** The square, or a copy of it, that may be changed. */
  owned(square: number, level: number): number {
    if (square >= this.frozen) return square;
    const numbers = level === LEAF_LEVEL ? this.planes : 1;
    const copy = this.add(numbers);
    if (square > 0)
      this.words.copyWithin(SQUARE_WORDS * copy, SQUARE_WORDS * square, SQUARE_WORDS * (square + numbers));
    return copy;
  }

  /** The square of twice the side that has this one, which is no leaf, in its middle. */
  padded(square: number): number {
    const [a, b, c, d] = QUARTERS.map((quarter) => this.quarter(square, quarter));
    return this.join(this.join(0, 0, 0, a), this.join(0, 0, b, 0), this.join(0, c, 0, 0), this.join(d, 0, 0, 0));
  }

  /** The reverse, if all else is 0. */
  trimmed(square: number): number | undefined {
    const part = (outer: number, inner: number): number => this.quarter(this.quarter(square, outer), inner);
    if (QUARTERS.some((outer) => QUARTERS.some((inner) => outer + inner !== 3 && part(outer, inner) !== 0)))
      return undefined;
    return this.join(part(0, 3), part(1, 2), part(2, 1), part(3, 0));
  }
}
