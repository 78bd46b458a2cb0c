import { expose } from "comlink";
import {
  type Backend,
  type Board,
  type BoardOf,
  type Bounds,
  type Connectivity,
  createBoard,
  type Palette,
  type RegionMeasures,
} from "gridblast";
import type { Cell } from "../shell/cursor";
import { ENGINES, timed } from "../shell/engines";
import { shapeOf } from "../shell/words";
import { type Snapshot, type SnapshotRequest, takeSnapshot } from "../viewport/snapshot";
import { bytesOf, type Model, type Report } from "../work/model";
import { labelColor, paintFor, stepColors, terrainColor, WALL_STEPS } from "./look";
import { cave, fromFile, type Source, terrainOf, WALL } from "./terrain";

const LISTED_REGIONS = 5;

export interface Doc {
  /** A cave, or the name of the file. */
  readonly source: { side: number; seed: number } | string;
  /** Without it, a guess. */
  readonly walls?: string;
  readonly fills: (Cell & { connectivity: Connectivity })[];
}

/** How a search is to be made. */
export interface Way {
  readonly backend: Backend;
  readonly connectivity: Connectivity;
}

export interface Measures extends Bounds {
  readonly label: number;
  readonly size: number;
  readonly centre: Cell;
}

/** What a tool found. */
export type Finding =
  | { kind: "map"; walls: string; values: string; notes: readonly string[] }
  | { kind: "wall" | "start" | "no path" }
  | { kind: "fill"; size: number }
  | { kind: "regions"; count: number; largest: Measures[] }
  | { kind: "region"; region: Measures }
  | { kind: "distances"; reached: number; farthest: Cell & { steps: number } }
  | { kind: "path"; steps: number; corners: Cell[] };

export interface State extends Report<Doc> {
  open: number;
  finding: Finding;
}

const through = (value: number): boolean => value !== WALL;

function measuresOf(all: RegionMeasures, label: number): Measures {
  const { sizes, top, left, bottom, right, meanRow, meanCol } = all;
  const centre = { row: Math.round(meanRow[label]), col: Math.round(meanCol[label]) };
  return {
    label,
    size: sizes[label],
    top: top[label],
    left: left[label],
    bottom: bottom[label],
    right: right[label],
    centre,
  };
}

function largestLabels({ count, sizes }: RegionMeasures): number[] {
  let best: number[] = [];
  for (let label = 1; label <= count; label++) {
    if (best.length === LISTED_REGIONS && sizes[label] <= sizes[best[LISTED_REGIONS - 1]]) continue;
    best = [...best, label].sort((a, b) => sizes[b] - sizes[a]).slice(0, LISTED_REGIONS);
  }
  return best;
}

function cornersOf(path: readonly Cell[]): Cell[] {
  return path.filter(({ row, col }, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || before.row + after.row !== 2 * row || before.col + after.col !== 2 * col;
  });
}

export class Surveyor implements Model<Doc, State> {
  private doc: Doc = { source: "", fills: [] };
  private source: Source | undefined;
  private terrain: Board = createBoard(1, 1);
  private open: number = 0;
  /** Labels or steps, shown in place of the terrain. */
  private layer: { board: BoardOf<Int32Array>; palette: Palette; measures?: RegionMeasures } | undefined;

  async load(doc: Doc, file?: Blob): Promise<State> {
    const { wasm } = ENGINES;
    const source =
      typeof doc.source === "string"
        ? await fromFile(wasm, await bytesOf(file as Blob))
        : cave(wasm, doc.source.side, doc.source.seed);
    return this.survey(source, doc);
  }

  /** Fills that now start in a wall come back with walls that leave them open. */
  setWalls(walls: string): State {
    return this.survey(this.source as Source, { ...this.doc, walls });
  }

  /** Shows the terrain alone. With a cell, that is where a path is to start. */
  plain(cell?: Cell): State {
    if (cell && this.isWall(cell)) return this.state({ kind: "wall" });
    this.layer = undefined;
    return this.state({ kind: "start" });
  }

