import { type Board, bomberman, EMPTY, type Engine } from "../../dist/index.js";
import { freshBombs } from "../boards";
import { bothEngines, type Job, returning, slicing } from "../contender";
import { tableOf, translate } from "../plain/bytes";
import { HUGE, MAIN, SMALL } from "./sizes";

const [LINE_FEED, DOT, BOMB]: Uint8Array = new TextEncoder().encode("\n.O");
const TIMERS: Int8Array = tableOf((byte) => (byte === BOMB ? 3 : EMPTY));
const SAME: Int8Array = tableOf((byte) => byte);
const GLYPHS: Int8Array = tableOf((cell) => (cell > 0 ? BOMB : DOT));

/** These jobs allocate their result, so their baseline is `cells.slice()`. */
function allocating(
  name: string,
  make: (engine: Engine, board: Board, text: Uint8Array) => ArrayBufferView,
  plain?: (board: Board, text: Int8Array) => Int8Array,
): Job {
  return {
    name,
    sizes: [...SMALL, MAIN, HUGE],
    setUp(size: number): ReturnType<Job["setUp"]> {
      const board = freshBombs(size);
      const text = bomberman.formatBytes(board);
      const signed = new Int8Array(text.buffer, text.byteOffset, text.length);
      const engines = bothEngines((engine) => returning(() => make(engine, board, text)));
      return {
        contenders: { ...engines, copy: slicing(board), "plain JS": plain && returning(() => plain(board, signed)) },
      };
    },
  };
}

function parsingBy(table: Int8Array): (board: Board, text: Int8Array) => Int8Array {
  return (board, text) => translate(board, table, text, 1, new Int8Array(board.cells.length), 0);
}

export const IN_AND_OUT_JOBS: readonly Job[] = [
  allocating("parse", (engine, _, text) => engine.bomberman.parse(text).board.cells, parsingBy(TIMERS)),
  allocating("parse map", (engine, _, text) => engine.parseGrid(text).cells, parsingBy(SAME)),
  allocating(
    "formatBytes",
    (engine, board) => engine.bomberman.formatBytes(board),
    (board, { length }) => translate(board, GLYPHS, board.cells, 0, new Int8Array(length).fill(LINE_FEED), 1),
  ),
  allocating(
    "randomBoard",
    (engine, { rows, cols }) => engine.randomBoard(rows, cols, { values: [0, 1, 2, 3, 4], seed: 5 }).cells,
  ),
];
