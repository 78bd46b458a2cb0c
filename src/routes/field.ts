// Dijkstra's search, from the goals, with the same pruning as a route's.

import { indexOfPlace } from "../board/checks";
import type { Place, Size } from "../board/types";
import { allocate } from "../host/memory";
import type { BucketQueue } from "./bucket-queue";
import { CHEAPER } from "./cells";
import type { CostMap } from "./cost-map";
import { COL_STEPS, FORWARD, firstOf, HALT, NO_DIRECTION, ROW_STEPS, RUN } from "./moves";

/** The way to the nearest goal from every cell. It is not changed by a later `set`. */
export interface FlowField {
  /** Each cell's cheapest cost to any goal; `Infinity` at walls, and where there is no way within `limit`. */
  readonly costs: Float32Array;
  /** Each cell's first move, from 0 for north clockwise to 7, or −1. */
  readonly directions: Int8Array;
  /** The place to step to; `null` at a goal, and where there is no way. */
  next(place: Place): Place | null;
}

/** Returns two cells, between which lie all that it reached. */
function spread(
  map: CostMap,
  frontier: BucketQueue,
  goals: Int32Array,
  limit: number,
  way: number,
): [first: number, last: number] {
  const { cells, offsets, lengths, forks } = map;
  let first = map.values.length;
  let last = -1;
  cells.beginSearch();
  // No move is cheaper than a bucket is wide, so a cell's cost is final when its turn comes.
  frontier.clear(0, map.least);
  for (const goal of goals) if (map.isOpen(goal) && cells.offer(goal, 0, NO_DIRECTION)) frontier.pushFirst(goal);
  for (let cell = frontier.pop(); cell >= 0; cell = frontier.pop()) {
    if (!cells.close(cell)) continue;
    first = Math.min(first, cell);
    last = Math.max(last, cell);
    const cost = cells.costTo(cell);
    for (let rest = map.movesFrom(cell, cells.arrivalAt(cell), way) & ~HALT; rest; rest &= rest - 1) {
      const direction = firstOf(rest);
      const offset = offsets[direction];
      const longest = forks[direction] ? 1 : RUN;
      // A move pays for the cell that it enters, which is the one nearer to the goal unless it goes outward.
      const paid = way === FORWARD ? offset : 0;
      let total = cost + map.costAt(cell + paid) * lengths[direction];
      for (let at = cell + offset, run = 1; total <= limit && cells.offer(at, total, direction); at += offset, run++) {
        if (run === longest || !cells.isPlain(at, direction, way)) {
          frontier.push(total, at);
          break;
        }
        total += map.costAt(at + paid) * lengths[direction];
      }
    }
  }
  const margin = RUN * (map.cols + 1);
  return [Math.max(first - margin, 0), Math.min(last + margin, map.values.length - 1)];
}

export function flowField(
  map: CostMap,
  frontier: BucketQueue,
  goals: Int32Array,
  limit: number,
  way: number,
): FlowField {
  const { rows, cols, cells } = map;
  const costs = allocate(Float32Array, rows * cols).fill(Infinity);
  const directions = allocate(Int8Array, rows * cols).fill(-1);
  // A sum that rounding has put just past the limit is still within it.
  const [first, last] = spread(map, frontier, goals, limit / CHEAPER, way);
  cells.copyReached(first, last, costs, directions);
  return withNext({ rows, cols }, costs, directions);
}

/** Apart from the search, so that a field does not keep its router alive. */
function withNext(size: Size, costs: Float32Array, directions: Int8Array): FlowField {
  function next(place: Place): Place | null {
    const direction = directions[indexOfPlace("place", place, size)];
    return direction < 0 ? null : { row: place.row + ROW_STEPS[direction], col: place.col + COL_STEPS[direction] };
  }
  return { costs, directions, next };
}
