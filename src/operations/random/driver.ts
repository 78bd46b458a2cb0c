import { binary, type Exports } from "../../generated/random";
import type { Driver } from "../../runtime/kernel";
import { areaAfter, FIRST_AREA } from "../../runtime/scratch";
import type { randomCells } from "./plain";

/** As many as one swizzle can choose from. */
const FEW_VALUES = 16;

const LIMITS = FIRST_AREA;
const VALUES = LIMITS + 256 * 4;
const GUIDE = VALUES + 256;
const TARGET = areaAfter(GUIDE, 256);

export const driver: Driver<typeof randomCells, Exports> = {
  binary,
  run(wasm, scratch, cells, key, counter, { values, limits }): void {
    const { windowBytes } = scratch;
    scratch.reserve(TARGET + Math.min(cells.length, windowBytes));
    scratch.words.set(limits, LIMITS / 4);
    scratch.bytes.set(values, VALUES);
    for (let start = 0; start < cells.length; start += windowBytes) {
      const length = Math.min(windowBytes, cells.length - start);
      if (values.length <= FEW_VALUES) {
        wasm.randomCellsOfFew(TARGET, length, counter + start, key.offset, key.salt, LIMITS, VALUES, values.length);
      } else {
        wasm.randomCellsOfMany(TARGET, length, counter + start, key.offset, key.salt, LIMITS, VALUES, GUIDE);
      }
      cells.set(scratch.bytes.subarray(TARGET, TARGET + length), start);
    }
  },
};
