import { EMPTY } from "../../../board/types";
import { binary, type Exports } from "../../../generated/tick";
import type { Driver } from "../../../runtime/kernel";
import type { Scratch } from "../../../runtime/scratch";
import { runStencil, type Stencil } from "../../../runtime/stencil";
import { FUSE_SECONDS, type tick } from "./plain";

/** How many seconds a band runs while it is in the window. Each needs one more row either side. */
const MAX_SECONDS_PER_PASS = 6;

/** A row of bits is whole words, so narrower rows would not fit where their bytes do. */
const MIN_COLS_FOR_BITS = 16;

function tickStencil(wasm: Exports, scratch: Scratch, second: number, count: number): Stencil {
  const mayBeFresh = second % 2 === 1 && count >= FUSE_SECONDS;
  const run: Stencil["run"] = ({ start, rows, above, below }, cols, targets) => {
    if (mayBeFresh && cols >= MIN_COLS_FOR_BITS) {
      const spare = targets[1] - count * cols;
      if (wasm.runFreshBombs(start, targets[0], spare, above, rows, below, cols, count)) return targets[0];
    }
    let source = start;
    for (let step = 0; step < count; step++) {
      // The rows around the band run too, as far out as the seconds still to come can feel them.
      const secondsLeft = count - 1 - step;
      const before = Math.min(above, secondsLeft) * cols;
      const length = before + (rows + Math.min(below, secondsLeft)) * cols;
      const target = targets[step % 2];
      const first = target - before;
      wasm.tick(source - before, first, length / cols, cols, (second + step) % 2 === 0 ? FUSE_SECONDS : EMPTY);
      if (above < secondsLeft) scratch.bytes.fill(EMPTY, first - cols, first);
      if (below < secondsLeft) scratch.bytes.fill(EMPTY, first + length, first + length + cols);
      source = target;
    }
    return source;
  };
  return { reach: count, wrap: false, outside: EMPTY, run };
}

export const driver: Driver<typeof tick, Exports> = {
  binary,
  run(wasm, scratch, board, second, count): void {
    for (let done = 0; done < count; done += MAX_SECONDS_PER_PASS) {
      const stencil = tickStencil(wasm, scratch, second + done, Math.min(count - done, MAX_SECONDS_PER_PASS));
      runStencil(scratch, board, stencil, board.cells);
    }
  },
};
