import { binary, type Exports } from "../../generated/count";
import type { Driver, Pointer } from "../../runtime/kernel";
import { SMALL_TABLE } from "../../runtime/scratch";
import { runStencil, type Stencil } from "../../runtime/stencil";
import type { count } from "./plain";

export const driver: Driver<typeof count, Exports> = {
  binary,
  run(wasm, scratch, board, values, { connectivity, wrap }, keep, out): void {
    const isOne = typeof values === "number";
    const value = isOne ? values : 1;
    if (!isOne) scratch.bytes.set(values, SMALL_TABLE);
    const onArrival = isOne
      ? undefined
      : (start: Pointer, length: number): void => wasm.applyMatch(start, length, value, 0);
    const run: Stencil["run"] = ({ start, rows }, cols, targets) => {
      wasm.countNeighbors(start, targets[0], rows, cols, value, connectivity === 8, wrap, keep);
      return targets[0];
    };
    runStencil(scratch, board, { reach: 1, wrap, outside: ~value, onArrival, run }, out);
  },
};
