// One loop over the bytes. These trust their input, and are told the board's size.
import type { Board } from "../../dist/index.js";

/** What `change` makes of each byte, read as a cell. */
export function tableOf(change: (cell: number) => number): Int8Array {
  return Int8Array.from({ length: 256 }, (_, byte) => change((byte << 24) >> 24));
}

export function sumByTable(cells: Int8Array, table: Int8Array): number {
  let sum = 0;
  for (let index = 0; index < cells.length; index++) sum += table[cells[index] & 255];
  return sum;
}

/** Translates `rows` of `cols` bytes, skipping `fromGap` and `toGap` bytes between them. */
export function translate(
  { rows, cols }: Board,
  table: Int8Array,
  from: Int8Array,
  fromGap: number,
  to: Int8Array,
  toGap: number,
): Int8Array {
  for (let row = 0, source = 0, target = 0; row < rows; row++, source += fromGap, target += toGap) {
    for (const end = source + cols; source < end; ) to[target++] = table[from[source++] & 255];
  }
  return to;
}

/** Reads numbers that each end with one byte that is no digit. */
export function readNumbers(text: Uint8Array, count: number): Int8Array {
  const cells = new Int8Array(count);
  for (let at = 0, index = 0, value = 0; at < text.length; at++) {
    const digit = text[at] - 48;
    if (digit >= 0) value = value * 10 + digit;
    else {
      cells[index++] = value;
      value = 0;
    }
  }
  return cells;
}
