// One generation straight on a board's bytes, which is quicker than going to bits and back.

/** Whether all of `length` bytes are below `limit`. */
export function allBelow(cells: usize, length: usize, limit: i32): bool {
  let greatest = i8x16.splat(0);
  let i: usize = 0;
  for (; i + 64 <= length; i += 64) {
    const front = i8x16.max_u(v128.load(cells + i), v128.load(cells + i, 16));
    const back = i8x16.max_u(v128.load(cells + i, 32), v128.load(cells + i, 48));
    greatest = i8x16.max_u(greatest, i8x16.max_u(front, back));
  }
  for (; i < length; i++) greatest = i8x16.max_u(greatest, v128.load8_splat(cells + i));
  return i8x16.all_true(i8x16.lt_u(greatest, i8x16.splat(<i8>limit)));
}

/** 1 for each live cell. Under a two-state rule, that is the cell itself. */
function aliveAt(at: usize, decays: bool): v128 {
  const cells = v128.load(at);
  return decays ? v128.and(i8x16.eq(cells, i8x16.splat(1)), cells) : cells;
}

function uprightAt(at: usize, cols: usize, decays: bool): v128 {
  return i8x16.add(inline.always(aliveAt(at - cols, decays)), inline.always(aliveAt(at + cols, decays)));
}

/** Runs along the band as if it were one long row. Each column is summed once, and shifted to its neighbours. */
function stepLanes(
  source: usize,
  target: usize,
  length: usize,
  cols: usize,
  diagonal: bool,
  decays: bool,
  states: i32,
  fates: v128,
): void {
  const one = i8x16.splat(1);
  const pastLast = i8x16.splat(<i8>states);
  let before = one;
  let alive = inline.always(aliveAt(source, decays));
  let upright = inline.always(uprightAt(source, cols, decays));
  let here = diagonal ? i8x16.add(upright, alive) : alive;
  for (let i: usize = 0; i < length; i += 16) {
    const nextAlive = inline.always(aliveAt(source + i + 16, decays));
    const nextUpright = inline.always(uprightAt(source + i + 16, cols, decays));
    const after = diagonal ? i8x16.add(nextUpright, nextAlive) : nextAlive;
    const left = i8x16.shuffle(before, here, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    const right = i8x16.shuffle(here, after, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    const fate = i8x16.swizzle(fates, i8x16.add(i8x16.add(left, right), upright));
    let next = i8x16.min_u(v128.and(fate, i8x16.add(alive, one)), one);
    if (decays) {
      const cells = v128.load(source + i);
      // A cell that does not live grows older, unless it is dead.
      const older = i8x16.add(cells, i8x16.min_u(cells, one));
      const lives = v128.andnot(i8x16.eq(next, one), i8x16.gt_s(cells, one));
      next = v128.bitselect(one, v128.andnot(older, i8x16.eq(older, pastLast)), lives);
    }
    v128.store(target + i, next);
    before = here;
    here = after;
    alive = nextAlive;
    upright = nextUpright;
  }
}

function upright(at: usize, cols: usize): i32 {
  return i32(load<u8>(at - cols) === 1) + i32(load<u8>(at + cols) === 1);
}

/** What the column at `at` adds to the count of a cell next to it. */
function beside(at: usize, cols: usize, diagonal: bool): i32 {
  return i32(load<u8>(at) === 1) + (diagonal ? inline.always(upright(at, cols)) : 0);
}

function stepEdge(at: usize, to: usize, cols: usize, sides: i32, states: i32, fates: usize): void {
  const state = <i32>load<u8>(at);
  const lives = state < 2 && ((load<u8>(fates + sides + inline.always(upright(at, cols))) >> <u8>state) & 1) !== 0;
  store<u8>(to, lives ? 1 : state === 0 || state + 1 === states ? 0 : state + 1);
}

/**
 * Steps a band, reading one more row above and below it. For each count of live neighbours, `fates` has a byte whose
 * bit 0 tells whether a dead cell is born, and bit 1 whether a live one survives. Unless the side edges `wrap`,
 * `solid` live cells lie beside each end of a row.
 */
export function stepBand(
  source: usize,
  target: usize,
  rows: usize,
  cols: usize,
  diagonal: bool,
  wrap: bool,
  solid: i32,
  states: i32,
  fates: usize,
): void {
  const length = rows * cols;
  // Constant arguments give the commonest rules a loop with no branch in it.
  if (diagonal && states === 2)
    inline.always(stepLanes(source, target, length, cols, true, false, 2, v128.load(fates)));
  else stepLanes(source, target, length, cols, diagonal, states > 2, states, v128.load(fates));

  // The edge columns saw across the row ends, so they are redone.
  for (let offset: usize = 0; offset < length; offset += cols) {
    const first = source + offset;
    const last = first + cols - 1;
    const leftOfFirst = wrap ? beside(last, cols, diagonal) : solid;
    const rightOfLast = wrap ? beside(first, cols, diagonal) : solid;
    const rightOfFirst = cols > 1 ? beside(first + 1, cols, diagonal) : rightOfLast;
    const leftOfLast = cols > 1 ? beside(last - 1, cols, diagonal) : leftOfFirst;
    stepEdge(first, target + offset, cols, leftOfFirst + rightOfFirst, states, fates);
    stepEdge(last, target + offset + cols - 1, cols, leftOfLast + rightOfLast, states, fates);
  }
}
