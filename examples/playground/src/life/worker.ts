import { transfer } from "comlink";
import type { Backend, Bounds, SaveOptions, Simulation } from "gridblast";
import { stepParallel } from "gridblast/parallel";
import { areaOf, boundsOf, liesOn, widened } from "../shell/bounds";
import type { Cell } from "../shell/cursor";
import { ENGINES } from "../shell/engines";
import { advised } from "../shell/plainly";
import { counted, grouped } from "../shell/words";
import { pictureOf } from "../viewport/afar";
import type { Snapshot, SnapshotRequest } from "../viewport/snapshot";
import { detailsOf, withStroke } from "../viewport/stroke";
import { expose } from "../work/expose";
import type { Model, Report } from "../work/model";
import { type Culture, extentOf, NO_GRID, ORIGIN, remade } from "./culture";
import {
  type Doc,
  type Drawing,
  drawOn,
  generationsIn,
  isDrawnOn,
  optionsOf,
  type Settings,
  startOf,
  tableNamed,
  upgraded,
  withHeldRule,
} from "./doc";
import { paletteOf } from "./look";

const HOME_MARGIN = 20;
/** Past this, a run that is drawn on is slow to write as RLE. */
const LARGE_POPULATION = 2_000_000;
/** What is as sparse as this is a machine, which a macrocell holds well. */
const MACHINE_DENSITY = 0.01;
/** So many cells are stepped in about the time that it takes to read the largest soup. */
const MAX_REPLAYED_CELLS: number = 2 ** 38;

export interface State extends Report<Doc>, Settings {
  generation: number;
  population: number;
  /** The grid's cells, or on the endless plane those of the box around all life. */
  area: number;
  /** After new settings: how many more cells there are, or below 0 fewer. */
  gained?: number;
  /** After a jump back: the generation at which the settings had been changed, if that is now undone. */
  forgotten?: number;
}

function copyOf(culture: Culture): Culture {
  return { ...culture, simulation: ENGINES.wasm.life.create(culture.simulation) };
}

export class Dish implements Model<Doc, State> {
  private doc: Doc = { name: "", changes: [] };
  private file: Blob | undefined;
  private backend: Backend = "wasm";
  private culture: Culture = { simulation: ENGINES.reference.life.create(NO_GRID), grid: NO_GRID };
  /** The generation of the start. */
  private first: number = 0;
  private firstPopulation: number = 0;
  /** A copy of the cells from when the settings last changed in this run. The start no longer leads to them. */
  private atChange: Culture | undefined;
  private running: AbortController = new AbortController();
  private extent: Bounds = ORIGIN;
  private density: number = 0;

  async load(stored: Doc, file?: Blob): Promise<State> {
    const doc = upgraded(stored);
    this.culture = await startOf(ENGINES.wasm, doc, file);
    this.doc = await withHeldRule(doc, file);
    this.file = file;
    this.backend = "wasm";
    this.first = this.simulation.generation;
    this.atChange = undefined;
    return this.changed();
  }

  /** Runs on threads where the page is isolated, and on this one where it is not. */
  async run(backend: Backend, generations: number, { signal }: AbortController = this.running): Promise<State> {
    if (backend !== this.backend)
      this.culture = { ...this.culture, simulation: ENGINES[backend].life.create(this.simulation) };
    this.backend = backend;
    const start = performance.now();
    await stepParallel(this.simulation, generations, { signal }).catch(
      (error) => signal.aborted || Promise.reject(error),
    );
    const ms = performance.now() - start;
    return { ...this.state(), ms };
  }

  /** Ends the run in progress at the generation that it has reached. */
  halt(): void {
    this.running.abort();
    this.running = new AbortController();
  }

  async jump(backend: Backend, generation: number): Promise<State> {
    if (generation < this.first) throw new Error(`This run starts at generation ${grouped(this.first)}.`);
    const { running, atChange } = this;
    const changedAt = atChange?.simulation.generation ?? 0;
    const forgotten = generation < changedAt ? changedAt : undefined;
    if (generation < this.simulation.generation && atChange && !forgotten) {
      this.culture = copyOf(atChange);
      this.backend = "wasm";
    } else if (generation < this.simulation.generation) await this.load(this.doc, this.file);
    return { ...(await this.run(backend, generation - this.simulation.generation, running)), forgotten };
  }

  toggle(cell: Cell): State {
    return this.draw({ corners: [cell], grain: 1, state: Number(this.simulation.get(cell.row, cell.col) !== 1) });
  }

  draw(drawing: Drawing): State {
    const { hasRun } = this;
    if (hasRun) this.startHere();
    drawOn(this.culture, drawing);
    this.doc = { ...this.doc, changes: withStroke(this.doc.changes, drawing) };
    return { ...this.changed(hasRun ? { file: this.file } : {}), loss: hasRun ? "replaces" : undefined };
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
    this.atChange = copyOf(this.culture);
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
    const picture = pictureOf(this.simulation, this.density, paletteOf(this.simulation), request);
    return transfer({ view: request.view, picture }, [picture.data.buffer]);
  }

  private get simulation(): Simulation {
    return this.culture.simulation;
  }

  private get hasRun(): boolean {
    return this.simulation.generation !== this.first;
  }

  /** Makes the present cells the start: as a file, or for a large and dense run as the way to them, while that is the quicker. */
  private startHere(): void {
    const { population, rule, edges, generation } = this.simulation;
    const { doc, density } = this;
    const run = { generations: generation - this.first, table: tableNamed(ENGINES.wasm, doc, rule) };
    const replay = { ...doc, changes: [...doc.changes, run] };
    const isLarge = population > LARGE_POPULATION;
    const isDense = density > MACHINE_DENSITY;
    const isQuick = !this.atChange && (generationsIn(replay) * population) / density < MAX_REPLAYED_CELLS;
    if (isLarge && isDense && isQuick) this.doc = replay;
    else {
      const { name, tables } = doc;
      const format = isLarge && !isDense ? "mc" : "rle";
      this.file = new Blob([ENGINES.wasm.life.save(this.simulation, { format }) as BlobPart]);
      this.doc = { name, tables, settings: { rule, edges }, grid: this.culture.grid, changes: [] };
    }
    this.first = generation;
    this.atChange = undefined;
  }

  private changed(file: { file?: Blob } = {}): State {
    const { doc, first, hasRun } = this;
    const { rule, edges, population } = this.simulation;
    const title = `${doc.name}, ${rule}${first > 0 ? `, generation ${grouped(first)}` : ""}`;
    if (!hasRun) this.firstPopulation = population;
    const strokes = doc.changes.filter((change) => "corners" in change);
    const details = [counted(this.firstPopulation, "cell"), ...detailsOf(strokes), `edges ${edges}`];
    const isUntouched = !isDrawnOn(doc);
    return { ...this.state(), work: { doc, ...file, title, details, isOwn: !doc.soup || !isUntouched, isUntouched } };
  }

  private state(): State {
    const { culture } = this;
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
    };
  }
}

expose(new Dish());
