// A tree's cells in reading order.
import { LEAF_LEVEL, LEAF_SIDE, SIDES } from "./node-pool";
import { lowestBit } from "./survey";
import type { Tree } from "./tree";

/** The squares that lie side by side in some rows and are not 0, from the left. */
interface Strip {
  readonly top: number;
  readonly lefts: number[];
  readonly squares: number[];
}

/** From the top down. */
export function stripsOf(tree: Tree, wanted: number): Iterable<Strip> {
  const { pool } = tree;

  function* split(strip: Strip, level: number): Generator<Strip> {
    if (level === wanted) return yield strip;
    for (const down of [0, 1]) {
      const half: Strip = { top: strip.top + down * SIDES[level - 1], lefts: [], squares: [] };
      for (let index = 0; index < 2 * strip.lefts.length; index++) {
        const square = pool.quarter(strip.squares[index >> 1], 2 * down + (index & 1));
        if (square === 0) continue;
        half.lefts.push(strip.lefts[index >> 1] + (index & 1) * SIDES[level - 1]);
        half.squares.push(square);
      }
      if (half.lefts.length > 0) yield* split(half, level - 1);
    }
  }
  return split({ top: tree.top, lefts: [tree.left], squares: [tree.root] }, tree.level);
}

/** Calls `visit` for each run of a state that is not dead. A long one comes in pieces. It pauses after each 16 rows. */
export function* visitRuns(
  tree: Tree,
  visit: (row: number, col: number, count: number, state: number) => void,
): Generator<void> {
  const { rows, planes } = tree.pool;
  for (const { top, lefts, squares } of stripsOf(tree, LEAF_LEVEL)) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (let index = 0; index < lefts.length; index++) {
        let rest = tree.pool.liveIn(squares[index], row);
        while (rest !== 0) {
          const first = lowestBit(rest);
          let state = 0;
          let alike = -1;
          for (let plane = 0; plane < planes; plane++) {
            const bits = rows[LEAF_SIDE * (squares[index] + plane) + row] >> first;
            state |= (bits & 1) << plane;
            alike &= bits ^ ((bits & 1) - 1);
          }
          const count = lowestBit(~alike);
          visit(top + row, lefts[index] + first, count, state);
          rest &= -1 << (first + count);
        }
      }
    }
    yield;
  }
}
