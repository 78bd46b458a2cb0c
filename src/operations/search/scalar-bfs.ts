import type { Board } from "../../board/types";
import { type Exports, MARKED_STEPS } from "../../generated/search";
import type { Pointer } from "../../runtime/kernel";
import { copyIn, cutIntoPieces } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { traceBack } from "./trace";
import type { Outcome, Terrain } from "./types";

const STAGE: Pointer = FIRST_AREA;
const ENTRY_BYTES = 8;
const LINE_BYTES = 64;

/** A scalar BFS pads its rows, and takes memory for the whole board. */
export function suitsScalarBfs({ cols, cells }: Board): boolean {
  return cols >= 16 && cells.length <= 2 ** 27;
}

/** Where the marks of assembly/search/scalar-bfs.ts lie. */
interface Marks {
  readonly first: Pointer;
  readonly stride: number;
  readonly rows: number;
  readonly cols: number;
  readonly end: Pointer;
  at(index: number): Pointer;
}

function marksOf(wasm: Exports, scratch: Scratch, board: Board, { through }: Terrain): Marks {
  const { rows, cols } = board;
  const capacity = Math.max(cols, scratch.windowBytes / 2);
  // An odd number of cache lines, so that a column does not crowd into few of the cache's sets.
  const stride = cols < 4 * LINE_BYTES ? cols + 16 : (Math.ceil((cols + 16) / LINE_BYTES) | 1) * LINE_BYTES;
  const walls = areaAfter(STAGE, capacity);
  const first = walls + stride + LINE_BYTES;
  const end = first + (rows + 1) * stride;
  scratch.reserve(end);
  scratch.bytes.fill(0, walls, first).fill(0, end - stride, end);
  scratch.bytes.set(through, SMALL_TABLE);
  for (const band of cutIntoPieces({ top: 0, left: 0, rows, cols }, capacity)) {
    copyIn(scratch, board, band, STAGE);
    wasm.markRows(STAGE, first + band.top * stride, band.rows, cols, stride);
  }
  return { first, stride, rows, cols, end, at: (index) => first + index + ((index / cols) | 0) * (stride - cols) };
}

/** The cells that are reached, in order and a batch at a time: for each, its index and then its steps. */
function* batchesOf(
  wasm: Exports,
  scratch: Scratch,
  marks: Marks,
  starts: Int32Array,
  { connectivity, wrap }: Terrain,
  limit: number,
): Generator<Int32Array> {
  const { first, stride, rows, cols } = marks;
  const queue = areaAfter(STAGE, marks.end - STAGE);
  let end = queue;
  scratch.reserve(queue + ENTRY_BYTES * starts.length);
  for (const start of starts) end = wasm.reach(marks.at(start), 0, end);
  while (end > queue) {
    const batch = Math.max(ENTRY_BYTES * (scratch.windowBytes >> 4), end - queue);
    scratch.reserve(end + connectivity * batch);
    end = wasm.serveQueue(queue, queue + batch, end, first, stride, rows, cols, limit, connectivity === 8, wrap) >>> 0;
    const served = Math.min(end, queue + batch);
    yield new Int32Array(scratch.bytes.buffer, queue, (served - queue) / 4);
    scratch.bytes.copyWithin(queue, served, end);
    end -= served - queue;
  }
}

function scatter(batch: Int32Array, steps: Int32Array): void {
  for (let at = 0; at < batch.length; at += 2) steps[batch[at]] = batch[at + 1];
}

export function scalarSteps(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  starts: Int32Array,
  terrain: Terrain,
  limit: number,
  steps: Int32Array,
): Outcome {
  const marks = marksOf(wasm, scratch, board, terrain);
  let [reached, level, farthest] = [0, -1, 0];
  steps.fill(-1);
  for (const batch of batchesOf(wasm, scratch, marks, starts, terrain, limit)) {
    scatter(batch, steps);
    reached += batch.length / 2;
    if (batch[batch.length - 1] > level) [level, farthest] = [batch[batch.length - 1], steps.length];
    for (let at = batch.length - 2; at >= 0 && batch[at + 1] === level; at -= 2)
      farthest = Math.min(farthest, batch[at]);
  }
  return { level, reached, farthest };
}

export function scalarPath(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  start: number,
  goal: number,
  terrain: Terrain,
): Int32Array | undefined {
  const marks = marksOf(wasm, scratch, board, terrain);
  const target = marks.at(goal);
  for (const batch of batchesOf(wasm, scratch, marks, Int32Array.of(start), terrain, board.cells.length)) {
    const { bytes } = scratch;
    for (let at = 0; bytes[target] > 0 && at < batch.length; at += 2) {
      if (batch[at] !== goal) continue;
      const isAt = (index: number, steps: number): boolean => bytes[marks.at(index)] === (steps & MARKED_STEPS) + 1;
      return traceBack(board, terrain, goal, batch[at + 1], isAt);
    }
  }
  return undefined;
}
