// Filling inside one tile, 64 cells a step.
import { FILLED, ROW_BYTES, rowAt, Tile } from "./tiles";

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

/** Fills the runs of one row that hold a seed, and returns the row as a bit if there were any. */
export function seedRow(tile: Tile, row: i32, seeds: u64): u64 {
  const at = rowAt(tile, row);
  const open = load<u64>(at);
  if ((seeds & open) === 0) return 0;
  const gained = inline.always(runsThrough(open, seeds & open));
  store<u64>(at, open ^ gained);
  store<u64>(at, load<u64>(at, FILLED) | gained, FILLED);
  tile.gainedColumns |= gained;
  return (<u64>1) << (<u64>row);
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
    // Keep the rows beyond the one that stopped the sweep: none, if it ran off the tile.
    pending &= down ? -rowBit << 1 : rowBit - u64(rowBit !== 0);
  }
  tile.gainedColumns |= gainedColumns;
  return down ? turnsBack >> 1 : turnsBack << 1;
}

function sweepUntilStill(tile: Tile, seededRows: u64, diagonal: bool): void {
  let downward = (seededRows << 1) | 1;
  let upward = (seededRows >> 1) | ((<u64>1) << (<u64>tile.height - 1));
  do {
    upward |= inline.always(sweep(tile, downward, true, diagonal));
    downward = inline.always(sweep(tile, upward, false, diagonal));
    upward = 0;
  } while (downward !== 0);
}

/** Fills all that the tile's neighbours, and the rows just seeded, lead to. */
export function fillTile(tile: Tile, seededRows: u64, diagonal: bool): void {
  const lastColumn = <u64>tile.width - 1;
  for (let rows = tile.newFromSides; rows !== 0; rows &= rows - 1) {
    const row = ctz(rows);
    const seeds = ((tile.fromLeft >> row) & 1) | (((tile.fromRight >> row) & 1) << lastColumn);
    seededRows |= inline.always(seedRow(tile, <i32>row, seeds));
  }
  tile.newFromSides = 0;
  // Constant arguments give each connectivity a loop of its own.
  if (diagonal) inline.always(sweepUntilStill(tile, seededRows, true));
  else inline.always(sweepUntilStill(tile, seededRows, false));
}
