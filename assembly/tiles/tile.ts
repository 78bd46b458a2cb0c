// A tile's record, as src/simulation/tiles/record.ts lays it out and describes it.

/** The cells of halo on each side of a tile, and so how far a change may travel in one round. */
export const REACH: i32 = 16;

export const TOP = 1;
export const BOTTOM = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const OUTSIDE_ALIVE = 16;
/** For a round that steps every row of a torus. Its halo above and below is then copied each generation, and not stepped. */
export const WRAPS_DOWN = 32;

/** Three words of the header: a range of rows, and which of LEFT and RIGHT it comes within REACH of. */
@unmanaged
export class Marks {
  first: i32;
  last: i32;
  sides: i32;
}

@unmanaged
export class Tile {
  rowBytes: i32;
  /** The rows in each plane, with those of the halo. */
  lines: i32;
  planes: i32;
  width: i32;
  height: i32;
  borders: i32;
  states: i32;
  /** How far a change can travel in a generation. */
  radius: i32;
  /** Where the tile's first cell lies; and on a torus, its size. */
  row: i32;
  col: i32;
  torusRows: i32;
  torusCols: i32;
  seed: u32;
  /** The round: the generation that it leaves, how long it is, and the rows that may change. */
  generationLow: u32;
  generationHigh: u32;
  generations: i32;
  first: i32;
  last: i32;
  /** Cleared when the tile is stepped. */
  waiting: i32;
  /** What `surveyTile` found. */
  population: i32;
  top: i32;
  left: i32;
  bottom: i32;
  right: i32;
}

/** Where the two `Marks` lie in the header. */
export const CHANGED: usize = offsetof<Tile>();
export const DIRTY: usize = CHANGED + offsetof<Marks>();
export const HEADER_BYTES: usize = (DIRTY + offsetof<Marks>() + 63) & ~63;

export function changedMarks(tile: Tile): Marks {
  return changetype<Marks>(changetype<usize>(tile) + CHANGED);
}

export function dirtyMarks(tile: Tile): Marks {
  return changetype<Marks>(changetype<usize>(tile) + DIRTY);
}

export const LEFT_HALO = 0;
export const RIGHT_HALO = 1;
export const LEFT_RIM = 2;
export const RIGHT_RIM = 3;

export function planeBytes(tile: Tile): i32 {
  return tile.lines * (tile.rowBytes + 8);
}

/** Row 0 of the first plane. */
export function rowsOf(tile: Tile): usize {
  return changetype<usize>(tile) + HEADER_BYTES + REACH * tile.rowBytes;
}

/** Row 0's entry in one of a plane's four side columns. */
export function sideOf(tile: Tile, plane: i32, side: i32): usize {
  const columns = changetype<usize>(tile) + HEADER_BYTES + plane * planeBytes(tile) + tile.lines * tile.rowBytes;
  return columns + (side * tile.lines + REACH) * 2;
}

/** A row or column of the tile, up to REACH outside it, as one of the board. */
export function wrapped(origin: i32, offset: i32, torusLength: i32): i32 {
  let place = <i64>origin + offset;
  if (torusLength === 0) return <i32>place;
  while (place < 0) place += torusLength;
  while (place >= torusLength) place -= torusLength;
  return <i32>place;
}
