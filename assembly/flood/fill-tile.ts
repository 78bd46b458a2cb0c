// Filling inside one tile, 64 cells a step.
import { lowBits } from "../bits";
import { FILLED, filledRows, openRows, ROW_BYTES, rowAt, Search, Tile } from "./tiles";

/** The cells that `bits` touch in a neighbouring line. */
export function spread(bits: u64, diagonal: bool): u64 {
  return diagonal ? bits | (bits << 1) | (bits >> 1) : bits;
}

/**
 * The whole runs of `open` that hold a seed. A carry runs towards the high bits by itself; the other way
 * takes six doubling steps.
 *
 *     open    0111 1100 1110
 *     seeds   0001 0000 0000
 *     result  0111 1100 0000
 */
function runsThrough(open: u64, seeds: u64): u64 {
  if ((((seeds << 1) | (seeds >> 1)) & (open ^ seeds)) === 0) return seeds;
  // Adding the lowest bit clears the lowest run. If it was the only one, the seeds are in it.
  if (((open + (open & -open)) & open) === 0) return open;
  let run = seeds | ((seeds >> 1) & open);
  let path = open & (open >> 1);
  run |= (run >> 2) & path;
  path &= path >> 2;
  run |= (run >> 4) & path;
  path &= path >> 4;
  run |= (run >> 8) & path;
  path &= path >> 8;
  run |= (run >> 16) & path;
  path &= path >> 16;
  run |= (run >> 32) & path;
  return run | (open & ~(open + seeds));
}

/**
 * Carries the fill down (or up) into each of the `pending` rows and onward for as long as it gains.
 * Returns the rows that it left behind with something to gain from the opposite direction.
 */
function sweep(tile: Tile, pending: u64, down: bool, diagonal: bool): u64 {
  const step: isize = down ? <isize>ROW_BYTES : -(<isize>ROW_BYTES);
  let turnsBack: u64 = 0;
  let gainedColumns: u64 = 0;
  while (pending !== 0) {
    const row = down ? ctz(pending) : 63 - clz(pending);
    let rowBit = (<u64>1) << row;
    const firstRowBit = rowBit;
    let at = rowAt(tile, <i32>row);
    let openBehind = load<u64>(at - step);
    let open = load<u64>(at);
    let seeds = inline.always(spread(load<u64>(at - step, FILLED), diagonal)) & open;
    while (seeds !== 0) {
      const gained = inline.always(runsThrough(open, seeds));
      const filled = load<u64>(at, FILLED) | gained;
      turnsBack |= select<u64>(rowBit, 0, (inline.always(spread(gained, diagonal)) & openBehind) !== 0);
      openBehind = open ^ gained;
      store<u64>(at, openBehind);
      store<u64>(at, filled, FILLED);
      gainedColumns |= gained;
      at += step;
      rowBit = down ? rowBit << 1 : rowBit >> 1;
      open = load<u64>(at);
      seeds = inline.always(spread(filled, diagonal)) & open;
    }
    // The rows from the first up to, but not including, the one that stopped the sweep.
    tile.gainedRows |= down ? rowBit - firstRowBit : (firstRowBit << 1) - (rowBit << 1) - u64(rowBit === 0);
    // Keep the rows beyond that one: none, if the sweep ran off the tile.
    pending &= down ? -rowBit << 1 : rowBit - u64(rowBit !== 0);
  }
  tile.gainedColumns |= gainedColumns;
  return down ? turnsBack >> 1 : turnsBack << 1;
}

function sweepUntilStill(tile: Tile, downward: u64, upward: u64, diagonal: bool): void {
  do {
    upward |= inline.always(sweep(tile, downward, true, diagonal));
    downward = inline.always(sweep(tile, upward, false, diagonal));
    upward = 0;
  } while (downward !== 0);
}

/** Fills all that can be reached going down into the `downward` rows, or up into the `upward` ones. */
function fillFromRows(tile: Tile, downward: u64, upward: u64, diagonal: bool): void {
  // Constant arguments give each connectivity a loop of its own.
  if (diagonal) inline.always(sweepUntilStill(tile, downward, upward, true));
  else inline.always(sweepUntilStill(tile, downward, upward, false));
}

/** Fills all that can be reached from some cells of one row. */
export function fillFromCells(tile: Tile, row: i32, seeds: u64, diagonal: bool): void {
  const at = rowAt(tile, row);
  const open = load<u64>(at);
  if ((seeds & open) === 0) return;
  const gained = inline.always(runsThrough(open, seeds & open));
  const rowBit = u64(1) << u64(row);
  store<u64>(at, open ^ gained);
  store<u64>(at, load<u64>(at, FILLED) | gained, FILLED);
  tile.gainedColumns |= gained;
  tile.gainedRows |= rowBit;
  const touches = spread(gained, diagonal) & (load<u64>(at - ROW_BYTES) | load<u64>(at + ROW_BYTES));
  if (touches !== 0) fillFromRows(tile, rowBit << 1, rowBit >> 1, diagonal);
}

/** If `rows` is one row that crosses the tile with nothing open beside it, fills it. That needs no visit: it leads only onward. */
export function fillCorridor(tile: Tile, rows: u64): bool {
  const row = <i32>ctz(rows);
  if ((rows & (rows - 1)) !== 0 || row === 0 || row === <i32>tile.height - 1) return false;
  const at = rowAt(tile, row);
  const open = load<u64>(at);
  if (open !== lowBits(tile.width) || (load<u64>(at - ROW_BYTES) | load<u64>(at + ROW_BYTES)) !== 0) return false;
  store<u64>(at, 0);
  store<u64>(at, open, FILLED);
  return true;
}

/** Fills the whole tile if all its cells are open. */
export function fillSolid(search: Search, tile: Tile): bool {
  if (tile.rows !== openRows(search)) return false;
  tile.rows = filledRows(search);
  tile.gainedColumns = tile.gainedRows = ~(<u64>0);
  tile.solid = true;
  return true;
}

/** Fills all that the tile's neighbours have led to since its last visit. */
export function fillFromEdges(search: Search, tile: Tile, diagonal: bool): void {
  if (tile.solid || fillSolid(search, tile)) return;
  store<u64>(rowAt(tile, -1), tile.fromAbove, FILLED);
  store<u64>(rowAt(tile, tile.height), tile.fromBelow, FILLED);
  if (tile.newFromEnds) fillFromRows(tile, 1, u64(1) << u64(tile.height - 1), diagonal);
  const lastColumn = <u64>tile.width - 1;
  for (let rows = tile.newFromSides; rows !== 0; rows &= rows - 1) {
    const row = ctz(rows);
    const seeds = ((tile.fromLeft >> row) & 1) | (((tile.fromRight >> row) & 1) << lastColumn);
    inline.always(fillFromCells(tile, <i32>row, seeds, diagonal));
  }
  tile.newFromEnds = false;
  tile.newFromSides = 0;
}
