// What tiles take, in nanoseconds of a usual core and in cells held. It is counted and not timed, so runs are repeatable.
import { MAX_CELL_BITS } from "./checks";
import { MAX_COORDINATE } from "./edges";
import type { CellSource } from "./universe";

const [TILE_COST, BYTE_COST, CELL_COST] = [5000, 0.1, 0.03];

/** Of copying some tiles in and out, and stepping so many cells' worth of generations. */
export function steppingCost(tiles: number, bytes: number, cells: number): number {
  return TILE_COST * tiles + BYTE_COST * bytes + CELL_COST * cells;
}

/** Whether tiles could hold the cells, as far as that can be told without making them. */
export function fitsTiles(cells: CellSource, reach: number = MAX_COORDINATE, bits: number = MAX_CELL_BITS): boolean {
  const isWithin = Object.values(cells.bounds() ?? {}).every((place) => Math.abs(place) <= reach);
  const { tree } = cells;
  // However few its cells, a square of 512×512 takes a tile of about half as many.
  const held = tree ? Math.max(tree.squareCount(9) * 2 ** 17, tree.squareCount(6) * 2 ** 12) * tree.roots.length : 0;
  return isWithin && held <= bits;
}
