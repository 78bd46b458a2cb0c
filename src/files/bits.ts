import { dataOf } from "./narrow/plain";
import { IS_LITTLE_ENDIAN } from "./values";

const tables: Map<number, DataView> = new Map();

/** For each byte, its samples as eight bytes. */
function tableFor(depth: number): DataView {
  const sample = (index: number): number => ((index >> 3) >> (8 - depth * ((index & 7) + 1))) & ((1 << depth) - 1);
  const table = tables.get(depth) ?? dataOf(Uint8Array.from({ length: 256 * 8 }, (_, index) => sample(index)));
  tables.set(depth, table);
  return table;
}

/** Rows of samples of 1, 2 or 4 bits, the first in a byte's high bits. Each row starts `stride` bytes after the last. */
export function unpackRows(packed: Uint8Array, stride: number, depth: number, cols: number, cells: Int8Array): void {
  const table = tableFor(depth);
  const words = new Float64Array(table.buffer);
  const target = dataOf(cells);
  const perByte = (8 / depth) | 0;
  for (let start = 0, row = 0; start < cells.length; start += cols, row += stride) {
    const end = start + cols;
    let from = row;
    let to = start;
    // Eight bytes move as one float. What lands past a byte's own samples is overwritten by the next.
    for (const stop = Math.min(end, cells.length - 7); to < stop; to += perByte) {
      target.setFloat64(to, words[packed[from++]], IS_LITTLE_ENDIAN);
    }
    for (let index = 0; to < end; index++) {
      cells[to++] = table.getUint8((packed[from + Math.floor(index / perByte)] << 3) + (index % perByte));
    }
  }
}
