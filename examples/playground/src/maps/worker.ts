import { transfer } from "comlink";
import { type Board, cloneBoard, type RegionMeasures } from "gridblast";
import type { BoardFormat } from "gridblast/files";
import { boundsOf, liesOn } from "../shell/bounds";
import { distinctColor } from "../shell/colors";
import type { Cell } from "../shell/cursor";
import { ENGINES, timed } from "../shell/engines";
import { counted, grouped, placeOf, shapeOf } from "../shell/words";
import type { Snapshot, SnapshotRequest } from "../viewport/snapshot";
import { detailsOf } from "../viewport/stroke";
import { expose } from "../work/expose";
import type { Model, Report } from "../work/model";
import { canUndo, type Doc, type Marking, marked, type Painting, painted, undone } from "./doc";
import { asFirstRead } from "./first-reading";
import { listed, valuesNamed } from "./legend";
import { distanceColors, groundColors, type Layer, paintFor, snapshotOf } from "./look";
import { largestLabels, type Measures, measuresOf } from "./measures";
import { fileOf } from "./saving";
import { fromCave, fromFile, type Source } from "./source";
import { paintOn, type Terrain, terrainOf, WALL } from "./terrain";
import { connectivityOf, Traveller, through, type Way } from "./travel";

/** What a tool found. */
export type Finding =
  | { kind: "map"; values: string; notes: readonly string[]; doubt?: readonly string[] }
  | { kind: "wall" | "start" | "painted" | "no path" }
  | { kind: "fill"; size: number }
  | { kind: "regions"; count: number; largest: Measures[] }
  | { kind: "region"; region: Measures }
  | { kind: "distances"; reached: number; farthest: Cell; most: number; isInSteps: boolean }
  | { kind: "path"; steps: number; cost?: number; corners: Cell[] };

export interface State extends Report<Doc> {
  open: number;
  finding: Finding;
}

/** All that follows from a `doc`. */
interface Survey {
  doc: Doc & Required<Marking>;
  readonly source: Source;
  readonly terrain: Terrain;
  readonly traveller: Traveller;
  /** The terrain with its fills. */
  readonly filled: Board;
  readonly open: number;
}

function cornersOf(path: readonly Cell[]): Cell[] {
  return path.filter(({ row, col }, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || before.row + after.row !== 2 * row || before.col + after.col !== 2 * col;
  });
}

export class Surveyor implements Model<Doc, State> {
  private map!: Survey;
  /** Labels or distances, shown in place of the ground. */
  private layer: (Layer & { measures?: RegionMeasures }) | undefined;

  async load(doc: Doc, file?: Blob): Promise<State> {
    const { wasm } = ENGINES;
    const { source, past, reading } = doc;
    if (typeof source !== "string") return this.survey(fromCave(wasm, source), doc);
    const read = await fromFile(wasm, reading ? (file as Blob) : await asFirstRead(file as Blob), !past);
    const isNew = past !== undefined && doc.walls === undefined;
    return this.survey(read, isNew ? { ...doc, costs: read.costs, isInDoubt: read.doubt !== undefined } : doc);
  }

  /** Settles the doubt, which is nothing to undo. */
  answer(marking: Marking): State {
    return this.survey(this.map.source, { ...this.map.doc, ...marking, isInDoubt: false });
  }

  /** Fills that now start in a wall come back with walls that leave them open. */
  mark(marking: Required<Marking>): State {
    const { source, doc } = this.map;
    if (doc.isInDoubt) return this.answer(marking);
    return this.survey(source, marking.walls === doc.walls && marking.costs === doc.costs ? doc : marked(doc, marking));
  }

  swap(): State {
    const { source, doc } = this.map;
    const walls = valuesNamed(source, doc.walls, "Walls");
    const others = source.values.filter((value) => !walls.includes(value));
    return this.mark({ walls: listed(source, others), costs: doc.costs });
  }

  undo(): State {
    return { ...this.survey(this.map.source, undone(this.map.doc)), loss: "undoes" };
  }

  paint(painting: Painting): State {
    const { source, terrain, traveller } = this.map;
    const doc = { ...this.map.doc, ...painted(this.map.doc, painting) };
    const lacksSwamp = painting.kind === "swamp" && terrain.costs.every((cost) => cost <= 1 || cost === Infinity);
    if (lacksSwamp) this.survey(source, doc);
    else {
      paintOn(terrain, painting, (...change) => traveller.set(...change));
      this.refill({ doc, source, terrain, traveller });
    }
    return this.changed({ kind: "painted" });
  }

  /** Shows the ground alone. With a cell, that is where a path is to start. */
  plain(cell?: Cell): State {
    if (cell && this.isWall(cell)) return this.state({ kind: "wall" });
    this.layer = undefined;
    return this.state({ kind: "start" });
  }

