// The answers that a cell's place and generation give, as interleaved planes. src/rules/chance.ts defines them.
// Four rows are drawn at once, one in each lane, so a vector holds 32 columns and a narrow board wastes little.
import { drawKey, positionsOf, STEP, words } from "../generator";
import { interleaveLines, planSpread, spreadWord, wordOf } from "./lanes";
import { REACH, Tile, wrapped } from "./tile";

/** Whether the draw is less than `value`. */
export const CHANCE = 0;
/** The draw's bit that lies `value` below its top one. */
export const DRAWN_BIT = 1;
export const EVEN_ROW = 2;
export const EVEN_COL = 3;
export const EVEN_GENERATION = 4;

@unmanaged
export class RandomPlane {
  kind: i32;
  value: u32;
  draw: u32;
  /** Whether a cell takes the draw of its block's top left one. */
  isShared: i32;
}

// Work areas, after the mask of step-tile.ts. Each has room for a row's 65 vectors, and one to either side.
const FOUND: usize = 256 + 16;
const LINES: usize = FOUND + 1088;

/** Which of the `open` cells draw less than `below`. The first `sure` bits nearly always leave some open. */
function compare(positions: v128, salt: v128, below: u32, open: v128, sure: i32): v128 {
  let less = i8x16.splat(0);
  const step = i32x4.splat(STEP);
  for (let left = 32 - <i32>ctz(below); left > 0 && v128.any_true(open); left -= sure, sure = 2) {
    for (let level = min(sure, left); level > 0; level--, below <<= 1, positions = i32x4.add(positions, step)) {
      const drawn = inline.always(words(positions, salt));
      const zeros = v128.andnot(open, drawn);
      if (<i32>below < 0) {
        less = v128.or(less, zeros);
        open = v128.and(open, drawn);
      } else open = zeros;
    }
  }
  return less;
}

/** Writes the answers for `length` columns from `col`, each in the bit `col % 32` of its word. */
function drawStretch(to: usize, plane: RandomPlane, offset: v128, salt: v128, col: i32, length: i32): void {
  const value = plane.value;
  const across = i32x4.splat(32 * STEP);
  const first = (col & ~31) + (plane.kind === DRAWN_BIT ? value : 0);
  let positions = i32x4.add(offset, i32x4.splat(first * STEP));
  const end = to + 16 * (((col & 31) + length + 31) >> 5);
  if (plane.kind === DRAWN_BIT) {
    for (; to < end; to += 16, positions = i32x4.add(positions, across)) {
      v128.store(to, inline.always(words(positions, salt)));
    }
    return;
  }
  for (let skipped = col & 31; to < end; to += 16, skipped = 0, positions = i32x4.add(positions, across)) {
    const cells = min(length, 32 - skipped);
    const open = i32x4.splat((-1 >>> (32 - cells)) << skipped);
    v128.store(to, inline.always(compare(positions, salt, value, open, 35 - clz(cells))));
    length -= cells;
  }
}

/** Copies `length` bits from bit `from` of FOUND to bit `to` of LINES, and spoils those after. */
function copyBits(from: i32, to: i32, length: i32): void {
  let kept = i32x4.splat((1 << (to & 31)) - 1);
  // It counts from the word before FOUND, since the optimiser takes what is added to a low address to be 0 or more.
  from += 32 - (to & 31);
  for (let at = LINES + 16 * (to >> 5); at < LINES + 16 * ((to + length + 31) >> 5); at += 16, from += 32) {
    v128.store(at, v128.bitselect(v128.load(at), inline.always(wordOf(FOUND - 16, from)), kept));
    kept = i8x16.splat(0);
  }
}

/** Fills LINES from bit `place`, which is in column `col`. On a torus, a row goes on past the seam in a new stretch. */
function drawLines(tile: Tile, plane: RandomPlane, offset: v128, salt: v128, place: i32, col: i32): void {
  for (const end = place + tile.width + 2 * REACH; place < end; col = 0) {
    const length = tile.torusCols > 0 ? min(end - place, tile.torusCols - col) : end - place;
    const isAligned = ((place ^ col) & 31) === 0;
    drawStretch(isAligned ? LINES + 16 * (place >> 5) : FOUND, plane, offset, salt, col, length);
    if (!isAligned) copyBits(col & 31, place, length);
    place += length;
  }
}

