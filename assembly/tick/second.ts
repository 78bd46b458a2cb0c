const EXPLODING: i8 = 1;

/** survives ? cell - 1 : vacant, as ((cell - step) & survives) + vacant, where `step` is vacant + 1. */
function countDown(cells: v128, survives: v128, vacant: v128, step: v128): v128 {
  return i8x16.add(v128.and(i8x16.sub(cells, step), survives), vacant);
}

/** One second for 16 cells with no explosion near them. */
function calmLanes(at: usize, exploding: v128, vacant: v128, step: v128): v128 {
  const cells = v128.load(at);
  return inline.always(countDown(cells, i8x16.gt_s(cells, exploding), vacant, step));
}

/** One second for any 16 cells. */
function tickLanes(at: usize, cols: usize, exploding: v128, vacant: v128, step: v128): v128 {
  const cells = v128.load(at);
  const beside = v128.or(i8x16.eq(v128.load(at - 1), exploding), i8x16.eq(v128.load(at, 1), exploding));
  const above = i8x16.eq(v128.load(at - cols), exploding);
  const blast = v128.or(beside, v128.or(above, i8x16.eq(v128.load(at + cols), exploding)));
  return inline.always(countDown(cells, v128.andnot(i8x16.gt_s(cells, exploding), blast), vacant, step));
}

function holdsExploding(start: usize, end: usize, exploding: v128): bool {
  // Reading past the end can only raise a false alarm, which costs time and nothing else.
  for (let at = start; at < end; at += 64) {
    const front = v128.or(i8x16.eq(v128.load(at), exploding), i8x16.eq(v128.load(at, 16), exploding));
    const back = v128.or(i8x16.eq(v128.load(at, 32), exploding), i8x16.eq(v128.load(at, 48), exploding));
    if (v128.any_true(v128.or(front, back))) return true;
  }
  return false;
}

/** One second for a cell on a side edge. A missing neighbour has offset 0, which blasts nothing new. */
function tickEdge(at: usize, cols: usize, inward: isize, vacant: i32): i32 {
  const cell = <i32>load<i8>(at);
  const cleared =
    i32(cell <= EXPLODING) |
    i32(load<i8>(at + inward) === EXPLODING) |
    i32(load<i8>(at - cols) === EXPLODING) |
    i32(load<i8>(at + cols) === EXPLODING);
  return select<i32>(vacant, cell - 1, cleared !== 0);
}

/**
 * Takes `rows` rows of Bomberman one second on, reading one more row above and below them.
 * `vacant` is what a cell without a bomb becomes.
 * The band runs as one long row, and the two edge columns, which saw across the row ends, are redone.
 */
export function tick(source: usize, target: usize, rows: usize, cols: usize, vacant: i32): void {
  const exploding = i8x16.splat(EXPLODING);
  const vacantLanes = i8x16.splat(<i8>vacant);
  const step = i8x16.splat(<i8>(vacant + 1));
  const length = rows * cols;
  // In a game that began with fresh bombs, nothing explodes on every other second.
  if (!holdsExploding(source - cols, source + length + cols, exploding)) {
    for (let i: usize = 0; i < length; i += 32) {
      v128.store(target + i, inline.always(calmLanes(source + i, exploding, vacantLanes, step)));
      v128.store(target + i, inline.always(calmLanes(source + i + 16, exploding, vacantLanes, step)), 16);
    }
    return;
  }
  for (let i: usize = 0; i < length; i += 64) {
    const at = source + i;
    const to = target + i;
    v128.store(to, inline.always(tickLanes(at, cols, exploding, vacantLanes, step)));
    v128.store(to, inline.always(tickLanes(at + 16, cols, exploding, vacantLanes, step)), 16);
    v128.store(to, inline.always(tickLanes(at + 32, cols, exploding, vacantLanes, step)), 32);
    v128.store(to, inline.always(tickLanes(at + 48, cols, exploding, vacantLanes, step)), 48);
  }
  const inward: isize = cols > 1 ? 1 : 0;
  for (let first: usize = 0; first < length; first += cols) {
    const last = first + cols - 1;
    store<i8>(target + first, inline.always(tickEdge(source + first, cols, inward, vacant)));
    store<i8>(target + last, inline.always(tickEdge(source + last, cols, -inward, vacant)));
  }
}