  fill({ backend, connectivity }: Way, cell: Cell): State {
    if (this.isWall(cell)) return this.state({ kind: "wall" });
    const paint = paintFor(this.doc.fills.length);
    const [{ size }, ms] = timed(() =>
      ENGINES[backend].floodFill(this.terrain, cell.row, cell.col, paint, { through, connectivity }),
    );
    this.doc.fills.push({ ...cell, connectivity });
    this.layer = undefined;
    return { ...this.changed({ kind: "fill", size }), ms };
  }

  regions({ backend, connectivity }: Way): State {
    const { labelRegions, measureRegions } = ENGINES[backend];
    const options = { through, connectivity };
    const [[{ labels }, measures], ms] = timed(
      () => [labelRegions(this.terrain, options), measureRegions(this.terrain, options)] as const,
    );
    this.layer = { board: { ...this.terrain, cells: labels }, palette: labelColor, measures };
    const largest = largestLabels(measures).map((label) => measuresOf(measures, label));
    return { ...this.state({ kind: "regions", count: measures.count, largest }), ms };
  }

  regionAt(way: Way, cell: Cell): State {
    if (!this.layer?.measures) this.regions(way);
    if (this.isWall(cell) || !this.layer?.measures) return this.state({ kind: "wall" });
    const { board, measures } = this.layer;
    return this.state({ kind: "region", region: measuresOf(measures, board.cells[cell.row * board.cols + cell.col]) });
  }

  distances({ backend, connectivity }: Way, from: Cell): State {
    if (this.isWall(from)) return this.state({ kind: "wall" });
    const { terrain } = this;
    const [{ steps, reached, farthest }, ms] = timed(() =>
      ENGINES[backend].distances(terrain, from, { through, connectivity }),
    );
    for (let index = 0; index < steps.length; index++) if (terrain.cells[index] === WALL) steps[index] = WALL_STEPS;
    this.layer = { board: { ...terrain, cells: steps }, palette: stepColors(farthest.steps) };
    return { ...this.state({ kind: "distances", reached, farthest }), ms };
  }

  path({ backend, connectivity }: Way, from: Cell, to: Cell): State {
    if (this.isWall(from) || this.isWall(to)) return this.state({ kind: "wall" });
    const [path, ms] = timed(() => ENGINES[backend].findPath(this.terrain, from, to, { through, connectivity }));
    return {
      ...this.state(path ? { kind: "path", steps: path.length - 1, corners: cornersOf(path) } : { kind: "no path" }),
      ms,
    };
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    const { board, palette } = this.layer ?? { board: this.terrain, palette: terrainColor };
    return takeSnapshot(board, palette, request);
  }

  private survey(source: Source, doc: Doc): State {
    const { wasm } = ENGINES;
    const { walls = source.walls } = doc;
    this.terrain = terrainOf(wasm, source, walls);
    this.source = source;
    this.doc = doc;
    this.layer = undefined;
    this.open = wasm.countCells(this.terrain, through);
    for (const [index, { connectivity, ...cell }] of doc.fills.entries()) {
      if (!this.isWall(cell))
        wasm.floodFill(this.terrain, cell.row, cell.col, paintFor(index), { through, connectivity });
    }
    return this.changed({ kind: "map", walls, values: source.values, notes: source.notes });
  }

  private isWall({ row, col }: Cell): boolean {
    return this.terrain.cells[row * this.terrain.cols + col] === WALL;
  }

  private changed(finding: Finding): State {
    const { doc } = this;
    const isFile = typeof doc.source === "string";
    const title = `${isFile ? doc.source : "A cave"}, ${shapeOf(this.terrain)}`;
    return { ...this.state(finding), work: { doc, title, isOwn: isFile || doc.fills.length > 0 } };
  }

  private state(finding: Finding): State {
    return { rows: this.terrain.rows, cols: this.terrain.cols, open: this.open, finding };
  }
}

expose(new Surveyor());
