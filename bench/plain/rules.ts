// A loop for each of the rules in bench/rules.ts, on bytes inside a border of zeros.
import type { Board } from "../../dist/index.js";
import type { Contender } from "../contender";

/** Steps the cells `at..end` of one row. Rows lie `wide` apart. */
type Loop<Cells> = (from: Cells, to: Cells, at: number, end: number, wide: number) => void;

const BORDER = 4;

function looping<Cells>(loop: Loop<Cells>, viewOf: (bytes: Int8Array) => Cells) {
  return ({ rows, cols, cells }: Board, generations: number): Contender => {
    const wide = cols + 2 * BORDER;
    const rowAt = (row: number): number => (row + 1) * wide + BORDER;
    const buffers = [0, 1].map(() => new Int8Array((rows + 2) * wide));
    const views = buffers.map(viewOf);
    return {
      prepare(): void {
        for (let row = 0; row < rows; row++) buffers[0].set(cells.subarray(row * cols, (row + 1) * cols), rowAt(row));
      },
      run(): void {
        for (let done = 0; done < generations; done++) {
          const [from, to] = [views[done & 1], views[~done & 1]];
          for (let row = 0; row < rows; row++) loop(from, to, rowAt(row), rowAt(row) + cols, wide);
        }
      },
      result: (): Int8Array =>
        cells.map((_, index) => buffers[generations & 1][rowAt(Math.floor(index / cols)) + (index % cols)]),
    };
  };
}

export type Rival = (board: Board, generations: number) => Contender;

const byCell = (loop: Loop<Int8Array>): Rival => looping(loop, (bytes) => bytes);
const byWord = (loop: Loop<DataView>): Rival => looping(loop, (bytes) => new DataView(bytes.buffer));

/** By state, and by the heads among all nine cells. */
const WIRE_FATES: Int8Array = Int8Array.from({ length: 64 }, (_, index) => {
  const heads = index & 15;
  return [0, 2, 3, heads === 1 || heads === 2 ? 1 : 3][index >> 4];
});

export const wireworld: Rival = byCell((from, to, at, end, wide) => {
  let left = 0;
  let here = ((2 >> from[at - wide]) & 1) + ((2 >> from[at]) & 1) + ((2 >> from[at + wide]) & 1);
  for (; at < end; at++) {
    const right = ((2 >> from[at + 1 - wide]) & 1) + ((2 >> from[at + 1]) & 1) + ((2 >> from[at + 1 + wide]) & 1);
    to[at] = WIRE_FATES[(from[at] << 4) + left + here + right];
    left = here;
    here = right;
  }
});

export const sandpile: Rival = byCell((from, to, at, end, wide) => {
  for (let left = 0, here = from[at]; at < end; at++) {
    const right = from[at + 1];
    to[at] = (here & 3) + (left >> 2) + (right >> 2) + (from[at - wide] >> 2) + (from[at + wide] >> 2);
    left = here;
    here = right;
  }
});

const xorshift: Int32Array = Int32Array.of(1);

export const fire: Rival = byCell((from, to, at, end, wide) => {
  let draw = xorshift[0];
  for (let left = 0, here = from[at - wide] | from[at] | from[at + wide]; at < end; at++) {
    const right = from[at + 1 - wide] | from[at + 1] | from[at + 1 + wide];
    const state = from[at];
    draw ^= draw << 13;
    draw ^= draw >>> 17;
    draw ^= draw << 5;
    const grows = ((draw >>> 1) - 21_474_836) >>> 31;
    const burns = ((left | here | right) >> 1) | (((draw >>> 1) - 21_475) >>> 31);
    to[at] = (grows & ((state - 1) >> 31)) | ((state & 1) << burns);
    left = here;
    here = right;
  }
  xorshift[0] = draw;
});

export const cyclic: Rival = byCell((from, to, at, end, wide) => {
  for (let left = 0, here = from[at]; at < end; at++) {
    const right = from[at + 1];
    const wanted = (here + 1) & ((here - 13) >> 31);
    const found = (1 << left) | (1 << right) | (1 << from[at - wide]) | (1 << from[at + wide]);
    to[at] = here ^ ((here ^ wanted) & -((found >> wanted) & 1));
    left = here;
    here = right;
  }
});

// These take four cells a word, which is as far as a short loop goes.

const ONES = 0x01010101;

function headsIn(word: number): number {
  return word & ~(word >> 1) & ONES;
}

export const packedWireworld: Rival = byWord((from, to, at, end, wide) => {
  let left = 0;
  let word = from.getInt32(at, true);
  let here = headsIn(from.getInt32(at - wide, true)) + headsIn(word) + headsIn(from.getInt32(at + wide, true));
  for (; at < end; at += 4) {
    const next = from.getInt32(at + 4, true);
    const right =
      headsIn(from.getInt32(at + 4 - wide, true)) + headsIn(next) + headsIn(from.getInt32(at + 4 + wide, true));
    const heads = (here + ((here << 8) | (left >>> 24)) + ((here >>> 8) | (right << 24))) | 0;
    const high = (word >> 1) & ONES;
    const sparks = word & high & (heads ^ (heads >> 1)) & ~(heads >> 2);
    to.setInt32(at, high | ((((word | high) & ONES) ^ sparks) << 1), true);
    left = here;
    here = right;
    word = next;
  }
});

export const packedSandpile: Rival = byWord((from, to, at, end, wide) => {
  for (; at < end; at += 4) {
    const across = ((from.getInt32(at - 1, true) >> 2) & ONES) + ((from.getInt32(at + 1, true) >> 2) & ONES);
    const down = ((from.getInt32(at - wide, true) >> 2) & ONES) + ((from.getInt32(at + wide, true) >> 2) & ONES);
    to.setInt32(at, (from.getInt32(at, true) & 0x03030303) + across + down, true);
  }
});

export const packedCyclic: Rival = byWord((from, to, at, end, wide) => {
  for (; at < end; at += 4) {
    const here = from.getInt32(at, true);
    const wanted = (here + ONES - 14 * (((here + 0x03030303) >> 4) & ONES)) | 0;
    // Bit 4 is set in each byte that differs.
    const across =
      ((from.getInt32(at - 1, true) ^ wanted) + 0x0f0f0f0f) & ((from.getInt32(at + 1, true) ^ wanted) + 0x0f0f0f0f);
    const down =
      ((from.getInt32(at - wide, true) ^ wanted) + 0x0f0f0f0f) &
      ((from.getInt32(at + wide, true) ^ wanted) + 0x0f0f0f0f);
    to.setInt32(at, wanted ^ ((wanted ^ here) & (15 * (((across & down) >> 4) & ONES))), true);
  }
});
