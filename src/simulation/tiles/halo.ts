// Before it is stepped, a tile takes what it can feel of the eight around it.
import { LEFT_HALO, LEFT_RIM, REACH, RIGHT_HALO, RIGHT_RIM, TileWord, WRAPS_DOWN } from "../../generated/tiles";
import type { TileRecord } from "./record";
import type { Tile, World } from "./world";

const STEPS: readonly number[] = [-1, 0, 1];

/** `count` rows, from row `from` of a neighbour to row `to` of the tile. */
interface Rows {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

function copyRows(record: TileRecord, source: TileRecord | undefined, plane: number, { from, to, count }: Rows): void {
  const length = count * record.layout.rowBytes;
  const start = record.rowAt(plane, from);
  if (source) record.bytes.set(source.bytes.subarray(start, start + length), record.rowAt(plane, to));
  else record.bytes.fill(0, record.rowAt(plane, to), record.rowAt(plane, to) + length);
}

function copySide(record: TileRecord, source: TileRecord | undefined, plane: number, rows: Rows, step: number): void {
  const start = record.sideAt(plane, step < 0 ? RIGHT_RIM : LEFT_RIM, rows.from);
  const target = record.sideAt(plane, step < 0 ? LEFT_HALO : RIGHT_HALO, rows.to);
  if (source) record.sides.set(source.sides.subarray(start, start + rows.count), target);
  else record.sides.fill(0, target, target + rows.count);
}

/** A torus narrower than a halo repeats within it. */
function repeatSides(record: TileRecord, width: number, first: number, last: number): void {
  const { sides, layout } = record;
  for (let plane = 0; plane < layout.planes; plane++) {
    for (let row = first; row <= last; row++) {
      const right = record.sideAt(plane, RIGHT_HALO, row);
      let cells = sides[right] & ((1 << width) - 1);
      for (let filled = width; filled < 32; filled *= 2) cells |= cells << filled;
      sides[right] = cells;
      sides[record.sideAt(plane, LEFT_HALO, row)] = cells >>> (width - (REACH % width));
    }
  }
}

/** Fills the halo of the tile's woken rows, `depth` cells deep. */
export function fillHalo(world: World, tile: Tile, depth: number): void {
  const { down, across, layout } = world.tiling;
  const { woken, record } = tile;
  // A torus that is lower than a halo always has all its rows woken, so no halo needs more than one tile's.
  const wrapsDown = record.words[TileWord.torusRows] === woken.last - woken.first + 1;
  record.words[TileWord.borders] = (record.words[TileWord.borders] & ~WRAPS_DOWN) | (wrapsDown ? WRAPS_DOWN : 0);
  const first = woken.first - (wrapsDown ? 0 : depth);
  const last = woken.last + (wrapsDown ? 0 : depth);
  for (const rowStep of STEPS) {
    const tileRow = down.beside(tile.tileRow, rowStep);
    if (tileRow === undefined) continue;
    const height = down.startOf(tileRow + 1) - down.startOf(tileRow);
    const origin = rowStep * (rowStep < 0 ? height : tile.rows);
    const to = Math.max(first, origin);
    const rows = { from: to - origin, to, count: Math.min(last + 1, origin + height) - to };
    if (rows.count <= 0) continue;
    for (const colStep of STEPS) {
      const tileCol = across.beside(tile.tileCol, colStep);
      if (tileCol === undefined || (rowStep === 0 && colStep === 0)) continue;
      const source = world.find(tileRow, tileCol)?.record;
      for (let plane = 0; plane < layout.planes; plane++) {
        if (colStep === 0) copyRows(record, source, plane, rows);
        else copySide(record, source, plane, rows, colStep);
      }
    }
  }
  if (world.edges === "wrap" && tile.cols < REACH) repeatSides(record, tile.cols, first, last);
}
