import { type Place, placeOf } from "../board/types";
import { checkHeap, PLACE_BYTES } from "../host/heap";
import { CHEAPER } from "./cells";
import type { Ground } from "./ground";
import { COL_STEPS, NOWHERE, ROW_STEPS } from "./moves";

export interface Route {
  /** Every cell, with both ends. */
  path: Place[];
  cost: number;
}

/** How many steps back the straight leg that ends at a cell began: at the first cell whose cost explains this one's. */
function legTo(ground: Ground, cell: number, direction: number): number {
  const { cells } = ground;
  const step = ground.costAt(cell) * ground.lengths[direction];
  const cost = cells.costTo(cell) / CHEAPER;
  let steps = 1;
  for (let from = cell - ground.offsets[direction]; ; from -= ground.offsets[direction], steps++) {
    if (cells.isReached(from) && cells.costTo(from) + steps * step <= cost) return steps;
  }
}

/** The route that a search has just found. */
export function trace(ground: Ground, start: number, goal: number): Route {
  const { cells, cols } = ground;
  const legs: number[] = [];
  let length = 1;
  let cell = goal;
  for (let direction = cells.arrivalAt(cell); direction !== NOWHERE; direction = cells.arrivalAt(cell)) {
    const steps = legTo(ground, cell, direction);
    legs.push(8 * steps + direction);
    length += steps;
    cell -= steps * ground.offsets[direction];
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
