import { binary, type Exports } from "../../generated/search";
import { unlessTooLarge } from "../../host/memory";
import type { Driver } from "../../runtime/kernel";
import { tiny } from "../../runtime/tiny";
import { hasValue } from "../match";
import { Blocks, LEVELS, suitsBlocks } from "./blocks";
import { searchBlocks } from "./level-search";
import { measureSteps, shortestPath } from "./plain";
import { traceBack } from "./trace";
import type { Outcome } from "./types";

const TINY_CELLS = 144;

export const stepsDriver: Driver<typeof measureSteps, Exports> = {
  binary,
  run(wasm, scratch, board, starts, terrain, limit, steps): Outcome {
    const plain = (): Outcome => measureSteps(board, starts, terrain, limit, steps);
    if (tiny.is(board.cells.length, TINY_CELLS) || !suitsBlocks(board, true)) return plain();
    return unlessTooLarge(() => {
      const blocks = new Blocks(wasm, scratch, board, terrain, true);
      const level = searchBlocks(wasm, scratch, blocks, board, terrain, { starts, limit });
      return { level, farthest: wasm.firstOfFrontier(LEVELS), reached: blocks.writeSteps(steps) };
    }, plain);
  },
};

export const pathDriver: Driver<typeof shortestPath, Exports> = {
  binary,
  run(wasm, scratch, board, start, goal, terrain): Int32Array | undefined {
    const plain = (): Int32Array | undefined => shortestPath(board, start, goal, terrain);
    if (!suitsBlocks(board, false)) return plain();
    return unlessTooLarge(() => {
      const blocks = new Blocks(wasm, scratch, board, terrain, false);
      const level = searchBlocks(wasm, scratch, blocks, board, terrain, { starts: Int32Array.of(start), goal });
      const isAt = (index: number, steps: number): boolean =>
        hasValue(terrain.through, board.cells[index]) && blocks.isAt(index, steps);
      return isAt(goal, level) ? traceBack(board, terrain, goal, level, isAt) : undefined;
    }, plain);
  },
};
