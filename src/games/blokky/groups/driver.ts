import { binary, type Exports } from "../../../generated/groups";
import type { Driver, Pointer } from "../../../runtime/kernel";
import type { BlokkyMove } from "../types";
import { smallGroups } from "./plain";

/** All three fit the page that scratch memory starts with. */
const CELLS: Pointer = 256;
const WORK: Pointer = 2048;
const LIST: Pointer = 4096;

export const driver: Driver<typeof smallGroups, Exports> = {
  binary,
  run(wasm, { bytes, words }, board): BlokkyMove[] {
    bytes.set(board.cells, CELLS);
    const count = wasm.listGroups(CELLS, board.rows, board.cols, WORK, LIST);
    if (count < 0) return smallGroups(board);
    const moves = new Array<BlokkyMove>(count);
    for (let index = 0; index < count; index++) {
      const group = words[LIST / 4 + index] | 0;
      moves[index] = { row: group & 255, col: (group >> 8) & 255, size: (group >> 16) & 255, color: group >> 24 };
    }
    return moves;
  },
};
