// The saved-game format, described in docs/saved-games.md. Every later release must open what this one writes.

import { blankBoard } from "../../board/board";
import { checkInteger, checkSize, invalidArgument, isIntegerIn } from "../../board/checks";
import { describe, kindOf } from "../../board/describe";
import { GridError } from "../../board/errors";
import { checkHeap } from "../../board/heap";
import type { Board } from "../../board/types";
import type { Runtime } from "../../runtime/kernel";
import { bytesOf, stringOf, type Text } from "../../text/encoding";
import { checkStrings } from "../../text/parse";
import { asLines } from "../../text/write";
import { parseBlocks } from "./parse";
import { type Setup, setupOf } from "./setup";
import type { SavedGame } from "./types";
import { writeBlocks } from "./write";

const FORMAT = "gridblast-blokky";
const VERSION = 1;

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

/** More than all but the board and the moves take as JSON. */
const OTHER_CHARACTERS = 400;
/** What a parsed JSON value takes of the JavaScript heap. */
const VALUE_BYTES = 32;
const SMALLER_SAVE = "a game dealt from a seed saves in less";

export type Progress = Pick<SavedGame, "moves" | "undone" | "score">;

export function damagedSave(reason: string, cause?: unknown): GridError {
  return new GridError("INVALID_ARGUMENT", `the saved game is damaged: ${reason}`, { cause });
}

/** 32-bit FNV-1a. It catches accidents, not cheats. */
function checksumOf(saved: Pick<SavedGame, (typeof FIELDS)[number]>): number {
  const boardLength = saved.board?.reduce((length, line) => length + line.length + 3, 0) ?? 0;
  const characters = boardLength + saved.moves.length * `[${saved.rows},${saved.cols}],`.length + OTHER_CHARACTERS;
  // The JSON is there twice: in pieces, and whole.
  checkHeap({ bytes: 2 * characters, characters }, () => ["this saved game", SMALLER_SAVE]);
  const text = JSON.stringify(FIELDS.map((field) => saved[field]));
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function writeSave(runtime: Runtime, { board, ...setup }: Setup, progress: Progress): SavedGame {
  const lines = board ? asLines(board, () => writeBlocks(runtime, board), SMALLER_SAVE) : null;
  const contents = { ...setup, board: lines, ...progress };
  return { format: FORMAT, version: VERSION, ...contents, checksum: checksumOf(contents) };
}

function parseJson(json: Text): SavedGame {
  const bytes = bytesOf(json);
  // Each value but the first follows a comma or a bracket.
  let items = 1;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 44 || (bytes[at] | 32) === 123) items++;
  const weight = { bytes: 2 * bytes.length + items * VALUE_BYTES, items, characters: bytes.length };
  checkHeap(weight, () => ["this saved game", SMALLER_SAVE]);
  try {
    return JSON.parse(stringOf(bytes).replace(/^\ufeff/, ""));
  } catch (cause) {
    throw damagedSave("it is not whole JSON", cause);
  }
}

function checkVersion(input: unknown): SavedGame {
  const isText = typeof input === "string" || kindOf(input) === "Uint8Array";
  const saved = isText ? parseJson(input as Text) : (input as SavedGame);
  if (typeof saved !== "object" || saved === null) throw damagedSave(`expected an object, got ${describe(saved)}`);
  if (isIntegerIn(saved.version, VERSION + 1, Infinity)) {
    const message = `the saved game has version ${saved.version}, newer than this release reads (${VERSION}); update gridblast`;
    throw new GridError("INVALID_ARGUMENT", message);
  }
  if (saved.format !== FORMAT) throw damagedSave(`its format is ${describe(saved.format)}, expected "${FORMAT}"`);
  if (saved.version !== VERSION) throw damagedSave(`its version is ${describe(saved.version)}, expected ${VERSION}`);
  return saved;
}

/** Checks all that can be checked without making a board, so that nothing is allocated for a damaged size. */
function checkContents(saved: SavedGame): void {
  for (const field of FIELDS) {
    const isPlain =
      field === "board" || field === "moves" || ["string", "number", "boolean"].includes(typeof saved[field]);
    if (saved[field] === undefined || !isPlain) throw invalidArgument(field, "a JSON value", saved[field]);
  }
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

function firstBoard(runtime: Runtime, { rows, cols, board: lines }: SavedGame): Board | undefined {
  if (lines === null) return undefined;
  const board = rows * cols === 0 ? blankBoard(rows, cols) : parseBlocks(runtime, lines.join("\n")).board;
  if (board.rows === rows && board.cols === cols) return board;
  throw new GridError("INVALID_ARGUMENT", `its board is ${board.rows}×${board.cols}, expected ${rows}×${cols}`);
}

export function readSave(runtime: Runtime, input: unknown): [Setup, Progress] {
  const saved = checkVersion(input);
  let isSound = false;
  try {
    checkContents(saved);
    isSound = true;
    if (saved.checksum !== checksumOf(saved)) throw new GridError("INVALID_ARGUMENT", "its checksum does not match");
    return [setupOf({ ...saved, board: firstBoard(runtime, saved) }), saved];
  } catch (error) {
    // A save that finds no memory is not damaged.
    if (!(error instanceof GridError) || (isSound && error.code === "TOO_LARGE")) throw error;
    throw damagedSave(error.message, error);
  }
}
