// Breadth-first search, one level at a time. Each tile that is awake takes the open cells that touch the last frontier.
//
// No cell's steps are written singly. The cells not yet reached count the levels together, in a Gray code across the
// tile's planes, so one plane flips a level; a cell keeps the count that it had when it was reached. A path needs only
// the count modulo 4.
import {
  BOTH_FRONTIERS,
  CODES,
  FAR_BYTES,
  frontierAt,
  headerOf,
  Levels,
  NEAR_PLANES,
  OPEN,
  PLANE_BYTES,
  RIM,
  stepsOf,
} from "./tiles";
import { touchAtRim, upright, widened, withSides } from "./touch";
import { buildWatchMasks, putToSleep, wake, wakeNeighbors } from "./waking";

// What `searchLevels` returns.
export const FINISHED = 0;
export const NEEDS_LINKS = 1;
export const NEEDS_ROOM = 2;
const PAUSED = 3;

/** A tile can keep itself awake, and wake the eight around it. */
export const MOST_WOKEN: u32 = 9;

function planeOf(search: Levels, tile: usize, plane: u32, hasSteps: bool): usize {
  if (plane < NEAR_PLANES || !hasSteps) return tile + CODES + <usize>plane * PLANE_BYTES;
  const steps = inline.always(stepsOf(tile));
  if (steps.farPlanes === 0) {
    steps.farPlanes = search.free;
    search.free += FAR_BYTES;
    for (let at = steps.farPlanes; at < search.free; at += 16) v128.store(at, i8x16.splat(0));
  }
  return steps.farPlanes + <usize>(plane - NEAR_PLANES) * PLANE_BYTES;
}

function flip(plane: usize, upper: v128, lower: v128): void {
  v128.store(plane, v128.xor(v128.load(plane), upper));
  v128.store(plane, v128.xor(v128.load(plane, 16), lower), 16);
}

/** Brings the code of the open cells, `upper` and `lower`, up to this level. */
function countUp(search: Levels, tile: usize, level: i32, upper: v128, lower: v128, hasSteps: bool): void {
  const header = inline.always(headerOf(tile));
  const old = header.code;
  let count = <u32>level & 3;
  if (hasSteps) {
    const steps = inline.always(stepsOf(tile));
    steps.base = select<i32>(level - 1, steps.base, old === 0);
    count = level - steps.base;
  }
  const code = count ^ (count >> 1);
  let flips = old ^ code;
  header.code = code;
  // Just one plane, unless the tile has gained nothing for a while.
  if (flips === 0) return;
  inline.always(flip(inline.always(planeOf(search, tile, ctz(flips), hasSteps)), upper, lower));
  while ((flips & (flips - 1)) !== 0) {
    flips &= flips - 1;
    inline.always(flip(inline.always(planeOf(search, tile, ctz(flips), hasSteps)), upper, lower));
  }
}

/** Writes at `to` the open cells that touch the frontier at `from`, and tells whether there are any. */
function findGains(search: Levels, tile: usize, from: usize, to: usize, diagonal: bool, wrap: bool): bool {
  const header = inline.always(headerOf(tile));
  let upper: v128;
  let lower: v128;
  if (wrap && header.watched & RIM) {
    touchAtRim(search, tile, header, from, tile + to);
    upper = v128.load(tile + to);
    lower = v128.load(tile + to, 16);
  } else {
    const north = header.north;
    const south = header.south;
    const west = header.west + from;
    const east = header.east + from;
    let top = v128.load(tile + from);
    let bottom = v128.load(tile + from, 16);
    upper = inline.always(widened(top, v128.load(west), v128.load(east)));
    lower = inline.always(widened(bottom, v128.load(west, 16), v128.load(east, 16)));
    const above = diagonal ? inline.always(withSides(north, from + 16)) : v128.load(north + from, 16);
    const below = diagonal ? inline.always(withSides(south, from)) : v128.load(south + from);
    if (diagonal) {
      top = v128.or(top, upper);
      bottom = v128.or(bottom, lower);
    }
    upper = v128.or(upper, inline.always(upright(above, top, bottom)));
    lower = v128.or(lower, inline.always(upright(top, bottom, below)));
  }
  upper = v128.and(upper, v128.load(tile, OPEN));
  lower = v128.and(lower, v128.load(tile, OPEN + 16));
  v128.store(tile + to, upper);
  v128.store(tile + to, lower, 16);
  return v128.any_true(v128.or(upper, lower));
}

/** Takes the frontier at `at` out of the open cells. */
function takeGains(search: Levels, tile: usize, at: usize, level: i32, hasSteps: bool): void {
  const upperOpen = v128.load(tile, OPEN);
  const lowerOpen = v128.load(tile, OPEN + 16);
  v128.store(tile, v128.xor(upperOpen, v128.load(tile + at)), OPEN);
  v128.store(tile, v128.xor(lowerOpen, v128.load(tile + at, 16)), OPEN + 16);
  inline.always(countUp(search, tile, level, upperOpen, lowerOpen, hasSteps));
}

function reachesWatchedSide(tile: usize, at: usize, masks: usize): bool {
  const header = inline.always(headerOf(tile));
  const mask = masks + <usize>header.watched * PLANE_BYTES;
  const upper = v128.and(v128.load(tile + at), v128.load(mask));
  return v128.any_true(v128.or(upper, v128.and(v128.load(tile + at, 16), v128.load(mask, 16))));
}

