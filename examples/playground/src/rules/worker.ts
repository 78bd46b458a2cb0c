import { transfer } from "comlink";
import { type Backend, type Board, createBoard, defineRule, type Rule, type Simulation } from "gridblast";
import { writeAnimation } from "gridblast/files";
import { stepParallel } from "gridblast/parallel";
import { boundsOf, liesOn, sizeOf, widened } from "../shell/bounds";
import { ENGINES } from "../shell/engines";
import type { Snapshot, SnapshotRequest } from "../viewport/snapshot";
import { cellsAlong } from "../viewport/stroke";
import { expose } from "../work/expose";
import type { Model, Report } from "../work/model";
import { colorsOf, type Doc, exampleOf, type Painting, statesOf, weightsOf, workOf } from "./doc";

const GIF_FRAMES = 60;
const GIF_SIDE = 640;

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
  const extent = boundsOf(simulation.size);
  if (state >= simulation.states) return;
  for (const { row, col } of cellsAlong(painting, extent, Math.max(1, width / 4))) {
    const dab = widened({ top: row, left: col, bottom: row, right: col }, width >> 1, extent);
    const { rows, cols } = sizeOf(dab);
    simulation.paste(createBoard(rows, cols, { fill: state }), dab.top, dab.left);
  }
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

  /** What is in view, over the frames to come. They are run on a copy. */
  record({ view }: SnapshotRequest, scale: number, generationsPerFrame: number, delay: number): Uint8Array {
    const copy = ENGINES.wasm.simulate(this.simulation);
    const { rows, cols } = sizeOf(view);
    const most = Math.min(scale, GIF_SIDE / Math.max(rows, cols));
    const [height, width] = [rows, cols].map((cells) => Math.ceil(cells * (most < 1 ? most : Math.floor(most))));
    function* frames(): Generator<Board> {
      for (let frame = 0; frame < GIF_FRAMES; frame++) {
        if (frame > 0) copy.step(generationsPerFrame);
        // Drawn with its state as each pixel's red.
        const { data } = copy.toRGBA({ view, width, height, sample: true, palette: (state) => [state & 255, 0, 0] });
        yield { rows: height, cols: width, cells: new Int8Array(width * height).map((_, index) => data[4 * index]) };
      }
    }
    return writeAnimation(frames(), { palette: this.palette, delay });
  }

  snapshot({ view, width, height }: SnapshotRequest): Snapshot | undefined {
    const { simulation, palette } = this;
    if (!liesOn(boundsOf(simulation.size), view)) return undefined;
    const picture = simulation.toRGBA({ view, width, height, palette, sample: true });
    return transfer({ view, picture }, [picture.data.buffer]);
  }

  private state(): State {
    const { size, generation, counts } = this.simulation;
    return { ...size, generation, counts };
  }
}

expose(new World());
