// The game that the command starts from: a save, a board, or a new deal.

import type { Size } from "../../../board/types";
import { type Blokky, blokky as defaultBlokky } from "../../../games/blokky";
import { Game } from "../../../games/blokky/game";
import { DEFAULT_LEVELS, setupOf } from "../../../games/blokky/setup";
import { MAX_SIDE } from "../../../games/blokky/solver/position";
import type { BlokkyGame, SavedGame } from "../../../games/blokky/types";
import { BAD_USAGE, concerning, Failure, note } from "../../failure";
import type { Input } from "../../io/input";
import { type BlokkyFile, type GivenBoard, looksLikeSameGame, readBlokkyFile } from "./file";
import type { Options } from "./options";

const DEALING = ["rules", "seed", "rows", "cols", "colors", "winnable", "endPenalty"] as const;

/** With no file, and nothing on standard input, there is no board, and the game deals its own. */
export async function readGiven(input: Input, isNamed: boolean, { header }: Options): Promise<BlokkyFile | undefined> {
  if (!isNamed && process.stdin.isTTY) return undefined;
  const text = await input.readAll();
  if (!isNamed && text.length === 0) return undefined;
  const given = readBlokkyFile(input, text, header);
  if ("board" in given && given.board.cells.length === 0)
    throw new Failure(`${input.name}: found no rows, expected a board`);
  return given;
}

/** A person who names no seed is dealt levels that can be passed, if their size allows. */
function isWinnable({ winnable, seed }: Options, isPlayed: boolean, { rows = 0, cols = 0 }: Partial<Size>): boolean {
  return winnable ?? (isPlayed && seed === undefined && Math.max(rows, cols) <= MAX_SIDE);
}

function openSave(blokky: Blokky, input: Input, save: SavedGame, options: Options): BlokkyGame {
  const own = DEALING.find((name) => options[name] !== undefined);
  if (!own) return concerning(input.name, () => blokky.restore(save));
  const flag = own === "endPenalty" ? "end-penalty" : own;
  throw new Failure(`${input.name} is a saved game, which has its own rules and deal; leave --${flag} out`, BAD_USAGE);
}

function openBoard(input: Input, { board, level, score }: GivenBoard, options: Options, isPlayed: boolean): BlokkyGame {
  if (options.rows !== undefined || options.cols !== undefined) {
    throw new Failure("--rows and --cols are for a dealt board, but one was given", BAD_USAGE);
  }
  const { seed, colors, endPenalty } = options;
  const isSameGame = options.rules === undefined && looksLikeSameGame(board);
  const rules = options.rules ?? (isSameGame && score !== undefined ? "samegame" : "blokky");
  const winnable = isWinnable(options, isPlayed, board);
  const levels = level && level > DEFAULT_LEVELS ? level : undefined;
  const setup = concerning(input.name, () =>
    setupOf({ rules, seed, colors, winnable, endPenalty, board, level, levels }),
  );
  if (seed === undefined && options.moves?.includes("next")) note(`Later levels are dealt from seed ${setup.seed}.`);
  if (score === undefined) {
    if (isSameGame)
      input.note("its blocks lie as in SameGame, and were slid right for Blokky; --rules samegame leaves them");
    return new Game(setup);
  }
  if (!options.rules)
    input.note(`a report does not name its rules, so this goes on under --rules ${rules}; --save keeps the whole game`);
  return new Game(setup, { moves: [], undone: 0, score });
}

function dealGame(blokky: Blokky, options: Options, isPlayed: boolean): BlokkyGame {
  const { rules, seed, rows, cols, colors, endPenalty, header } = options;
  if (header !== undefined) note(`--${header ? "" : "no-"}header does nothing without a board to read`);
  const winnable = isWinnable(options, isPlayed, options);
  const game = concerning(
    "cannot deal",
    () => blokky.createGame({ rules, seed, rows, cols, colors, winnable, endPenalty }),
    BAD_USAGE,
  );
  if (!isPlayed) note(`No board was given, so one is dealt from seed ${game.seed}.`);
  return game;
}

export function startGame(
  input: Input,
  given: BlokkyFile | undefined,
  options: Options,
  isPlayed: boolean,
): BlokkyGame {
  const blokky = defaultBlokky;
  if (!given) return dealGame(blokky, options, isPlayed);
  return "save" in given ? openSave(blokky, input, given.save, options) : openBoard(input, given, options, isPlayed);
}
