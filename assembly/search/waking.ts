// A tile is awake while a frontier is in or beside it. It looks for its neighbours only when its own frontier
// reaches a side that it watches, and a tile that falls asleep has them watch it again.
import { EAST, headerOf, Levels, NORTH, OPEN, PLANE_BYTES, RIM, SOUTH, WEST } from "./tiles";

const FIRST_COLUMN: i16 = 1;
const LAST_COLUMN: i16 = -32768;

export function buildWatchMasks(masks: usize, diagonal: bool): void {
  for (let watched: u8 = 0; watched < 2 * RIM; watched++, masks += PLANE_BYTES) {
    const sides = watched & RIM ? -1 : (watched & WEST ? FIRST_COLUMN : 0) | (watched & EAST ? LAST_COLUMN : 0);
    const ends = sides | (diagonal ? FIRST_COLUMN | LAST_COLUMN : 0);
    v128.store(masks, i16x8.replace_lane(i16x8.splat(<i16>sides), 0, <i16>(watched & NORTH ? -1 : ends)));
    v128.store(masks, i16x8.replace_lane(i16x8.splat(<i16>sides), 7, <i16>(watched & SOUTH ? -1 : ends)), 16);
  }
}

/** Adds a tile to a list, unless it is awake, and returns the list's end. */
export function wake(search: Levels, end: usize, tile: usize): usize {
  const header = inline.always(headerOf(tile));
  if (header.isAwake) return end;
  header.isAwake = true;
  if (!header.isLinked) {
    header.north = search.unlinked;
    search.unlinked = tile;
  }
  store<u32>(end, tile);
  return end + 4;
}

function hasInColumn(plane: usize, column: i16): bool {
  return v128.any_true(v128.and(v128.or(v128.load(plane), v128.load(plane, 16)), i16x8.splat(column)));
}

/** Wakes the neighbours that the tile's frontier touches, unless nothing is left open on their side. */
export function wakeNeighbors(search: Levels, end: usize, tile: usize, at: usize): usize {
  const header = inline.always(headerOf(tile));
  const watched = header.watched;
  const isRim = (watched & RIM) !== 0;
  const top = <i32>load<i16>(tile + at);
  const bottom = <i32>load<i16>(tile + at, 30);
  const frontier = tile + at;
  let touched: u8 = (top !== 0 ? NORTH : 0) | (bottom !== 0 ? SOUTH : 0);
  touched |= inline.always(hasInColumn(frontier, FIRST_COLUMN)) ? WEST : 0;
  touched |= inline.always(hasInColumn(frontier, LAST_COLUMN)) ? EAST : 0;
  touched &= watched;
  header.watched = watched ^ touched;
  if (isRim || (touched & NORTH && load<u16>(header.north + OPEN, 30) !== 0)) end = wake(search, end, header.north);
  if (isRim || (touched & SOUTH && load<u16>(header.south + OPEN) !== 0)) end = wake(search, end, header.south);
  if (isRim || (touched & WEST && hasInColumn(header.west + OPEN, LAST_COLUMN))) end = wake(search, end, header.west);
  if (isRim || (touched & EAST && hasInColumn(header.east + OPEN, FIRST_COLUMN))) end = wake(search, end, header.east);
  if (!search.diagonal) return end;
  if (isRim || top & FIRST_COLUMN) end = wake(search, end, headerOf(header.north).west);
  if (isRim || top < 0) end = wake(search, end, headerOf(header.north).east);
  if (isRim || bottom & FIRST_COLUMN) end = wake(search, end, headerOf(header.south).west);
  if (isRim || bottom < 0) end = wake(search, end, headerOf(header.south).east);
  return end;
}

/** Both its frontiers must be empty. */
export function putToSleep(tile: usize): void {
  const header = inline.always(headerOf(tile));
  header.isAwake = false;
  headerOf(header.north).watched |= SOUTH;
  headerOf(header.south).watched |= NORTH;
  headerOf(header.west).watched |= EAST;
  headerOf(header.east).watched |= WEST;
}
