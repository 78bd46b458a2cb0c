import { binary, type Exports, FAR, MAX_NEAR } from "../../generated/distance";
import type { Driver } from "../../runtime/kernel";
import { copyIn } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, SMALL_TABLE } from "../../runtime/scratch";
import { tiny } from "../../runtime/tiny";
import { measureDistances } from "./plain";

const LEAST_BAND_ROWS = 16;
/** A row costs as much as this many cells before its first is done. */
const FEW_COLS = 8;

/** Goes up the board, keeping the steps down to a match only for the top row of each band, and then down it for the rest. */
export const driver: Driver<typeof measureDistances, Exports> = {
  binary,
  run(wasm, scratch, board, values, out): void {
    const { rows, cols } = board;
    if (tiny.is(cols, FEW_COLS) || Math.hypot(rows, cols) >= FAR) {
      measureDistances(board, values, out);
      return;
    }
    const bandRows = Math.min(rows, Math.max(LEAST_BAND_ROWS, Math.floor(scratch.windowBytes / 2 / cols)));
    const bands = Math.ceil(rows / bandRows);
    const stride = 32 * Math.ceil(cols / 16);
    const steps = areaAfter(FIRST_AREA, bandRows * cols);
    const above = areaAfter(steps, (bandRows + 1) * stride);
    const work = areaAfter(above, stride);
    const result = areaAfter(work, 8 * cols + 8 * MAX_NEAR);
    const tops = areaAfter(result, 4 * bandRows * cols);
    scratch.reserve(tops + (bands + 1) * stride);
    const { bytes } = scratch;
    const halves = new Int16Array(bytes.buffer);
    const sweep = (band: number): number => {
      const top = band * bandRows;
      const count = Math.min(bandRows, rows - top);
      copyIn(scratch, board, { top, left: 0, rows: count, cols }, FIRST_AREA);
      bytes.copyWithin(steps + count * stride, tops + (band + 1) * stride, tops + (band + 2) * stride);
      wasm.sweepRows(FIRST_AREA, count, cols, steps, stride);
      return count;
    };

    bytes.set(values, SMALL_TABLE);
    halves.fill(FAR, (tops + bands * stride) / 2, (tops + (bands + 1) * stride) / 2);
    for (let band = bands - 1; band >= 0; band--) {
      sweep(band);
      bytes.copyWithin(tops + band * stride, steps, steps + stride);
    }
    if (halves.subarray(tops / 2, tops / 2 + cols).every((far) => far === FAR)) {
      out.fill(Infinity);
      return;
    }
    halves.fill(FAR, above / 2 - 8, (above + stride) / 2);
    for (let band = 0; band < bands; band++) {
      const count = sweep(band);
      wasm.measureRows(steps, stride, count, cols, above, work, result);
      out.set(new Float32Array(bytes.buffer, result, count * cols), band * bandRows * cols);
    }
  },
};
