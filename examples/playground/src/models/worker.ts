import { transfer } from "comlink";
import { type Backend, type BoardOf, GridError, type Size } from "gridblast";
import { writeAnimation } from "gridblast/files";
import {
  defineModel,
  type Field,
  type ModelSimulation,
  openModel,
  type Param,
  type Stats,
  simulateModel,
} from "gridblast/models";
import { stepParallel } from "gridblast/parallel";
import type { Fault } from "../code/editor";
import { boundsOf, holds, liesOn } from "../shell/bounds";
import type { Cell } from "../shell/cursor";
import type { Recording } from "../viewport/gif";
import type { Frame, Snapshot, SnapshotRequest } from "../viewport/snapshot";
import { expose } from "../work/expose";
import type { Model, Report } from "../work/model";
import { type Doc, lookOf, type Painting, workOf } from "./doc";
import { fromSave, type Opening, withMap } from "./opening";
import { boardsOf, checkRoom, edgesAfter, paintOn, paramsOf, startOf } from "./start";

/** What may change in a run with no restart. */
export type Steering = Pick<Doc, "params" | "field" | "looks">;

/** What a model's text declares. */
export interface Outline {
  readonly fields: readonly string[];
  readonly params: Readonly<Record<string, Param>>;
}

export interface State extends Report<Doc>, Outline {
  generation: number;
  /** The one on show, its stats, and the values at the ends of its colours. */
  field: string;
  stats: Stats;
  range: [low: number, high: number];
  /** Why the run has stopped, if it has met a NaN, or the field on show has overflowed. */
  divergence?: string;
}

/** The cell under the middle of each pixel. */
function sampled(field: Field, { view, width, height }: Frame): BoardOf<Float32Array> {
  const { rows, cols, cells } = field.toBoard(view);
  const under = (pixel: number, pixels: number, count: number): number => Math.floor(((pixel + 0.5) * count) / pixels);
  const at = (index: number): number =>
    under(Math.floor(index / width), height, rows) * cols + under(index % width, width, cols);
  return { rows: height, cols: width, cells: new Float32Array(width * height).map((_, index) => cells[at(index)]) };
}

/** Holds the run. The tab keeps the `doc`. */
export class Laboratory implements Model<Doc, State> {
  private simulation!: ModelSimulation;
  private file: Blob | undefined;
  private backend: Backend = "wasm";
  private steering: Steering = { params: [], field: "", looks: [] };
  private range: State["range"] = [0, 1];
  /** Of the field on show. A model may mean to have infinities, so only their coming is news. */
  private isFinite: boolean = true;
  /** The run as it was before the visitor last meddled with it. */
  private checkpoint: Uint8Array | undefined;

  async load(doc: Doc, file?: Blob): Promise<State> {
    this.simulation = await startOf(doc, file);
    this.file = file;
    this.backend = "wasm";
    this.checkpoint = undefined;
    return { ...this.steer(doc), work: workOf(doc) };
  }

  async run(backend: Backend, generations: number): Promise<State> {
    if (backend !== this.backend) this.simulation = openModel(this.simulation.save(), { backend });
    this.backend = backend;
    const start = performance.now();
    try {
      await stepParallel(this.simulation, generations);
    } catch (error) {
      if (!(error instanceof GridError && error.code === "DIVERGED")) throw error;
      return { ...this.state(), divergence: error.reason ?? error.message };
    }
    const [ms, wasFinite] = [performance.now() - start, this.isFinite];
    const state = this.state();
    return {
      ...state,
      ms,
      divergence: wasFinite && !this.isFinite ? `${state.field} has reached infinity` : undefined,
    };
  }

  steer({ params, field, looks }: Steering): State {
    this.simulation.setParams(paramsOf(this.simulation.model, { params }));
    this.steering = { params, field, looks };
    return this.state();
  }

  /** The run goes on under other code. Fields keep their values by name, and new ones get their first. */
  follow(code: string): Outline | Fault {
    try {
      const { fields, params } = this.goOn(this.simulation, code).model;
      return { fields, params };
    } catch (error) {
      if (!(error instanceof GridError)) throw error;
      const { message, line, column } = error;
      return { error: message.replace(/^line \d+(, column \d+)?: /, ""), line, column };
    }
  }

  checkRoom(size: Size): void {
    checkRoom(size, this.simulation.model);
  }

  paint(painting: Painting): State {
    paintOn(this.simulation, painting);
    return this.state();
  }

  remember(): void {
    this.checkpoint = this.simulation.save();
  }

  /** To the cells that were last remembered, once, under some code. Returns whether there were any. */
  goBack(code: string): boolean {
    const { checkpoint } = this;
    if (checkpoint) this.goOn(openModel(checkpoint), code);
    this.checkpoint = undefined;
    return checkpoint !== undefined;
  }

  valueAt(cell: Cell): number | undefined {
    return holds(boundsOf(this.simulation.size), cell)
      ? this.simulation.fields[this.field].get(cell.row, cell.col)
      : undefined;
  }

  save(): Uint8Array {
    const bytes = this.simulation.save();
    return transfer(bytes, [bytes.buffer]);
  }

  fromSave(file: Blob, name: string): Promise<Opening> {
    return fromSave(file, name);
  }

  withMap(doc: Doc, field: string, map: Blob, name: string): Promise<Opening> {
    return withMap(doc, this.file, field, map, name);
  }

  /** The frames are run on a copy, in the colours and range that are on show. */
  record({ frame, steps, delay }: Recording): Uint8Array {
    const { field, range } = this;
    const copy = openModel(this.simulation.save());
    function* frames(): Generator<BoardOf<Float32Array>> {
      for (const generations of steps) {
        copy.step(generations);
        yield sampled(copy.fields[field], frame);
      }
    }
    return writeAnimation(frames(), { colormap: lookOf(this.steering, field).colormap, range, delay });
  }

  snapshot({ view, width, height }: SnapshotRequest): Snapshot | undefined {
    const { simulation, field, range } = this;
    if (!liesOn(boundsOf(simulation.size), view)) return undefined;
    const { colormap } = lookOf(this.steering, field);
    const picture = simulation.fields[field].toRGBA({ view, width, height, colormap, range });
    return transfer({ view, picture }, [picture.data.buffer]);
  }

  /** Unless one was chosen, the last, since what is worked out to be seen comes last. */
  private get field(): string {
    const { fields } = this.simulation.model;
    return fields.includes(this.steering.field) ? this.steering.field : fields[fields.length - 1];
  }

  private goOn(from: ModelSimulation, code: string): ModelSimulation {
    const { size, seed, generation } = from;
    const model = defineModel(code);
    checkRoom(size, model);
    const params = paramsOf(model, this.steering);
    const isSame = from.model.text === code;
    const next = isSame
      ? from
      : simulateModel(size, {
          model,
          params,
          seed,
          generation,
          edges: edgesAfter(from, code),
          fields: boardsOf(from, model.fields),
        });
    if (next !== this.simulation) this.backend = "wasm";
    this.simulation = next;
    return next;
  }

  private state(): State {
    const { field } = this;
    const { size, generation, model, fields } = this.simulation;
    const { stats } = fields[field];
    this.isFinite = Number.isFinite(stats.mean);
    // An infinity leaves the range as it was.
    const finite = (value: number, end: number): number => (Number.isFinite(value) ? value : this.range[end]);
    const { low = finite(stats.min, 0), high = finite(stats.max, 1) } = lookOf(this.steering, field);
    this.range = [Math.min(low, high), Math.max(low, high)];
    return { ...size, generation, fields: model.fields, params: model.params, field, stats, range: this.range };
  }
}

expose(new Laboratory());
