import { transfer } from "comlink";
import type { Backend, Bounds, SaveOptions, Simulation } from "gridblast";
import { stepParallel } from "gridblast/parallel";
import { areaOf, boundsOf, liesOn, widened } from "../shell/bounds";
import type { Cell } from "../shell/cursor";
import { ENGINES } from "../shell/engines";
import { advised } from "../shell/plainly";
import { grouped } from "../shell/words";
import type { Snapshot, SnapshotRequest } from "../viewport/snapshot";
import { withStroke } from "../viewport/stroke";
import { expose } from "../work/expose";
import type { Model, Report } from "../work/model";
import { type Culture, extentOf, NO_GRID, ORIGIN, remade } from "./culture";
import {
  type Doc,
  type Drawing,
  drawOn,
  isDrawnOn,
  optionsOf,
  type Settings,
  startOf,
  upgraded,
  withHeldRule,
} from "./doc";
import { pictureOf } from "./look";

const HOME_MARGIN = 20;
/** Past this, a run that is drawn on takes too long to write out, unless it is as sparse as a machine. */
const MAX_KEPT_POPULATION = 2_000_000;
const MACHINE_DENSITY = 0.01;

export interface State extends Report<Doc>, Settings {
  generation: number;
  population: number;
  /** The grid's cells, or on the endless plane those of the box around all life. */
  area: number;
  /** After new settings: how many more cells there are, or below 0 fewer. */
  gained?: number;
}

export class Dish implements Model<Doc, State> {
  private doc: Doc = { name: "", changes: [] };
  private file: Blob | undefined;
  private backend: Backend = "wasm";
  private culture: Culture = { simulation: ENGINES.reference.life.create(NO_GRID), grid: NO_GRID };
  /** The generation of the start. */
  private first: number = 0;
  private isUnkept: boolean = false;
  private extent: Bounds = ORIGIN;
  private density: number = 0;

  async load(stored: Doc, file?: Blob): Promise<State> {
    const doc = upgraded(stored);
    this.culture = await startOf(ENGINES.wasm, doc, file);
    this.doc = await withHeldRule(doc, file);
    this.file = file;
    this.backend = "wasm";
    this.first = this.simulation.generation;
    this.isUnkept = false;
    return this.changed();
  }

  /** Runs on threads where the page is isolated, and on this one where it is not. */
  async run(backend: Backend, generations: number): Promise<State> {
    if (backend !== this.backend)
      this.culture = { ...this.culture, simulation: ENGINES[backend].life.create(this.simulation) };
    this.backend = backend;
    const start = performance.now();
    await stepParallel(this.simulation, generations);
    const ms = performance.now() - start;
    return { ...this.state(), ms };
  }

  async jump(backend: Backend, generation: number): Promise<State> {
    if (generation < this.first) throw new Error(`This run starts at generation ${grouped(this.first)}.`);
    if (generation < this.simulation.generation) await this.load(this.doc, this.file);
    return this.run(backend, generation - this.simulation.generation);
  }

  toggle(cell: Cell): State {
    return this.draw({ corners: [cell], grain: 1, state: Number(this.simulation.get(cell.row, cell.col) !== 1) });
  }

  draw(drawing: Drawing): State {
    const branches = this.hasRun;
    if (branches) this.startHere();
    drawOn(this.culture, drawing);
    if (this.isUnkept) return this.state();
    this.doc = { ...this.doc, changes: withStroke(this.doc.changes, drawing) };
    return { ...this.changed(branches ? this.file : undefined), branches };
  }

  /** The run goes on under the new settings, and its start gets them too. `table` is the text of a `.rule` file. */
  async configure(wanted: Partial<Settings>, table?: string): Promise<State> {
    const { population } = this.simulation;
    const engine = ENGINES[this.backend];
    const { rule, edges } = this.simulation;
    const settings = { rule: table ? engine.life.rule(table).name : rule, edges, ...wanted };
    // Settings that were only tried leave no trace, so no state is lost to them.
    const changes = this.doc.changes.filter((change, at, all) => at < all.length - 1 || !("rule" in change));
    const tables = table ? [table, ...(this.doc.tables ?? []).filter((other) => other !== table)] : this.doc.tables;
    const doc = { ...this.doc, tables, changes: [...changes, settings] };
    const options = optionsOf(engine, doc, settings);
    if (!this.hasRun) return { ...(await this.load(doc, this.file)), gained: this.simulation.population - population };
    // A table may take the name of one that the start needs.
    if (table) await startOf(ENGINES.wasm, doc, this.file);
    this.culture = remade(engine, this.culture, options);
    this.doc = doc;
    return { ...this.changed(), gained: this.simulation.population - population };
  }

  save(options: SaveOptions): Uint8Array {
    try {
      const bytes = ENGINES.wasm.life.save(this.simulation, options);
      return transfer(bytes, [bytes.buffer]);
    } catch (error) {
      throw advised(error, "use Save .mc");
    }
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    if (!liesOn(this.extent, request.view)) return undefined;
    const picture = pictureOf(this.simulation, this.density, request);
    return transfer({ view: request.view, picture }, [picture.data.buffer]);
  }

  private get simulation(): Simulation {
    return this.culture.simulation;
  }

  private get hasRun(): boolean {
    return this.simulation.generation !== this.first;
  }

  /** Makes the present cells the start, unless there are too many. */
  private startHere(): void {
    const { population, rule, edges, generation } = this.simulation;
    const format = population > MAX_KEPT_POPULATION ? "mc" : "rle";
    this.isUnkept = format === "mc" && this.density > MACHINE_DENSITY;
    if (this.isUnkept) return;
    const { name, tables } = this.doc;
    this.file = new Blob([ENGINES.wasm.life.save(this.simulation, { format }) as BlobPart]);
    this.doc = { name, tables, settings: { rule, edges }, grid: this.culture.grid, changes: [] };
    this.first = generation;
  }

  private changed(file?: Blob): State {
    const { doc, first } = this;
    const title = `${doc.name}, ${this.simulation.rule}${first > 0 ? `, generation ${grouped(first)}` : ""}`;
    return { ...this.state(), work: { doc, file, title, isOwn: !doc.soup || isDrawnOn(doc) } };
  }

  private state(): State {
    const { culture, isUnkept } = this;
    const { rule, edges, generation, population, bounds } = this.simulation;
    const isEndless = edges === "grow";
    const box = bounds ?? (isEndless ? ORIGIN : boundsOf(culture.grid));
    const extent = extentOf(culture, box);
    const home = widened(box, Math.max(HOME_MARGIN, Math.ceil(Math.sqrt(areaOf(box)) / 50)), extent);
    this.extent = extent;
    this.density = population / areaOf(box);
    return {
      ...(isEndless ? NO_GRID : culture.grid),
      extent,
      home: liesOn(home, extent) ? undefined : home,
      area: areaOf(isEndless ? box : extent),
      rule,
      edges,
      generation,
      population,
      isUnkept,
    };
  }
}

expose(new Dish());
