// While there are at most 256 possible pairs, each has a code of one byte, and the job is that of `mapCells` on those.

import { binary, type Exports } from "../../generated/cells";
import type { Driver, Pointer } from "../../runtime/kernel";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { hasValue, VALUE_SET_BYTES, type ValueSet } from "../match";
import { packTable } from "../translate/byte-table";
import { combine, pairOf } from "./plain";

const CODES = 256;
const TABLE_BYTES = 512;
/** Those of the two inputs, and of the result. */
const TABLES: readonly Pointer[] = [FIRST_AREA, FIRST_AREA + TABLE_BYTES, FIRST_AREA + 2 * TABLE_BYTES];

function listOf(values: ValueSet): number[] {
  const list: number[] = [];
  for (let value = 0; value < 256; value++) if (hasValue(values, value)) list.push(value);
  return list;
}

/** Writes a table that takes each key to its entry. The rest repeat one entry, so that few blocks are needed. */
function putTable(scratch: Scratch, table: Pointer, keys: number[], entryOf: (rank: number) => number): void {
  const entries = new Int8Array(256).fill(entryOf(0));
  for (const [rank, key] of keys.entries()) entries[key] = entryOf(rank);
  scratch.bytes.set(packTable(entries), table);
}

export const driver: Driver<typeof combine, Exports> = {
  binary,
  run(wasm, scratch, a, b, entriesFor, out): void {
    const window = Math.min(a.length, scratch.windowBytes);
    const first = areaAfter(FIRST_AREA, 3 * TABLE_BYTES);
    const areas = [first, areaAfter(first, window)];
    scratch.reserve(areas[1] + window);
    const sets = [new Int8Array(VALUE_SET_BYTES), new Int8Array(VALUE_SET_BYTES)];
    const codeSet = new Int8Array(VALUE_SET_BYTES);
    let lists: number[][] = [[], []];
    const pairs = new Set<number>();

    function stage(start: number): number {
      scratch.bytes.set(a.subarray(start, start + window), areas[0]);
      scratch.bytes.set(b.subarray(start, start + window), areas[1]);
      return Math.min(window, a.length - start);
    }
    /** Tells whether any value is new. */
    function gather(values: ValueSet, area: Pointer, length: number): boolean {
      scratch.bytes.set(values, SMALL_TABLE);
      wasm.addValues(area, length);
      const found = scratch.bytes.subarray(SMALL_TABLE, SMALL_TABLE + VALUE_SET_BYTES);
      const isNew = found.some((bits, index) => bits !== values[index]);
      values.set(found);
      return isNew;
    }
    function putCodes(): void {
      putTable(scratch, TABLES[0], lists[0], (rank) => rank * lists[1].length);
      putTable(scratch, TABLES[1], lists[1], (rank) => rank);
    }
    function encode(length: number): void {
      for (const side of [0, 1]) wasm.translateCells(areas[side], areas[side], length, TABLES[side]);
      wasm.addCells(areas[0], areas[1], length);
    }
    function keepPairs(): void {
      const { length } = lists[1];
      for (const code of listOf(codeSet))
        pairs.add(pairOf(lists[0][Math.floor(code / length)], lists[1][code % length]));
      codeSet.fill(0);
    }

    for (let start = 0; start < a.length; start += window) {
      const length = stage(start);
      if ([0, 1].filter((side) => gather(sets[side], areas[side], length)).length > 0) {
        keepPairs();
        lists = sets.map(listOf);
        if (lists[0].length * lists[1].length > CODES) {
          combine(a, b, entriesFor, out);
          return;
        }
        putCodes();
      }
      encode(length);
      gather(codeSet, areas[0], length);
    }
    keepPairs();
    const sorted = [...pairs].sort((x, y) => x - y);
    const entries = entriesFor(sorted);
    // The user's function may have run other kernels in this memory.
    putCodes();
    const codes = sorted.map((pair) => lists[0].indexOf(pair >> 8) * lists[1].length + lists[1].indexOf(pair & 255));
    putTable(scratch, TABLES[2], codes, (rank) => entries[rank]);
    for (let start = 0; start < a.length; start += window) {
      const length = stage(start);
      encode(length);
      wasm.translateCells(areas[0], areas[0], length, TABLES[2]);
      out.set(scratch.bytes.subarray(areas[0], areas[0] + length), start);
    }
  },
};
