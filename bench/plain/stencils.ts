// Four cells to a 32-bit word, on a copy with a border of zeros, so that no loop tests for an edge.
import { type Board, EMPTY } from "../../dist/index.js";
import type { Contender } from "../contender";

const ONES = 0x01010101;

/** The words in a row, with one of border. */
function strideOf({ cols }: Board): number {
  return Math.ceil(cols / 4) + 1;
}

function padded(board: Board): Int32Array {
  const { rows, cols, cells } = board;
  const wide = 4 * strideOf(board);
  const bytes = new Int8Array((rows + 2) * wide + 4);
  const positive = cells.map((cell) => Math.max(cell, 0));
  for (let row = 0; row < rows; row++) bytes.set(positive.subarray(row * cols, (row + 1) * cols), (row + 1) * wide);
  return new Int32Array(bytes.buffer);
}

function unpadded(words: Int32Array, board: Board): Int8Array {
  const bytes = new Int8Array(words.buffer);
  const wide = 4 * strideOf(board);
  return board.cells.map((_, index) => bytes[(Math.floor(index / board.cols) + 1) * wide + (index % board.cols)]);
}

/** Runs a loop along all the rows at once. */
function onePass(
  board: Board,
  loop: (from: Int32Array, to: Int32Array, stride: number, end: number) => void,
): Contender {
  const from = padded(board);
  const to = from.slice();
  const stride = strideOf(board);
  return {
    run: (): void => loop(from, to, stride, (board.rows + 1) * stride),
    result: (): Int8Array => unpadded(to, board),
  };
}

function sumColumns(from: Int32Array, to: Int32Array, stride: number, end: number): void {
  let left = 0;
  let here = (from[0] + from[stride] + from[2 * stride]) | 0;
  for (let at = stride; at < end; at++) {
    const right = (from[at + 1 - stride] + from[at + 1] + from[at + 1 + stride]) | 0;
    to[at] = here - from[at] + ((here << 8) | (left >>> 24)) + ((here >>> 8) | (right << 24));
    left = here;
    here = right;
  }
}

/** Counts the eight neighbours on a board of 0 and 1. */
export function columnSums(board: Board): Contender {
  return onePass(board, sumColumns);
}

function tickWords(from: Int32Array, to: Int32Array, stride: number, end: number): void {
  let left = 0;
  let here = from[stride];
  for (let at = stride; at < end; at++) {
    const right = from[at + 1];
    const above = from[at - stride];
    const below = from[at + stride];
    const west = (here << 8) | (left >>> 24);
    const east = (here >>> 8) | (right << 24);
    const blast = (west & ~(west >> 1)) | (east & ~(east >> 1)) | (above & ~(above >> 1)) | (below & ~(below >> 1));
    const survives = (here >> 1) & ~blast & ONES;
    const mask = survives | (survives << 1);
    to[at] = ((here & mask) - survives) | ((3 * ONES) & ~mask);
    left = here;
    here = right;
  }
}

/** An even second of Bomberman, on timers of up to 3. */
export function flatTick(board: Board): Contender {
  return onePass(board, tickWords);
}

/** Leaves 2 in each cell that no bomb reaches, and 0 in the others. `lastCells` masks the last word of a row. */
function blastWords(from: Int32Array, to: Int32Array, rows: number, stride: number, lastCells: number): void {
  for (let row = 1; row <= rows; row++) {
    const end = (row + 1) * stride - 1;
    for (let at = row * stride, left = 0, here = from[at]; at < end; at++) {
      const right = from[at + 1];
      const across = here | (here << 8) | (left >>> 24) | (here >>> 8) | (right << 24);
      to[at] = ~(across | from[at - stride] | from[at + stride]) & (2 * ONES);
      left = here;
      here = right;
    }
    to[end - 1] &= lastCells;
  }
}

/** The known shortcut: from fresh bombs, seconds 5, 9, 13 and so on show what two blasts leave. */
export function twoBlasts(board: Board): Contender {
  const start = padded(board);
  const [first, second] = [start.slice(), start.slice()];
  const lastCells = (-1 >>> (8 * (-board.cols & 3))) | 0;
  return {
    run(): void {
      blastWords(start, first, board.rows, strideOf(board), lastCells);
      blastWords(first, second, board.rows, strideOf(board), lastCells);
    },
    result: (): Int8Array => unpadded(second, board).map((cell) => cell || EMPTY),
  };
}
