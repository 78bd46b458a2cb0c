// Plaintext patterns: a character a cell, under comments that start with "!".

import { blankBoard } from "../../board/board";
import { checkCellCount } from "../../board/checks";
import type { Board } from "../../board/types";
import { ALIVE, DEAD } from "../../rules/rule";
import { isSpace, type Line, linesOf } from "../../text/lines";
import { peek, strayCharacter } from "./lines";

const CELLS: Readonly<Record<number, number | undefined>> = { 46: DEAD, 32: DEAD, 79: ALIVE, 111: ALIVE, 42: ALIVE };
const EXPECTED = '"." for a dead cell or "O" for a live one';

/** A line of a map with "#" walls is no comment, and nor is one that moves the rows after it. */
export function isComment(text: string): boolean {
  if (text.startsWith("!") || /^#[CD]?$/.test(text)) return true;
  const opensComment = /^#(?!P\s*-?\d)#*([a-z]?\s|[a-z]{2}|[-=]{2})/i.test(text);
  return opensComment && /[^#.Oo*\s]/.test(text) && !text.endsWith("#");
}

/** Calls `visit` for each row with a cell in it. An empty line between two is a row of dead cells. */
function forEachRow(bytes: Uint8Array, visit: (row: number, line: Line, length: number) => void): void {
  let row = 0;
  for (const line of linesOf(bytes)) {
    const length = line.bytes.findLastIndex((byte) => !isSpace(byte)) + 1;
    if (isComment(peek(line))) continue;
    if (length > 0) visit(row++, line, length);
    else if (row > 0) row++;
  }
}

export function parseCells(bytes: Uint8Array): Board {
  let rows = 0;
  let cols = 0;
  forEachRow(bytes, (row, line, length) => {
    for (let col = 0; col < length; col++)
      if (CELLS[line.bytes[col]] === undefined) throw strayCharacter(line, col, EXPECTED);
    rows = row + 1;
    cols = Math.max(cols, length);
    checkCellCount(rows, cols, line.number);
  });
  const board = blankBoard(rows, cols);
  forEachRow(bytes, (row, line, length) => {
    for (let col = 0; col < length; col++) board.cells[row * cols + col] = CELLS[line.bytes[col]] as number;
  });
  return board;
}
