// Between a board's cells and loaded tiles. `cells` holds `rows` × `width` cells from (top, left), all in one
// row of tiles.
import { bitsEqualTo, laneMask, lowBits, quarterMask } from "../bits";
import { bitsInMatch } from "../match";
import { spread } from "./fill-tile";
import { FILLED, openRows, ownRows, ROW_BYTES, rowAt, Search, TILE_SIDE, tileAt } from "./tiles";

export function wordAt(search: Search, row: u32, col: u32): usize {
  return rowAt(inline.always(tileAt(search, row / TILE_SIDE, col / TILE_SIDE)), row % TILE_SIDE);
}

/** No cell holds this. */
export const IN_MATCH = 256;

/** Marks as open the cells that equal `value`, or that are `IN_MATCH`. `left` is a tile's first column. */
export function packTiles(search: Search, cells: usize, top: u32, left: u32, rows: u32, width: u32, value: i32): void {
  // A constant argument gives each a loop of its own.
  if (value === IN_MATCH) inline.always(pack(search, cells, top, left, rows, width, 0, true));
  else inline.always(pack(search, cells, top, left, rows, width, value, false));
}

function openAt(at: usize, wanted: v128, byMatch: bool): u64 {
  return byMatch ? inline.always(bitsInMatch(at)) : inline.always(bitsEqualTo(at, wanted));
}

function pack(
  search: Search,
  cells: usize,
  top: u32,
  left: u32,
  rows: u32,
  width: u32,
  value: i32,
  byMatch: bool,
): void {
  const wanted = i8x16.splat(<i8>value);
  for (let col: u32 = 0; col < width; col += TILE_SIDE) {
    const tile = inline.always(tileAt(search, top / TILE_SIDE, (left + col) / TILE_SIDE));
    const onBoard = lowBits(width - col);
    let at = cells + col;
    let row = top % TILE_SIDE;
    const end = row + rows;
    if (tile.rows === openRows(search)) {
      for (; row < end && inline.always(openAt(at, wanted, byMatch)) === onBoard; row++) at += width;
      if (row < end) ownRows(search, tile);
    }
    for (let to = rowAt(tile, row); row < end; row++, at += width, to += ROW_BYTES) {
      store<u64>(to, inline.always(openAt(at, wanted, byMatch)) & onBoard);
    }
  }
}

/** Counts the filled cells of `count` tiles side by side, and leaves their bounds in `search`. */
export function measureTiles(search: Search, tileRow: u32, firstTileCol: u32, count: u32): u32 {
  let size: u32 = 0;
  let rows: u64 = 0;
  for (let tileCol = firstTileCol; tileCol < firstTileCol + count; tileCol++) {
    const tile = tileAt(search, tileRow, tileCol);
    const isFirst = size === 0;
    let columns: u64 = 0;
    if (tile.solid) {
      size += <u32>tile.height * tile.width;
      columns = lowBits(tile.width);
      rows = lowBits(tile.height);
    }
    for (let row = 0, height = tile.solid ? 0 : <i32>tile.height; row < height; row++) {
      const filled = load<u64>(rowAt(tile, row), FILLED);
      size += <u32>popcnt(filled);
      columns |= filled;
      rows |= u64(filled !== 0) << (<u64>row);
    }
    if (columns === 0) continue;
    if (isFirst) search.left = tileCol * TILE_SIDE + <u32>ctz(columns);
    search.right = tileCol * TILE_SIDE + 63 - <u32>clz(columns);
  }
  search.top = tileRow * TILE_SIDE + <u32>ctz(rows);
  search.bottom = tileRow * TILE_SIDE + 63 - <u32>clz(rows);
  return size;
}

/** After a search with diagonals: adds the cells around the region. Each tile was told all that touches it. */
export function growTiles(search: Search, tileRow: u32, firstTileCol: u32, count: u32): void {
  for (let tileCol = firstTileCol; tileCol < firstTileCol + count; tileCol++) {
    const tile = tileAt(search, tileRow, tileCol);
    // An open tile that the region touched would be solid.
    if (tile.solid || tile.rows === openRows(search)) continue;
    let above = tile.fromAbove;
    store<u64>(rowAt(tile, tile.height), tile.fromBelow, FILLED);
    for (let row = 0; row < <i32>tile.height; row++) {
      const here = load<u64>(rowAt(tile, row), FILLED);
      const near = spread(above | here | load<u64>(rowAt(tile, row + 1), FILLED), true);
      const first = (tile.fromLeft >> <u64>row) & 1;
      const last = ((tile.fromRight >> <u64>row) & 1) << (<u64>tile.width - 1);
      store<u64>(rowAt(tile, row), (near | first | last) & lowBits(tile.width), FILLED);
      above = here;
    }
  }
}

/** Sets the filled cells to `value`. The columns must span all that is filled in their tiles. */
export function paintTiles(search: Search, cells: usize, top: u32, left: u32, rows: u32, width: u32, value: i32): void {
  const paint = i8x16.splat(<i8>value);
  for (let row: u32 = 0; row < rows; row++) {
    for (let col = left - (left % TILE_SIDE); col < left + width; col += TILE_SIDE) {
      const word = v128.load64_zero(inline.always(wordAt(search, top + row, col)), FILLED);
      const at = cells + row * width + col - left;
      v128.store(at, v128.bitselect(paint, v128.load(at), inline.always(quarterMask(word, 0))));
      v128.store(at, v128.bitselect(paint, v128.load(at, 16), inline.always(quarterMask(word, 1))), 16);
      v128.store(at, v128.bitselect(paint, v128.load(at, 32), inline.always(quarterMask(word, 2))), 32);
      v128.store(at, v128.bitselect(paint, v128.load(at, 48), inline.always(quarterMask(word, 3))), 48);
    }
  }
}

/** Shows the filled cells that are not negative in `view`, flips their bits in `cells`, and counts them. */
export function uncoverTiles(
  search: Search,
  cells: usize,
  top: u32,
  left: u32,
  rows: u32,
  width: u32,
  view: usize,
): u32 {
  let uncovered: u32 = 0;
  for (let row: u32 = 0; row < rows; row++) {
    for (let col = left - (left % TILE_SIDE); col < left + width; col += TILE_SIDE) {
      const bits = inline.always(wordAt(search, top + row, col)) + FILLED;
      for (let lane: u32 = 0; lane < TILE_SIDE; lane += 16) {
        const offset = row * width + col - left + lane;
        const hints = v128.load(cells + offset);
        const shown = v128.andnot(inline.always(laneMask(bits + lane / 8)), i8x16.lt_s(hints, i8x16.splat(0)));
        v128.store(view + offset, v128.bitselect(hints, v128.load(view + offset), shown));
        v128.store(cells + offset, v128.xor(hints, shown));
        uncovered += popcnt(i8x16.bitmask(shown));
      }
    }
  }
  return uncovered;
}
