import { binary, type Exports } from "../../generated/paint";
import { MAX_STATES } from "../../rules/rule";
import type { Driver } from "../../runtime/kernel";
import { areaAfter, FIRST_AREA } from "../../runtime/scratch";
import type { paint } from "./plain";

const COLORS = FIRST_AREA;
const CELLS = areaAfter(COLORS, 4 * MAX_STATES);

export const driver: Driver<typeof paint, Exports> = {
  binary,
  run(wasm, scratch, cells, colors, pixels): void {
    const most = scratch.windowBytes / 4;
    const painted = areaAfter(CELLS, most);
    scratch.reserve(painted + 4 * most);
    scratch.words.set(colors, COLORS / 4);
    const words = new Int32Array(scratch.bytes.buffer, painted);
    for (let done = 0; done < cells.length; done += most) {
      const piece = cells.subarray(done, done + most);
      scratch.bytes.set(piece, CELLS);
      wasm.paint(CELLS, piece.length, COLORS, colors.length, painted);
      pixels.set(words.subarray(0, piece.length), done);
    }
  },
};
