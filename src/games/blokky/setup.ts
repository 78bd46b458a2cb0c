import { cloneBoard } from "../../board/board";
import { checkBoard, checkBoolean, checkChoice, checkInteger, checkSize } from "../../board/checks";
import type { Board } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { type Distribution, distributionOf } from "../../operations/random/distribution";
import { RandomStream, seedOrRandom } from "../../operations/random/stream";
import { distinctColors } from "./census";
import { MoveFinder } from "./move-finder";
import { settle } from "./pile";
import { type BlokkyRules, MAX_COLORS, RULE_SETS } from "./rules";
import { checkSearchable } from "./solver";
import { makeWinnable } from "./winnable";

export const DEFAULT_LEVELS = 7;
const MAX_LEVELS: number = 2 ** 31 - 1;

export interface BlokkyOptions {
  /** `"blokky"` by default. */
  rules?: BlokkyRules;
  /** 6×6 by default, or 15×15 under `"samegame"`. */
  rows?: number;
  cols?: number;
  /** The level to start on; 1 by default. */
  level?: number;
  /** The last level; 7 by default. */
  levels?: number;
  /** The first board's colours, 1 to 127; `level + 1` by default, or 5 under `"samegame"`. Each level adds one. */
  colors?: number;
  seed?: number;
  /** A first board, which is copied and settled, and sets `rows` and `cols`. */
  board?: Board;
  /** Under `"samegame"`: takes (left − 2)² off for each colour that remains at the end. */
  endPenalty?: boolean;
  /** Deals only levels that can be passed, on boards up to 30×30. A given `board` stays as it is. */
  winnable?: boolean;
}

/** All that fixes how a level starts, and the levels after it. */
export interface Setup extends Readonly<Required<Omit<BlokkyOptions, "board">>> {
  /** The settled first position, if it does not come from the seed. */
  readonly board: Board | undefined;
}

export function checkDealable(rows: number, cols: number): void {
  if (rows * cols < 2) {
    throw new GridError("INVALID_ARGUMENT", `a generated board needs two cells or more, got ${rows}×${cols}`);
  }
}

export function setupOf(options: BlokkyOptions): Setup {
  const { rules = "blokky", level = 1, levels = DEFAULT_LEVELS, endPenalty = false, winnable = false } = options;
  checkChoice("rules", rules, Object.keys(RULE_SETS));
  checkInteger("levels", levels, 1, MAX_LEVELS);
  checkInteger("level", level, 1, levels);
  checkBoolean("endPenalty", endPenalty);
  checkBoolean("winnable", winnable);
  if (options.colors !== undefined) checkInteger("colors", options.colors, 1, MAX_COLORS);
  const { defaultSide, defaultColors, slide } = RULE_SETS[rules];
  const common = { rules, level, levels, endPenalty, winnable, seed: seedOrRandom(options.seed) };

  if (options.board === undefined) {
    const { rows = defaultSide, cols = defaultSide, colors = defaultColors(level) } = options;
    checkSize(rows, cols);
    checkDealable(rows, cols);
    if (winnable) checkSearchable({ rows, cols }, "winnable");
    return { ...common, rows, cols, colors, board: undefined };
  }
  checkBoard(options.board);
  if (winnable) checkSearchable(options.board, "winnable");
  const board = cloneBoard(options.board);
  const colorsOnBoard = distinctColors(board);
  settle(board, slide);
  const { colors = Math.max(defaultColors(level), colorsOnBoard) } = options;
  return { ...common, rows: board.rows, cols: board.cols, colors, board };
}

export function evenColors(colors: number): Distribution {
  return distributionOf(Array.from({ length: colors }, (_, color) => color));
}

/** The first two cells are neighbours on a board of any shape. */
export function ensureMove(board: Board): void {
  if (!new MoveFinder(board).hasMove()) board.cells[1] = board.cells[0];
}

/** Writes a level's first position. Each level draws from its own stream of the seed; none of this may change. */
export function deal(setup: Setup, board: Board): void {
  const { seed, level, colors, winnable } = setup;
  if (setup.board) {
    board.cells.set(setup.board.cells);
    return;
  }
  const random = new RandomStream(seed, level);
  const draw = (): void => {
    random.fill(board.cells, evenColors(colors));
    ensureMove(board);
  };
  draw();
  if (winnable) makeWinnable(setup, board, random, draw);
}
