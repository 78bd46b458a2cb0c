// What the games' saves share: their envelope, checksum and errors. They are described in docs/saved-games.md.

import { invalidArgument, isIntegerIn } from "../board/checks";
import { describe, kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { checkHeap } from "../host/heap";
import { stringOf, type Text, utf8Of } from "../text/encoding";

/** More than all but the board and the moves take as JSON. */
const OTHER_CHARACTERS = 400;
/** What a parsed JSON value takes of the JavaScript heap. */
const VALUE_BYTES = 32;
export const SMALLER_SAVE = "a game dealt from a seed saves in less";

export interface Envelope {
  format: string;
  version: number;
  checksum: number;
}

export function damagedSave(reason: string, cause?: unknown): GridError {
  return new GridError("INVALID_ARGUMENT", `the saved game is damaged: ${reason}`, { cause });
}

/** 32-bit FNV-1a of some values as JSON, whose board and moves take at most `length`. It catches accidents, not cheats. */
export function checksumOf(values: readonly unknown[], length: number): number {
  const characters = length + OTHER_CHARACTERS;
  // The JSON is there twice: in pieces, and whole.
  checkHeap({ bytes: 2 * characters, characters }, () => ["this saved game", SMALLER_SAVE]);
  const text = JSON.stringify(values);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** What a move takes of the JavaScript heap in a save. */
const MOVE_BYTES = 80;

export function checkMovesFit(moves: number): void {
  checkHeap({ bytes: moves * MOVE_BYTES, items: moves }, () => [`a save of ${moves} moves`, "give it a larger heap"]);
}

export function parseJson(json: Text): unknown {
  const bytes = utf8Of(json);
  // Each value but the first follows a comma or a bracket.
  let items = 1;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 44 || (bytes[at] | 32) === 123) items++;
  const weight = { bytes: 2 * bytes.length + items * VALUE_BYTES, items, characters: bytes.length };
  checkHeap(weight, () => ["this saved game", SMALLER_SAVE]);
  try {
    return JSON.parse(stringOf(bytes));
  } catch (cause) {
    throw damagedSave("it is not whole JSON", cause);
  }
}

/** A save, or its text, whose format is `format` and whose version is from 1 to `newest`. */
export function openSave<Save extends Envelope>(input: unknown, format: string, newest: number): Save {
  const isText = typeof input === "string" || kindOf(input) === "Uint8Array";
  const saved = (isText ? parseJson(input as Text) : input) as Save;
  if (typeof saved !== "object" || saved === null) throw damagedSave(`expected an object, got ${describe(saved)}`);
  const isOtherGame =
    saved.format !== format && /^gridblast-(blokky|garden)$/.test(typeof saved.format === "string" ? saved.format : "");
  if (isOtherGame)
    throw new GridError(
      "INVALID_ARGUMENT",
      `this save is of another game: its format is "${saved.format}", expected "${format}"`,
    );
  if (isIntegerIn(saved.version, newest + 1, Infinity)) {
    const message = `the saved game has version ${saved.version}, newer than this release reads (${newest}); update gridblast`;
    throw new GridError("INVALID_ARGUMENT", message);
  }
  if (saved.format !== format) throw damagedSave(`its format is ${describe(saved.format)}, expected "${format}"`);
  if (!isIntegerIn(saved.version, 1, newest)) {
    throw damagedSave(`its version is ${describe(saved.version)}, expected ${newest > 1 ? `1 to ${newest}` : 1}`);
  }
  return saved;
}

/** Refuses what could hide a large or looping value from the checksum. */
export function checkPlain(name: string, value: unknown): void {
  if (!["string", "number", "boolean"].includes(typeof value)) throw invalidArgument(name, "a JSON value", value);
}

/**
 * Reads a save's contents, and calls any fault in them damage. `check` comes first and makes no board, so that
 * nothing is allocated for a damaged size.
 */
export function readContents<Result>(
  saved: Envelope,
  check: () => void,
  checksum: () => number,
  read: () => Result,
): Result {
  let isSound = false;
  try {
    check();
    isSound = true;
    if (saved.checksum !== checksum()) throw new GridError("INVALID_ARGUMENT", "its checksum does not match");
    return read();
  } catch (error) {
    // A save that finds no memory is not damaged.
    if (!(error instanceof GridError) || (isSound && error.code === "TOO_LARGE")) throw error;
    throw damagedSave(error.message, error);
  }
}
