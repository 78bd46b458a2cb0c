import type { Board } from "../../board/types";
import { allocate } from "../../host/memory";
import { hasValue } from "../match";
import { Neighbors } from "../neighbors";
import { CellQueue } from "../queue";
import { traceBack } from "./trace";
import type { Outcome, Terrain } from "./types";

export const UNREACHED = -1;

/** Breadth-first search. `claim` marks an open cell with its steps, unless it has been; `isDone` ends it after a level. */
function search(
  board: Board,
  starts: Int32Array,
  terrain: Terrain,
  claim: (index: number, steps: number) => boolean,
  isDone: (level: number) => boolean,
): Outcome {
  const { cols, cells } = board;
  const neighbors = new Neighbors(board, terrain);
  const queue = new CellQueue();
  for (const start of starts) if (claim(start, 0)) queue.push(start);
  for (let level = 0, reached = 0; ; level++) {
    const goesOn = !isDone(level);
    let farthest = cells.length;
    reached += queue.length;
    for (let left = queue.length; left > 0; left--) {
      const index = queue.shift();
      const row = (index / cols) | 0;
      const offsets = neighbors.offsetsAt(row, index - row * cols);
      farthest = Math.min(farthest, index);
      for (let k = 0; goesOn && k < offsets.length; k++) {
        const near = index + offsets[k];
        if (hasValue(terrain.through, cells[near]) && claim(near, level + 1)) queue.push(near);
      }
    }
    if (queue.length === 0) return { reached, level, farthest };
  }
}

/** Writes each cell's fewest moves from any of the open `starts`, up to `limit`. `steps` lies apart from the board. */
export function measureSteps(
  board: Board,
  starts: Int32Array,
  terrain: Terrain,
  limit: number,
  steps: Int32Array,
): Outcome {
  const claim = (index: number, level: number): boolean => {
    if (steps[index] !== UNREACHED) return false;
    steps[index] = level;
    return true;
  };
  steps.fill(UNREACHED);
  return search(board, starts, terrain, claim, (level) => level === limit);
}

/** Enough of a cell's steps to find the way back; 0 is not reached. */
function codeOf(steps: number): number {
  return (steps % 3) + 1;
}

/** The cells of a shortest path between two open ones, if there is any. */
export function shortestPath(board: Board, start: number, goal: number, terrain: Terrain): Int32Array | undefined {
  const codes = allocate(Uint8Array, board.cells.length);
  const claim = (index: number, level: number): boolean => {
    if (codes[index] !== 0) return false;
    codes[index] = codeOf(level);
    return true;
  };
  const { level } = search(board, Int32Array.of(start), terrain, claim, () => codes[goal] !== 0);
  return codes[goal] === 0
    ? undefined
    : traceBack(board, terrain, goal, level, (index, steps) => codes[index] === codeOf(steps));
}
