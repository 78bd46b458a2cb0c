// Numbers in a table that may be no cells, and lines above it that may be rows.

import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import type { Note } from "../../text/doubts";
import type { BoardToWrite, ReadBoard } from "../types";
import { countsUp, isSeparated, NUMBER, PEEKED_FIELDS, type Row, SAVED_HEADER, SEPARATOR } from "./layout";

/** Fewer numbers than this may count up by chance. */
const TELLING_COUNT = 4;
const PEEKED_CELLS = 4096;
export const UNNUMBERED = "save the table without (in pandas, header=False and index=False)";

/** Whether each cell is a step farther than a neighbour, and at most a step from those beside it, as from `distances`. */
function areSteps({ rows, cols, cells }: BoardToWrite): boolean {
  const near = (index: number, dRow: number, dCol: number): number => {
    const [row, col] = [Math.floor(index / cols) + dRow, (index % cols) + dCol];
    return row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] - cells[index] : 0;
  };
  return (cells as Int8Array).every(
    (steps, index) =>
      Math.abs(near(index, 0, 1)) <= 1 &&
      Math.abs(near(index, 1, 0)) <= 1 &&
      (steps === 0 || [-1, 0, 1].some((dRow) => [-1, 0, 1].some((dCol) => near(index, dRow, dCol) === -1))),
  );
}

export function countsFromZero(numbers: ArrayLike<number | string>): boolean {
  return numbers.length >= TELLING_COUNT && Number(numbers[0]) === 0 && countsUp(numbers);
}

/** Refuses a table whose commas could all part thousands as well as mark decimals. Semicolons show that they do not. */
export function checkCommas(rows: Row[]): void {
  const numbers = rows.flatMap(({ text, fields, number }) =>
    [...fields.filter((field) => /\d,\d/.test(field)), ...(text.match(/(?<=")\d+,\d+(?=")/g) ?? [])].map((field) => ({
      field,
      number,
    })),
  );
  if (numbers.length === 0 || rows.some(({ text }) => text.includes(";"))) return;
  if (!numbers.every(({ field }) => /^-?[1-9]\d{0,2},\d{3}$/.test(field))) return;
  const message = `the comma in ${describe(numbers[0].field)} may part thousands or mark decimals; save the numbers without one`;
  throw new GridError("PARSE", message, { line: numbers[0].number });
}

/** Whether the first row is what pandas writes above a mask: the columns' numbers, which end past every other cell. */
export function seemsHeaded(board: BoardToWrite): boolean {
  const { rows, cols, cells } = board;
  if (rows < 2 || !countsFromZero(cells.subarray(0, cols))) return false;
  return (cells.subarray(cols) as Int8Array).every((cell) => cell >= 0 && cell < cols - 1) && !areSteps(board);
}

/** Whether the first row counts up where the board does not. */
function mayNumberColumns({ cols, cells }: ReadBoard): boolean {
  if (!countsUp(cells.subarray(0, cols))) return false;
  const nextCounts = countsUp(cells.subarray(cols, 2 * cols));
  if (cols >= TELLING_COUNT) return !nextCounts;
  // Two or three numbers often count up by chance. They are cells if the rows below go on so, or hold just those.
  const below = new Set(cells.subarray(cols, PEEKED_CELLS));
  const areAlike = (cols === 2 || below.size === cols) && [...below].every((value) => value >= 0 && value < cols);
  return cells[0] === 0 && !areAlike && !(nextCounts && cells[cols] === cols);
}

/** A first row that may be the board's size or its columns' numbers, or a first column that may be its rows'. */
export function noteEdges(board: ReadBoard, { number, text }: Row, isFirstRowSure: boolean, note: Note): void {
  const { rows, cols, cells } = board;
  const opening = `line ${number} (${describe(text)}) was read as a row`;
  if (!isFirstRowSure && !SEPARATOR.test(text) && cols <= 3 && cells[0] === rows - 1 && cells[1] === cols)
    note(`${opening}; if it is the board's size, remove it`);
  if (rows < 2 || cols < 2) return;
  if (!isFirstRowSure && mayNumberColumns(board))
    note(`${opening}; if it only numbers the columns, set header`, "header");
  const column = (col: number): number[] =>
    Array.from({ length: Math.min(rows, 257) }, (_, row) => cells[row * cols + col]);
  if (rows >= TELLING_COUNT && countsUp(column(0)) && !countsUp(column(1))) {
    note(`the first column was read as cells; if it only numbers the rows, ${UNNUMBERED}`);
  }
}

/** The way out of an error that numbered rows or columns may have caused. */
export function numberingAdvice(rows: Row[]): { hint: string } | undefined {
  const counts = (fields: string[]): boolean => fields.length >= PEEKED_FIELDS && countsUp(fields);
  const isNumbered = rows.length > 0 && (counts(rows[0].fields) || counts(rows.map(({ fields }) => fields[0])));
  return isNumbered ? { hint: `. If the rows or columns are numbered, ${UNNUMBERED}` } : undefined;
}

export function noteTitles(titles: Row[], { rows, cols }: ReadBoard, note: Note): void {
  for (const title of titles) {
    const mayBeRow = SAVED_HEADER.test(title.text)
      ? title.fields.length === cols && `${title.fields}` !== `#,${rows},${cols}`
      : isSeparated(title) && title.fields.some((field) => NUMBER.test(field));
    if (!mayBeRow) continue;
    note(`line ${title.number} (${describe(title.text)}) was skipped as a title, though it has numbers in it`);
  }
}
