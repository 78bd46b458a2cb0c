// The saved-garden format, described in docs/saved-games.md. Every later release must open what this one writes.

import { blankBoard } from "../../board/board";
import { checkSize, invalidArgument, isIntegerIn } from "../../board/checks";
import { type Board, FLOWER } from "../../board/types";
import { checkHeap } from "../../host/heap";
import { allocate } from "../../host/memory";
import { stringOf } from "../../text/encoding";
import { checkMovesFit, checkPlain, checksumOf, openSave, readContents, SMALLER_SAVE } from "../saves";
import type { GardenStart } from "./planting";

const FORMAT = "gridblast-garden";
const VERSION = 1;
/** In the order in which the checksum takes them. */
const FIELDS = ["rows", "cols", "flowers", "seed", "start", "board", "moves"] as const;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_SQUARES = 6;

export type GardenMove = [row: number, col: number] | [row: number, col: number, kind: "flag"];

/** A saved garden: how it started and what was done since. Store it whole, as JSON. */
export interface SavedGarden {
  format: "gridblast-garden";
  version: 1;
  rows: number;
  cols: number;
  flowers: number;
  /** Both `null` for a garden made from a board. */
  seed: number | null;
  start: GardenStart | null;
  /** Such a garden's flowers, six squares to a character; otherwise `null`. */
  board: string | null;
  /** Reveals, and flags set or removed. */
  moves: GardenMove[];
  checksum: number;
}

type Contents = Pick<SavedGarden, (typeof FIELDS)[number]>;

function checksumFor(saved: Contents): number {
  const length = (saved.board?.length ?? 0) + saved.moves.length * `[${saved.rows},${saved.cols},"flag"],`.length;
  return checksumOf(
    FIELDS.map((field) => saved[field]),
    length,
  );
}

export function packFlowers(squares: number, hasFlower: (square: number) => boolean): string {
  const characters = Math.ceil(squares / DIGIT_SQUARES);
  checkHeap({ bytes: characters, characters }, () => ["this saved game", SMALLER_SAVE]);
  const text = allocate(Uint8Array, characters);
  for (let at = 0, square = 0; at < characters; at++) {
    let digit = 0;
    for (let bit = 0; bit < DIGIT_SQUARES; bit++, square++)
      digit = 2 * digit + Number(square < squares && hasFlower(square));
    text[at] = DIGITS.charCodeAt(digit);
  }
  return stringOf(text);
}

export function unpackFlowers({ rows, cols }: SavedGarden, text: string): Board {
  const board = blankBoard(rows, cols);
  const { cells } = board;
  for (let at = 0, square = 0; at < text.length; at++) {
    const digit = DIGITS.indexOf(text[at]);
    for (let bit = DIGIT_SQUARES - 1; bit >= 0 && square < cells.length; bit--)
      cells[square++] = ((digit >> bit) & 1) * FLOWER;
  }
  return board;
}

/** `log` has a square's index for a reveal, and its complement for a flag. */
export function writeSave(contents: Omit<Contents, "moves">, log: readonly number[]): SavedGarden {
  checkMovesFit(log.length);
  const moves = log.map((entry): GardenMove => {
    const square = entry < 0 ? ~entry : entry;
    const [row, col] = [Math.floor(square / contents.cols), square % contents.cols];
    return entry < 0 ? [row, col, "flag"] : [row, col];
  });
  return { format: FORMAT, version: VERSION, ...contents, moves, checksum: checksumFor({ ...contents, moves }) };
}

function checkContents(saved: SavedGarden): void {
  const { rows, cols, flowers, seed, start, board, moves } = saved;
  checkSize(rows, cols);
  checkPlain("flowers", flowers);
  if (board === null) {
    checkPlain("seed", seed);
    checkPlain("start", start);
  } else {
    const length = Math.ceil((rows * cols) / DIGIT_SQUARES);
    if (typeof board !== "string" || board.length !== length || /[^A-Za-z\d+/]/.test(board)) {
      throw invalidArgument("board", `null or ${length} characters of base 64`, board);
    }
    if (seed !== null || start !== null) throw invalidArgument("seed and start", "null beside a board", seed ?? start);
  }
  if (!Array.isArray(moves)) throw invalidArgument("moves", "an array", moves);
  for (const [index, move] of moves.entries()) {
    const isShaped = Array.isArray(move) && move.length === (move[2] === "flag" ? 3 : 2);
    if (!isShaped || !isIntegerIn(move[0], 0, rows - 1) || !isIntegerIn(move[1], 0, cols - 1)) {
      throw invalidArgument(`move ${index + 1}`, '[row, col] or [row, col, "flag"] on the board', move);
    }
  }
}

/** Gives a sound save to `restore`. What that refuses is damage too. */
export function readSave<Game>(input: unknown, restore: (saved: SavedGarden) => Game): Game {
  const saved = openSave<SavedGarden>(input, FORMAT, VERSION);
  return readContents(
    saved,
    () => checkContents(saved),
    () => checksumFor(saved),
    () => restore(saved),
  );
}
