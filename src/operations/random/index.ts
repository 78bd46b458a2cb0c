import { blankBoard } from "../../board/board";
import { checkSize } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Board } from "../../board/types";
import { distributionOf } from "./distribution";
import { RandomStream, seedOrRandom } from "./stream";

export interface RandomBoardOptions {
  values: ArrayLike<number>;
  /** How likely each value is, on any scale; equal by default. */
  weights?: ArrayLike<number>;
  /** An integer from 0 to 2³² − 1; random by default. One seed gives one board, everywhere and in every release. */
  seed?: number;
}

/** A board of cells drawn from `values`. */
export function randomBoard(rows: number, cols: number, options: RandomBoardOptions): Board {
  checkSize(rows, cols);
  const { values, weights, seed } = checkOptions("randomBoard", options, ["values", "weights", "seed"]);
  const distribution = distributionOf(values, weights);
  const stream = new RandomStream(seedOrRandom(seed), 0);
  const board = blankBoard(rows, cols);
  stream.fill(board.cells, distribution);
  return board;
}
