// The leaves for more than two states: 4 rows of 4 bytes. Their base case is the middle of four, after 1 or 2 generations.
import { laneMask } from "../bits";
import { FIRST_OFFSET, FlatRule, follow, LINE_BYTES, Row } from "../tiles/walk";
import { cache, nodeOf, RULE, SMALL_LEAF_LEVEL, STAGED, smallLeafOf, WORK } from "./cache";

/** The next state of a 3×3 that has been met. Each starts as zeros, which are true of empty space. The rule follows the last. */
@unmanaged
class Memo {
  neighbors: u64;
  state: u32;
  next: u32;
}

function learn(memo: Memo, neighbors: u64, state: u32): void {
  const centre = WORK + LINE_BYTES + 1;
  store<u32>(centre - LINE_BYTES - 1, <u32>neighbors);
  store<u32>(centre - 1, (<u32>(neighbors >> 24) & 255) | (state << 8) | ((<u32>(neighbors >> 32)) << 16));
  store<u32>(centre + LINE_BYTES - 1, <u32>(neighbors >> 40));
  const rule = cache().memos + (offsetof<Memo>() << cache().memoBits);
  let branch = changetype<FlatRule>(rule).root;
  while (branch >= FIRST_OFFSET) branch = follow(rule, branch, centre, 0, changetype<Row>(0));
  memo.neighbors = neighbors;
  memo.state = state;
  memo.next = branch;
}

function nextOf(neighbors: u64, state: u32, memos: usize, shift: u64): u32 {
  const hash = (neighbors + ((<u64>state) << 27)) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
  const memo = changetype<Memo>(memos + offsetof<Memo>() * <usize>(hash >> shift));
  if (((memo.neighbors ^ neighbors) | (memo.state ^ state)) !== 0) learn(memo, neighbors, state);
  return memo.next;
}

/** The middle 2×2 of a leaf's cells, a generation on. */
function stepped(cells: v128): u32 {
  if (!v128.any_true(cells)) return 0;
  const memos = cache().memos;
  const shift = <u64>(64 - cache().memoBits);
  const mask = v128.load64_splat(RULE);
  const upper = v128.and(i8x16.shuffle(cells, cells, 0, 1, 2, 4, 6, 8, 9, 10, 1, 2, 3, 5, 7, 9, 10, 11), mask);
  const lower = v128.and(i8x16.shuffle(cells, cells, 4, 5, 6, 8, 10, 12, 13, 14, 5, 6, 7, 9, 11, 13, 14, 15), mask);
  const a = inline.always(nextOf(i64x2.extract_lane(upper, 0), i8x16.extract_lane_u(cells, 5), memos, shift));
  const b = inline.always(nextOf(i64x2.extract_lane(upper, 1), i8x16.extract_lane_u(cells, 6), memos, shift));
  const c = inline.always(nextOf(i64x2.extract_lane(lower, 0), i8x16.extract_lane_u(cells, 9), memos, shift));
  const d = inline.always(nextOf(i64x2.extract_lane(lower, 1), i8x16.extract_lane_u(cells, 10), memos, shift));
  return a | (b << 8) | (c << 16) | (d << 24);
}

function across(west: v128, east: v128): v128 {
  return i16x8.shuffle(west, east, 1, 8, 3, 10, 5, 12, 7, 14);
}

function down(north: v128, south: v128): v128 {
  return i64x2.shuffle(north, south, 1, 2);
}

function joined(a: u32, b: u32, c: u32, d: u32): v128 {
  const quarters = i32x4(a, b, c, d);
  return i16x8.shuffle(quarters, quarters, 0, 2, 1, 3, 4, 6, 5, 7);
}

export function middleStates(a: v128, b: v128, c: v128, d: v128): v128 {
  return down(across(a, b), across(c, d));
}

export function underStates(node: usize, generations: i32): usize {
  const northWest = v128.load(load<usize>(node));
  const northEast = v128.load(load<usize>(node, 4));
  const southWest = v128.load(load<usize>(node, 8));
  const southEast = v128.load(load<usize>(node, 12));
  const north = across(northWest, northEast);
  const south = across(southWest, southEast);
  const n = stepped(north);
  const w = stepped(down(northWest, southWest));
  const middle = stepped(down(north, south));
  const e = stepped(down(northEast, southEast));
  const s = stepped(south);
  const a = joined(stepped(northWest), n, w, middle);
  const b = joined(n, stepped(northEast), middle, e);
  const c = joined(w, middle, stepped(southWest), s);
  const d = joined(middle, e, s, stepped(southEast));
  if (generations === 2) return smallLeafOf(joined(stepped(a), stepped(b), stepped(c), stepped(d)));
  const upper = i8x16.shuffle(a, b, 5, 6, 21, 22, 9, 10, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0);
  return smallLeafOf(
    i64x2.shuffle(upper, i8x16.shuffle(c, d, 5, 6, 21, 22, 9, 10, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0), 0, 2),
  );
}

/** Where a quarter of a square of a level lies, among the 16 rows of 16 bytes at WORK. */
function quarterAt(corner: usize, level: i32, quarter: i32): usize {
  return corner + ((16 * (quarter >> 1) + (quarter & 1)) << (level - 1));
}

function squareAt(corner: usize, level: i32): i32 {
  if (level === SMALL_LEAF_LEVEL) {
    return <i32>(
      smallLeafOf(i32x4(load<i32>(corner), load<i32>(corner, 16), load<i32>(corner, 32), load<i32>(corner, 48)))
    );
  }
  const a = squareAt(quarterAt(corner, level, 0), level - 1);
  const b = squareAt(quarterAt(corner, level, 1), level - 1);
  const c = squareAt(quarterAt(corner, level, 2), level - 1);
  return <i32>nodeOf(i32x4(a, b, c, squareAt(quarterAt(corner, level, 3), level - 1)), level);
}

function spread(square: usize, corner: usize, level: i32): void {
  for (let k = 0; k < 4; k++) {
    if (level === SMALL_LEAF_LEVEL) store<u32>(corner + 16 * k, load<u32>(square + 4 * k));
    else spread(load<usize>(square + 4 * k), quarterAt(corner, level, k), level - 1);
  }
}

/** The square of 16×16 whose planes are STAGED. */
export function addStates(planes: i32): usize {
  for (let row = 0; row < 16; row++) {
    let states = i8x16.splat(0);
    for (let plane = planes - 1; plane >= 0; plane--) {
      states = i8x16.sub(i8x16.add(states, states), inline.always(laneMask(STAGED + 32 * plane + 2 * row)));
    }
    v128.store(WORK + 16 * row, states);
  }
  return squareAt(WORK, 4);
}

/** The reverse. */
export function stageStates(square: usize, planes: i32): void {
  spread(square, WORK, 4);
  for (let row = 0; row < 16; row++) {
    for (let plane = 0; plane < planes; plane++) {
      store<u16>(STAGED + 32 * plane + 2 * row, i8x16.bitmask(i16x8.shl(v128.load(WORK + 16 * row), 7 - plane)));
    }
  }
}
