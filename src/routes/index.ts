import { asSigned } from "../board/board";
import {
  checkAnyBoard,
  checkBoolean,
  checkChoice,
  checkInteger,
  checkPlace,
  indexOfPlace,
  indicesOfPlaces,
  invalidArgument,
  leastValueOf,
} from "../board/checks";
import { checkOptions } from "../board/options";
import type { AnyBoard, Connectivity, Match, Place } from "../board/types";
import { GridError } from "../errors/grid-error";
import { copyCells } from "../host/memory";
import { valuesIn } from "../operations/cells";
import { BucketQueue } from "./bucket-queue";
import { Components } from "./components";
import { CostMap } from "./cost-map";
import { type Costs, pricingOf } from "./costs";
import { type FlowField, flowField } from "./field";
import { BACKWARD, FORWARD, type MoveRules } from "./moves";
import { RouteSearch } from "./search";
import { type Route, trace } from "./trace";

/** At 29 bytes each, these take under 4 GiB. */
const MAX_ROUTER_CELLS: number = 2 ** 27;

export interface RouterOptions {
  /** The open cells, each of cost 1. */
  through?: Match;
  /** Instead of `through`. A function is asked once about each value that occurs. */
  costs?: Costs;
  /** 4 by default. */
  connectivity?: Connectivity;
  /** What a diagonal move multiplies the cost by: from 1 to 2, and √2 by default. */
  diagonalCost?: number;
  /** How many of the two cells beside a diagonal move may be walls; 0 by default. */
  corners?: 0 | 1 | 2;
}

export interface RouteOptions {
  /** Replaces a goal that cannot be reached by the reachable cell nearest to it in a straight line. */
  nearest?: boolean;
}

export interface FieldOptions {
  /** The greatest cost to look for. */
  limit?: number;
  /** Gives the costs of the ways from those places instead, as for how far a unit can move. Directions still lead to them. */
  outward?: boolean;
}

/** A copy of a map, prepared for many queries. Its functions do not use `this`. */
export interface Router {
  /** A cheapest route, or `null`. The start may be a wall, since it is never entered. */
  route(start: Place, goal: Place, options?: RouteOptions): Route | null;
  /** The way to the cheapest of some goals from every cell. */
  field(goals: Place | readonly Place[], options?: FieldOptions): FlowField;
  /** Changes a cell for later queries. */
  set(row: number, col: number, value: number): void;
}

function rulesOf({ connectivity = 4, diagonalCost = Math.SQRT2, corners = 0 }: RouterOptions): MoveRules {
  checkChoice("connectivity", connectivity, [4, 8]);
  if (typeof diagonalCost !== "number" || !(diagonalCost >= 1 && diagonalCost <= 2))
    throw invalidArgument("diagonalCost", "a number from 1 to 2", diagonalCost);
  checkChoice("corners", corners, [0, 1, 2]);
  return { connectivity, diagonalCost, corners };
}

/** Prepares a copy of a map for many routes and flow fields. */
export function createRouter(board: AnyBoard, options: RouterOptions = {}): Router {
  checkAnyBoard(board);
  const checked = checkOptions("createRouter", options, [
    "through",
    "costs",
    "connectivity",
    "diagonalCost",
    "corners",
  ]);
  const rules = rulesOf(checked);
  const costOf = pricingOf(board, checked.through, checked.costs);
  if (board.cells.length > MAX_ROUTER_CELLS) {
    const message = `a ${board.rows}×${board.cols} map is past a router's limit of ${MAX_ROUTER_CELLS} cells`;
    throw new GridError("TOO_LARGE", message, { advice: "findPath and distances take any board" });
  }
  const least = leastValueOf(board);
  const values = new Uint8Array(copyCells(asSigned(board).cells).buffer);
  const map = new CostMap(
    board,
    values,
    rules,
    valuesIn(board).map((value) => [value, costOf(value)]),
  );
  const components = new Components(map);
  const frontier = new BucketQueue();
  const search = new RouteSearch(map, frontier);

  function between(start: number, goal: number): Route | null {
    if (start !== goal && !components.around(start).includes(components.at(goal))) return null;
    if (search.run(start, goal)) return trace(map, start, goal);
    components.split(start);
    return null;
  }

  /** Of cells that are equally near, the cheapest. If one proves to be cut off, the components are right the next time. */
  function toNearest(start: number, goal: number): Route {
    const routes = components.nearestTo(goal, start).flatMap((cell) => between(start, cell) ?? []);
    return routes.sort((a, b) => a.cost - b.cost)[0] ?? toNearest(start, goal);
  }

  return {
    route(start: Place, goal: Place, given: RouteOptions = {}): Route | null {
      const from = indexOfPlace("start", start, map);
      const to = indexOfPlace("goal", goal, map);
      const { nearest = false } = checkOptions("a router's route", given, ["nearest"]);
      checkBoolean("nearest", nearest);
      return nearest ? toNearest(from, to) : between(from, to);
    },
    field(goals: Place | readonly Place[], given: FieldOptions = {}): FlowField {
      const cells = indicesOfPlaces("goals", goals, map);
      const { limit = Infinity, outward = false } = checkOptions("a router's field", given, ["limit", "outward"]);
      checkBoolean("outward", outward);
      if (typeof limit !== "number" || !(limit >= 0)) throw invalidArgument("limit", "a number, 0 or more", limit);
      return flowField(map, frontier, cells, limit, outward ? FORWARD : BACKWARD);
    },
    set(row: number, col: number, value: number): void {
      checkPlace(map, row, col);
      checkInteger("value", value, least, least + 255);
      map.set(row, col, value, map.costs[value & 255] || costOf(value));
      components.update(row * map.cols + col);
    },
  };
}
