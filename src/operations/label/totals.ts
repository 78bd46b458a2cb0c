import type { Board } from "../../board/types";
import { type Exports, TOTALS_BYTES, TotalsLong, TotalsWord } from "../../generated/label";
import type { Scratch } from "../../runtime/scratch";
import { blankMeasures, type RegionMeasures } from "./measures";
import type { Runs } from "./runs";

const TOTALS_WORDS: number = TOTALS_BYTES / 4;

/** Adds up each region's runs in scratch memory, and copies the results out. */
export function measureRuns(wasm: Exports, scratch: Scratch, { rows, cols, cells }: Board, runs: Runs): RegionMeasures {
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
  const floats = new DataView(scratch.words.buffer, totals);
  let background = cells.length;
  for (let start = 1; start <= regions; start += each) {
    const stop = Math.min(start + each, regions + 1);
    wasm.finishTotals(totals + start * TOTALS_BYTES, stop - start);
    for (let region = start, at = start * TOTALS_WORDS; region < stop; region++, at += TOTALS_WORDS) {
      sizes[region] = words[at + TotalsWord.size];
      first[region] = words[at + TotalsWord.first];
      top[region] = words[at + TotalsWord.first] / cols;
      left[region] = words[at + TotalsWord.left];
      right[region] = words[at + TotalsWord.right];
      bottom[region] = words[at + TotalsWord.bottom];
      meanRow[region] = floats.getFloat64(4 * at + 8 * TotalsLong.rowSum, true);
      meanCol[region] = floats.getFloat64(4 * at + 8 * TotalsLong.colSum, true);
      background -= words[at + TotalsWord.size];
    }
  }
  sizes[0] = background;
  return measures;
}
