// The search's view of a board: tiles of 16×16 cells, loaded in blocks of 4×4 where it goes. A plane of a tile is two
// vectors, with a 16-bit lane for each row and the leftmost cell in bit 0.

export const SIDE: u32 = 16;
export const PLANE_BYTES: usize = 32;

/** A tile's planes: the open cells not yet reached; the last two frontiers; and its header. Its codes follow. */
export const OPEN: usize = 0;
export const FRONTIERS: usize = 32;
/** XORed with one frontier's offset, it gives the other's. */
export const BOTH_FRONTIERS: usize = FRONTIERS ^ (FRONTIERS + PLANE_BYTES);
export const HEADER: usize = FRONTIERS + 2 * PLANE_BYTES;
export const CODES: usize = HEADER + ((offsetof<Header>() + 31) & ~31);

/** Where a search keeps steps, this many planes of a code lie in the tile, and the rest are taken when needed. */
export const NEAR_PLANES: u32 = 8;
export const FAR_BYTES: usize = 24 * PLANE_BYTES;

export const NORTH: u8 = 1;
export const WEST: u8 = 2;
export const EAST: u8 = 4;
export const SOUTH: u8 = 8;
/** On a torus, a tile at the board's edge: the board may end inside it or its neighbour. */
export const RIM: u8 = 16;

@unmanaged
export class Header {
  north: usize;
  west: usize;
  east: usize;
  south: usize;
  top: u32;
  left: u32;
  /** The code that the cells not yet reached hold. */
  code: u32;
  /** The sides whose neighbours may be asleep, and RIM. */
  watched: u8;
  isAwake: bool;
  isLinked: bool;
}

/** After the near planes. */
@unmanaged
export class Steps {
  /** A cell's code counts from this level. */
  base: i32;
  farPlanes: usize;
}

export function headerOf(tile: usize): Header {
  return changetype<Header>(tile + HEADER);
}

export function stepsOf(tile: usize): Steps {
  return changetype<Steps>(tile + CODES + <usize>NEAR_PLANES * PLANE_BYTES);
}

export const STEPS_TILE_BYTES: usize = CODES + <usize>NEAR_PLANES * PLANE_BYTES + ((offsetof<Steps>() + 15) & ~15);
export const PATH_TILE_BYTES: usize = CODES + 2 * PLANE_BYTES;

export function tileBytesFor(hasSteps: bool): usize {
  return hasSteps ? STEPS_TILE_BYTES : PATH_TILE_BYTES;
}

/** One search. The driver fills it in, and moves its lists. */
@unmanaged
export class Levels {
  rows: u32;
  cols: u32;
  diagonal: u32;
  wrap: u32;
  hasSteps: u32;
  limit: i32;
  /** The search ends once these cells of the row at this address are no longer open. Row 0 is none. */
  goalRow: usize;
  goalCells: u32;
  /** A tile that stands for all that is off the board. */
  closed: usize;
  /** For each value of `watched`, the cells that a tile must tell its neighbours of. */
  watchMasks: usize;
  /** The tiles that are awake; the list for the next level; and how many each has room for. */
  awake: usize;
  awakeEnd: usize;
  spare: usize;
  room: u32;
  /** Memory for far planes. */
  free: usize;
  freeEnd: usize;
  /** Tiles that were woken before they were linked, chained by their `north`. */
  unlinked: usize;
  level: i32;
}

export function frontierAt(level: i32): usize {
  return FRONTIERS + <usize>(level & 1) * PLANE_BYTES;
}
