import { transfer } from "comlink";
import { type Backend, type Board, createBoard, defineRule, type Rule, type Simulation } from "gridblast";
import { writeAnimation } from "gridblast/files";
import { stepParallel } from "gridblast/parallel";
import { boundsOf, liesOn } from "../shell/bounds";
import { ENGINES } from "../shell/engines";
import { isCrowded, pictureOf } from "../viewport/afar";
import type { Recording } from "../viewport/gif";
import type { Snapshot, SnapshotRequest } from "../viewport/snapshot";
import { dabsAlong } from "../viewport/stroke";
import { expose } from "../work/expose";
import type { Model, Report } from "../work/model";
import { colorsOf, type Doc, exampleOf, type Painting, statesOf, weightsOf, workOf } from "./doc";

export interface State extends Report<Doc> {
  generation: number;
  counts: number[];
}

function firstBoard(doc: Doc): Board {
  const { side, seed, isBlank } = doc;
  const weights = weightsOf(doc);
  if (isBlank) return createBoard(side, side);
  const board = ENGINES.wasm.randomBoard(side, side, { values: [...weights.keys()], weights, seed });
  const scene = exampleOf(doc)?.scene;
  for (let row = 0; scene && row < side; row++) {
    for (let col = 0; col < side; col++) {
      const state = scene(row, col);
      if (state !== undefined && state < weights.length) board.cells[row * side + col] = state;
    }
  }
  return board;
}

/** With a square brush. */
function paintOn(simulation: Simulation, painting: Painting): void {
  const { state, width } = painting;
  if (state >= simulation.states) return;
  const brush = createBoard(width, width, { fill: state });
  for (const { top, left } of dabsAlong(painting, boundsOf(simulation.size)))
    simulation.paste(brush, top, left, { clip: true });
}

function densityOf({ population, size }: Simulation): number {
  return population / (size.rows * size.cols);
}

/** Holds the board. It gets rules only as data, and the tab keeps the `doc`. */
export class World implements Model<Doc, State> {
  private simulation!: Simulation;
  private backend: Backend = "wasm";
  private palette: readonly string[] = [];

  async load(doc: Doc): Promise<State> {
    const { good, edges, seed, paintings } = doc;
    const rule = good?.rule ?? defineRule({ states: statesOf(doc), next: (cell) => cell.state });
    const simulation = ENGINES.wasm.simulate(firstBoard(doc), { rule, edges, seed });
    for (const painting of paintings) paintOn(simulation, painting);
    this.simulation = simulation;
    this.backend = "wasm";
    this.palette = colorsOf(doc);
    return { ...this.state(), work: workOf(doc) };
  }

  async run(backend: Backend, generations: number): Promise<State> {
    if (backend !== this.backend) this.simulation = ENGINES[backend].simulate(this.simulation);
    this.backend = backend;
    const start = performance.now();
    await stepParallel(this.simulation, generations);
    const ms = performance.now() - start;
    return { ...this.state(), ms };
  }

  /** The cells go on under another rule, if it has all their states. Returns whether it has. */
  follow(rule: Rule): boolean {
    const fits = this.simulation.counts.slice(rule.states).every((count) => count === 0);
    // Either way, the library refuses a rule that is not sound before it is kept.
    const next = ENGINES[this.backend].simulate(fits ? this.simulation : createBoard(1, 1), { rule });
    if (fits) this.simulation = next;
    return fits;
  }

  setEdges(edges: Doc["edges"]): State {
    this.simulation = ENGINES[this.backend].simulate(this.simulation, { edges });
    return this.state();
  }

  setColors(colors: readonly string[]): State {
    this.palette = colors;
    return this.state();
  }

  paint(painting: Painting): State {
    paintOn(this.simulation, painting);
    return this.state();
  }

  /** The frames are run on a copy. */
  record({ frame, steps, delay }: Recording): Uint8Array {
    const copy = ENGINES.wasm.simulate(this.simulation);
    const { width, height } = frame;
    const sample = isCrowded(copy, densityOf(copy), frame);
    function* frames(): Generator<Board> {
      for (const generations of steps) {
        copy.step(generations);
        // Drawn with its state as each pixel's red.
        const { data } = copy.toRGBA({ ...frame, sample, palette: (state) => [state & 255, 0, 0] });
        yield { rows: height, cols: width, cells: new Int8Array(width * height).map((_, index) => data[4 * index]) };
      }
    }
    return writeAnimation(frames(), { palette: this.palette, delay });
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    const { simulation, palette } = this;
    if (!liesOn(boundsOf(simulation.size), request.view)) return undefined;
    const picture = pictureOf(simulation, densityOf(simulation), palette, request);
    return transfer({ view: request.view, picture }, [picture.data.buffer]);
  }

  private state(): State {
    const { size, generation, counts } = this.simulation;
    return { ...size, generation, counts };
  }
}

expose(new World());
