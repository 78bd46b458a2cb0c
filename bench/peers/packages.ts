// Packages from npm, each on the data that it works with. Converting to and from that is not timed.
import { createRequire } from "node:module";
import PF from "pathfinding";
import { inferSchema, initParser } from "udsv";
import { type Board, fromRows, type Picture, type Place, toRows } from "../../dist/index.js";
import { OPEN } from "../boards";
import type { Contender } from "../contender";

interface Automaton {
  readonly array: { readonly data: Uint8Array };
  setRule(rule: string): void;
  iterate(generations: number): void;
}

const require: NodeJS.Require = createRequire(import.meta.url);
// q-floodfill's bundle expects a browser's global.
Object.assign(globalThis, { window: globalThis });
const { default: FloodFill }: typeof import("q-floodfill") = require("q-floodfill");
const CellularAutomata: new (shape: number[]) => Automaton = require("cellular-automata");

export function qFillImage({ data, width, height }: Picture, x: number, y: number, tolerance: number): Contender {
  const image: ImageData = { width, height, data: data.slice(), colorSpace: "srgb" };
  return {
    prepare: (): void => image.data.set(data),
    run: (): void => new FloodFill(image).fill("rgba(255, 0, 0, 1)", x, y, tolerance),
    result: (): Uint8ClampedArray => image.data,
  };
}

/** One generation of B3/S23, with dead edges. */
export function automatonStep({ rows, cols, cells }: Board): Contender {
  const automaton = new CellularAutomata([rows, cols]);
  automaton.setRule("23/3");
  return {
    prepare: (): void => automaton.array.data.set(cells),
    run: (): void => automaton.iterate(1),
    result: (): Uint8Array => automaton.array.data,
  };
}

/** From a string that is already decoded, to arrays of numbers. */
export function readCsv(file: Uint8Array): Contender {
  const text = new TextDecoder().decode(file);
  let rows: number[][] = [];
  return {
    run(): void {
      rows = initParser(inferSchema(text, { header: () => [] })).typedArrs<number[]>(text);
    },
    result: (): Int8Array => fromRows(rows).cells,
  };
}

/** The pathfinding package's A*, on a grid that is made afresh outside the timing. */
export function aStar(board: Board, start: Place, goal: Place): Contender {
  const walls = toRows(board).map((row) => row.map((cell) => Number(cell !== OPEN)));
  let grid: PF.Grid;
  let length = 0;
  return {
    prepare(): void {
      grid = new PF.Grid(walls);
    },
    run(): void {
      length = new PF.AStarFinder().findPath(start.col, start.row, goal.col, goal.row, grid).length;
    },
    result: (): Int32Array => Int32Array.of(length),
  };
}

/** Its A* with 8 neighbours and no cut corner. It needs a fresh grid for each query, which is not timed. */
export function octileRoutes(board: Board, queries: [Place, Place][]): Contender {
  const grid = new PF.Grid(toRows(board).map((row) => row.map((cell) => Number(cell !== OPEN))));
  const finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  const costs = new Int32Array(queries.length);
  function run(): number {
    let ms = 0;
    for (const [index, [start, goal]] of queries.entries()) {
      const fresh = grid.clone();
      const began = performance.now();
      const path = finder.findPath(start.col, start.row, goal.col, goal.row, fresh);
      ms += performance.now() - began;
      costs[index] = Math.round(
        1000 * path.slice(1).reduce((sum, [x, y], step) => sum + Math.hypot(x - path[step][0], y - path[step][1]), 0),
      );
    }
    return ms;
  }
  return { run, timesItself: true, calls: queries.length, result: (): Int32Array => costs };
}
