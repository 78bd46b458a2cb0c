import { MIN_CELL_VALUE } from "../../board/types";
import { FIRST_AREA, type Scratch } from "./scratch";

export function maxCell(scratch: Scratch, cells: Int8Array): number {
  scratch.reserve(FIRST_AREA + Math.min(cells.length, scratch.windowBytes));
  let greatest = MIN_CELL_VALUE;
  for (let start = 0; start < cells.length; start += scratch.windowBytes) {
    const piece = cells.subarray(start, start + scratch.windowBytes);
    scratch.bytes.set(piece, FIRST_AREA);
    greatest = scratch.wasm.maxCell(FIRST_AREA, piece.length, greatest);
  }
  return greatest;
}
