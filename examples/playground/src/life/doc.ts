// Where a run starts from, and the way from there to a simulation and back.
import { type Board, type Bounds, createBoard, type Edges, type Engine, type Simulation } from "gridblast";
import { bytesOf, checkArea } from "../work/model";

export const MAX_SIDE = 16384;
/** Room around a pattern that moves from the endless plane to a grid with edges. */
const MARGIN = 32;

export interface Settings {
  readonly rule: string;
  readonly edges: Edges;
}

export interface Doc {
  readonly name: string;
  /** Random cells; without it, the cells are those of the file. */
  readonly soup?: { readonly side: number; readonly density: number; readonly seed: number };
  /** Without them, the file's own. */
  readonly settings?: Settings;
  /** Where the file's first cell lies on the endless plane. */
  readonly corner?: readonly [top: number, left: number];
  readonly generation: number;
  /** The cells that were then set by hand. */
  readonly edits: [row: number, col: number, state: number][];
}

/** A board and where it lies. */
export interface Cells {
  readonly board: Board;
  readonly corner: readonly [top: number, left: number];
}

export function widened({ top, left, bottom, right }: Bounds, by: number): Bounds {
  return { top: top - by, left: left - by, bottom: bottom + by, right: right + by };
}

export function areaOf({ top, left, bottom, right }: Bounds): number {
  return (bottom - top + 1) * (right - left + 1);
}

export function simulationOf({ life }: Engine, { board, corner }: Cells, settings: Settings): Simulation {
  if (settings.edges !== "grow") return life.create(board, settings);
  const simulation = life.create(createBoard(0, 0), settings);
  if (board.cells.length > 0) simulation.paste(board, ...corner);
  return simulation;
}

/** The whole grid, or all that lives on the endless plane; with room around that if it is to get `edges`. */
export function cellsOf(simulation: Simulation, edges: Edges): Cells {
  if (simulation.edges !== "grow") return { board: simulation.toBoard(), corner: [0, 0] };
  const view = widened(simulation.bounds ?? { top: 0, left: 0, bottom: 0, right: 0 }, edges === "grow" ? 0 : MARGIN);
  checkArea({ rows: view.bottom - view.top + 1, cols: view.right - view.left + 1 }, MAX_SIDE + 2 * MARGIN);
  return { board: simulation.toBoard(view), corner: [view.top, view.left] };
}

/** The simulation, and the size of its grid. */
export async function startOf(
  engine: Engine,
  doc: Doc,
  file?: Blob,
): Promise<[Simulation, rows: number, cols: number]> {
  const { soup, settings, corner = [0, 0] } = doc;
  let start: [Simulation, number, number];
  if (soup) {
    const { side, density, seed } = soup;
    start = [engine.life.create({ rows: side, cols: side }, { ...settings, density, seed }), side, side];
  } else {
    const { board, rule, edges } = engine.life.parse(await bytesOf(file as Blob));
    checkArea(board, MAX_SIDE + 2 * MARGIN);
    start = [simulationOf(engine, { board, corner }, settings ?? { rule, edges }), board.rows, board.cols];
  }
  for (const edit of doc.edits) start[0].set(...edit);
  return start;
}
