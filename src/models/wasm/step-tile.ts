// Steps one tile for several generations, in Wasm. Its window is run as a small grid with the model's edges. Where the
// window is cut from a larger grid, those edges are wrong, but the error moves inward only as far as the halo is wide.
// The main thread and the workers share this.
import { type Exports, NEAREST_EDGE, STEP_BYTES, WRAP_EDGE, ZERO_EDGE } from "../../generated/models";
import type { Piece } from "../../runtime/pieces";
import type { ThreadMemory } from "../../runtime/scratch";
import { type EdgeKind, placeUnder } from "../edges";
import { setGeneration } from "../graph/inputs";
import { isFlushed, type Job } from "../job";
import { INPUTS, type ModelCode } from "./code";

type RunPass = (
  source: number,
  target: number,
  fixed: number,
  rowPlaces: number,
  colPlaces: number,
  rows: number,
  rowBytes: number,
) => void;

/** These stay in the L1 cache. */
const STAGED_BYTES = 8192;
const EDGE_CODES: Readonly<Record<EdgeKind, number>> = { zero: ZERO_EDGE, nearest: NEAREST_EDGE, wrap: WRAP_EDGE };

/** A window along one axis. */
interface Span {
  /** Its first place in the grid, which on a torus may be negative. */
  readonly start: number;
  readonly length: number;
  /** Where the tile starts and ends in it. */
  readonly ownStart: number;
  readonly ownEnd: number;
  /** Whether an edge of the grid is one of its own. */
  readonly hasEdge: boolean;
  readonly edge: number;
}

function spanOf(own: number, ownLength: number, side: number, halo: number, edge: EdgeKind): Span {
  const wraps = edge === "wrap" && ownLength < side;
  const start = wraps ? own - halo : Math.max(0, own - halo);
  const end = wraps ? own + ownLength + halo : Math.min(side, own + ownLength + halo);
  const hasEdge = !wraps && (start === 0 || end === side);
  return {
    start,
    length: end - start,
    ownStart: own - start,
    ownEnd: own - start + ownLength,
    hasEdge,
    edge: EDGE_CODES[edge],
  };
}

/** The parts of a span that are unbroken in the grid. */
function stretchesOf({ start, length }: Span, side: number): { at: number; place: number; length: number }[] {
  const place = placeUnder("wrap", start, side);
  const first = { at: 0, place, length: Math.min(length, side - place) };
  return first.length === length ? [first] : [first, { at: first.length, place: 0, length: length - first.length }];
}

const aligned = (address: number): number => Math.ceil(address / 64) * 64;

class Window {
  private readonly wasm: Exports;
  private readonly job: Job;
  private readonly code: ModelCode;
  private readonly floats: Float32Array;
  private readonly integers: Int32Array;
  private readonly compiled: Readonly<Record<number, RunPass>> | undefined;
  private readonly rows: Span;
  private readonly cols: Span;
  /** The addresses of its areas. */
  private readonly interpreter: number;
  private readonly rowPlaces: number;
  private readonly colPlaces: number;
  private readonly staging: number;
  private readonly areas: [source: number, target: number, fixed: number];

  constructor(wasm: Exports, memory: ThreadMemory, code: ModelCode, job: Job, tile: Piece) {
    const { size, reach } = code.tiling;
    this.wasm = wasm;
    this.job = job;
    this.code = code;
    this.rows = spanOf(tile.top, tile.rows, size.rows, reach.rows * job.generations, job.edges.rows);
    this.cols = spanOf(tile.left, tile.cols, size.cols, reach.cols * job.generations, job.edges.cols);
    this.interpreter = aligned(INPUTS + job.inputs.byteLength);
    this.rowPlaces = this.interpreter + code.interpreterBytes;
    this.colPlaces = aligned(this.rowPlaces + 4 * this.rows.length);
    this.staging = this.colPlaces + code.stride;
    const [source, areaBytes] = [this.staging + STAGED_BYTES + code.stride, code.writes.length * code.planeBytes];
    this.areas = [source, source + areaBytes, source + 2 * areaBytes];
    memory.reserve(this.areas[2] + code.fixedPlanes * code.planeBytes);
    this.floats = new Float32Array(memory.bytes.buffer);
    this.integers = new Int32Array(memory.bytes.buffer);
    this.compiled = code.module && (memory.link(code.module) as Record<number, RunPass>);
  }

  load(): void {
    const { job, code, integers } = this;
    const { size } = code.tiling;
    integers.set(job.inputs, INPUTS / 4);
    const [downward, across] = [stretchesOf(this.rows, size.rows), stretchesOf(this.cols, size.cols)];
    for (const [table, stretches] of [
      [this.rowPlaces, downward],
      [this.colPlaces, across],
    ] as const) {
      for (const { at, place, length } of stretches) {
        for (let index = 0; index < length; index++) integers[table / 4 + at + index] = place + index;
      }
    }
    for (const { field, area, offset } of code.reads) {
      for (const rows of downward) {
        for (const cols of across) {
          const piece = { top: rows.place, left: cols.place, rows: rows.length, cols: cols.length };
          this.copy("in", job.from[field], piece, this.areas[area] + offset + rows.at * code.stride + 4 * cols.at);
        }
      }
    }
  }

