export { applyMatch } from "../match";

// Which cells keep their own value instead of a count; the same numbers as `Keep` in src/operations/count/keep.ts.
const KEEP_NONE = 0;
const KEEP_MATCHES = 1;
const KEEP_MATCHES_AND_LONELY = 2;

/**
 * Counts along the band as if it were one long row. A match compares as -1, so sums are negative.
 * Each column is summed once, and its neighbours get the sum by shifting lanes between vectors:
 *
 *     before: … p15 | here: h0  h1 … h15 | after: n0 …
 *     left:                 p15 h0 … h14
 *     right:                h1  h2 … n0
 */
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
  const zero = i8x16.splat(0);
  let before = zero;
  let cells = v128.load(source);
  let matches = i8x16.eq(cells, wanted);
  let upright = inline.always(uprightLanes(source, cols, wanted));
  let here = diagonal ? i8x16.add(upright, matches) : matches;
  for (let i: usize = 0; i < length; i += 16) {
    const nextCells = v128.load(source + i, 16);
    const nextMatches = i8x16.eq(nextCells, wanted);
    const nextUpright = inline.always(uprightLanes(source + i + 16, cols, wanted));
    const after = diagonal ? i8x16.add(nextUpright, nextMatches) : nextMatches;
    const left = i8x16.shuffle(before, here, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    const right = i8x16.shuffle(here, after, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    let result = i8x16.abs(i8x16.add(i8x16.add(left, right), upright));
    if (keep === KEEP_MATCHES) result = v128.bitselect(cells, result, matches);
    if (keep === KEEP_MATCHES_AND_LONELY) {
      result = v128.bitselect(cells, result, v128.or(matches, i8x16.eq(result, zero)));
    }
    v128.store(target + i, result);
    before = here;
    here = after;
    cells = nextCells;
    matches = nextMatches;
    upright = nextUpright;
  }
}

function uprightLanes(at: usize, cols: usize, wanted: v128): v128 {
  return i8x16.add(i8x16.eq(v128.load(at - cols), wanted), i8x16.eq(v128.load(at + cols), wanted));
}

function upright(at: usize, cols: usize, value: i32): i32 {
  return i32(<i32>load<i8>(at - cols) === value) + i32(<i32>load<i8>(at + cols) === value);
}

/** What the column at `at` adds to the count of a cell next to it. */
function beside(at: usize, cols: usize, value: i32, diagonal: bool): i32 {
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
  // Constant arguments give each common case a loop with no branch in it.
  if (diagonal && keep === KEEP_NONE) {
    inline.always(countLanes(source, target, length, cols, value, true, KEEP_NONE));
  } else if (diagonal && keep === KEEP_MATCHES) {
    inline.always(countLanes(source, target, length, cols, value, true, KEEP_MATCHES));
  } else if (keep === KEEP_NONE) {
    inline.always(countLanes(source, target, length, cols, value, false, KEEP_NONE));
  } else {
    countLanes(source, target, length, cols, value, diagonal, keep);
  }

  // The edge columns saw across the row ends, so they are redone.
  for (let offset: usize = 0; offset < length; offset += cols) {
    const first = source + offset;
    const last = first + cols - 1;
    let leftOfFirst = 0;
    let rightOfLast = 0;
    if (wrap) {
      leftOfFirst = inline.always(beside(last, cols, value, diagonal));
      rightOfLast = inline.always(beside(first, cols, value, diagonal));
    }
    const rightOfFirst = cols > 1 ? inline.always(beside(first + 1, cols, value, diagonal)) : rightOfLast;
    const leftOfLast = cols > 1 ? inline.always(beside(last - 1, cols, value, diagonal)) : leftOfFirst;
    inline.always(storeEdge(first, target + offset, cols, value, leftOfFirst + rightOfFirst, keep));
    inline.always(storeEdge(last, target + offset + cols - 1, cols, value, leftOfLast + rightOfLast, keep));
  }
}
