import { binary, type Exports } from "../../generated/unpack";
import type { Driver } from "../../runtime/kernel";
import { copyOut, cutIntoPieces } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA } from "../../runtime/scratch";
import type { unpackRows } from "./plain";

export const driver: Driver<typeof unpackRows, Exports> = {
  binary,
  run(wasm, scratch, packed, stride, depth, board): void {
    const pieces = cutIntoPieces({ top: 0, left: 0, rows: board.rows, cols: board.cols }, scratch.windowBytes);
    const bytesIn = (rows: number, cols: number): number => (rows - 1) * stride + Math.ceil((cols * depth) / 8);
    const [largest] = pieces;
    const target = areaAfter(FIRST_AREA, bytesIn(largest.rows, largest.cols));
    scratch.reserve(target + largest.rows * largest.cols);
    for (const piece of pieces) {
      const start = piece.top * stride + (piece.left * depth) / 8;
      scratch.bytes.set(packed.subarray(start, start + bytesIn(piece.rows, piece.cols)), FIRST_AREA);
      wasm.unpackBits(FIRST_AREA, stride, depth, target, piece.rows, piece.cols);
      copyOut(scratch, board, piece, target);
    }
  },
};
