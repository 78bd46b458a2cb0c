import { checkBoard, checkBoolean } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Board } from "../../board/types";
import type { Text } from "../../text/encoding";
import { asString } from "../../text/write";
import { Game } from "./game";
import { parseBlocks } from "./parse";
import { readSave } from "./save";
import { type BlokkyOptions, setupOf } from "./setup";
import { solve } from "./solve";
import type { BlokkyGame, SavedGame, Solution, SolveOptions } from "./types";
import { writeBlocks } from "./write";

export interface BlokkyParseOptions {
  /** Whether the first line is a header. Needed only where the text reads both ways. */
  header?: boolean;
}

/** Click a group of two or more like blocks to remove it. A cell holds a colour from 0 to 126, or `EMPTY`. */
export interface Blokky {
  /** A new game, on a given or a generated board. A generated board always has a move. */
  createGame(options?: BlokkyOptions): BlokkyGame;
  /** Brings back all of a game from its `toJSON()`, or from that as JSON text. */
  restore(saved: SavedGame | Text): BlokkyGame;
  /** Searches for the best way to end the level, on a board up to 30×30. It prefers passing, then points. The game is left alone. */
  solve(game: BlokkyGame, options?: SolveOptions): Solution;
  /** Reads numbers or letters, packed or between separators, under an optional header `rows cols [colors]`. */
  parse(text: Text, options?: BlokkyParseOptions): Board;
  /** Writes text that `parse` reads back unchanged. */
  format(board: Board): string;
  /** `format` as bytes, at any size. */
  formatBytes(board: Board): Uint8Array;
}

const GAME_OPTIONS: readonly string[] = [
  "rules",
  "rows",
  "cols",
  "level",
  "levels",
  "colors",
  "seed",
  "board",
  "endPenalty",
  "winnable",
];

/** Blokky and SameGame: click a group of like blocks to remove it. */
export const blokky: Blokky = {
  createGame(options: BlokkyOptions = {}): BlokkyGame {
    return new Game(setupOf(checkOptions("blokky.createGame", options, GAME_OPTIONS)));
  },

  restore(saved: SavedGame | Text): BlokkyGame {
    return new Game(...readSave(saved));
  },

  solve,

  parse(text: Text, options: BlokkyParseOptions = {}): Board {
    const { header } = checkOptions("blokky.parse", options, ["header"]);
    if (header !== undefined) checkBoolean("header", header);
    return parseBlocks(text, header).board;
  },

  format(board: Board): string {
    checkBoard(board);
    return asString(board, () => writeBlocks(board));
  },

  formatBytes(board: Board): Uint8Array {
    checkBoard(board);
    return writeBlocks(board);
  },
};
