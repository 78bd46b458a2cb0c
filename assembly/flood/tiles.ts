// The flood fill's view of a board: tiles of 64×64 cells, one bit a cell, made only where the search goes.

export const TILE_SIDE: u32 = 64;

/** Each row of a tile is two words: cells that match and are not yet reached, then cells that are. */
export const ROW_BYTES: usize = 16;
export const FILLED: usize = 8;

/**
 * A tile's header. Its rows follow, between two extra ones in which nothing is open and whose filled
 * words hold what the tiles above and below have reached.
 */
@unmanaged
export class Tile {
  /** Rows, one a bit, whose first or last cell touches the region in the tile on that side. */
  fromLeft: u64;
  fromRight: u64;
  /** Rows for which those two hold news. */
  newFromSides: u64;
  /** Rows and columns, one a bit, that gained cells during the current visit. */
  gainedRows: u64;
  gainedColumns: u64;
  tileRow: u32;
  tileCol: u32;
  nextInQueue: usize;
  height: u8;
  width: u8;
  loaded: bool;
  queued: bool;
  visited: bool;
  /** Whether all its cells were open, and so were filled at once. */
  solid: bool;
  /** Whether the two extra rows hold news. */
  newFromEnds: bool;
}

const HEADER_BYTES: usize = (offsetof<Tile>() + 15) & ~15;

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
  bytesPerTile: usize;
  /** For each place on the board, the number of its tile in the pool, or leftovers: see `hasTile`. */
  directory: usize;
  pool: usize;
  queueHead: usize;
  queueTail: usize;
  diagonal: bool;
  wrap: bool;
}

export function rowAt(tile: Tile, row: i32): usize {
  return changetype<usize>(tile) + HEADER_BYTES + <usize>(row + 1) * ROW_BYTES;
}

export function tileBytes(boardRows: u32): usize {
  return HEADER_BYTES + <usize>(min(boardRows, TILE_SIDE) + 2) * ROW_BYTES;
}

export function beginSearch(
  search: Search,
  rows: u32,
  cols: u32,
  diagonal: bool,
  wrap: bool,
  directory: usize,
  pool: usize,
): void {
  search.tileCount = 0;
  search.visits = 0;
  search.rows = rows;
  search.cols = cols;
  search.tileRows = (rows + TILE_SIDE - 1) / TILE_SIDE;
  search.tileCols = (cols + TILE_SIDE - 1) / TILE_SIDE;
  search.bytesPerTile = tileBytes(rows);
  search.directory = directory;
  search.pool = pool;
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
  return changetype<Tile>(search.pool + <usize>slot * search.bytesPerTile);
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
  const end = start + search.bytesPerTile;
  for (let at = start; at < end; at += 16) v128.store(at, i8x16.splat(0));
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
  for (let i: u32 = 0; i < count; i++) obtainTile(search, tileRow, firstTileCol + i).loaded = true;
}
