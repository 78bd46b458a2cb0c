// While there are at most 256 possible pairs, each has a code of one byte, and the job is that of `mapCells` on those.

import { binary, type Exports, PAIR_BLOCK_BYTES } from "../../generated/cells";
import type { Driver, Pointer } from "../../runtime/kernel";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { hasValue, listValues, VALUE_SET_BYTES, type ValueSet } from "../match";
import { packTable } from "../translate/byte-table";
import { combine, pairOf } from "./plain";

const CODES = 256;
const RESULT_TABLE: Pointer = FIRST_AREA;
const CODE_TABLES: Pointer = RESULT_TABLE + 512;
const FIRST: Pointer = areaAfter(CODE_TABLES, 32 * PAIR_BLOCK_BYTES);

/** Writes blocks that take each value to 1 more than its rank times `step`, and returns their end. */
function putBlocks({ bytes }: Scratch, at: Pointer, values: number[], step: number): Pointer {
  for (let rank = 0; rank < values.length; at += PAIR_BLOCK_BYTES) {
    const first = values[rank];
    bytes.fill(0, at, at + PAIR_BLOCK_BYTES)[at] = first;
    for (; values[rank] < first + 16; rank++) bytes[at + 1 + values[rank] - first] = 1 + rank * step;
  }
  return at;
}

/** A code for each pair of the values that two boards have shown so far. */
class Codes {
  private readonly wasm: Exports;
  private readonly scratch: Scratch;
  private readonly second: Pointer;
  private readonly values: ValueSet[] = [0, 1].map(() => new Int8Array(VALUE_SET_BYTES));
  private lists: number[][] = [[], []];
  private middle: Pointer = CODE_TABLES;
  private end: Pointer = CODE_TABLES;

  /** One board's window is at FIRST, and the other's at `second`. */
  constructor(wasm: Exports, scratch: Scratch, second: Pointer) {
    this.wasm = wasm;
    this.scratch = scratch;
    this.second = second;
  }

  of(x: number, y: number): number {
    const [listA, listB] = this.lists;
    return (listA.indexOf(x) * listB.length + listB.indexOf(y) + 2) & 255;
  }

  /** Takes in the windows' values, which changes the codes. Tells whether there are still enough. */
  learn(length: number): boolean {
    this.lists = [FIRST, this.second].map((area, board) => {
      this.scratch.bytes.set(this.values[board], SMALL_TABLE);
      this.wasm.addValues(area, length);
      this.values[board] = takeSet(this.scratch);
      return listValues(this.values[board], 0);
    });
    const [countA, countB] = this.lists.map((list) => list.length);
    return countA * countB <= CODES && countA + countB <= CODES;
  }

  putTables(): void {
    const [listA, listB] = this.lists;
    this.middle = putBlocks(this.scratch, CODE_TABLES, listA, listB.length);
    this.end = putBlocks(this.scratch, this.middle, listB, 1);
  }

  /** Writes the codes over the first window. Tells whether every value was known. */
  encode(length: number): boolean {
    return Boolean(
      this.wasm.encodePairs(FIRST, this.second, 32 * Math.ceil(length / 32), CODE_TABLES, this.middle, this.end),
    );
  }

  pairsIn(codes: ValueSet): number[] {
    const [listA, listB] = this.lists;
    return listA.flatMap((x) => listB.filter((y) => hasValue(codes, this.of(x, y))).map((y) => pairOf(x, y)));
  }
}

/** Kernels add values to the set in the small table. This takes it out, and leaves an empty one. */
function takeSet({ bytes }: Scratch): ValueSet {
  const values = bytes.slice(SMALL_TABLE, SMALL_TABLE + VALUE_SET_BYTES);
  bytes.fill(0, SMALL_TABLE, SMALL_TABLE + VALUE_SET_BYTES);
  return values;
}

export const driver: Driver<typeof combine, Exports> = {
  binary,
  run(wasm, scratch, a, b, entriesFor, out): void {
    // Several kernels pass over both windows, so these are small enough for the L1 cache.
    const window = Math.min(a.length, Math.max(scratch.windowBytes / 4, 64));
    const second = areaAfter(FIRST, window);
    scratch.reserve(second + window);
    const codes = new Codes(wasm, scratch, second);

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

    const found: number[] = [];
    for (let start = 0; start < a.length; start += window) {
      const length = stage(start);
      if (start === 0 || !codes.encode(length)) {
        found.push(...codes.pairsIn(takeSet(scratch)));
        if (!codes.learn(stage(start))) {
          combine(a, b, entriesFor, out);
          return;
        }
        codes.putTables();
        codes.encode(length);
      }
      wasm.addValues(FIRST, length);
    }
    const pairs = [...new Set([...found, ...codes.pairsIn(takeSet(scratch))])].sort((x, y) => x - y);
    const entries = entriesFor(pairs);
    // Codes that do not occur repeat one entry, which keeps the packed table short.
    const table = new Int8Array(CODES).fill(entries[0]);
    for (const [index, pair] of pairs.entries()) table[codes.of(pair >> 8, pair & 255)] = entries[index];
    // The user's function may have run other kernels in this memory.
    codes.putTables();
    scratch.bytes.set(packTable(table), RESULT_TABLE);
    for (let start = 0; start < a.length; start += window) {
      const length = stage(start);
      codes.encode(length);
      wasm.translateCells(FIRST, FIRST, length, RESULT_TABLE);
      out.set(scratch.bytes.subarray(FIRST, FIRST + length), start);
    }
  },
};
