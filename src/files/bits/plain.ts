import type { Board } from "../../board/types";

/** Rows of samples of 1, 2 or 4 bits, the first in a byte's high bits. Each row starts `stride` bytes after the last. */
export function unpackRows(packed: Uint8Array, stride: number, depth: number, { rows, cols, cells }: Board): void {
  const perByte = 8 / depth;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const byte = packed[row * stride + Math.floor(col / perByte)];
      cells[row * cols + col] = (byte >> (8 - depth * (1 + (col % perByte)))) & ((1 << depth) - 1);
    }
  }
}
