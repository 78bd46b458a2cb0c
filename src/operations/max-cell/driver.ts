import { MIN_CELL_VALUE } from "../../board/types";
import { MAX_CELL_WASM } from "../../generated/wasm";
import type { Driver, Pointer } from "../../runtime/kernel";
import { stageEach } from "../../runtime/pieces";
import { FIRST_AREA } from "../../runtime/scratch";
import type { maxCell } from "./plain";

interface MaxCellExports {
  maxCell(source: Pointer, length: number, greatest: number): number;
}

export const driver: Driver<typeof maxCell, MaxCellExports> = {
  binary: MAX_CELL_WASM,
  run(wasm, scratch, cells): number {
    let greatest = MIN_CELL_VALUE;
    for (const length of stageEach(scratch, cells, FIRST_AREA)) greatest = wasm.maxCell(FIRST_AREA, length, greatest);
    return greatest;
  },
};
