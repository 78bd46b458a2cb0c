import { MIN_CELL_VALUE } from "../../board/types";
import { MAX_CELL_WASM } from "../../generated/wasm";
import type { Driver, Pointer } from "../../runtime/kernel";
import { FIRST_AREA } from "../../runtime/scratch";
import type { maxCell } from "./plain";

interface MaxCellExports {
  maxCell(source: Pointer, length: number, greatest: number): number;
}

export const driver: Driver<typeof maxCell, MaxCellExports> = {
  binary: MAX_CELL_WASM,
  run(wasm, scratch, cells): number {
    scratch.reserve(FIRST_AREA + Math.min(cells.length, scratch.windowBytes));
    let greatest = MIN_CELL_VALUE;
    for (let start = 0; start < cells.length; start += scratch.windowBytes) {
      const piece = cells.subarray(start, start + scratch.windowBytes);
      scratch.bytes.set(piece, FIRST_AREA);
      greatest = wasm.maxCell(FIRST_AREA, piece.length, greatest);
    }
    return greatest;
  },
};
