import { MIN_CELL_VALUE } from "../../board/types";
import { binary, type Exports } from "../../generated/max-cell";
import type { Driver } from "../../runtime/kernel";
import { stageEach } from "../../runtime/pieces";
import { FIRST_AREA } from "../../runtime/scratch";
import type { maxCell } from "./plain";

export const driver: Driver<typeof maxCell, Exports> = {
  binary,
  run(wasm, scratch, cells): number {
    let greatest = MIN_CELL_VALUE;
    for (const length of stageEach(scratch, cells, FIRST_AREA)) greatest = wasm.maxCell(FIRST_AREA, length, greatest);
    return greatest;
  },
};
