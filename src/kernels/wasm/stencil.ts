import { allocate } from "../../board/memory";
import type { Board } from "../../board/types";
import { type Stencil, streamBands } from "./bands";
import type { Scratch } from "./scratch";

/** Runs a stencil over a board of any shape. `out` may be the board's own cells. */
export function runStencil(scratch: Scratch, board: Board, stencil: Stencil, out: Int8Array): void {
  if (board.cols <= 2 * scratch.windowBytes) streamBands(scratch, board, stencil, out);
  else streamStrips(scratch, board, stencil, out, scratch.windowBytes / 8);
}

/**
 * A very wide board goes as narrower boards, each with `reach` more columns either side. Those seams are
 * saved first, since writing one strip in place overwrites the next one's.
 */
function streamStrips(scratch: Scratch, board: Board, stencil: Stencil, out: Int8Array, stripCols: number): void {
  const { rows, cols, cells } = board;
  const { reach, wrap } = stencil;
  const seamAt = (first: number, end: number): Board => {
    const width = wrap ? end - first : Math.min(end, cols) - Math.max(first, 0);
    const seam = allocate(Int8Array, rows * width);
    for (let row = 0; row < rows; row++) {
      for (let k = 0; k < width; k++) {
        seam[row * width + k] = cells[row * cols + (((wrap ? first + cols : Math.max(first, 0)) + k) % cols)];
      }
    }
    return { rows, cols: width, cells: seam };
  };
  const strips = Array.from({ length: Math.ceil(cols / stripCols) }, (_, index) => {
    const left = index * stripCols;
    const end = Math.min(left + stripCols, cols);
    return { left, end, before: seamAt(left - reach, left), after: seamAt(end, end + reach) };
  });

  const buffer = allocate(Int8Array, rows * (stripCols + 2 * reach));
  for (const { left, end, before, after } of strips) {
    const width = before.cols + end - left + after.cols;
    const strip = buffer.subarray(0, rows * width);
    for (let row = 0; row < rows; row++) {
      strip.set(before.cells.subarray(row * before.cols, (row + 1) * before.cols), row * width);
      strip.set(cells.subarray(row * cols + left, row * cols + end), row * width + before.cols);
      strip.set(after.cells.subarray(row * after.cols, (row + 1) * after.cols), (row + 1) * width - after.cols);
    }
    streamBands(scratch, { rows, cols: width, cells: strip }, stencil, strip);
    for (let row = 0; row < rows; row++) {
      out.set(strip.subarray(row * width + before.cols, (row + 1) * width - after.cols), row * cols + left);
    }
  }
}
