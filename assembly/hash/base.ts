// The base case: the middle 16×16 of four leaves, after 1 to 8 generations. The outer cells go wrong, one more ring each
// generation, and that invalid border never reaches the middle.
import { LANES, sweepColumn } from "../conway";
import { cache, LEAF_LEVEL, leafOf, RULE, STAGED, WORK } from "./cache";
import { underStates } from "./states";

/** The bit in which the addresses of the two work areas differ. */
const OTHER: usize = 2048;

/** Four rows of two leaves that lie side by side, one in each lane. */
function rowsOf(west: usize, east: usize, byte: usize): v128 {
  return i16x8.shuffle(v128.load64_zero(west + byte), v128.load64_zero(east + byte), 0, 8, 1, 9, 2, 10, 3, 11);
}

/** Lane j of vector i holds row 8j + i, so the rows above and below lie in the same lanes of other vectors. */
function underConway(node: usize, generations: i32): usize {
  let rows = WORK + 16;
  for (let byte: usize = 0; byte < 16; byte += 8) {
    const a = inline.always(rowsOf(load<usize>(node), load<usize>(node, 4), byte));
    const b = inline.always(rowsOf(load<usize>(node), load<usize>(node, 4), byte + 16));
    const c = inline.always(rowsOf(load<usize>(node, 8), load<usize>(node, 12), byte));
    const d = inline.always(rowsOf(load<usize>(node, 8), load<usize>(node, 12), byte + 16));
    let north = i32x4.shuffle(a, b, 0, 4, 1, 5);
    let south = i32x4.shuffle(c, d, 0, 4, 1, 5);
    v128.store(rows + 8 * byte, i64x2.shuffle(north, south, 0, 2));
    v128.store(rows + 8 * byte, i64x2.shuffle(north, south, 1, 3), 16);
    north = i32x4.shuffle(a, b, 2, 6, 3, 7);
    south = i32x4.shuffle(c, d, 2, 6, 3, 7);
    v128.store(rows + 8 * byte, i64x2.shuffle(north, south, 0, 2), 32);
    v128.store(rows + 8 * byte, i64x2.shuffle(north, south, 1, 3), 48);
  }
  for (; generations > 0; generations--) {
    const first = v128.load(rows);
    const last = v128.load(rows, 112);
    v128.store(rows - 16, i32x4.shuffle(last, last, 3, 0, 1, 2));
    v128.store(rows, i32x4.shuffle(first, first, 1, 2, 3, 0), 128);
    const next = rows ^ OTHER;
    inline.always(sweepColumn(rows - 1, next, rows + 127, 16, LANES));
    rows = next;
  }
  // Rows 8 to 23 lie in lanes 1 and 2, and their middles start at bytes 5 and 9. They are shifted in from the top.
  let upper = i8x16.splat(0);
  let lower = upper;
  for (const end = rows + 128; rows < end; rows += 16) {
    const middles = i32x4.shr_u(v128.load(rows), 8);
    upper = i16x8.shuffle(upper, i32x4.shuffle(middles, middles, 1, 1, 1, 1), 1, 2, 3, 4, 5, 6, 7, 8);
    lower = i16x8.shuffle(lower, i32x4.shuffle(middles, middles, 2, 2, 2, 2), 1, 2, 3, 4, 5, 6, 7, 8);
  }
  return leafOf(upper, lower);
}

/** Each of 16 cells with those beside it, as three bits. */
function triplesAt(at: usize): v128 {
  const right = v128.load(at, 1);
  const pair = i8x16.add(i8x16.add(right, right), v128.load(at));
  return i8x16.add(i8x16.add(pair, pair), v128.load(at - 1));
}

/** A byte for each cell, in rows of 32, so that swizzles can look up any rule. */
function underTable(node: usize, generations: i32): usize {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  const one = i8x16.splat(1);
  const sixteen = i8x16.splat(16);
  let cells = WORK;
  for (let quarter: usize = 0; quarter < 4; quarter++) {
    const leaf = load<usize>(node + 4 * quarter);
    for (let row: usize = 0, at = cells + 512 * (quarter >> 1) + 16 * (quarter & 1); row < 16; row++, at += 32) {
      const halves = i64x2.shuffle(v128.load8_splat(leaf + 2 * row), v128.load8_splat(leaf + 2 * row, 1), 0, 2);
      v128.store(at, i8x16.min_u(v128.and(halves, bits), one));
    }
  }
  while (generations-- > 0) {
    const next = cells ^ OTHER;
    const end = 32 * (24 + generations);
    for (let first = 32 * (8 - generations), half = 0; half < 2; half++, first += 16) {
      let above = inline.always(triplesAt(cells + first - 32));
      let middle = inline.always(triplesAt(cells + first));
      for (let at = first; at < end; at += 32) {
        const below = inline.always(triplesAt(cells + at + 32));
        let index = v128.or(above, i16x8.shl(middle, 3));
        let fates = i8x16.swizzle(v128.load(RULE), index);
        index = i8x16.sub(index, sixteen);
        fates = v128.or(fates, i8x16.swizzle(v128.load(RULE, 16), index));
        index = i8x16.sub(index, sixteen);
        fates = v128.or(fates, i8x16.swizzle(v128.load(RULE, 32), index));
        index = i8x16.sub(index, sixteen);
        fates = v128.or(fates, i8x16.swizzle(v128.load(RULE, 48), index));
        v128.store(next + at, i8x16.min_u(v128.and(fates, i8x16.swizzle(bits, below)), one));
        above = middle;
        middle = below;
      }
    }
    cells = next;
  }
  for (let row: usize = 0; row < 16; row++) {
    store<u16>(STAGED + 2 * row, i8x16.bitmask(i8x16.neg(v128.load(cells + 32 * (8 + row), 8))));
  }
  return leafOf(v128.load(STAGED), v128.load(STAGED, 16));
}

export function baseCase(node: usize, generations: i32): usize {
  if (cache().isConway) return underConway(node, generations);
  return cache().leafLevel === LEAF_LEVEL ? underTable(node, generations) : underStates(node, generations);
}
