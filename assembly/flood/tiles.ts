// The flood fill's view of a board: tiles of 64×64 cells, one bit a cell, made only where the search goes.

export const TILE_SIDE: u32 = 64;

/** Each row of a tile is two words: cells that match and are not yet reached, then cells that are. */
export const ROW_BYTES: usize = 16;
export const FILLED: usize = 8;

/** A tile's rows lie between two extra ones, in which nothing is open. */
export const ROWS_BYTES: usize = <usize>(TILE_SIDE + 2) * ROW_BYTES;
/** Tiles share these three sets of rows while they are not loaded, all open, or all filled. */
export const SHARED_BYTES: usize = 3 * ROWS_BYTES;

@unmanaged
export class Tile {
  /** Rows, one a bit, whose first or last cell touches the region in the tile on that side. */
  fromLeft: u64;
  fromRight: u64;
  /** What the tiles above and below have reached in the rows next to this one's. */
  fromAbove: u64;
  fromBelow: u64;
  /** Rows for which `fromLeft` or `fromRight` holds news. */
  newFromSides: u64;
  /** Rows and columns, one a bit, that gained cells during the current visit. */
  gainedRows: u64;
  gainedColumns: u64;
  tileRow: u32;
  tileCol: u32;
  rows: usize;
  nextInQueue: usize;
  height: u8;
  width: u8;
  loaded: bool;
  queued: bool;
  /** Whether all its cells were open, and so were filled at once. */
  solid: bool;
  /** Whether `fromAbove` or `fromBelow` holds news. */
  newFromEnds: bool;
}

export const HEADER_BYTES: usize = (offsetof<Tile>() + 15) & ~15;

/** One search. */
@unmanaged
export class Search {
  /** The tile that the search is waiting for. */
  wantedRow: u32;
  wantedCol: u32;
  /** What `measureTiles` found. */
  top: u32;
  left: u32;
  bottom: u32;
  right: u32;
  tileCount: u32;
  visits: u32;
  rows: u32;
  cols: u32;
  tileRows: u32;
  tileCols: u32;
  /** For each place on the board, the number of its tile in the pool, or leftovers: see `hasTile`. */
  directory: usize;
  pool: usize;
  /** The shared rows, and the end of the other rows that follow them. */
  shared: usize;
  rowsEnd: usize;
  queueHead: usize;
  queueTail: usize;
  diagonal: bool;
  wrap: bool;
}

export function rowAt(tile: Tile, row: i32): usize {
  return tile.rows + <usize>(row + 1) * ROW_BYTES;
}

export function openRows(search: Search): usize {
  return search.shared + ROWS_BYTES;
}

export function filledRows(search: Search): usize {
  return search.shared + 2 * ROWS_BYTES;
}

/** Gives a tile a copy of the rows that it shares. */
export function ownRows(search: Search, tile: Tile): void {
  const own = search.rowsEnd;
  const shared = tile.rows;
  const bytes = (<usize>tile.height + 2) * ROW_BYTES;
  for (let i: usize = 0; i < bytes; i += ROW_BYTES) v128.store(own + i, v128.load(shared + i));
  tile.rows = own;
  search.rowsEnd = own + bytes;
}

export function beginSearch(
  search: Search,
  rows: u32,
  cols: u32,
  diagonal: bool,
  wrap: bool,
  directory: usize,
  pool: usize,
  shared: usize,
): void {
  search.tileCount = 0;
  search.visits = 0;
  search.rows = rows;
  search.cols = cols;
  search.tileRows = (rows + TILE_SIDE - 1) / TILE_SIDE;
  search.tileCols = (cols + TILE_SIDE - 1) / TILE_SIDE;
  search.directory = directory;
  search.pool = pool;
  search.shared = shared;
  search.rowsEnd = shared + SHARED_BYTES;
  for (let i: usize = 0; i < ROWS_BYTES; i += ROW_BYTES) {
    const cells: i64 = i === 0 || i === ROWS_BYTES - ROW_BYTES ? 0 : -1;
    v128.store(shared + i, i64x2.splat(0));
    v128.store(shared + i, i64x2.replace_lane(i64x2.splat(0), 0, cells), ROWS_BYTES);
    v128.store(shared + i, i64x2.replace_lane(i64x2.splat(0), 1, cells), 2 * ROWS_BYTES);
  }
  search.queueHead = 0;
  search.diagonal = diagonal;
  search.wrap = wrap;
}

function directoryEntry(search: Search, tileRow: u32, tileCol: u32): usize {
  return search.directory + (tileRow * search.tileCols + tileCol) * 4;
}

/** A tile that is known to exist. */
export function tileAt(search: Search, tileRow: u32, tileCol: u32): Tile {
  const slot = load<u32>(inline.always(directoryEntry(search, tileRow, tileCol)));
  return changetype<Tile>(search.pool + <usize>slot * HEADER_BYTES);
}

/** An entry counts only if its tile points back, so the directory of a huge board never needs clearing. */
function hasTile(search: Search, tileRow: u32, tileCol: u32): bool {
  if (load<u32>(inline.always(directoryEntry(search, tileRow, tileCol))) >= search.tileCount) return false;
  const tile = inline.always(tileAt(search, tileRow, tileCol));
  return tile.tileRow === tileRow && tile.tileCol === tileCol;
}

function addTile(search: Search, tileRow: u32, tileCol: u32): void {
  store<u32>(directoryEntry(search, tileRow, tileCol), search.tileCount++);
  const tile = tileAt(search, tileRow, tileCol);
  const start = changetype<usize>(tile);
  for (let at = start; at < start + HEADER_BYTES; at += 16) v128.store(at, i8x16.splat(0));
  tile.rows = search.shared;
  tile.tileRow = tileRow;
  tile.tileCol = tileCol;
  tile.height = <u8>min(search.rows - tileRow * TILE_SIDE, TILE_SIDE);
  tile.width = <u8>min(search.cols - tileCol * TILE_SIDE, TILE_SIDE);
}

/** The tile at a place, made blank if it is new. */
export function obtainTile(search: Search, tileRow: u32, tileCol: u32): Tile {
  if (!inline.always(hasTile(search, tileRow, tileCol))) addTile(search, tileRow, tileCol);
  return inline.always(tileAt(search, tileRow, tileCol));
}

export function isLoaded(search: Search, tileRow: u32, tileCol: u32): bool {
  return hasTile(search, tileRow, tileCol) && tileAt(search, tileRow, tileCol).loaded;
}

/** Readies `count` tiles side by side for `packTiles`. */
export function claimTiles(search: Search, tileRow: u32, firstTileCol: u32, count: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    const tile = obtainTile(search, tileRow, firstTileCol + i);
    tile.loaded = true;
    if (<u32>tile.height + tile.width === 2 * TILE_SIDE) tile.rows = openRows(search);
    else ownRows(search, tile);
  }
}
