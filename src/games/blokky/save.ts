// The saved-game format, described in docs/saved-games.md. Every later release must open what this one writes.

import { blankBoard } from "../../board/board";
import { checkInteger, checkSize, invalidArgument, isIntegerIn } from "../../board/checks";
import type { Board } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { checkStrings } from "../../text/parse";
import { asLines } from "../../text/write";
import { checkPlain, checksumOf, openSave, readContents, SMALLER_SAVE } from "../saves";
import { parseBlocks } from "./parse";
import { type Setup, setupOf } from "./setup";
import type { SavedGame } from "./types";
import { writeBlocks } from "./write";

const FORMAT = "gridblast-blokky";
const WINNABLE_VERSION = 2;

/** In the order in which the checksum takes them. */
const FIELDS = [
  "rules",
  "rows",
  "cols",
  "seed",
  "level",
  "levels",
  "colors",
  "endPenalty",
  "board",
  "moves",
  "undone",
  "score",
] as const;

export type Progress = Pick<SavedGame, "moves" | "undone" | "score">;

function checksumFor(saved: Omit<SavedGame, "format" | "version" | "checksum">): number {
  const boardLength = saved.board?.reduce((length, line) => length + line.length + 3, 0) ?? 0;
  const values = [...FIELDS.map((field) => saved[field]), ...(saved.winnable ? [true] : [])];
  return checksumOf(values, boardLength + saved.moves.length * `[${saved.rows},${saved.cols}],`.length);
}

/** Only a winnable game needs version 2, so every other save still opens in a release that knows only 1. */
export function writeSave({ board, winnable, ...setup }: Setup, progress: Progress): SavedGame {
  const lines = board ? asLines(board, () => writeBlocks(board), SMALLER_SAVE) : null;
  const contents = { ...setup, ...(winnable && { winnable }), board: lines, ...progress };
  return {
    format: FORMAT,
    version: winnable ? WINNABLE_VERSION : 1,
    ...contents,
    checksum: checksumFor(contents),
  };
}

function checkContents(saved: SavedGame): void {
  for (const field of FIELDS) if (field !== "board" && field !== "moves") checkPlain(field, saved[field]);
  if (saved.version !== 1 && saved.winnable !== true)
    throw invalidArgument("winnable", "true in version 2", saved.winnable);
  const { rows, cols, board, moves, undone, score } = saved;
  checkSize(rows, cols);
  if (board !== null) checkStrings("board", board);
  if (!Array.isArray(moves)) throw invalidArgument("moves", "an array", moves);
  for (const [index, move] of moves.entries()) {
    if (
      !Array.isArray(move) ||
      move.length !== 2 ||
      !isIntegerIn(move[0], 0, rows - 1) ||
      !isIntegerIn(move[1], 0, cols - 1)
    ) {
      throw invalidArgument(`move ${index + 1}`, "[row, col] on the board", move);
    }
  }
  checkInteger("undone", undone, 0, moves.length);
  if (!Number.isInteger(score)) throw invalidArgument("score", "an integer", score);
}

function firstBoard({ rows, cols, board: lines }: SavedGame): Board | undefined {
  if (lines === null) return undefined;
  const board = rows * cols === 0 ? blankBoard(rows, cols) : parseBlocks(lines.join("\n")).board;
  if (board.rows === rows && board.cols === cols) return board;
  throw new GridError("INVALID_ARGUMENT", `its board is ${board.rows}×${board.cols}, expected ${rows}×${cols}`);
}

export function readSave(input: unknown): [Setup, Progress] {
  const opened = openSave<SavedGame>(input, FORMAT, WINNABLE_VERSION);
  // In version 1 that is just another field, and so ignored.
  const saved = opened.version === 1 ? { ...opened, winnable: undefined } : opened;
  return readContents(
    saved,
    () => checkContents(saved),
    () => checksumFor(saved),
    () => [setupOf({ ...saved, board: firstBoard(saved) }), saved],
  );
}
