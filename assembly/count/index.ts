export { applyMatch } from "../match";

// Which cells keep their own value instead of a count; the same numbers as `Keep` in src/operations/count/keep.ts.
const KEEP_NONE = 0;
const KEEP_MATCHES = 1;
const KEEP_MATCHES_AND_LONELY = 2;

/** A match compares as -1, so sums are negative. */
function matchesIn(above: v128, below: v128, wanted: v128): v128 {
  return i8x16.add(i8x16.eq(above, wanted), i8x16.eq(below, wanted));
}

/** What 16 columns add to the counts of the cells next to them. */
function columnLanes(cells: v128, upright: v128, wanted: v128, diagonal: bool): v128 {
  return diagonal ? i8x16.add(i8x16.eq(cells, wanted), upright) : i8x16.eq(cells, wanted);
}

/**
 * The results for 16 cells. Each column is summed once, and its neighbours get the sum by shifting lanes:
 *
 *     before: … p15 | here: h0  h1 … h15 | after: n0 …
 *     left:                 p15 h0 … h14
 *     right:                h1  h2 … n0
 */
function resultLanes(cells: v128, upright: v128, before: v128, here: v128, after: v128, wanted: v128, keep: i32): v128 {
  const left = i8x16.shuffle(before, here, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  const right = i8x16.shuffle(here, after, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  const count = i8x16.abs(i8x16.add(i8x16.add(left, right), upright));
  if (keep === KEEP_NONE) return count;
  const matches = i8x16.eq(cells, wanted);
  const kept = keep === KEEP_MATCHES ? matches : v128.or(matches, i8x16.eq(count, i8x16.splat(0)));
  return v128.bitselect(cells, count, kept);
}

/** Counts along the band as if it were one long row. Fixed offsets from three pointers cost no arithmetic. */
function countLanes(
  source: usize,
  target: usize,
  length: usize,
  cols: usize,
  value: i32,
  diagonal: bool,
  keep: i32,
): void {
  const wanted = i8x16.splat(<i8>value);
  let cellsA = v128.load(source);
  let uprightA = inline.always(matchesIn(v128.load(source - cols), v128.load(source + cols), wanted));
  let a = inline.always(columnLanes(cellsA, uprightA, wanted, diagonal));
  let b = a;
  for (let at = source, to = target; at < source + length; at += 32, to += 32) {
    const above = at - cols;
    const below = at + cols;
    const before = b;
    const cellsB = v128.load(at, 16);
    const uprightB = inline.always(matchesIn(v128.load(above, 16), v128.load(below, 16), wanted));
    b = inline.always(columnLanes(cellsB, uprightB, wanted, diagonal));
    v128.store(to, inline.always(resultLanes(cellsA, uprightA, before, a, b, wanted, keep)));
    const behind = a;
    cellsA = v128.load(at, 32);
    uprightA = inline.always(matchesIn(v128.load(above, 32), v128.load(below, 32), wanted));
    a = inline.always(columnLanes(cellsA, uprightA, wanted, diagonal));
    v128.store(to, inline.always(resultLanes(cellsB, uprightB, behind, b, a, wanted, keep)), 16);
  }
}

function upright(at: usize, cols: usize, value: i32): i32 {
  return i32(<i32>load<i8>(at - cols) === value) + i32(<i32>load<i8>(at + cols) === value);
}

/** What the column at `at` adds to the count of a cell next to it. At 0 there is none. */
function beside(at: usize, cols: usize, value: i32, diagonal: bool): i32 {
  if (at === 0) return 0;
  return i32(<i32>load<i8>(at) === value) + (diagonal ? inline.always(upright(at, cols, value)) : 0);
}

function storeEdge(at: usize, to: usize, cols: usize, value: i32, sides: i32, keep: i32): void {
  const cell = <i32>load<i8>(at);
  const count = sides + inline.always(upright(at, cols, value));
  const kept = keep !== KEEP_NONE && (cell === value || (keep === KEEP_MATCHES_AND_LONELY && count === 0));
  store<i8>(to, kept ? cell : count);
}

/**
 * Counts each cell's neighbours that equal `value`, reading one more row above and below the band.
 * `wrap` joins the side edges; the caller joins top and bottom by its choice of those two rows.
 */
export function countNeighbors(
  source: usize,
  target: usize,
  rows: usize,
  cols: usize,
  value: i32,
  diagonal: bool,
  wrap: bool,
  keep: i32,
): void {
  const length = rows * cols;
  // Constant arguments give the commonest case a loop with no branch in it.
  if (diagonal && keep === KEEP_NONE) {
    inline.always(countLanes(source, target, length, cols, value, true, KEEP_NONE));
  } else {
    countLanes(source, target, length, cols, value, diagonal, keep);
  }

  // The edge columns saw across the row ends, so they are redone.
  for (let offset: usize = 0; offset < length; offset += cols) {
    const first = source + offset;
    const last = first + cols - 1;
    let left = wrap ? last : 0;
    let right = cols > 1 ? first + 1 : wrap ? first : 0;
    for (let at = first; ; at = last) {
      const sides = beside(left, cols, value, diagonal) + beside(right, cols, value, diagonal);
      storeEdge(at, target + at - source, cols, value, sides, keep);
      if (at === last) break;
      left = last - 1;
      right = wrap ? first : 0;
    }
  }
}
