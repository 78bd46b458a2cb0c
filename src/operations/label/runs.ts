import { type Board, MAX_CELL_VALUE, MIN_CELL_VALUE } from "../../board/types";
import type { Exports } from "../../generated/label";
import { type BandShape, Bands } from "../../runtime/bands";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { hasValue } from "../match";
import type { Adjacency } from "../topology";
import type { Background } from "./plain";

/** The plane's bytes for 64 cells; see assembly/label/runs.ts. */
export const WORD_BYTES = 16;
/** Room after the last run for the pairs that wait to be joined; see assembly/label/link.ts. */
const PAIR_BYTES = 4096;
/** Any value that no cell has. */
const NO_BACKGROUND: number = MAX_CELL_VALUE + 1;

export const SWIZZLES = FIRST_AREA;
export const WINDOW = areaAfter(SWIZZLES, 4096);

/** A board's runs in scratch memory. */
export interface Runs {
  readonly count: number;
  readonly regions: number;
  readonly plane: number;
  readonly wordsPerRow: number;
  /** Four bytes for each run: its label. */
  readonly slots: number;
}

/** How cells are changed as they arrive, so that one value stands for all the background; and that value. */
function backgroundOf(
  wasm: Exports,
  scratch: Scratch,
  { through }: Adjacency,
  values: Background,
): [number, BandShape["onArrival"]] {
  const match = through ?? values;
  if (typeof match !== "object") return [match ?? NO_BACKGROUND, undefined];
  scratch.bytes.set(match, SMALL_TABLE);
  if (through) return [0, (start, length): void => wasm.applyMatch(start, length, 1, 0)];
  let one = MIN_CELL_VALUE;
  while (one <= MAX_CELL_VALUE && !hasValue(match, one)) one++;
  return [one, (start, length): void => wasm.applyMatch(start, length, one, -1)];
}

/** Finds the runs, and gives each its region's label. */
export function findRuns(
  wasm: Exports,
  scratch: Scratch,
  { rows, cols, cells }: Board,
  adjacency: Adjacency,
  values: Background,
): Runs {
  const { connectivity, wrap } = adjacency;
  const [background, onArrival] = backgroundOf(wasm, scratch, adjacency, values);
  const { windowBytes } = scratch;
  const diagonal = connectivity === 8;
  const height = Math.min(rows, Math.max(1, Math.floor(windowBytes / cols)));
  const wordsPerRow = Math.ceil(cols / 64);
  const bandBytes = (1 + Math.min(rows, height + 1)) * cols;
  const plane = areaAfter(WINDOW, Math.max(bandBytes, Math.min(windowBytes + 256, 4 * cells.length) + 256));
  const slots = areaAfter(plane, rows * wordsPerRow * WORD_BYTES);
  const band = new Bands(scratch, WINDOW + cols, { cols, height, reach: 1, onArrival });
  let count = 0;
  scratch.reserve(slots);
  for (band.feed(cells, true); band.next(); ) {
    scratch.reserve(slots + (count + band.rows * cols) * 4 + PAIR_BYTES);
    count = wasm.linkBand(band.start, band.top, band.rows, cols, background, diagonal, wrap, plane, slots, count);
  }
  if (wrap) {
    scratch.bytes.set(cells.subarray((rows - 1) * cols), WINDOW);
    scratch.bytes.set(cells.subarray(0, cols), band.start);
    onArrival?.(WINDOW, 2 * cols);
    wasm.linkEnds(band.start, rows, cols, background, diagonal, plane, slots, count);
  }
  let regions = 0;
  for (let first = 1; first <= count; first += windowBytes) {
    regions = wasm.numberRuns(slots, first, Math.min(count, first + windowBytes - 1), regions);
  }
  return { count, regions, plane, wordsPerRow, slots };
}
