// A simulation with its grid, and how its cells move under another rule, other edges or another engine.
import type { Bounds, Edges, Engine, Rule, Simulation, Size } from "gridblast";
import { boundsOf, sizeOf, widened } from "../shell/bounds";

/** Room around a pattern that moves from the endless plane to a grid with edges. */
const MARGIN = 32;
/** Cells are copied in squares of this side, and only where something lives. */
const BLOCK = 512;
const MAX_COPIED_SIDE: number = 2 ** 21;
/** How far every rule reaches on the plane. Only HashLife goes further. */
const TILES_REACH: number = 2 ** 31 - 1;
const LEAST_REACH: number = 2 ** 20;

export const NO_GRID: Size = { rows: 0, cols: 0 };
export const ORIGIN: Bounds = { top: 0, left: 0, bottom: 0, right: 0 };

export interface Options {
  readonly rule: Rule;
  readonly edges: Edges;
  readonly generation?: number;
}

export interface Culture {
  readonly simulation: Simulation;
  /** The endless plane keeps its last grid in mind, to go back to. */
  readonly grid: Size;
}

/** The grid; or as much of the endless plane as leaves ample room around `box`. */
export function extentOf({ simulation, grid }: Culture, { top, left, bottom, right }: Bounds): Bounds {
  if (simulation.edges !== "grow") return boundsOf(grid);
  const farthest = Math.max(-top, -left, bottom, right);
  const most = farthest > TILES_REACH ? Number.MAX_SAFE_INTEGER : TILES_REACH;
  const reach = Math.min(Math.max(LEAST_REACH, 8 * farthest), most);
  return { top: -reach, left: -reach, bottom: reach, right: reach };
}

/** An empty culture, and how far cells in `box` must move to lie on it. Where edges would cut them off, its grid is larger. */
export function roomFor({ life }: Engine, box: Bounds, grid: Size, options: Options): [Culture, number, number] {
  function along(first: number, last: number, room: number): [shift: number, room: number] {
    if (options.edges === "grow" || (first >= 0 && last < room)) return [0, room];
    const count = last - first + 1;
    const spare = Math.max(MARGIN, Math.ceil((room - count) / 2));
    return [spare - first, count + 2 * spare];
  }
  const [down, rows] = along(box.top, box.bottom, grid.rows);
  const [across, cols] = along(box.left, box.right, grid.cols);
  return [{ simulation: life.create({ rows, cols }, options), grid: { rows, cols } }, down, across];
}

function* liveBlocks(simulation: Simulation, box: Bounds): Generator<Bounds> {
  const { rows, cols } = sizeOf(box);
  if (Math.max(rows, cols) > MAX_COPIED_SIDE) throw new Error("The pattern is too vast for this rule and these edges.");
  const [height, width] = [rows, cols].map((cells) => Math.ceil(cells / BLOCK));
  const view = { ...box, bottom: box.top + height * BLOCK - 1, right: box.left + width * BLOCK - 1 };
  const palette = (state: number): string => (state === 0 ? "#000" : "#fff");
  // A view cannot pass a grid's edge, and a grid has few enough blocks to copy them all.
  const map = simulation.edges === "grow" ? simulation.toRGBA({ view, width, height, palette }).data : undefined;
  for (let index = 0; index < width * height; index++) {
    if (map?.[4 * index] === 0) continue;
    const [top, left] = [box.top + BLOCK * Math.floor(index / width), box.left + BLOCK * (index % width)];
    yield widened({ top, left, bottom: top + BLOCK - 1, right: left + BLOCK - 1 }, 0, box);
  }
}

function dropsStates({ states, rule }: Simulation, options: Options): boolean {
  return states > 2 && options.rule.name !== rule;
}

/** As `remade`, but onto `grid` or a larger one. */
export function copied(engine: Engine, { simulation, grid }: Culture, options: Options): Culture {
  const box = simulation.bounds ?? ORIGIN;
  const [culture, down, across] = roomFor(engine, box, grid, { ...options, generation: simulation.generation });
  for (const block of liveBlocks(simulation, box)) {
    const board = simulation.toBoard(block);
    if (dropsStates(simulation, options)) engine.mapCells(board, (state) => state === 1, { out: board });
    culture.simulation.paste(board, block.top + down, block.left + across);
  }
  return culture;
}

/** The same cells and generation; but under another rule only the live ones, since it has other states. */
export function remade(engine: Engine, culture: Culture, options: Options): Culture {
  const { simulation, grid } = culture;
  const getsEdges = simulation.edges === "grow" && options.edges !== "grow";
  if (getsEdges || dropsStates(simulation, options)) return copied(engine, culture, options);
  return { simulation: engine.life.create(simulation, options), grid };
}
