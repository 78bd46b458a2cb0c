import type { Board } from "../../board/types";
import { binary, type Exports } from "../../generated/translate";
import type { Driver } from "../../runtime/kernel";
import { cutIntoPieces, type Piece } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, type Scratch } from "../../runtime/scratch";
import type { ByteTable } from "./byte-table";
import type { decodeRows, encodeRows } from "./plain";

const TABLE = FIRST_AREA;
const SOURCE = areaAfter(TABLE, 512);

interface Banding {
  readonly pieces: Piece[];
  readonly spare: number;
  readonly target: number;
}

function prepare(scratch: Scratch, { rows, cols }: Board, table: ByteTable): Banding {
  // Three areas are in use, so each takes half a window.
  const capacity = scratch.windowBytes / 2;
  // Two bytes of line ending to a cell is the most that text can add.
  const areaBytes = 3 * Math.min(capacity, rows * cols);
  const spare = areaAfter(SOURCE, areaBytes);
  const target = areaAfter(spare, areaBytes);
  scratch.reserve(target + areaBytes);
  scratch.bytes.set(table.packed, TABLE);
  return { pieces: cutIntoPieces({ top: 0, left: 0, rows, cols }, capacity), spare, target };
}

export const decodeDriver: Driver<typeof decodeRows, Exports> = {
  binary,
  run(wasm, scratch, text, ending, table, board): number {
    const { pieces, spare, target } = prepare(scratch, board, table);
    const { bytes } = scratch;
    for (const { top, left, rows, cols } of pieces) {
      const endsRow = left + cols === board.cols;
      const endingLength = endsRow ? ending.length : 0;
      const endingBytes = endsRow ? ending.reduceRight((word, byte) => (word << 8) | byte, 0) : 0;
      const start = top * (board.cols + ending.length) + left;
      bytes.set(text.subarray(start, start + rows * (cols + endingLength)), SOURCE);
      const read = wasm.decodeRows(SOURCE, spare, target, rows, cols, endingBytes, endingLength, TABLE);
      board.cells.set(bytes.subarray(target, target + read * cols), top * board.cols + left);
      if (read < rows) return top + read;
    }
    return board.rows;
  },
};

export const encodeDriver: Driver<typeof encodeRows, Exports> = {
  binary,
  run(wasm, scratch, board, table, text): number {
    const { pieces, spare, target } = prepare(scratch, board, table);
    const { bytes } = scratch;
    for (const { top, left, rows, cols } of pieces) {
      const first = top * board.cols + left;
      bytes.set(board.cells.subarray(first, first + rows * cols), SOURCE);
      const written = wasm.encodeRows(SOURCE, spare, target, rows, cols, TABLE);
      // The line feed after a part of a row is overwritten by the next part.
      const start = first + top;
      text.set(bytes.subarray(target, target + Math.min(written * (cols + 1), text.length - start)), start);
      if (written < rows) return top + written;
    }
    return board.rows;
  },
};
