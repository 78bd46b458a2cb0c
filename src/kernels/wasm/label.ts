import { GridError } from "../../board/errors";
import { allocate } from "../../board/memory";
import type { Board } from "../../board/types";
import type { Topology } from "../kernels";
import * as reference from "../reference/label";
import { cutIntoPieces, laidFlat } from "./pieces";
import { areaAfter, FIRST_AREA, type Scratch } from "./scratch";

/** The plane's bytes for 64 cells; see assembly/label/runs.ts. */
const WORD_BYTES = 16;
const NO_BACKGROUND = 256;

const TABLES = FIRST_AREA;
const WINDOW = areaAfter(TABLES, 512);

/** A board's runs in scratch memory. */
interface Runs {
  readonly count: number;
  readonly plane: number;
  readonly wordsPerRow: number;
  /** Four bytes for each run: its parent, and after `numberRuns` its label. */
  readonly slots: number;
}

function linkRuns(
  scratch: Scratch,
  { rows, cols, cells }: Board,
  { connectivity, wrap }: Topology,
  background: number,
): Runs {
  const { wasm, windowBytes } = scratch;
  const diagonal = connectivity === 8;
  const bandRows = Math.min(rows, Math.max(1, Math.floor(windowBytes / cols)));
  const wordsPerRow = Math.ceil(cols / 64);
  const plane = areaAfter(WINDOW, Math.max((bandRows + 1) * cols, Math.min(windowBytes + 256, 4 * cells.length)));
  const slots = areaAfter(plane, rows * wordsPerRow * WORD_BYTES);
  const band = WINDOW + cols;
  let count = 0;
  for (let top = 0; top < rows; top += bandRows) {
    const height = Math.min(bandRows, rows - top);
    scratch.reserve(slots + (count + height * cols) * 4);
    const above = top > 0 ? cols : 0;
    scratch.bytes.set(cells.subarray(top * cols - above, (top + height) * cols), band - above);
    count = wasm.linkBand(band, top, height, cols, background, diagonal, wrap, plane, slots, count);
  }
  if (wrap) {
    scratch.bytes.set(cells.subarray((rows - 1) * cols), WINDOW);
    scratch.bytes.set(cells.subarray(0, cols), band);
    wasm.linkEnds(band, rows, cols, background, diagonal, plane, slots, count);
  }
  return { count, plane, wordsPerRow, slots };
}

/** Gives each run its label, and returns the size of each region. */
function measureRegions(
  scratch: Scratch,
  { rows, cells }: Board,
  { count, plane, wordsPerRow, slots }: Runs,
): Uint32Array {
  const { wasm, windowBytes } = scratch;
  let regions = 0;
  for (let first = 1; first <= count; first += windowBytes) {
    regions = wasm.numberRuns(slots, first, Math.min(count, first + windowBytes - 1), regions);
  }
  const area = slots + (count + 1) * 4;
  scratch.reserve(area + (regions + 1) * 4);
  const totals = scratch.words.subarray(area / 4, area / 4 + regions + 1).fill(0);
  const wordCount = rows * wordsPerRow;
  const wordsEach = windowBytes / 64;
  for (let word = 0, run = 0; word < wordCount; word += wordsEach) {
    run = wasm.sumSizes(plane + word * WORD_BYTES, Math.min(wordsEach, wordCount - word), slots, run, area);
  }
  const sizes = allocate(Uint32Array, regions + 1);
  sizes.set(totals);
  sizes[0] = cells.length - totals[0];
  return sizes;
}

function writeLabels(
  { wasm, words, windowBytes }: Scratch,
  { rows, cols }: Board,
  runs: Runs,
  labels: Int32Array,
): void {
  const window = new Int32Array(words.buffer, WINDOW);
  wasm.buildLaneTables(TABLES);
  let run = 0;
  for (const piece of cutIntoPieces({ top: 0, left: 0, rows, cols }, Math.ceil(windowBytes / 256) * 64)) {
    const plane = runs.plane + (piece.top * runs.wordsPerRow + piece.left / 64) * WORD_BYTES;
    run = wasm.writeLabels(plane, piece.rows, piece.cols, runs.slots, run, TABLES, WINDOW);
    labels.set(window.subarray(0, piece.rows * piece.cols), piece.top * cols + piece.left);
  }
}

export function labelRegions(
  scratch: Scratch,
  board: Board,
  topology: Topology,
  background: number | undefined,
  labels?: Int32Array,
): Uint32Array {
  const flat = laidFlat(board);
  try {
    const runs = linkRuns(scratch, flat, topology, background ?? NO_BACKGROUND);
    const sizes = measureRegions(scratch, flat, runs);
    if (labels) writeLabels(scratch, flat, runs, labels);
    return sizes;
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    // The runs outgrew scratch memory. The reference needs none beyond the labels.
    return reference.labelRegions(board, topology, background, labels);
  }
}
