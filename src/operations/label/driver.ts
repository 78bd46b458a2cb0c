import { GridError } from "../../board/errors";
import { allocate } from "../../board/memory";
import type { Board } from "../../board/types";
import { LABEL_WASM } from "../../generated/wasm";
import { Bands } from "../../runtime/bands";
import type { Driver, Pointer } from "../../runtime/kernel";
import { cutIntoPieces, laidFlat } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, type Scratch } from "../../runtime/scratch";
import type { Topology } from "../topology";
import { label } from "./plain";

/** The plane's bytes for 64 cells; see assembly/label/runs.ts. */
const WORD_BYTES = 16;
const NO_BACKGROUND = 256;

const TABLES = FIRST_AREA;
const WINDOW = areaAfter(TABLES, 512);

type Forest = [plane: Pointer, parents: Pointer, runs: number];

interface LabelExports {
  linkBand(
    cells: Pointer,
    top: number,
    rows: number,
    cols: number,
    background: number,
    diagonal: boolean,
    wrap: boolean,
    ...forest: Forest
  ): number;
  linkEnds(cells: Pointer, rows: number, cols: number, background: number, diagonal: boolean, ...forest: Forest): void;
  numberRuns(parents: Pointer, first: number, last: number, regions: number): number;
  sumSizes(plane: Pointer, words: number, labels: Pointer, run: number, sizes: Pointer): number;
  buildLaneTables(tables: Pointer): void;
  writeLabels(
    plane: Pointer,
    rows: number,
    cols: number,
    labels: Pointer,
    run: number,
    tables: Pointer,
    target: Pointer,
  ): number;
}

/** A board's runs in scratch memory. */
interface Runs {
  readonly count: number;
  readonly plane: number;
  readonly wordsPerRow: number;
  /** Four bytes for each run: its parent, and after `numberRuns` its label. */
  readonly slots: number;
}

function linkRuns(
  wasm: LabelExports,
  scratch: Scratch,
  { rows, cols, cells }: Board,
  { connectivity, wrap }: Topology,
  background: number,
): Runs {
  const { windowBytes } = scratch;
  const diagonal = connectivity === 8;
  const height = Math.min(rows, Math.max(1, Math.floor(windowBytes / cols)));
  const wordsPerRow = Math.ceil(cols / 64);
  const bandBytes = (1 + Math.min(rows, height + 1)) * cols;
  const plane = areaAfter(WINDOW, Math.max(bandBytes, Math.min(windowBytes + 256, 4 * cells.length)));
  const slots = areaAfter(plane, rows * wordsPerRow * WORD_BYTES);
  const band = new Bands(scratch, WINDOW + cols, { cols, height, reach: 1 });
  let count = 0;
  scratch.reserve(slots);
  for (band.feed(cells, true); band.next(); ) {
    scratch.reserve(slots + (count + band.rows * cols) * 4);
    count = wasm.linkBand(band.start, band.top, band.rows, cols, background, diagonal, wrap, plane, slots, count);
  }
  if (wrap) {
    scratch.bytes.set(cells.subarray((rows - 1) * cols), WINDOW);
    scratch.bytes.set(cells.subarray(0, cols), band.start);
    wasm.linkEnds(band.start, rows, cols, background, diagonal, plane, slots, count);
  }
  return { count, plane, wordsPerRow, slots };
}

/** Gives each run its label, and returns the size of each region. */
function sizesOf(
  wasm: LabelExports,
  scratch: Scratch,
  { rows, cells }: Board,
  { count, plane, wordsPerRow, slots }: Runs,
): Uint32Array {
  const { windowBytes } = scratch;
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
  wasm: LabelExports,
  { words, windowBytes }: Scratch,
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

export const driver: Driver<typeof label, LabelExports> = {
  binary: LABEL_WASM,
  run(wasm, scratch, board, topology, background, labels): Uint32Array {
    const flat = laidFlat(board);
    try {
      const runs = linkRuns(wasm, scratch, flat, topology, background ?? NO_BACKGROUND);
      const sizes = sizesOf(wasm, scratch, flat, runs);
      if (labels) writeLabels(wasm, scratch, flat, runs, labels);
      return sizes;
    } catch (error) {
      if (!(error instanceof GridError)) throw error;
      // The runs outgrew scratch memory. The plain twin needs none beyond the labels.
      return label(board, topology, background, labels);
    }
  },
};
