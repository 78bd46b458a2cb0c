import type { Board } from "../../board/types";
import { type ByteTable, LINE_FEED, REFUSED } from "./byte-table";

/**
 * Reads rows of text, each followed by `ending`, into the board. Returns how many came before the first
 * that does not fit; the cells from there on hold anything.
 */
export function decodeRows(text: Uint8Array, ending: readonly number[], { entries }: ByteTable, board: Board): number {
  const { rows, cols, cells } = board;
  let at = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = entries[text[at++]];
      if (cell === REFUSED) return row;
      cells[row * cols + col] = cell;
    }
    for (const byte of ending) {
      if (text[at++] !== byte) return row;
    }
  }
  return rows;
}

/**
 * Writes each row and a line feed, except a last one for which `text` has no room. Returns how many
 * rows came before the first with a refused cell.
 */
export function encodeRows({ rows, cols, cells }: Board, { entries }: ByteTable, text: Uint8Array): number {
  let at = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const character = entries[cells[row * cols + col] & 255];
      if (character === REFUSED) return row;
      text[at++] = character;
    }
    if (at < text.length) text[at++] = LINE_FEED;
  }
  return rows;
}
