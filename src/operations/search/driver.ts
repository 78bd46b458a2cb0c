import { binary, type Exports } from "../../generated/search";
import { unlessTooLarge } from "../../host/memory";
import type { Driver } from "../../runtime/kernel";
import { tiny } from "../../runtime/tiny";
import { hasValue } from "../match";
import { Blocks, LEVELS, suitsBlocks } from "./blocks";
import { searchBlocks, TOO_THIN } from "./level-search";
import { measureSteps, shortestPath } from "./plain";
import { scalarPath, scalarSteps, suitsScalarBfs } from "./scalar-bfs";
import { traceBack } from "./trace";
import type { Outcome } from "./types";

const TINY_CELLS = 144;
/** A search starts again as a scalar BFS once it has been thin for one cell in this many. Its cost then follows the board. */
const PATIENCE_SHARE = 256;
/** So a `limit` must leave room for this many times as much. */
const SCALAR_LEVELS = 8;
/** A path writes no steps for the board, so it waits until it has spent what laying out a scalar BFS costs. */
const PATH_PATIENCE_SHARE = 32;

export const stepsDriver: Driver<typeof measureSteps, Exports> = {
  binary,
  run(wasm, scratch, board, starts, terrain, limit, steps): Outcome {
    const plain = (): Outcome => measureSteps(board, starts, terrain, limit, steps);
    if (tiny.is(board.cells.length, TINY_CELLS) || !suitsBlocks(board, true)) return plain();
    return unlessTooLarge(() => {
      const blocks = new Blocks(wasm, scratch, board, terrain, true);
      const patience = board.cells.length / PATIENCE_SHARE;
      const mayGoScalar = suitsScalarBfs(board) && limit > SCALAR_LEVELS * patience;
      const level = searchBlocks(wasm, scratch, blocks, board, terrain, {
        starts,
        limit,
        patience: mayGoScalar ? patience : undefined,
      });
      if (level === TOO_THIN) return scalarSteps(wasm, scratch, board, starts, terrain, limit, steps);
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
      const patience = suitsScalarBfs(board) ? board.cells.length / PATH_PATIENCE_SHARE : undefined;
      const level = searchBlocks(wasm, scratch, blocks, board, terrain, {
        starts: Int32Array.of(start),
        goal,
        patience,
      });
      if (level === TOO_THIN) return scalarPath(wasm, scratch, board, start, goal, terrain);
      const isAt = (index: number, steps: number): boolean =>
        hasValue(terrain.through, board.cells[index]) && blocks.isAt(index, steps);
      return isAt(goal, level) ? traceBack(board, terrain, goal, level, isAt) : undefined;
    }, plain);
  },
};
