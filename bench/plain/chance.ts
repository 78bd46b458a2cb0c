// Loops for rules with chances, on a torus of bytes inside a border. Each draws from an inlined xorshift.
import type { Board } from "../../dist/index.js";

/** Steps its own copy of a board, and counts its states. */
export interface Torus {
  step(generations: number): void;
  counts(states: number): number[];
}

/** Steps the cells in place or into `spare`, and gives the generator's next state. */
type Sweep = (
  cells: Int8Array,
  spare: Int8Array,
  rows: number,
  cols: number,
  generation: number,
  draw: number,
) => number;

function torusOf({ rows, cols, cells: start }: Board, sweep: Sweep, isInPlace: boolean): Torus {
  const wide = cols + 2;
  let [cells, spare] = [0, 1].map(() => new Int8Array((rows + 2) * wide));
  let [generation, draw] = [0, 1];
  for (let row = 0; row < rows; row++) cells.set(start.subarray(row * cols, (row + 1) * cols), (row + 1) * wide + 1);
  return {
    step(generations: number): void {
      for (const end = generation + generations; generation < end; generation++) {
        wrapBorder(cells, rows, wide);
        draw = sweep(cells, spare, rows, cols, generation, draw);
        if (!isInPlace) [cells, spare] = [spare, cells];
      }
    },
    counts(states: number): number[] {
      const counts = Array(states).fill(0);
      for (let at = 0; at < rows * cols; at++) counts[cells[(1 + Math.floor(at / cols)) * wide + 1 + (at % cols)]]++;
      return counts;
    },
  };
}

function wrapBorder(cells: Int8Array, rows: number, wide: number): void {
  const height = rows * wide;
  for (let at = wide; at <= height; at += wide) {
    cells[at] = cells[at + wide - 2];
    cells[at + wide - 1] = cells[at + 1];
  }
  for (let at = 0; at < wide; at++) {
    cells[at] = cells[at + height];
    cells[at + height + wide] = cells[at + wide];
  }
}

const limitsOf = (chances: readonly number[]): Int32Array => Int32Array.from(chances, (p) => Math.min(p, 1) * 2 ** 24);

/** Only the cells whose turn it is are visited. A nibble counts each state's neighbours. */
export function potts(board: Board, states: 2 | 8, temperature: number): Torus {
  const limits = limitsOf(Array.from({ length: 9 }, (_, loss) => Math.exp((4 - loss) / temperature)));
  const eight: Sweep = (cells, _, rows, cols, generation, draw) => {
    for (let row = 1, wide = cols + 2; row <= rows; row++) {
      for (let at = row * wide + 1 + ((row + generation) & 1), end = row * wide + cols; at <= end; at += 2) {
        draw ^= draw << 13;
        draw ^= draw >>> 17;
        draw ^= draw << 5;
        const state = cells[at];
        const across = (1 << (cells[at - 1] << 2)) + (1 << (cells[at + 1] << 2));
        const counts = (across + (1 << (cells[at - wide] << 2)) + (1 << (cells[at + wide] << 2))) | 0;
        const loss = 4 + ((counts >> (state << 2)) & 7) - ((counts >> (draw << 2)) & 7);
        cells[at] = state ^ ((state ^ draw) & 7 & (((draw >>> 8) - limits[loss]) >> 31));
      }
    }
    return draw;
  };
  const two: Sweep = (cells, _, rows, cols, generation, draw) => {
    for (let row = 1, wide = cols + 2; row <= rows; row++) {
      for (let at = row * wide + 1 + ((row + generation) & 1), end = row * wide + cols; at <= end; at += 2) {
        draw ^= draw << 13;
        draw ^= draw >>> 17;
        draw ^= draw << 5;
        const state = cells[at];
        const ones = cells[at - 1] + cells[at + 1] + cells[at - wide] + cells[at + wide];
        const alike = ((ones ^ (state - 1)) + (5 & (state - 1))) << 1;
        cells[at] = state ^ (((draw >>> 8) - limits[alike]) >>> 31);
      }
    }
    return draw;
  };
  return torusOf(board, states === 2 ? two : eight, true);
}

/** A cell takes the state to its right, with the chance that the two pick. */
export function copying(board: Board, states: number, chances: readonly number[]): Torus {
  const limits = limitsOf(chances);
  const sweep: Sweep = (cells, spare, rows, cols, _, draw) => {
    for (let row = 1, wide = cols + 2; row <= rows; row++) {
      for (let at = row * wide + 1, end = at + cols; at < end; at++) {
        draw ^= draw << 13;
        draw ^= draw >>> 17;
        draw ^= draw << 5;
        const state = cells[at];
        const right = cells[at + 1];
        spare[at] = state ^ ((state ^ right) & (((draw >>> 8) - limits[state * states + right]) >> 31));
      }
    }
    return draw;
  };
  return torusOf(board, sweep, false);
}

/** The next state is looked up by the cell and its four neighbours. */
export function tabled(board: Board, states: number, table: Int8Array): Torus {
  const sweep: Sweep = (cells, spare, rows, cols) => {
    for (let row = 1, wide = cols + 2; row <= rows; row++) {
      for (let at = row * wide + 1, end = at + cols; at < end; at++) {
        const across = (cells[at] * states + cells[at - 1]) * states + cells[at + 1];
        spare[at] = table[(across * states + cells[at - wide]) * states + cells[at + wide]];
      }
    }
    return 0;
  };
  return torusOf(board, sweep, false);
}

export function fire(board: Board): Torus {
  const sweep: Sweep = (cells, spare, rows, cols, _, draw) => {
    for (let row = 1, wide = cols + 2; row <= rows; row++) {
      let at = row * wide + 1;
      let left = cells[at - 1 - wide] | cells[at - 1] | cells[at - 1 + wide];
      for (let end = at + cols, here = cells[at - wide] | cells[at] | cells[at + wide]; at < end; at++) {
        const right = cells[at + 1 - wide] | cells[at + 1] | cells[at + 1 + wide];
        const state = cells[at];
        draw ^= draw << 13;
        draw ^= draw >>> 17;
        draw ^= draw << 5;
        const grows = ((draw >>> 1) - 21_474_836) >>> 31;
        const burns = ((left | here | right) >> 1) | (((draw >>> 1) - 21_475) >>> 31);
        spare[at] = (grows & ((state - 1) >> 31)) | ((state & 1) << burns);
        left = here;
        here = right;
      }
    }
    return draw;
  };
  return torusOf(board, sweep, false);
}

export function paint(cells: Int8Array, colors: Int32Array, pixels: Int32Array): void {
  for (let at = 0; at < cells.length; at++) pixels[at] = colors[cells[at]];
}