/** Reaches the next level, unless it has no cells. The first loop makes no call, which keeps its values in registers. */
function stepLevel(search: Levels, diagonal: bool, wrap: bool, hasSteps: bool): bool {
  const level = search.level + 1;
  const to = inline.always(frontierAt(level));
  const masks = search.watchMasks;
  const list = search.spare;
  const listEnd = list + <usize>search.room * 4;
  const old = search.awake;
  let end = list;
  // The tiles that gain nothing gather at the new list's far end, and those with news for a neighbour in the old list.
  let idle = listEnd;
  let telling = old;
  for (let at = old, last = search.awakeEnd; at < last; at += 4) {
    const tile = <usize>load<u32>(at);
    if (!inline.always(findGains(search, tile, to ^ BOTH_FRONTIERS, to, diagonal, wrap))) {
      idle -= 4;
      store<u32>(idle, tile);
      continue;
    }
    store<u32>(end, tile);
    end += 4;
    store<u32>(telling, tile);
    telling += usize(inline.always(reachesWatchedSide(tile, to, masks))) * 4;
    inline.always(takeGains(search, tile, to, level, hasSteps));
  }
  if (end === list) return false;
  for (let at = old; at < telling; at += 4) end = wakeNeighbors(search, end, load<u32>(at), to);
  search.spare = old;
  search.awake = list;
  search.awakeEnd = idle < listEnd ? settleIdle(search, end, idle, listEnd, level) : end;
  search.level = level;
  return true;
}

/** Only now that the level is whole can it be told which idle tiles the next will reach. */
function settleIdle(search: Levels, end: usize, idle: usize, idleEnd: usize, level: i32): usize {
  const diagonal = search.diagonal !== 0;
  const last = frontierAt(level);
  const stale = frontierAt(level + 1);
  for (; idle < idleEnd; idle += 4) {
    const tile = <usize>load<u32>(idle);
    if (inline.always(findGains(search, tile, last, stale, diagonal, true))) {
      store<u32>(end, tile);
      end += 4;
    } else {
      inline.always(putToSleep(tile));
    }
  }
  return end;
}

function stepForPath(search: Levels): bool {
  return inline.always(stepLevel(search, false, false, false));
}

function stepForSteps(search: Levels): bool {
  return inline.always(stepLevel(search, false, false, true));
}

function stepAnyWay(search: Levels): bool {
  const hasSteps = search.hasSteps !== 0;
  const diagonal = search.diagonal !== 0;
  return inline.always(stepLevel(search, diagonal, true, hasSteps));
}

/** Makes a cell part of level 0. Its tile must be linked. */
export function addStart(search: Levels, tile: usize, row: u32, col: u32): void {
  const at = tile + frontierAt(0) + 2 * (row & 15);
  store<u16>(at, <u32>load<u16>(at) | (1 << (col & 15)));
  search.awakeEnd = wake(search, search.awakeEnd, tile);
}

/** After the last start. */
export function beginLevels(search: Levels): void {
  const hasSteps = search.hasSteps !== 0;
  const masks = search.watchMasks;
  const at = frontierAt(0);
  buildWatchMasks(masks, search.diagonal !== 0);
  for (let entry = search.awake, last = search.awakeEnd; entry < last; entry += 4) {
    const tile = <usize>load<u32>(entry);
    takeGains(search, tile, at, 0, hasSteps);
    search.awakeEnd = wakeNeighbors(search, search.awakeEnd, tile, at);
  }
}

/** Goes on for about `work` tiles. Returning now and then lets the runtime swap in optimised code. */
export function searchLevels(search: Levels, work: i32): i32 {
  while (work > 0) {
    const count = <u32>(search.awakeEnd - search.awake) / 4;
    if (search.level === search.limit) return FINISHED;
    if (search.goalRow !== 0 && (<u32>load<u16>(search.goalRow) & search.goalCells) === 0) return FINISHED;
    if (search.unlinked !== 0) return NEEDS_LINKS;
    if (count * MOST_WOKEN > search.room) return NEEDS_ROOM;
    if (search.hasSteps && <u64>count * FAR_BYTES > <u64>(search.freeEnd - search.free)) return NEEDS_ROOM;
    // Constant arguments give the commonest searches a loop of their own.
    if (
      !(search.diagonal | search.wrap
        ? stepAnyWay(search)
        : search.hasSteps
          ? stepForSteps(search)
          : stepForPath(search))
    )
      return FINISHED;
    work -= count;
  }
  return PAUSED;
}

/** How many cells the last level has. */
export function countFrontier(search: Levels): u32 {
  let count: u32 = 0;
  for (let entry = search.awake; entry < search.awakeEnd; entry += 4) {
    const plane = <usize>load<u32>(entry) + frontierAt(search.level);
    for (let at = plane; at < plane + PLANE_BYTES; at += 8) count += <u32>popcnt(load<u64>(at));
  }
  return count;
}

/** The index of the last level's first cell in row-major order. */
export function firstOfFrontier(search: Levels): u32 {
  let first = u32.MAX_VALUE;
  for (let entry = search.awake; entry < search.awakeEnd; entry += 4) {
    const tile = <usize>load<u32>(entry);
    for (let row: u32 = 0; row < 16; row++) {
      const cells = <u32>load<u16>(tile + frontierAt(search.level) + 2 * row);
      if (cells !== 0) first = min(first, (headerOf(tile).top + row) * search.cols + headerOf(tile).left + ctz(cells));
    }
  }
  return first;
}
