// What tiles take, in nanoseconds of a usual core and in cells held. It is counted and not timed, so runs are repeatable.
import type { Rule } from "../rules/rule";
import { planesOf, tableIn } from "../rules/rule";
import { MAX_CELL_BITS } from "./checks";
import { MAX_COORDINATE } from "./edges";
import type { CellSource } from "./universe";

const [TILE_COST, BYTE_COST] = [5000, 0.1];
/** For a cell: each bit of its state; with more than one, each node of its rule; and the most, as under a table. */
const [PLANE_COST, NODE_COST, MOST_CELL_COST] = [0.03, 0.005, 2];

function cellCostOf(rule: Rule): number {
  if (rule.states === 2) return PLANE_COST;
  return tableIn(rule)
    ? MOST_CELL_COST
    : Math.min(PLANE_COST * planesOf(rule) + NODE_COST * rule.nodes.length, MOST_CELL_COST);
}

/** Of copying some tiles in and out, and stepping so many cells' worth of generations. */
export function steppingCost(rule: Rule, tiles: number, bytes: number, cells: number): number {
  return TILE_COST * tiles + BYTE_COST * bytes + cellCostOf(rule) * cells;
}

/** Whether tiles could hold the cells, as far as that can be told without making them. */
export function fitsTiles(cells: CellSource, reach: number = MAX_COORDINATE, bits: number = MAX_CELL_BITS): boolean {
  const isWithin = Object.values(cells.bounds() ?? {}).every((place) => Math.abs(place) <= reach);
  const { tree } = cells;
  // However few its cells, a square of 512×512 takes a tile of about half as many.
  const held = tree ? Math.max(tree.squareCount(9) * 2 ** 17, tree.squareCount(6) * 2 ** 12) * tree.pool.planes : 0;
  return isWithin && held <= bits;
}