  /** Tells whether the tile stayed free of NaN. */
  run(): boolean {
    const { wasm, job, code, areas, rows, cols } = this;
    const inputs = { floats: this.floats.subarray(INPUTS / 4), integers: this.integers.subarray(INPUTS / 4) };
    const own = rows.ownStart * code.stride + 4 * cols.ownStart;
    const [height, width] = [rows.ownEnd - rows.ownStart, cols.ownEnd - cols.ownStart];
    for (let left = job.generations - 1, generation = job.generation; left >= 0; left--) {
      setGeneration(inputs, generation++);
      for (let number = 0; number < code.passes.length; number++) this.runPass(number, left);
      const result = areas[1];
      areas[1] = areas[0];
      areas[0] = result;
      if (isFlushed(generation)) wasm.flushSubnormals(result, code.writes.length * code.planeBytes);
      for (const { offset, losesNaN } of code.writes) {
        if ((losesNaN || left === 0) && wasm.hasNaN(result + offset + own, code.stride, height, width)) return false;
      }
    }
    return true;
  }

  save(tile: Piece): void {
    const { job, code } = this;
    const own = this.areas[0] + this.rows.ownStart * code.stride + 4 * this.cols.ownStart;
    for (const { field, offset } of code.writes) this.copy("out", job.to[field], tile, own + offset);
  }

  /** Works out only the cells that the tile can still feel, with so many generations left after this one. */
  private runPass(number: number, left: number): void {
    const { wasm, code, areas, rows, cols } = this;
    const { stride, tiling } = code;
    const { steps, firstOfRow, firstOfCell, margins, lead } = code.passes[number];
    for (let index = 0; index < margins.length && (rows.hasEdge || cols.hasEdge); index++) {
      const margin = margins[index];
      const plane = areas[margin.area] + margin.offset;
      const deep = rows.hasEdge ? margin.rows : 0;
      const wide = cols.hasEdge ? margin.cols : 0;
      wasm.fillMargins(plane, stride, rows.length, cols.length, rows.edge, cols.edge, deep, wide);
    }
    if (steps.length === 0) return;
    const rowHalo = left * tiling.reach.rows + lead.rows;
    const colHalo = left * tiling.reach.cols + lead.cols;
    const top = Math.max(0, rows.ownStart - rowHalo);
    const height = Math.min(rows.length, rows.ownEnd + rowHalo) - top;
    const skipped = (4 * Math.max(0, cols.ownStart - colHalo)) & -16;
    const rowBytes = 4 * Math.min(cols.length, cols.ownEnd + colHalo) - skipped;
    const at = top * stride + skipped;
    const run = this.compiled?.[number] ?? this.interpreterOf(steps, firstOfRow, firstOfCell);
    run(
      areas[0] + at,
      areas[1] + at,
      areas[2] + at,
      this.rowPlaces + 4 * top,
      this.colPlaces + skipped,
      height,
      rowBytes,
    );
  }

  private interpreterOf(steps: Int32Array, firstOfRow: number, firstOfCell: number): RunPass {
    const { wasm, interpreter, code } = this;
    const [count, slots] = [steps.byteLength / STEP_BYTES, interpreter + steps.byteLength];
    this.integers.set(steps, interpreter / 4);
    return (...cells) => wasm.interpretPass(interpreter, firstOfRow, firstOfCell, count, slots, code.stride, ...cells);
  }

  /** Copies a piece of a field to or from a plane, through the staging area, with as many rows at once as lie end to end. */
  private copy(way: "in" | "out", cells: Float32Array, { top, left, rows, cols }: Piece, plane: number): void {
    const { wasm, floats } = this;
    const { stride, tiling } = this.code;
    const most = cols === tiling.size.cols ? Math.ceil(STAGED_BYTES / (4 * cols)) : 1;
    for (let row = 0; row < rows; row += most) {
      const count = Math.min(most, rows - row);
      const start = (top + row) * tiling.size.cols + left;
      // V8 copies shared memory a byte at a time, unless both ends are aligned alike.
      const staged = this.staging / 4 + (start & 1);
      if (way === "in") {
        floats.set(cells.subarray(start, start + count * cols), staged);
        wasm.copyRows(plane + row * stride, stride, 4 * staged, 4 * cols, count, 4 * cols);
      } else {
        wasm.copyRows(4 * staged, 4 * cols, plane + row * stride, stride, count, 4 * cols);
        cells.set(floats.subarray(staged, staged + count * cols), start);
      }
    }
  }
}

/** Writes the tile's cells to the job's targets, and tells whether they stayed free of NaN. */
export function stepModelTile(wasm: Exports, memory: ThreadMemory, job: Job, tile: Piece): boolean {
  const window = new Window(wasm, memory, job.program.code as ModelCode, job, tile);
  window.load();
  const isWhole = window.run();
  window.save(tile);
  return isWhole;
}
