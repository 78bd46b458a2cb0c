// Numbers in a table that may be no cells, and lines above it that may be rows.

import { sliceRows } from "../../board/board";
import type { Board } from "../../board/types";
import { describe } from "../../errors/describe";
import type { Runtime } from "../../runtime/kernel";
import type { Note } from "../../text/doubts";
import type { FileBoard } from "../types";
import { valuesIn } from "../values";
import { countsUp, isSeparated, NUMBER, PEEKED_FIELDS, type Row, SEPARATOR } from "./layout";

/** Fewer numbers than this may count up by chance. */
const TELLING_COUNT = 4;
export const UNNUMBERED = "save the table without (in pandas, header=False and index=False)";

/** A first row that may be the board's size or its columns' numbers, or a first column that may be its rows'. */
export function noteEdges(runtime: Runtime, board: FileBoard, { number, text }: Row, note: Note): void {
  const { rows, cols, cells } = board;
  const opening = `line ${number} (${describe(text)}) was read as a row`;
  if (!SEPARATOR.test(text) && cols <= 3 && cells[0] === rows - 1 && cells[1] === cols)
    note(`${opening}; if it is the board's size, remove it`);
  if (rows < 2 || cols < 2) return;
  // Where the next row or column counts too, it is the board that does.
  if (countsUp(cells.subarray(0, cols)) && !countsUp(cells.subarray(cols, 2 * cols))) {
    const isAlone =
      cells[0] === 0 && (valuesIn(runtime, sliceRows(board as Board, 1, rows - 1)).at(-1) as number) < cols - 1;
    if (cols >= TELLING_COUNT || isAlone) note(`${opening}; if it only numbers the columns, ${UNNUMBERED}`);
  }
  const column = (col: number): number[] =>
    Array.from({ length: Math.min(rows, 257) }, (_, row) => cells[row * cols + col]);
  if (rows >= TELLING_COUNT && countsUp(column(0)) && !countsUp(column(1))) {
    note(`the first column was read as cells; if it only numbers the rows, ${UNNUMBERED}`);
  }
}

/** The way out of an error that numbered rows or columns may have caused. */
export function numberingAdvice(rows: Row[]): string {
  const counts = (fields: string[]): boolean => fields.length >= PEEKED_FIELDS && countsUp(fields);
  const isNumbered = rows.length > 0 && (counts(rows[0].fields) || counts(rows.map(({ fields }) => fields[0])));
  return isNumbered ? `. If the rows or columns are numbered, ${UNNUMBERED}` : "";
}

export function noteTitles(titles: Row[], note: Note): void {
  for (const title of titles) {
    if (!isSeparated(title) || !title.fields.some((field) => NUMBER.test(field))) continue;
    note(`line ${title.number} (${describe(title.text)}) was skipped as a title, though it has numbers in it`);
  }
}
