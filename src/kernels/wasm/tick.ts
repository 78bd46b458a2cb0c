import { type Board, EMPTY } from "../../board/types";
import { FUSE_SECONDS } from "../kernels";
import type { Band } from "./bands";
import type { Scratch } from "./scratch";
import { runStencil } from "./stencil";

/** How many seconds a band runs while it is in the window. Each needs one more row either side. */
const MAX_SECONDS_PER_PASS = 6;

function tickBand({ wasm, bytes }: Scratch, band: Band, second: number, count: number): number {
  const { top, rows, cols, rowsBelow } = band;
  let source = band.source;
  for (let step = 0; step < count; step++) {
    // The rows around the band run too, as far out as the seconds still to come can feel them.
    const secondsLeft = count - 1 - step;
    const above = Math.min(top, secondsLeft) * cols;
    const length = above + (rows + Math.min(rowsBelow, secondsLeft)) * cols;
    const target = band.targets[step % 2];
    const start = target - above;
    wasm.tick(source - above, start, length / cols, cols, (second + step) % 2 === 0 ? FUSE_SECONDS : EMPTY);
    if (top < secondsLeft) bytes.fill(EMPTY, start - cols, start);
    if (rowsBelow < secondsLeft) bytes.fill(EMPTY, start + length, start + length + cols);
    source = target;
  }
  return source;
}

export function tick(scratch: Scratch, board: Board, second: number, count: number): void {
  for (let done = 0; done < count; done += MAX_SECONDS_PER_PASS) {
    const reach = Math.min(count - done, MAX_SECONDS_PER_PASS);
    const run = (band: Band): number => tickBand(scratch, band, second + done, reach);
    runStencil(scratch, board, { reach, wrap: false, outside: EMPTY, run }, board.cells);
  }
}
