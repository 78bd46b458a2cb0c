import { sliceRows } from "../board/board";
import { refusedCell } from "../board/checks";
import type { Board } from "../board/types";
import { checkHeap, STRING_BYTES, type Weight } from "../host/heap";
import { allocate } from "../host/memory";
import { ENCODE_ROWS } from "../operations/translate";
import { type ByteTable, LINE_FEED, REFUSED } from "../operations/translate/byte-table";
import { runKernel } from "../runtime/current";
import { bytesOf, stringOf } from "./encoding";

/** In a table, this byte stands for the glyphs' one character that is not ASCII. */
export const WIDE_PLACEHOLDER = 0;

/** How cells are written. */
export interface Glyphs {
  readonly table: ByteTable;
  readonly wide?: string;
  /** Completes "expected …" for a cell that the table refuses. */
  readonly expected?: string;
}

function widen(text: Uint8Array, character: string): Uint8Array {
  const wide = bytesOf(character);
  let placeholders = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === WIDE_PLACEHOLDER) placeholders++;
  const widened = allocate(Uint8Array, text.length + placeholders * (wide.length - 1));
  for (let at = 0, to = 0; at < text.length; at++) {
    if (text[at] !== WIDE_PLACEHOLDER) widened[to++] = text[at];
    else for (let k = 0; k < wide.length; k++) widened[to++] = wide[k];
  }
  return widened;
}

function textLength({ rows, cols }: Board): number {
  return Math.max(0, rows * (cols + 1) - 1);
}

/** Rows joined by line feeds. Given `text`, it writes there instead, with a last line feed if that has room. */
export function writeBytes(
  board: Board,
  glyphs: Glyphs,
  text: Uint8Array = allocate(Uint8Array, textLength(board)),
): Uint8Array {
  if (board.cells.length === 0) return text.fill(LINE_FEED);
  const written = runKernel(ENCODE_ROWS, board, glyphs.table, text);
  if (written < board.rows) {
    const col = sliceRows(board, written, 1).cells.findIndex((cell) => glyphs.table.entries[cell & 255] === REFUSED);
    throw refusedCell(board, written * board.cols + col, glyphs.expected);
  }
  return glyphs.wide === undefined ? text : widen(text, glyphs.wide);
}

/** What UTF-8 takes as a string. One character past Latin-1 makes that two bytes for each. */
function weightOf(text: Uint8Array): Weight {
  let characters = 0;
  let greatest = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] >> 6 !== 0b10) characters += text[at] < 0xf0 ? 1 : 2;
    greatest = Math.max(greatest, text[at]);
  }
  return { bytes: greatest < 0xc4 ? characters : 2 * characters, characters };
}

/** Calls `write` unless the board is plainly too large for a string, and decodes what it gives. */
export function asString(board: Board, write: () => Uint8Array, advice: string = "use formatBytes"): string {
  const explain = (): [string, string] => [`a ${board.rows}×${board.cols} board's text`, advice];
  const least = textLength(board);
  checkHeap({ bytes: least, characters: least }, explain);
  const text = write();
  if (text.length > least) checkHeap(weightOf(text), explain);
  return stringOf(text);
}

/** `asString`, split at its line feeds. */
export function asLines(board: Board, write: () => Uint8Array, advice: string = "use formatBytes"): string[] {
  const { rows, cols } = board;
  const weight = { bytes: rows * STRING_BYTES + textLength(board), items: rows };
  checkHeap(weight, () => [`a ${rows}×${cols} board as an array of strings`, advice]);
  return asString(board, write, advice).split("\n");
}

/** One string for each row. */
export function writeStrings(board: Board, glyphs: Glyphs): string[] {
  return board.rows === 0 ? [] : asLines(board, () => writeBytes(board, glyphs), "use parse and formatBytes");
}
