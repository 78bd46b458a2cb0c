import type { Board } from "../../board/types";
import { binary, type Exports } from "../../generated/label";
import { allocate, unlessTooLarge } from "../../host/memory";
import type { Driver } from "../../runtime/kernel";
import { cutIntoPieces, laidFlat } from "../../runtime/pieces";
import type { Scratch } from "../../runtime/scratch";
import type { RegionMeasures } from "./measures";
import { label, measure } from "./plain";
import { findRuns, type Runs, SWIZZLES, WINDOW, WORD_BYTES } from "./runs";
import { keepRim } from "./seams";
import { measureRuns } from "./totals";

/** Returns the size of each region. The labels, if they are wanted, go to `take` a stretch at a time. */
function labelRuns(
  wasm: Exports,
  scratch: Scratch,
  { rows, cols, cells }: Board,
  { count, regions, plane, wordsPerRow, slots }: Runs,
  take: ((labels: Int32Array, start: number) => void) | undefined,
): Uint32Array {
  const area = slots + (count + 1) * 4;
  scratch.reserve(area + (regions + 1) * 4);
  const sizes = allocate(Uint32Array, regions + 1);
  const totals = scratch.words.subarray(area / 4, area / 4 + regions + 1).fill(0);
  const window = new Int32Array(scratch.words.buffer, WINDOW);
  if (take) wasm.buildSwizzles(SWIZZLES);
  let run = 0;
  for (const piece of cutIntoPieces({ top: 0, left: 0, rows, cols }, Math.ceil(scratch.windowBytes / 256) * 64)) {
    const words = plane + (piece.top * wordsPerRow + piece.left / 64) * WORD_BYTES;
    run = wasm.writeLabels(words, piece.rows, piece.cols, slots, run, area, SWIZZLES, take ? WINDOW : 0);
    take?.(window.subarray(0, piece.rows * piece.cols), piece.top * cols + piece.left);
  }
  sizes.set(totals);
  sizes[0] = cells.length - totals[0];
  return sizes;
}

export const driver: Driver<typeof label, Exports> = {
  binary,
  run: (wasm, scratch, board, adjacency, background, labels): Uint32Array =>
    unlessTooLarge(
      () => {
        const flat = laidFlat(board);
        const runs = findRuns(wasm, scratch, flat, adjacency, background);
        return labelRuns(wasm, scratch, flat, runs, labels?.set.bind(labels));
      },
      // It needs no memory beyond the labels.
      () => label(board, adjacency, background, labels),
    ),
};

export const measureDriver: Driver<typeof measure, Exports> = {
  binary,
  run: (wasm, scratch, board, adjacency, background, rim): RegionMeasures =>
    unlessTooLarge(
      () => {
        const flat = laidFlat(board);
        const runs = findRuns(wasm, scratch, flat, adjacency, background);
        const measures = measureRuns(wasm, scratch, flat, runs);
        if (rim) labelRuns(wasm, scratch, flat, runs, (labels, start) => keepRim(rim, board, labels, start));
        if (flat.cols === board.cols) return measures;
        const { top, left, bottom, right, meanRow, meanCol } = measures;
        return { ...measures, top: left, left: top, bottom: right, right: bottom, meanRow: meanCol, meanCol: meanRow };
      },
      () => measure(board, adjacency, background, rim),
    ),
};
