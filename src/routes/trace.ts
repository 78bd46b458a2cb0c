import { type Place, placeOf } from "../board/types";
import { checkHeap, PLACE_BYTES } from "../host/heap";
import { CHEAPER } from "./cells";
import type { CostMap } from "./cost-map";
import { COL_STEPS, NO_DIRECTION, ROW_STEPS } from "./moves";

export interface Route {
  /** Every cell, with both ends. */
  path: Place[];
  cost: number;
}

/** How many steps back the straight leg that ends at a cell began: at the first cell whose cost explains this one's. */
function legTo(map: CostMap, cell: number, direction: number): number {
  const { cells } = map;
  const step = map.costAt(cell) * map.lengths[direction];
  const cost = cells.costTo(cell) / CHEAPER;
  let steps = 1;
  for (let from = cell - map.offsets[direction]; ; from -= map.offsets[direction], steps++) {
    if (cells.isReached(from) && cells.costTo(from) + steps * step <= cost) return steps;
  }
}

/** The route that a search has just found. */
export function trace(map: CostMap, start: number, goal: number): Route {
  const { cells, cols } = map;
  const legs: number[] = [];
  let length = 1;
  let cell = goal;
  for (let direction = cells.arrivalAt(cell); direction !== NO_DIRECTION; direction = cells.arrivalAt(cell)) {
    const steps = legTo(map, cell, direction);
    legs.push(8 * steps + direction);
    length += steps;
    cell -= steps * map.offsets[direction];
  }
  // From a wall, the search began one move on.
  if (cell !== start) length++;
  checkHeap({ bytes: length * PLACE_BYTES, items: length }, () => [
    `a route of ${length} places`,
    "follow a field instead",
  ]);
  const path = new Array<Place>(length);
  let { row, col } = placeOf(goal, cols);
  for (let leg = 0, at = length - 1; leg < legs.length; leg++) {
    const direction = legs[leg] & 7;
    for (let steps = legs[leg] >> 3; steps > 0; steps--) {
      path[at--] = { row, col };
      row -= ROW_STEPS[direction];
      col -= COL_STEPS[direction];
    }
  }
  path[Number(cell !== start)] = { row, col };
  path[0] = placeOf(start, cols);
  return { path, cost: cells.costTo(goal) };
}
