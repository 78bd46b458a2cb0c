import { type Board, bomberman, type Engine } from "../../dist/index.js";
import { freshBombs } from "../boards";
import { bothEngines, type Job, returning, slicing } from "../contender";
import { HUGE, MAIN, TINY } from "./sizes";

/** These jobs allocate their result, so their baseline is `cells.slice()`. */
function allocating(name: string, make: (engine: Engine, board: Board, text: Uint8Array) => ArrayBufferView): Job {
  return {
    name,
    sizes: [TINY, MAIN, HUGE],
    setUp(size: number): ReturnType<Job["setUp"]> {
      const board = freshBombs(size);
      const text = bomberman.formatBytes(board);
      return {
        contenders: { ...bothEngines((engine) => returning(() => make(engine, board, text))), copy: slicing(board) },
      };
    },
  };
}

export const IN_AND_OUT_JOBS: readonly Job[] = [
  allocating("parse", (engine, _, text) => engine.bomberman.parse(text).board.cells),
  allocating("parse map", (engine, _, text) => engine.parseGrid(text).cells),
  allocating("formatBytes", (engine, board) => engine.bomberman.formatBytes(board)),
  allocating(
    "randomBoard",
    (engine, { rows, cols }) => engine.randomBoard(rows, cols, { values: [0, 1, 2, 3, 4], seed: 5 }).cells,
  ),
];