/** Gives each block's right column the answers of its left one, which is even or odd as the generation is. */
function shareAcross(end: usize, parity: i32): void {
  const lefts = i32x4.splat(0x55555555 << parity);
  let before = i8x16.splat(0);
  for (let at = LINES; at < end; at += 16) {
    const own = v128.and(v128.load(at), lefts);
    v128.store(at, v128.or(v128.or(own, i32x4.shl(own, 1)), i32x4.shr_u(before, 31)));
    before = own;
  }
}

function wrappedRows(tile: Tile, numbers: v128): v128 {
  v128.store(FOUND, numbers);
  for (let at = FOUND; at < FOUND + 16; at += 4)
    store<i32>(at, wrapped(tile.row, load<i32>(at) - tile.row, tile.torusRows));
  return v128.load(FOUND);
}

function drawPlane(tile: Tile, plane: RandomPlane, first: i32, rows: i32, to: usize, generation: u64): void {
  const key = drawKey(tile.seed, generation, plane.draw);
  const a = i32x4.splat(<i32>key);
  const b = i32x4.splat(<i32>(key >> 32));
  const torusRows = tile.torusRows;
  const parity = <i32>generation & 1;
  const start = (tile.col - REACH) & 31;
  const col = wrapped(tile.col, -REACH, tile.torusCols);
  const isOneWord = tile.torusCols > 0 && tile.torusCols <= 32;
  if (isOneWord) planSpread(LINES, col, tile.torusCols, plane.isShared, parity);
  for (const end = first + rows; first < end; first += 4, to += 4 * tile.rowBytes) {
    let numbers = i32x4.add(i32x4.splat(tile.row + first), i32x4(0, 1, 2, 3));
    if (plane.isShared) numbers = i32x4.sub(numbers, v128.and(i32x4.add(numbers, i32x4.splat(parity)), i32x4.splat(1)));
    if (torusRows > 0 && (first < 1 - tile.row || first > torusRows - tile.row - 4))
      numbers = wrappedRows(tile, numbers);
    const offset = inline.always(words(inline.always(positionsOf(numbers, a)), b));
    const salt = inline.always(words(inline.always(positionsOf(numbers, b)), a));
    if (isOneWord) {
      drawStretch(FOUND, plane, offset, salt, 0, tile.torusCols);
      spreadWord(v128.load(FOUND), LINES, to);
    } else {
      drawLines(tile, plane, offset, salt, start, col);
      if (plane.isShared) shareAcross(LINES + 4 * tile.rowBytes + 16, parity);
      interleaveLines(LINES, start, to, tile.rowBytes);
    }
  }
}

/** A row's bytes are as many as is even, so a place is even where its byte is. So are the sides of a torus that asks. */
function fillParity(tile: Tile, kind: i32, first: i32, rows: i32, to: usize, generation: u64): void {
  const parity = kind === EVEN_ROW ? tile.row + first : kind === EVEN_COL ? tile.col : <i32>generation;
  let cells = i16x8.splat(<i16>((kind === EVEN_COL ? 0x00ff : -1) ^ -(parity & 1)));
  const flip = i8x16.splat(kind === EVEN_ROW ? -1 : 0);
  for (; rows > 0; rows--, cells = v128.xor(cells, flip)) {
    for (const end = to + tile.rowBytes; to < end; to += 16) v128.store(to, cells);
  }
}

/**
 * Writes `rows` of the tile's rows from `first`, and up to three more, for each `RandomPlane` from `planes` to `end`. They
 * go to planes that lie `answerBytes` apart at `answers`.
 */
export function answerRows(
  tile: Tile,
  first: i32,
  rows: i32,
  answers: usize,
  answerBytes: i32,
  planes: usize,
  end: usize,
  generation: f64,
): void {
  for (; planes < end; planes += offsetof<RandomPlane>(), answers += answerBytes) {
    const plane = changetype<RandomPlane>(planes);
    if (plane.kind <= DRAWN_BIT) drawPlane(tile, plane, first, rows, answers, <u64>generation);
    else fillParity(tile, plane.kind, first, rows, answers, <u64>generation);
  }
}
