import { binary, type Exports } from "../../generated/cells";
import type { Driver } from "../../runtime/kernel";
import { stageEach } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, SMALL_TABLE } from "../../runtime/scratch";
import { tiny } from "../../runtime/tiny";
import { VALUE_SET_BYTES, type ValueSet } from "../match";
import { packTable } from "../translate/byte-table";
import { type countMatches, findValues, replaceValues } from "./plain";

const TABLE = FIRST_AREA;
const CELLS = areaAfter(TABLE, 512);

const TINY_CELLS = 144;
/** Fewer cells than this are replaced before their table could be packed. */
const PACKED_CELLS = 2048;

export const countDriver: Driver<typeof countMatches, Exports> = {
  binary,
  run(wasm, scratch, cells, values): number {
    let count = 0;
    scratch.bytes.set(values, SMALL_TABLE);
    for (const length of stageEach(scratch, cells, CELLS)) count += wasm.countMatches(CELLS, length);
    return count;
  },
};

export const findDriver: Driver<typeof findValues, Exports> = {
  binary,
  run(wasm, scratch, cells): ValueSet {
    if (tiny.is(cells.length, TINY_CELLS)) return findValues(cells);
    scratch.bytes.fill(0, SMALL_TABLE, SMALL_TABLE + VALUE_SET_BYTES);
    for (const length of stageEach(scratch, cells, CELLS)) {
      wasm.addValues(CELLS, length);
      const hasEveryValue = scratch.bytes
        .subarray(SMALL_TABLE, SMALL_TABLE + VALUE_SET_BYTES)
        .every((bits) => bits === -1);
      if (hasEveryValue) break;
    }
    return scratch.bytes.slice(SMALL_TABLE, SMALL_TABLE + VALUE_SET_BYTES);
  },
};

export const replaceDriver: Driver<typeof replaceValues, Exports> = {
  binary,
  run(wasm, scratch, cells, entries, out): void {
    if (tiny.is(cells.length, PACKED_CELLS)) {
      replaceValues(cells, entries, out);
      return;
    }
    scratch.bytes.set(packTable(entries), TABLE);
    let done = 0;
    for (const length of stageEach(scratch, cells, CELLS)) {
      wasm.translateCells(CELLS, CELLS, length, TABLE);
      out.set(scratch.bytes.subarray(CELLS, CELLS + length), done);
      done += length;
    }
  },
};
