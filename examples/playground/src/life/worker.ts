import { expose, transfer } from "comlink";
import type { Backend, Bounds, Simulation, Size } from "gridblast";
import { stepParallel } from "gridblast/parallel";
import type { Cell } from "../shell/cursor";
import { ENGINES } from "../shell/engines";
import { liesOn, type Snapshot, type SnapshotRequest } from "../viewport/snapshot";
import type { Model, Report } from "../work/model";
import { areaOf, type Culture, cellsOf, type Doc, MAX_SIDE, remade, type Settings, startOf, widened } from "./doc";
import { pictureOf } from "./look";

/** How much of the endless plane the camera can reach. Its row and column 0 lie in the middle. */
const PLANE_SIDE: number = 2 ** 21;
const HOME_MARGIN = 20;
/** Past this, a run that is drawn on takes too long to write out. */
const MAX_KEPT_POPULATION = 2_000_000;

export interface State extends Report<Doc>, Settings {
  generation: number;
  population: number;
  /** The grid's cells, or on the endless plane those of the box around all life. */
  area: number;
}

export class Dish implements Model<Doc, State> {
  private doc: Doc = { name: "", generation: 0, edits: [] };
  private backend: Backend = "wasm";
  private culture: Culture = {
    simulation: ENGINES.reference.life.create({ rows: 1, cols: 1 }),
    grid: { rows: 1, cols: 1 },
  };
  /** The generations before the simulation's own. */
  private earlier: number = 0;
  private isUnkept: boolean = false;
  private density: number = 0;

  async load(doc: Doc, file?: Blob): Promise<State> {
    this.culture = await startOf(ENGINES.wasm, doc, file);
    this.backend = "wasm";
    this.doc = doc;
    this.earlier = doc.generation;
    this.isUnkept = false;
    return this.changed();
  }

  /** Runs on threads where the page is isolated, and on this one where it is not. */
  async run(backend: Backend, generations: number): Promise<State> {
    if (backend !== this.backend) this.remake(backend, this.settings);
    const start = performance.now();
    await stepParallel(this.simulation, generations);
    const ms = performance.now() - start;
    return { ...this.state(), ms };
  }

  /** Sets cells alive or dead; with no `state`, to the opposite of what they are. */
  draw(cells: readonly Cell[], state?: number): State {
    const hasRun = this.generation !== this.doc.generation;
    const branches = hasRun && this.isOwn;
    const file = hasRun || this.doc.switchedTo ? this.startHere() : undefined;
    for (const cell of cells) {
      const [row, col] = [cell.row - this.shift, cell.col - this.shift];
      const value = state ?? Number(this.simulation.get(row, col) !== 1);
      this.simulation.set(row, col, value);
      if (!this.isUnkept) this.doc.edits.push([row, col, value]);
    }
    return this.isUnkept ? this.state() : { ...this.changed(file), branches };
  }

  /** The run goes on under the new settings, and its start gets them too. */
  configure(backend: Backend, wanted: Settings): State {
    this.remake(backend, wanted);
    const { settings } = this;
    this.doc = this.isOwn ? { ...this.doc, switchedTo: settings } : { ...this.doc, settings };
    return this.changed();
  }

  save(): Blob {
    return new Blob([ENGINES.wasm.life.formatBytes(this.simulation) as Uint8Array<ArrayBuffer>]);
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    if (!liesOn(this.shown, request.view)) return undefined;
    const picture = pictureOf(this.simulation, this.density, { ...request, view: this.moved(request.view, -1) });
    return transfer({ view: request.view, picture }, [picture.data.buffer]);
  }

  private get simulation(): Simulation {
    return this.culture.simulation;
  }

  private get settings(): Settings {
    return { rule: this.simulation.rule, edges: this.simulation.edges };
  }

  private get generation(): number {
    return this.earlier + this.simulation.generation;
  }

  private get isOwn(): boolean {
    return !this.doc.soup || this.doc.edits.length > 0;
  }

  private get shift(): number {
    return this.simulation.edges === "grow" ? PLANE_SIDE / 2 : 0;
  }

  private get shown(): Size {
    return this.shift > 0 ? { rows: PLANE_SIDE, cols: PLANE_SIDE } : this.culture.grid;
  }

  /** From the simulation's rows and columns to the camera's (1), or back (-1). */
  private moved({ top, left, bottom, right }: Bounds, way: number): Bounds {
    const by = way * this.shift;
    return { top: top + by, left: left + by, bottom: bottom + by, right: right + by };
  }

  private remake(backend: Backend, settings: Settings): void {
    const { generation } = this;
    this.culture = remade(ENGINES[backend], this.culture, settings);
    this.earlier = generation;
    this.backend = backend;
  }

  /** Makes the present cells the start, and returns them as a file; unless there are too many. */
  private startHere(): Blob | undefined {
    const { population, area } = this.state();
    this.isUnkept = population > MAX_KEPT_POPULATION || area > MAX_SIDE ** 2;
    if (this.isUnkept) return undefined;
    const { settings, generation } = this;
    const { board, ...place } = cellsOf(this.culture);
    this.doc = { name: this.doc.name, settings, place, generation, edits: [] };
    return new Blob([ENGINES.wasm.life.formatBytes(board, { rule: settings.rule }) as Uint8Array<ArrayBuffer>]);
  }

  private changed(file?: Blob): State {
    const { doc, isOwn } = this;
    const title = `${doc.name}, ${this.simulation.rule}${doc.generation > 0 ? `, generation ${doc.generation}` : ""}`;
    return { ...this.state(), work: { doc, file, title, isOwn } };
  }

  private state(): State {
    const { simulation, generation, isUnkept } = this;
    const { population } = simulation;
    const box = this.shift > 0 ? (simulation.bounds ?? { top: 0, left: 0, bottom: 0, right: 0 }) : undefined;
    const area = box ? areaOf(box) : this.culture.grid.rows * this.culture.grid.cols;
    this.density = population / area;
    const home = box && this.moved(widened(box, HOME_MARGIN), 1);
    return { ...this.shown, ...this.settings, home, generation, population, area, isUnkept };
  }
}

expose(new Dish());
