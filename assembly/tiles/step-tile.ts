// The parts of stepping a tile that do not depend on the rule; src/simulation/tiles/step-tile.ts puts them together. The planes
// are stepped into work areas of the same shape, and each of those is named by how far it lies after the tile's own.
import { buildMask, fillSide, sidesDiffer, updateRims, writeSide } from "./line";
import {
  BOTTOM,
  changedMarks,
  dirtyMarks,
  LEFT,
  LEFT_HALO,
  Marks,
  OUTSIDE_ALIVE,
  planeBytes,
  REACH,
  RIGHT,
  RIGHT_HALO,
  rowsOf,
  sideOf,
  Tile,
  TOP,
  WRAPS_DOWN,
} from "./tile";

/** Room for a row. */
const MASK: usize = 0;

function rowsDiffer(tile: Tile, a: usize, b: usize, row: i32): bool {
  const rowBytes = tile.rowBytes;
  let differences = i8x16.splat(0);
  for (let plane = 0; plane < tile.planes; plane++) {
    const offset = plane * inline.always(planeBytes(tile)) + row * rowBytes;
    for (let byte = 0; byte < rowBytes; byte += 16) {
      const bits = v128.xor(v128.load(a + offset + byte), v128.load(b + offset + byte));
      differences = v128.or(differences, v128.and(bits, v128.load(MASK + byte)));
    }
  }
  return v128.any_true(differences);
}

function markDifferences(tile: Tile, a: usize, b: usize, marks: Marks): void {
  let first = tile.first;
  let last = tile.last;
  while (first <= last && !rowsDiffer(tile, a, b, first)) first++;
  while (last > first && !rowsDiffer(tile, a, b, last)) last--;
  marks.first = first;
  marks.last = last;
  marks.sides =
    (sidesDiffer(tile, a, b, REACH, first, last) ? LEFT : 0) |
    (sidesDiffer(tile, a, b, tile.width, first, last) ? RIGHT : 0);
}

/** The rows that can still be felt by those that may change, `generations` before the end of the round. */
export function firstFelt(tile: Tile, generations: i32): i32 {
  return max(tile.first - generations * tile.radius, tile.borders & (TOP | WRAPS_DOWN) ? 0 : -REACH);
}

export function lastFelt(tile: Tile, generations: i32): i32 {
  return min(
    tile.last + generations * tile.radius,
    tile.height - 1 + (tile.borders & (BOTTOM | WRAPS_DOWN) ? 0 : REACH),
  );
}

function copyRow(rows: usize, rowBytes: i32, from: i32, to: i32): void {
  for (const end = rows + rowBytes; rows < end; rows += 16)
    v128.store(rows + to * rowBytes, v128.load(rows + from * rowBytes));
}

/** Interleaves the halos to the left and right into the rows. */
export function beginTile(tile: Tile): void {
  const rowBytes = tile.rowBytes;
  const first = firstFelt(tile, tile.generations);
  const last = lastFelt(tile, tile.generations);
  for (let plane = 0; plane < tile.planes; plane++) {
    const rows = rowsOf(tile) + plane * planeBytes(tile);
    if (!(tile.borders & LEFT)) writeSide(rows, rowBytes, 0, sideOf(tile, plane, LEFT_HALO), first, last);
    if (!(tile.borders & RIGHT)) {
      writeSide(rows, rowBytes, REACH + tile.width, sideOf(tile, plane, RIGHT_HALO), first, last);
    }
  }
}

/** Puts back the cells just off the board, around the rows that are felt `generations` before the end. */
export function setBorders(tile: Tile, area: usize, generations: i32): void {
  const borders = tile.borders;
  const rowBytes = tile.rowBytes;
  const depth = tile.radius * rowBytes;
  const first = firstFelt(tile, generations);
  const last = lastFelt(tile, generations);
  for (let plane = 0; plane < tile.planes; plane++) {
    const rows = rowsOf(tile) + area + plane * planeBytes(tile);
    const cells: i8 = plane === 0 && borders & OUTSIDE_ALIVE ? -1 : 0;
    if (borders & TOP) memory.fill(rows - depth, cells, depth);
    if (borders & BOTTOM) memory.fill(rows + tile.height * rowBytes, cells, depth);
    for (let row = 0; borders & WRAPS_DOWN && row < tile.radius; row++) {
      copyRow(rows, rowBytes, tile.height - 1 - row, -1 - row);
      copyRow(rows, rowBytes, row, tile.height + row);
    }
    if (borders & LEFT) fillSide(rows, rowBytes, 0, cells, first, last);
    if (borders & RIGHT) fillSide(rows, rowBytes, REACH + tile.width, cells, first, last);
  }
}

/** Marks the cells that differ between two areas. Tells whether the marks are as wide as they can be. */
export function markDirty(tile: Tile, area: usize, other: usize): bool {
  const dirty = dirtyMarks(tile);
  buildMask(MASK, tile.rowBytes, 0, tile.width);
  markDifferences(tile, rowsOf(tile) + area, rowsOf(tile) + other, dirty);
  return dirty.first === tile.first && dirty.last === tile.last && dirty.sides === (LEFT | RIGHT);
}

/** Makes an area the tile's own, and marks what that changes. */
export function endTile(tile: Tile, area: usize): void {
  const changed = changedMarks(tile);
  buildMask(MASK, tile.rowBytes, 0, tile.width);
  markDifferences(tile, rowsOf(tile) + area, rowsOf(tile), changed);
  for (let plane = 0; plane < tile.planes; plane++) {
    const rows = rowsOf(tile) + plane * planeBytes(tile) + changed.first * tile.rowBytes;
    memory.copy(rows, rows + area, (changed.last - changed.first + 1) * tile.rowBytes);
  }
  updateRims(tile, changed.first, changed.last);
  tile.waiting = 0;
}
