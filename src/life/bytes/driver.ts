import { binary, type Exports } from "../../generated/life";
import { ALIVE, DEAD } from "../../rules/rule";
import type { Driver } from "../../runtime/kernel";
import { stageEach } from "../../runtime/pieces";
import { FIRST_AREA, SMALL_TABLE } from "../../runtime/scratch";
import { runStencil, type Stencil } from "../../runtime/stencil";
import type { stepBytes } from "./plain";

export const driver: Driver<typeof stepBytes, Exports> = {
  binary,
  run(wasm, scratch, board, generations, rule, edges): boolean {
    for (const length of stageEach(scratch, board.cells, FIRST_AREA)) {
      if (!wasm.allBelow(FIRST_AREA, length, rule.states)) return false;
    }
    for (let count = 0; count <= rule.neighbors; count++) {
      scratch.bytes[SMALL_TABLE + count] = ((rule.births >> count) & 1) | (((rule.survivals >> count) & 1) << 1);
    }
    const diagonal = rule.neighbors === 8;
    const wrap = edges === "wrap";
    const outside = edges === "alive" ? ALIVE : DEAD;
    const run: Stencil["run"] = ({ start, rows }, cols, targets) => {
      wasm.stepBand(
        start,
        targets[0],
        rows,
        cols,
        diagonal,
        wrap,
        outside * (diagonal ? 3 : 1),
        rule.states,
        SMALL_TABLE,
      );
      return targets[0];
    };
    for (let generation = 0; generation < generations; generation++) {
      runStencil(scratch, board, { reach: 1, wrap, outside, run }, board.cells);
    }
    return true;
  },
};
