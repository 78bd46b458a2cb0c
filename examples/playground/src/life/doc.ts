// Where a run starts from, and the way from there to a simulation and back.
import type { Board, Bounds, Edges, Engine, Simulation, Size } from "gridblast";
import { bytesOf, checkArea } from "../work/model";

/** Room around a pattern that moves from the endless plane to a grid with edges. */
const MARGIN = 32;
export const MAX_SIDE: number = 16384 + 2 * MARGIN;

export interface Settings {
  readonly rule: string;
  readonly edges: Edges;
}

export interface Doc {
  readonly name: string;
  /** Random cells; without it, the cells are those of the file. */
  readonly soup?: { readonly side: number; readonly density: number; readonly seed: number };
  /** Those under which the edits were made. Without them, the file's own. */
  readonly settings?: Settings;
  /** Those that were chosen since. */
  readonly switchedTo?: Settings;
  /** Without it, the file's own. */
  readonly place?: Place;
  readonly generation: number;
  /** The cells that were then set by hand. */
  readonly edits: [row: number, col: number, state: number][];
}

/** Where a board lies on a grid. The endless plane keeps its grid in mind, to go back to. */
interface Place {
  readonly top: number;
  readonly left: number;
  readonly grid: Size;
}

export interface Cells extends Place {
  readonly board: Board;
}

export interface Culture {
  readonly simulation: Simulation;
  readonly grid: Size;
}

export function widened({ top, left, bottom, right }: Bounds, by: number): Bounds {
  return { top: top - by, left: left - by, bottom: bottom + by, right: right + by };
}

export function areaOf({ top, left, bottom, right }: Bounds): number {
  return (bottom - top + 1) * (right - left + 1);
}

/** Where edges would cut cells off, the grid is made larger. */
function cultureOf({ life }: Engine, { board, top, left, grid }: Cells, settings: Settings): Culture {
  function along(first: number, count: number, room: number): [first: number, room: number] {
    if (settings.edges === "grow" || (first >= 0 && first + count <= room && room > 0)) return [first, room];
    const spare = Math.max(MARGIN, Math.ceil((room - count) / 2));
    return [spare, count + 2 * spare];
  }
  const [row, rows] = along(top, board.rows, grid.rows);
  const [col, cols] = along(left, board.cols, grid.cols);
  const simulation = life.create({ rows, cols }, settings);
  if (board.cells.length > 0) simulation.paste(board, row, col);
  return { simulation, grid: { rows, cols } };
}

/** The box around all that lives. */
export function cellsOf({ simulation, grid }: Culture): Cells {
  const view = simulation.bounds ?? { top: 0, left: 0, bottom: 0, right: 0 };
  checkArea({ rows: view.bottom - view.top + 1, cols: view.right - view.left + 1 }, MAX_SIDE);
  return { board: simulation.toBoard(view), top: view.top, left: view.left, grid };
}

/** The same cells on another engine or under other settings; but for dying ones, whose states a new rule may not have. */
export function remade(engine: Engine, culture: Culture, settings: Settings): Culture {
  // Refuses a bad rule before any large board is made.
  const { rule } = engine.life.create({ rows: 1, cols: 1 }, settings);
  const cells = cellsOf(culture);
  if (rule !== culture.simulation.rule) engine.mapCells(cells.board, (state) => state === 1, { out: cells.board });
  return cultureOf(engine, cells, settings);
}

async function sourceOf(engine: Engine, { soup, settings, place }: Doc, file?: Blob): Promise<Culture> {
  if (soup) {
    const grid = { rows: soup.side, cols: soup.side };
    return { simulation: engine.life.create(grid, { ...settings, density: soup.density, seed: soup.seed }), grid };
  }
  const { board, rule, edges } = engine.life.parse(await bytesOf(file as Blob));
  checkArea(board, MAX_SIDE);
  const grid = edges === "grow" ? { rows: 0, cols: 0 } : { rows: board.rows, cols: board.cols };
  // Under B0, all of an endless plane would come alive.
  const own: Settings = { rule, edges: edges === "grow" && /^(B|\d*\/)0/.test(rule) ? "wrap" : edges };
  return cultureOf(engine, { board, top: 0, left: 0, grid, ...place }, settings ?? own);
}

export async function startOf(engine: Engine, doc: Doc, file?: Blob): Promise<Culture> {
  const culture = await sourceOf(engine, doc, file);
  for (const edit of doc.edits) culture.simulation.set(...edit);
  return doc.switchedTo ? remade(engine, culture, doc.switchedTo) : culture;
}
