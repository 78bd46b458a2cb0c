import { binary, type Exports } from "../../generated/search";
import { unlessTooLarge } from "../../host/memory";
import type { Driver } from "../../runtime/kernel";
import { tiny } from "../../runtime/tiny";
import { hasValue } from "../match";
import { Blocks, LEVELS, suitsBlocks } from "./blocks";
import { crawl, type Front } from "./crawl";
import { searchBlocks } from "./level-search";
import { measureSteps, shortestPath } from "./plain";
import { traceBack } from "./trace";
import type { Outcome } from "./types";

const TINY_CELLS = 144;
/** A frontier that has grown by this much goes back to the tiles. */
const WIDE_CELLS = 64;

export const stepsDriver: Driver<typeof measureSteps, Exports> = {
  binary,
  run(wasm, scratch, board, starts, terrain, limit, steps): Outcome {
    const plain = (): Outcome => measureSteps(board, starts, terrain, limit, steps);
    if (tiny.is(board.cells.length, TINY_CELLS) || !suitsBlocks(board, true)) return plain();
    return unlessTooLarge(() => {
      let front: Front = { level: 0, cells: starts };
      for (let reached = 0; ; ) {
        const blocks = new Blocks(wasm, scratch, board, terrain, true);
        const aim = { starts: front.cells, closed: front.behind, limit: limit - front.level };
        const { level: more, thin } = searchBlocks(wasm, scratch, blocks, board, terrain, aim);
        const level = front.level + more;
        reached += blocks.writeSteps(steps, front.level) - (front.behind ? front.cells.length : 0);
        if (!thin) return { level, farthest: wasm.firstOfFrontier(LEVELS), reached };
        const [next, crawled] = crawl(
          board,
          terrain,
          steps,
          { level, cells: thin },
          limit,
          WIDE_CELLS + 4 * thin.length,
        );
        reached += crawled;
        if (!next.behind) return { level: next.level, farthest: next.cells.reduce((a, b) => Math.min(a, b)), reached };
        front = next;
      }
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
      const { level } = searchBlocks(wasm, scratch, blocks, board, terrain, { starts: Int32Array.of(start), goal });
      const isAt = (index: number, steps: number): boolean =>
        hasValue(terrain.through, board.cells[index]) && blocks.isAt(index, steps);
      return isAt(goal, level) ? traceBack(board, terrain, goal, level, isAt) : undefined;
    }, plain);
  },
};
