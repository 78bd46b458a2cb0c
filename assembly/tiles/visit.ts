// Several generations of one tile. The halo's outer cells go wrong first, one more each generation, and never
// reach the tile's own.
import { decay, findAlive } from "./decay";
import { buildMask, setColumn, sidesDiffer, updateRims, writeSide } from "./line";
import { sweep } from "./sweep";
import {
  BOTTOM,
  changedMarks,
  LEFT,
  LEFT_HALO,
  Marks,
  OUTSIDE_ALIVE,
  planeBytes,
  REACH,
  RIGHT,
  RIGHT_HALO,
  restlessMarks,
  rowsOf,
  sideOf,
  Tile,
  TOP,
} from "./tile";

/** Puts back the cells just off the board, around rows `first..last` of a plane of live cells. */
function setBorders(tile: Tile, rows: usize, first: i32, last: i32): void {
  const borders = tile.borders;
  const rowBytes = tile.rowBytes;
  const alive = (borders & OUTSIDE_ALIVE) !== 0;
  if (borders & TOP) memory.fill(rows - rowBytes, alive ? 255 : 0, rowBytes);
  if (borders & BOTTOM) memory.fill(rows + tile.height * rowBytes, alive ? 255 : 0, rowBytes);
  if (borders & LEFT) setColumn(rows, rowBytes, REACH - 1, alive, first, last);
  if (borders & RIGHT) setColumn(rows, rowBytes, REACH + tile.width, alive, first, last);
}

function rowsDiffer(tile: Tile, a: usize, b: usize, row: i32, mask: usize): bool {
  const rowBytes = tile.rowBytes;
  let differences = i8x16.splat(0);
  for (let plane = 0; plane < tile.planes; plane++) {
    const offset = plane * inline.always(planeBytes(tile)) + row * rowBytes;
    for (let byte = 0; byte < rowBytes; byte += 16) {
      const bits = v128.xor(v128.load(a + offset + byte), v128.load(b + offset + byte));
      differences = v128.or(differences, v128.and(bits, v128.load(mask + byte)));
    }
  }
  return v128.any_true(differences);
}

function markDifferences(tile: Tile, a: usize, b: usize, mask: usize, marks: Marks): void {
  let first = tile.first;
  let last = tile.last;
  while (first <= last && !rowsDiffer(tile, a, b, first, mask)) first++;
  while (last > first && !rowsDiffer(tile, a, b, last, mask)) last--;
  marks.first = first;
  marks.last = last;
  marks.sides =
    (sidesDiffer(tile, a, b, REACH, first, last) ? LEFT : 0) |
    (sidesDiffer(tile, a, b, tile.width, first, last) ? RIGHT : 0);
}

/** The rows that can still be felt by those that may change, `generations` before the end of the visit. */
function firstFelt(tile: Tile, generations: i32): i32 {
  return max(tile.first - generations, tile.borders & TOP ? 0 : -REACH);
}

function lastFelt(tile: Tile, generations: i32): i32 {
  return min(tile.last + generations, tile.height - 1 + (tile.borders & BOTTOM ? 0 : REACH));
}

/** The four work areas lie `spacing` apart after the tile, and each is as large as it. */
export function visitTile(tile: Tile, spacing: usize): void {
  const rowBytes = tile.rowBytes;
  const stride = planeBytes(tile);
  const start = rowsOf(tile);
  const decays = tile.planes > 1;
  const alive = start + 3 * spacing;
  const favored = start + 4 * spacing;

  let first = firstFelt(tile, tile.generations);
  let last = lastFelt(tile, tile.generations);
  for (let plane = 0; plane < tile.planes; plane++) {
    const rows = start + plane * stride;
    if (!(tile.borders & LEFT)) writeSide(rows, rowBytes, 0, sideOf(tile, plane, LEFT_HALO), first, last);
    if (!(tile.borders & RIGHT)) {
      writeSide(rows, rowBytes, REACH + tile.width, sideOf(tile, plane, RIGHT_HALO), first, last);
    }
  }
  if (decays) findAlive(tile, start + first * rowBytes, alive + first * rowBytes, (last - first + 1) * rowBytes);

  let previous = start;
  let current = start;
  for (let left = tile.generations - 1; left >= 0; left--) {
    previous = current;
    current = start + spacing * (1 + (left & 1));
    const source = decays ? alive : previous;
    setBorders(tile, source, first, last);
    first = firstFelt(tile, left);
    last = lastFelt(tile, left);
    const offset = first * rowBytes;
    const rows = last - first + 1;
    sweep(source + offset, (decays ? favored : current) + offset, rows, rowBytes, tile.circuit);
    if (decays) decay(tile, previous + offset, current + offset, alive + offset, favored + offset, rows * rowBytes);
  }

  const mask = favored;
  const changed = changedMarks(tile);
  buildMask(mask, rowBytes, 0, tile.width);
  markDifferences(tile, current, start, mask, changed);
  markDifferences(tile, current, previous, mask, restlessMarks(tile));
  for (let plane = 0; plane < tile.planes; plane++) {
    const offset = plane * stride + changed.first * rowBytes;
    memory.copy(start + offset, current + offset, (changed.last - changed.first + 1) * rowBytes);
  }
  updateRims(tile, changed.first, changed.last);
  tile.waiting = 0;
}