  fill(way: Way, cell: Cell): State {
    if (this.isWall(cell)) return this.state({ kind: "wall" });
    const { filled, doc } = this.map;
    const connectivity = connectivityOf(way);
    const [{ size }, ms] = timed(() =>
      ENGINES[way.backend].floodFill(filled, cell.row, cell.col, paintFor(doc.fills.length), {
        through,
        connectivity,
      }),
    );
    this.map.doc = { ...doc, fills: [...doc.fills, { ...cell, connectivity }] };
    this.layer = undefined;
    return { ...this.changed({ kind: "fill", size }), ms };
  }

  regions(way: Way): State {
    const { labelRegions, measureRegions } = ENGINES[way.backend];
    const { board } = this.map.terrain;
    const options = { through, connectivity: connectivityOf(way) };
    const [[{ labels }, measures], ms] = timed(
      () => [labelRegions(board, options), measureRegions(board, options)] as const,
    );
    this.layer = { cells: labels, palette: distinctColor, measures };
    const largest = largestLabels(measures).map((label) => measuresOf(measures, label));
    return { ...this.state({ kind: "regions", count: measures.count, largest }), ms };
  }

  regionAt(way: Way, cell: Cell): State {
    if (!this.layer?.measures) this.regions(way);
    if (this.isWall(cell) || !this.layer?.measures) return this.state({ kind: "wall" });
    const { cells, measures } = this.layer;
    return this.state({ kind: "region", region: measuresOf(measures, cells[this.indexOf(cell)]) });
  }

  distances(way: Way, from: Cell): State {
    if (this.isWall(from)) return this.state({ kind: "wall" });
    const [{ costs, ...found }, ms] = timed(() => this.map.traveller.reach(way, from));
    this.layer = { cells: costs, palette: distanceColors(found.most) };
    return { ...this.state({ kind: "distances", ...found, isInSteps: costs instanceof Int32Array }), ms };
  }

  path(way: Way, from: Cell, to: Cell): State {
    if (this.isWall(from) || this.isWall(to)) return this.state({ kind: "wall" });
    const [route, ms] = timed(() => this.map.traveller.route(way, from, to));
    if (!route) return { ...this.state({ kind: "no path" }), ms };
    const { path, cost } = route;
    return { ...this.state({ kind: "path", steps: path.length - 1, cost, corners: cornersOf(path) }), ms };
  }

  save(format: BoardFormat): Uint8Array {
    const { source, doc, terrain } = this.map;
    return fileOf(ENGINES.wasm, source, doc, terrain, format);
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    const { filled, terrain } = this.map;
    if (!liesOn(boundsOf(filled), request.view)) return undefined;
    const snapshot = snapshotOf(filled, this.layer ?? { ...filled, palette: groundColors(terrain.costs) }, request);
    return transfer(snapshot, [snapshot.picture.data.buffer]);
  }

  private survey(source: Source, given: Doc): State {
    const doc = { ...given, walls: given.walls ?? source.walls, costs: given.costs ?? "" };
    const terrain = terrainOf(ENGINES.wasm, source, doc);
    this.refill({ doc, source, terrain, traveller: new Traveller(terrain) });
    const doubt = doc.isInDoubt ? source.doubt : undefined;
    return this.changed({ kind: "map", values: listed(source, source.values), notes: source.notes, doubt });
  }

  private refill(map: Omit<Survey, "filled" | "open">): void {
    const { wasm } = ENGINES;
    const filled = cloneBoard(map.terrain.board);
    this.map = { ...map, filled, open: wasm.countCells(filled, through) };
    this.layer = undefined;
    for (const [index, { connectivity, ...cell }] of map.doc.fills.entries()) {
      if (!this.isWall(cell)) wasm.floodFill(filled, cell.row, cell.col, paintFor(index), { through, connectivity });
    }
  }

  private indexOf({ row, col }: Cell): number {
    return row * this.map.filled.cols + col;
  }

  private isWall(cell: Cell): boolean {
    return this.map.filled.cells[this.indexOf(cell)] === WALL;
  }

  private changed(finding: Finding): State {
    const { doc, filled, open } = this.map;
    const { source, fills, paintings = [], walls, costs } = doc;
    const isFile = typeof source === "string";
    const name = isFile ? source : `Cave ${source.seed % 10_000}`;
    const title = `${name}, ${counted(fills.length, "fill")}, ${shapeOf(filled)}, ${grouped(open)} open`;
    const last = fills.at(-1);
    const details = [
      ...detailsOf(paintings),
      `walls ${walls}`,
      `costs ${costs || "of 1"}`,
      last ? `last filled at ${placeOf(last)}` : "",
    ];
    const isUntouched = !canUndo(doc);
    return { ...this.state(finding), work: { doc, title, details, isOwn: isFile || !isUntouched, isUntouched } };
  }

  private state(finding: Finding): State {
    const { filled, open } = this.map;
    return { rows: filled.rows, cols: filled.cols, open, finding };
  }
}

expose(new Surveyor());
