import { allocate, unlessTooLarge } from "../../board/memory";
import type { Board } from "../../board/types";
import { LABEL_WASM } from "../../generated/wasm";
import type { Driver } from "../../runtime/kernel";
import { cutIntoPieces, laidFlat } from "../../runtime/pieces";
import type { Scratch } from "../../runtime/scratch";
import type { RegionMeasures } from "./measures";
import { label, measure } from "./plain";
import { findRuns, type LabelExports, type Runs, TABLES, WINDOW, WORD_BYTES } from "./runs";
import { measureRuns } from "./totals";

/** The size of each region. */
function sizesOf(
  wasm: LabelExports,
  scratch: Scratch,
  { rows, cells }: Board,
  { count, regions, plane, wordsPerRow, slots }: Runs,
): Uint32Array {
  const { windowBytes } = scratch;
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
  run: (wasm, scratch, board, ground, background, labels): Uint32Array =>
    unlessTooLarge(
      () => {
        const flat = laidFlat(board);
        const runs = findRuns(wasm, scratch, flat, ground, background);
        const sizes = sizesOf(wasm, scratch, flat, runs);
        if (labels) writeLabels(wasm, scratch, flat, runs, labels);
        return sizes;
      },
      // It needs no memory beyond the labels.
      () => label(board, ground, background, labels),
    ),
};

export const measureDriver: Driver<typeof measure, LabelExports> = {
  binary: LABEL_WASM,
  run: (wasm, scratch, board, ground, background): RegionMeasures =>
    unlessTooLarge(
      () => {
        const flat = laidFlat(board);
        const measures = measureRuns(wasm, scratch, flat, findRuns(wasm, scratch, flat, ground, background));
        if (flat.cols === board.cols) return measures;
        const { top, left, bottom, right, meanRow, meanCol } = measures;
        return { ...measures, top: left, left: top, bottom: right, right: bottom, meanRow: meanCol, meanCol: meanRow };
      },
      () => measure(board, ground, background),
    ),
};
