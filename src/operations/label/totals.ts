import type { Board } from "../../board/types";
import type { Scratch } from "../../runtime/scratch";
import { blankMeasures, type RegionMeasures } from "./measures";
import type { LabelExports, Runs } from "./runs";

/** The 32-bit words of `Totals` in assembly/label/measure.ts; its means are the last two of five floats. */
const TOTALS_WORDS = 10;
const TOTALS_BYTES: number = 4 * TOTALS_WORDS;

/** Adds up each region's runs in scratch memory, and copies the results out. */
export function measureRuns(
  wasm: LabelExports,
  scratch: Scratch,
  { rows, cols, cells }: Board,
  runs: Runs,
): RegionMeasures {
  const { count, regions, plane, wordsPerRow, slots } = runs;
  const totals = slots + Math.ceil((count + 1) / 2) * 8;
  const end = totals + (regions + 1) * TOTALS_BYTES;
  scratch.reserve(end);
  scratch.bytes.fill(0, totals, end);
  const wordCount = rows * wordsPerRow;
  const each = scratch.windowBytes / 64;
  for (let word = 0, run = 0; word < wordCount; word += each) {
    run = wasm.sumTotals(plane, word, Math.min(each, wordCount - word), cols, slots, run, totals);
  }

  const measures = blankMeasures(regions);
  const { sizes, first, top, left, bottom, right, meanRow, meanCol } = measures;
  const words = new Int32Array(scratch.words.buffer, totals);
  const floats = new Float64Array(scratch.words.buffer, totals);
  let background = cells.length;
  for (let start = 1; start <= regions; start += each) {
    const stop = Math.min(start + each, regions + 1);
    wasm.finishTotals(totals + start * TOTALS_BYTES, stop - start);
    for (let region = start, at = start * TOTALS_WORDS; region < stop; region++, at += TOTALS_WORDS) {
      sizes[region] = words[at];
      first[region] = words[at + 1];
      top[region] = words[at + 1] / cols;
      left[region] = words[at + 2];
      right[region] = words[at + 3];
      bottom[region] = words[at + 4];
      meanRow[region] = floats[at / 2 + 3];
      meanCol[region] = floats[at / 2 + 4];
      background -= words[at];
    }
  }
  sizes[0] = background;
  return measures;
}
