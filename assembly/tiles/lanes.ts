// From four rows of bits in their natural order, one row in each lane, to four interleaved rows.
import { zipHigh, zipLow } from "../bits";
import { laneNumbers } from "./line";

/** The 32 bits from bit `place` of each row. */
export function wordOf(lines: usize, place: i32): v128 {
  const at = lines + 16 * (place >> 5);
  return v128.or(i32x4.shr_u(v128.load(at), place), i32x4.shl(i32x4.shl(v128.load(at, 16), 1), ~place));
}

/** These two exchange the bits of `b` that are in `mask` with those of `a` that lie `distance` higher. */
function lower(a: v128, b: v128, mask: v128, distance: i32): v128 {
  return v128.xor(a, i32x4.shl(v128.and(v128.xor(i32x4.shr_u(a, distance), b), mask), distance));
}

function upper(a: v128, b: v128, mask: v128, distance: i32): v128 {
  return v128.xor(b, v128.and(v128.xor(i32x4.shr_u(a, distance), b), mask));
}

/** Writes a row's next 16 bytes, and if it has them, 16 more. */
function storeRow(to: usize, a: v128, b: v128, hasMore: bool): void {
  v128.store(to, i32x4.shuffle(a, b, 0, 4, 1, 5));
  if (hasMore) v128.store(to, i32x4.shuffle(a, b, 2, 6, 3, 7), 16);
}

function storeRows(to: usize, rowBytes: i32, a: v128, b: v128, c: v128, d: v128, hasMore: bool): void {
  const upperLeft = i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  inline.always(storeRow(to, upperLeft, i16x8.shuffle(c, d, 0, 8, 1, 9, 2, 10, 3, 11), hasMore));
  const lowerLeft = i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  inline.always(storeRow(to + rowBytes, lowerLeft, i16x8.shuffle(c, d, 4, 12, 5, 13, 6, 14, 7, 15), hasMore));
}

/**
 * The rows start at bit `start` of `lines`. A turn takes 32 places from each eighth of them, one eighth in each of eight
 * vectors. Transposing the bits of their bytes leaves byte 8i + k of a row in byte i of its lane in vector k.
 */
export function interleaveLines(lines: usize, start: i32, to: usize, rowBytes: i32): void {
  const ones = i8x16.splat(0x55);
  const twos = i8x16.splat(0x33);
  const fours = i8x16.splat(0x0f);
  for (let left = rowBytes; left > 0; left -= 32, start += 32, to += 32) {
    const a0 = inline.always(wordOf(lines, start));
    const a1 = inline.always(wordOf(lines, start + rowBytes));
    const a2 = inline.always(wordOf(lines, start + 2 * rowBytes));
    const a3 = inline.always(wordOf(lines, start + 3 * rowBytes));
    const a4 = inline.always(wordOf(lines, start + 4 * rowBytes));
    const a5 = inline.always(wordOf(lines, start + 5 * rowBytes));
    const a6 = inline.always(wordOf(lines, start + 6 * rowBytes));
    const a7 = inline.always(wordOf(lines, start + 7 * rowBytes));
    const b0 = inline.always(lower(a0, a1, ones, 1));
    const b1 = inline.always(upper(a0, a1, ones, 1));
    const b2 = inline.always(lower(a2, a3, ones, 1));
    const b3 = inline.always(upper(a2, a3, ones, 1));
    const b4 = inline.always(lower(a4, a5, ones, 1));
    const b5 = inline.always(upper(a4, a5, ones, 1));
    const b6 = inline.always(lower(a6, a7, ones, 1));
    const b7 = inline.always(upper(a6, a7, ones, 1));
    const c0 = inline.always(lower(b0, b2, twos, 2));
    const c2 = inline.always(upper(b0, b2, twos, 2));
    const c1 = inline.always(lower(b1, b3, twos, 2));
    const c3 = inline.always(upper(b1, b3, twos, 2));
    const c4 = inline.always(lower(b4, b6, twos, 2));
    const c6 = inline.always(upper(b4, b6, twos, 2));
    const c5 = inline.always(lower(b5, b7, twos, 2));
    const c7 = inline.always(upper(b5, b7, twos, 2));
    const d0 = inline.always(lower(c0, c4, fours, 4));
    const d4 = inline.always(upper(c0, c4, fours, 4));
    const d1 = inline.always(lower(c1, c5, fours, 4));
    const d5 = inline.always(upper(c1, c5, fours, 4));
    const d2 = inline.always(lower(c2, c6, fours, 4));
    const d6 = inline.always(upper(c2, c6, fours, 4));
    const d3 = inline.always(lower(c3, c7, fours, 4));
    const d7 = inline.always(upper(c3, c7, fours, 4));
    inline.always(storeRows(to, rowBytes, zipLow(d0, d1), zipLow(d2, d3), zipLow(d4, d5), zipLow(d6, d7), left > 16));
    const third = to + 2 * rowBytes;
    inline.always(
      storeRows(third, rowBytes, zipHigh(d0, d1), zipHigh(d2, d3), zipHigh(d4, d5), zipHigh(d6, d7), left > 16),
    );
  }
}

/**
 * On a torus of 32 columns or fewer, one word repeats through a row's 64 places. For each 16 of those from column `col`,
 * this writes which byte of the word they take, and then which bit. With `isShared`, it is that of their block's left column.
 */
export function planSpread(plan: usize, col: i32, torusCols: i32, isShared: i32, parity: i32): void {
  for (const end = plan + 128; plan < end; plan += 32, col += 16) {
    let cols = i8x16.add(laneNumbers(), i8x16.splat(<i8>(col + torusCols)));
    cols = i8x16.sub(cols, v128.and(i8x16.add(cols, i8x16.splat(<i8>parity)), i8x16.splat(<i8>isShared)));
    for (let laps = torusCols << (clz(torusCols) - 25); laps >= torusCols; laps >>= 1) {
      cols = i8x16.min_u(cols, i8x16.sub(cols, i8x16.splat(<i8>laps)));
    }
    v128.store(plan, i8x16.shr_u(cols, 3));
    v128.store(plan, i8x16.swizzle(i32x4(0x08040201, 0x80402010, 0, 0), v128.and(cols, i8x16.splat(7))), 16);
  }
}

function spreadLanes(word: v128, plan: usize): v128 {
  return i8x16.min_u(v128.and(i8x16.swizzle(word, v128.load(plan)), v128.load(plan, 16)), i8x16.splat(1));
}

export function spreadWord(words: v128, plan: usize, to: usize): void {
  for (const end = to + 128; to < end; words = i32x4.shuffle(words, words, 1, 2, 3, 0)) {
    for (let half = plan; half < plan + 64; half += 32, to += 16) {
      const upper = inline.always(spreadLanes(words, half + 64));
      v128.store(to, i8x16.add(i8x16.add(upper, upper), inline.always(spreadLanes(words, half))));
    }
  }
}
