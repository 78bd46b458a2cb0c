import { COUNT_WASM } from "../../generated/wasm";
import type { Driver, Pointer } from "../../runtime/kernel";
import { runStencil, type Stencil } from "../../runtime/stencil";
import type { Keep } from "./keep";
import type { count } from "./plain";

interface CountExports {
  countNeighbors(
    source: Pointer,
    target: Pointer,
    rows: number,
    cols: number,
    value: number,
    diagonal: boolean,
    wrap: boolean,
    keep: Keep,
  ): void;
}

export const driver: Driver<typeof count, CountExports> = {
  binary: COUNT_WASM,
  run(wasm, scratch, board, value, { connectivity, wrap }, keep, out): void {
    const run: Stencil["run"] = ({ start, rows }, cols, targets) => {
      wasm.countNeighbors(start, targets[0], rows, cols, value, connectivity === 8, wrap, keep);
      return targets[0];
    };
    runStencil(scratch, board, { reach: 1, wrap, outside: ~value, run }, out);
  },
};
