// Breadth-first search over tiles: fill one, tell its neighbours what reached its edges, queue those with news.
import { lowBits } from "../bits";
import { fillCorridor, fillFromCells, fillFromEdges, fillSolid, spread } from "./fill-tile";
import { FILLED, obtainTile, rowAt, Search, TILE_SIDE, Tile, tileAt } from "./tiles";

// What `continueSearch` returns.
export const FINISHED = 0;
export const NEEDS_TILE = 1;
const PAUSED = 2;

const OFF_BOARD: u32 = u32.MAX_VALUE;

function enqueue(search: Search, tile: Tile): void {
  if (tile.queued) return;
  tile.queued = true;
  tile.nextInQueue = 0;
  if (search.queueHead === 0) search.queueHead = changetype<usize>(tile);
  else changetype<Tile>(search.queueTail).nextInQueue = changetype<usize>(tile);
  search.queueTail = changetype<usize>(tile);
}

function stepped(index: u32, step: i32, count: u32, wrap: bool): u32 {
  const next = index + step;
  if (next < count) return next;
  if (!wrap) return OFF_BOARD;
  return step < 0 ? count - 1 : 0;
}

/** Tells the tile on one side which of its rows touch the region. */
function tellSide(search: Search, tile: Tile, rows: u64, step: i32): void {
  const known = step > 0 ? tile.fromLeft : tile.fromRight;
  const news = rows & ~known & lowBits(tile.height);
  if (news === 0) return;
  if (step > 0) tile.fromLeft = known | news;
  else tile.fromRight = known | news;
  tile.newFromSides |= news;
  if (!tile.solid) enqueue(search, tile);
}

/** Which of some `rows` are filled in a column. */
function filledInColumn(tile: Tile, rows: u64, column: u64): u64 {
  if (tile.solid) return rows;
  let filled: u64 = 0;
  for (; rows !== 0; rows &= rows - 1) {
    const row = ctz(rows);
    filled |= ((load<u64>(rowAt(tile, <i32>row), FILLED) >> column) & 1) << row;
  }
  return filled;
}

/** Passes the tile's left (-1) or right (+1) edge on, with its corners when diagonals count. */
function passSideways(search: Search, tile: Tile, step: i32): void {
  const column: u64 = step < 0 ? 0 : <u64>tile.width - 1;
  if (((tile.gainedColumns >> column) & 1) === 0) return;
  // Without diagonals, a row that the fill came in by has nothing to tell that side.
  const cameIn = search.diagonal ? 0 : step < 0 ? tile.fromLeft : tile.fromRight;
  const gained = tile.gainedRows & ~cameIn;
  const rows = inline.always(filledInColumn(tile, gained, column));
  if (rows === 0) return;
  let tileCol = tile.tileCol;
  let next = tile;
  do {
    tileCol = stepped(tileCol, step, search.tileCols, search.wrap);
    if (tileCol === OFF_BOARD) return;
    next = obtainTile(search, tile.tileRow, tileCol);
  } while (inline.always(fillCorridor(next, rows)));
  tellSide(search, next, spread(rows, search.diagonal), step);
  if (!search.diagonal) return;

  const above = stepped(tile.tileRow, -1, search.tileRows, search.wrap);
  if (above !== OFF_BOARD && (rows & 1) !== 0) {
    const corner = obtainTile(search, above, tileCol);
    tellSide(search, corner, (<u64>1) << (<u64>corner.height - 1), step);
  }
  const below = stepped(tile.tileRow, 1, search.tileRows, search.wrap);
  if (below !== OFF_BOARD && rows >> (<u64>tile.height - 1) !== 0) {
    tellSide(search, obtainTile(search, below, tileCol), 1, step);
  }
}

/** Passes the tile's top (-1) or bottom (+1) row on. */
function passUpright(search: Search, tile: Tile, step: i32): void {
  const row = step < 0 ? 0 : <i32>tile.height - 1;
  if (((tile.gainedRows >> u64(row)) & 1) === 0) return;
  const filled = load<u64>(rowAt(tile, row), FILLED);
  const tileRow = stepped(tile.tileRow, step, search.tileRows, search.wrap);
  if (tileRow === OFF_BOARD) return;
  const next = obtainTile(search, tileRow, tile.tileCol);
  const nearRow = step < 0 ? <i32>next.height - 1 : 0;
  if (step < 0) next.fromBelow = filled;
  else next.fromAbove = filled;
  if (!next.loaded || (spread(filled, search.diagonal) & load<u64>(rowAt(next, nearRow))) !== 0) {
    next.newFromEnds = true;
    enqueue(search, next);
  }
}

function finishVisit(search: Search, tile: Tile): void {
  search.visits++;
  inline.always(passUpright(search, tile, -1));
  inline.always(passUpright(search, tile, 1));
  inline.always(passSideways(search, tile, -1));
  inline.always(passSideways(search, tile, 1));
  tile.gainedRows = 0;
  tile.gainedColumns = 0;
}

/** Starts from a cell whose tile is loaded. */
export function plantSeed(search: Search, row: u32, col: u32): void {
  const tile = tileAt(search, row / TILE_SIDE, col / TILE_SIDE);
  if (!fillSolid(search, tile)) fillFromCells(tile, row % TILE_SIDE, u64(1) << u64(col % TILE_SIDE), search.diagonal);
  finishVisit(search, tile);
}

/**
 * Visits at most `visits` tiles. Returning now and then
 * lets the runtime swap in optimised code, which it cannot do during a call.
 */
export function continueSearch(search: Search, visits: u32): i32 {
  for (; search.queueHead !== 0; visits--) {
    if (visits === 0) return PAUSED;
    const tile = changetype<Tile>(search.queueHead);
    if (!tile.loaded) {
      search.wantedRow = tile.tileRow;
      search.wantedCol = tile.tileCol;
      return NEEDS_TILE;
    }
    search.queueHead = tile.nextInQueue;
    tile.queued = false;
    fillFromEdges(search, tile, search.diagonal);
    finishVisit(search, tile);
  }
  return FINISHED;
}
