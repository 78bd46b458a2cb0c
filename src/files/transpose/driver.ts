import { binary, type Exports } from "../../generated/transpose";
import type { Driver } from "../../runtime/kernel";
import { copyIn, copyOut } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA } from "../../runtime/scratch";
import type { transpose } from "./plain";

/** The kernel reads and writes up to this many rows too many. */
const SPARE_ROWS = 16;

export const driver: Driver<typeof transpose, Exports> = {
  binary,
  run(wasm, scratch, board, out): void {
    // Each row of a tile is a copy of its own, so tiles are larger than a window; and never a power of two wide.
    const side = Math.floor(Math.sqrt(8 * scratch.windowBytes)) + 16;
    const areaBytes = (Math.min(side, board.rows) + SPARE_ROWS) * (Math.min(side, board.cols) + SPARE_ROWS);
    const target = areaAfter(FIRST_AREA, areaBytes);
    scratch.reserve(target + areaBytes);
    for (let left = 0; left < board.cols; left += side) {
      for (let top = 0; top < board.rows; top += side) {
        const rows = Math.min(side, board.rows - top);
        const cols = Math.min(side, board.cols - left);
        copyIn(scratch, board, { top, left, rows, cols }, FIRST_AREA);
        wasm.transposeTile(FIRST_AREA, target, rows, cols);
        copyOut(scratch, out, { top: left, left: top, rows: cols, cols: rows }, target);
      }
    }
  },
};
