// While there are at most 256 possible pairs, each has a code of one byte, and the job is that of `mapCells` on those.

import { binary, type Exports, PAIR_BLOCK_BYTES } from "../../generated/cells";
import type { Driver, Pointer } from "../../runtime/kernel";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { hasValue, VALUE_SET_BYTES, type ValueSet } from "../match";
import { packTable } from "../translate/byte-table";
import { combine, pairOf } from "./plain";

const CODES = 256;
const RESULT_TABLE: Pointer = FIRST_AREA;
const CODE_TABLES: Pointer = RESULT_TABLE + 512;
const FIRST: Pointer = areaAfter(CODE_TABLES, 32 * PAIR_BLOCK_BYTES);

/** The values as bytes, least first. */
function listOf(values: ValueSet): number[] {
  return Array.from({ length: 256 }, (_, value) => value).filter((value) => hasValue(values, value));
}

/** Writes blocks that take each value to 1 more than its rank times `step`, and returns their end. */
function putBlocks({ bytes }: Scratch, at: Pointer, values: number[], step: number): Pointer {
  for (let rank = 0; rank < values.length; at += PAIR_BLOCK_BYTES) {
    const first = values[rank];
    bytes.fill(0, at, at + PAIR_BLOCK_BYTES)[at] = first;
    for (; values[rank] < first + 16; rank++) bytes[at + 1 + values[rank] - first] = 1 + rank * step;
  }
  return at;
}

export const driver: Driver<typeof combine, Exports> = {
  binary,
  run(wasm, scratch, a, b, entriesFor, out): void {
    // Several kernels pass over both windows, so these are small enough for the L1 cache.
    const window = Math.min(a.length, Math.max(scratch.windowBytes / 4, 64));
    const second = areaAfter(FIRST, window);
    scratch.reserve(second + window);
    const [valuesA, valuesB, none] = [0, 1, 2].map(() => new Int8Array(VALUE_SET_BYTES));
    let [listA, listB]: number[][] = [[], []];
    let [middle, end] = [CODE_TABLES, CODE_TABLES];
    const pairs = new Set<number>();
    const codeOf = (x: number, y: number): number => (listA.indexOf(x) * listB.length + listB.indexOf(y) + 2) & 255;

    /** The kernel takes whole vectors, so the last pair is repeated. */
    function stage(start: number): number {
      const length = Math.min(window, a.length - start);
      scratch.bytes.set(a.subarray(start, start + length), FIRST);
      scratch.bytes.set(b.subarray(start, start + length), second);
      if (length % 32 > 0) {
        scratch.bytes.fill(a[start + length - 1], FIRST + length, FIRST + length + 32);
        scratch.bytes.fill(b[start + length - 1], second + length, second + length + 32);
      }
      return length;
    }
    /** Kernels add to the set that lies in the small table. This takes that out, and puts another there. */
    function swapSet(values: ValueSet): ValueSet {
      const old = scratch.bytes.slice(SMALL_TABLE, SMALL_TABLE + VALUE_SET_BYTES);
      scratch.bytes.set(values, SMALL_TABLE);
      return old;
    }
    function gather(values: ValueSet, area: Pointer, length: number): number[] {
      swapSet(values);
      wasm.addValues(area, length);
      values.set(swapSet(none));
      return listOf(values);
    }
    function putCodes(): void {
      middle = putBlocks(scratch, CODE_TABLES, listA, listB.length);
      end = putBlocks(scratch, middle, listB, 1);
    }
    function encode(length: number): boolean {
      return Boolean(wasm.encodePairs(FIRST, second, 32 * Math.ceil(length / 32), CODE_TABLES, middle, end));
    }
    function keepPairs(): void {
      const codes = swapSet(none);
      for (const x of listA) for (const y of listB) if (hasValue(codes, codeOf(x, y))) pairs.add(pairOf(x, y));
    }

    for (let start = 0; start < a.length; start += window) {
      const length = stage(start);
      if (start === 0 || !encode(length)) {
        // Some value is new, so the codes change.
        keepPairs();
        stage(start);
        [listA, listB] = [gather(valuesA, FIRST, length), gather(valuesB, second, length)];
        if (listA.length * listB.length > CODES || listA.length + listB.length > CODES) {
          combine(a, b, entriesFor, out);
          return;
        }
        putCodes();
        encode(length);
      }
      wasm.addValues(FIRST, length);
    }
    keepPairs();
    const sorted = [...pairs].sort((x, y) => x - y);
    const entries = entriesFor(sorted);
    // Codes that do not occur repeat one entry, which keeps the packed table short.
    const table = new Int8Array(CODES).fill(entries[0]);
    for (const [index, pair] of sorted.entries()) table[codeOf(pair >> 8, pair & 255)] = entries[index];
    // The user's function may have run other kernels in this memory.
    putCodes();
    scratch.bytes.set(packTable(table), RESULT_TABLE);
    for (let start = 0; start < a.length; start += window) {
      const length = stage(start);
      encode(length);
      wasm.translateCells(FIRST, FIRST, length, RESULT_TABLE);
      out.set(scratch.bytes.subarray(FIRST, FIRST + length), start);
    }
  },
};
