import { sliceRows } from "../board/board";
import { refusedCell } from "../board/checks";
import { GridError } from "../board/errors";
import { allocate } from "../board/memory";
import type { Board } from "../board/types";
import { type ByteTable, LINE_FEED, REFUSED } from "../kernels/byte-table";
import type { Kernels } from "../kernels/kernels";
import { bytesOf } from "./encoding";

/** In a table, this byte stands for the glyphs' one character that is not ASCII. */
export const WIDE_PLACEHOLDER = 0;

/** No runtime's longest string is shorter. */
const SAFE_STRING_LENGTH = 2 ** 27;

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
  kernels: Kernels,
  board: Board,
  glyphs: Glyphs,
  text: Uint8Array = allocate(Uint8Array, textLength(board)),
): Uint8Array {
  if (board.cells.length === 0) return text.fill(LINE_FEED);
  const written = kernels.encodeRows(board, glyphs.table, text);
  if (written < board.rows) {
    const col = sliceRows(board, written, 1).cells.findIndex((cell) => glyphs.table.entries[cell & 255] === REFUSED);
    throw refusedCell(board, written * board.cols + col, glyphs.expected);
  }
  return glyphs.wide === undefined ? text : widen(text, glyphs.wide);
}

/** Calls `write` unless the board is plainly too large for a string, and decodes what it gives. */
export function asString(board: Board, write: () => Uint8Array, twin: string = "formatBytes"): string {
  const checkLength = (length: number): void => {
    try {
      // Runtimes differ in their limit, and some decode past it to nothing. Repeating is cheap, and throws.
      if (length > SAFE_STRING_LENGTH && " ".repeat(length).length !== length) throw new RangeError();
    } catch (cause) {
      const message = `a ${board.rows}×${board.cols} board is too long for a string in this runtime; use ${twin}`;
      throw new GridError("TOO_LARGE", message, { cause });
    }
  };
  checkLength(textLength(board));
  const bytes = write();
  checkLength(bytes.length);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** One string for each row. */
export function writeStrings(kernels: Kernels, board: Board, glyphs: Glyphs): string[] {
  return board.rows === 0 ? [] : asString(board, () => writeBytes(kernels, board, glyphs)).split("\n");
}
