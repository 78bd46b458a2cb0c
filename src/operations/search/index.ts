import { asSigned, cloneBoard } from "../../board/board";
import {
  checkAnyBoard,
  checkInteger,
  checkOutArray,
  indexOfPlace,
  indicesOfPlaces,
  invalidArgument,
} from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Match } from "../../board/types";
import { type AnyBoard, MAX_CELLS, type Place, placeOf } from "../../board/types";
import { checkHeap, PLACE_BYTES } from "../../host/heap";
import { allocate, mayOverlap } from "../../host/memory";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { checkOpen, hasValue, valueSetOf } from "../match";
import { type NeighborOptions, topologyOf } from "../topology";
import { pathDriver, stepsDriver } from "./driver";
import { measureSteps, shortestPath } from "./plain";
import type { Terrain } from "./types";

const STEPS: Kernel<typeof measureSteps> = { plain: measureSteps, driver: stepsDriver };
const PATH: Kernel<typeof shortestPath> = { plain: shortestPath, driver: pathDriver };

export interface PathOptions extends NeighborOptions {
  /** The open cells; by default, those with the value of the first start. */
  through?: Match;
}

export interface DistanceOptions extends PathOptions {
  /** The most moves to make. */
  limit?: number;
  /** An array with one entry for each cell, to reuse for `steps`. */
  out?: Int32Array;
}

export interface Distances {
  /** Each cell's fewest moves from the nearest start, or −1 where there is no way within `limit`. */
  steps: Int32Array;
  /** How many cells have a way, the starts among them. */
  reached: number;
  /** Of the cells with the most steps, the first in row-major order. */
  farthest: Place & { steps: number };
}

function terrainOf(board: AnyBoard, starts: Int32Array, options: PathOptions): Terrain {
  const { connectivity, wrap } = topologyOf(options, 4);
  const { through: match = board.cells[starts[0]] } = options;
  const through = valueSetOf("through", match, board);
  for (const start of starts) checkOpen(board, start, through);
  return { connectivity, wrap, through };
}

/** The cells of a shortest path, by their index. */
export function pathCells(board: AnyBoard, start: Place, goal: Place, options: PathOptions): Int32Array | undefined {
  checkAnyBoard(board);
  const from = indexOfPlace("start", start, board);
  const to = indexOfPlace("goal", goal, board);
  const terrain = terrainOf(
    board,
    Int32Array.of(from),
    checkOptions("findPath", options, ["through", "connectivity", "wrap"]),
  );
  return hasValue(terrain.through, board.cells[to]) ? runKernel(PATH, asSigned(board), from, to, terrain) : undefined;
}

/** Each cell's fewest moves from one place, or from the nearest of several. A diagonal move may pass between two walls. */
export function distances(board: AnyBoard, from: Place | readonly Place[], options: DistanceOptions = {}): Distances {
  checkAnyBoard(board);
  const starts = indicesOfPlaces("from", from, board);
  if (starts.length === 0) throw invalidArgument("from", "{ row, col }, or an array of one or more", from);
  const checked = checkOptions("distances", options, ["through", "connectivity", "wrap", "limit", "out"]);
  const terrain = terrainOf(board, starts, checked);
  const { limit = Infinity, out } = checked;
  if (limit !== Infinity) checkInteger("limit", limit, 0);
  if (out !== undefined) checkOutArray(out, "Int32Array", board.cells.length, board);
  const steps = out ?? allocate(Int32Array, board.cells.length);
  const { reached, level, farthest } = runKernel(
    STEPS,
    asSigned(mayOverlap(steps, board.cells) ? cloneBoard(board) : board),
    starts,
    terrain,
    Math.min(limit, MAX_CELLS),
    steps,
  );
  return { steps, reached, farthest: { ...placeOf(farthest, board.cols), steps: level } };
}

/** A shortest path, with both its ends; or `null` if there is none, or the goal is not open. */
export function findPath(board: AnyBoard, start: Place, goal: Place, options: PathOptions = {}): Place[] | null {
  const cells = pathCells(board, start, goal, options);
  if (!cells) return null;
  const { length } = cells;
  checkHeap({ bytes: length * PLACE_BYTES, items: length }, () => [
    `a path of ${length} places`,
    "use distances, which gives a typed array",
  ]);
  const path = new Array<Place>(length);
  for (let step = 0; step < length; step++) path[step] = placeOf(cells[step], board.cols);
  return path;
}
