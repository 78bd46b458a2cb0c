import { binary, type Exports } from "../../generated/narrow";
import type { Driver } from "../../runtime/kernel";
import { FIRST_AREA } from "../../runtime/scratch";
import { narrow } from "./plain";

const LANES = 16;
const MAX_SAMPLE_BYTES = 8;

export const driver: Driver<typeof narrow, Exports> = {
  binary,
  run(wasm, scratch, source, type, range, cells): number {
    const { kind, size, isLittleEndian } = type;
    const { least, most } = range;
    const capacity = Math.max(scratch.windowBytes, LANES * MAX_SAMPLE_BYTES) / size;
    scratch.reserve(FIRST_AREA + Math.min(capacity, cells.length) * size);
    let done = 0;
    while (cells.length - done >= LANES) {
      const count = Math.min(capacity, cells.length - done) & -LANES;
      scratch.bytes.set(source.subarray(done * size, (done + count) * size), FIRST_AREA);
      const fitted = wasm.narrowSamples(
        FIRST_AREA,
        count,
        size,
        kind === "f",
        isLittleEndian ? 0 : size - 1,
        least,
        most,
      );
      cells.set(scratch.bytes.subarray(FIRST_AREA, FIRST_AREA + fitted), done);
      done += fitted;
      if (fitted < count) break;
    }
    // The last few samples, or the vector in which one does not fit.
    return done + narrow(source.subarray(done * size), type, range, cells.subarray(done));
  },
};
