import type { Distribution, Key } from "../generator";
import { areaAfter, FIRST_AREA, type Scratch } from "./scratch";

/** As many as one swizzle can choose from. */
const FEW_VALUES = 16;

const LIMITS = FIRST_AREA;
const VALUES = LIMITS + 256 * 4;
const GUIDE = VALUES + 256;
const TARGET = areaAfter(GUIDE, 256);

export function randomCells(
  scratch: Scratch,
  cells: Int8Array,
  key: Key,
  counter: number,
  { values, limits }: Distribution,
): void {
  const { wasm, windowBytes } = scratch;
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
}
