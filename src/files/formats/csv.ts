// Whole numbers between commas, semicolons, tabs or spaces, under any titles.

import { sliceRows } from "../../board/board";
import { describe } from "../../board/describe";
import { GridError } from "../../board/errors";
import { type Board, MAX_CELLS } from "../../board/types";
import type { Runtime } from "../../runtime/kernel";
import { type Note, noteGaps } from "../../text/doubts";
import { bytesOf } from "../../text/encoding";
import { fieldsOf, hasDecimalCommas, isFiller } from "../../text/fields";
import type { GridFormat } from "../../text/format";
import { Lines } from "../../text/lines";
import { MAP_FORMAT } from "../../text/map";
import { parseBoard } from "../../text/parse";
import { outlineOf, TableReader, type Vocabulary } from "../../text/table";
import { numbersAsText } from "../numbers";
import { firstLines, type Sample, type SampleLine } from "../sample";
import type { Contents, Details, FileBoard, Format, Reading, WritableBoard } from "../types";
import { refusedSize, ValueRange, valuesIn } from "../values";

const COMMENT = 35;
const PEEKED_FIELDS = 48;
const NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
/** What programs write for a cell that is no number. A row of these is a faulty row, never a title. */
const NON_NUMBER = /^([-+]?(nan|inf|infinity)|na|n\/a|null|none|true|false|#[A-Z/0]{3,}[!?]?)$/i;
const SEPARATOR = /[,;\t]/;

/** A line as a table would have it. */
interface Row extends SampleLine {
  readonly fields: string[];
  /** Whether at least half of its fields are values. */
  readonly isNumeric: boolean;
}

function isComment(bytes: Uint8Array): boolean {
  return bytes[0] === COMMENT && !NON_NUMBER.test(fieldsOf(bytes, 1)[0]);
}

function rowsOf(lines: SampleLine[]): Row[] {
  return lines
    .filter(({ bytes }) => !isFiller(bytes) && !isComment(bytes))
    .map((line) => {
      const fields = fieldsOf(line.bytes, PEEKED_FIELDS, hasDecimalCommas(line.bytes));
      const values = fields.filter((field) => NUMBER.test(field) || NON_NUMBER.test(field));
      return {
        ...line,
        fields,
        isWhole: line.isWhole && fields.length < PEEKED_FIELDS,
        isNumeric: values.length * 2 >= fields.length,
      };
    });
}

function isSeparated({ text }: Row): boolean {
  return SEPARATOR.test(text.trim());
}

/** Where the numbers start. A line with a word in it, such as "Level 1", is a title unless it is shaped like the next. */
function firstRowOf(rows: Row[]): number {
  return rows.findIndex((row, index) => {
    if (!row.isNumeric || row.fields.every((field) => NUMBER.test(field))) return row.isNumeric;
    const next = rows[index + 1] ?? row;
    return next.isNumeric && isSeparated(row) === isSeparated(next) && row.fields.length >= next.fields.length;
  });
}

/** Digits and spaces in rows of one width are a map, unless they keep to columns. */
function keepsToColumns(rows: Row[]): boolean {
  const ends = ({ text }: Row): string =>
    text
      .replace(/\S(?=\S)/g, " ")
      .replace(/\S/g, "|")
      .trimEnd();
  const starts = ({ text }: Row): string =>
    text
      .replace(/(?<=\S)\S/g, " ")
      .replace(/\S/g, "|")
      .trimEnd();
  const agree = (key: (row: Row) => unknown): boolean => rows.every((row) => key(row) === key(rows[0]));
  const isTight = rows.every(({ text }) => !/^ | {2}/.test(text));
  return agree(ends) || agree(starts) || (isTight && agree((row) => row.isWhole && row.fields.length));
}

function claims(sample: Sample): boolean {
  const all = rowsOf(sample.lines);
  const first = firstRowOf(all);
  // Separated words of several lengths are no map, and are best refused as a table.
  if (first < 0)
    return !sample.isEven && all.length > 1 && all.every((row) => row.fields.length > 1 && /\w[,;\t]\w/.test(row.text));
  const rows = all.slice(first);
  // A "#" line below the numbers, and as wide as they are, is a map's wall.
  if (sample.isEven && sample.lines.some(({ bytes, number }) => number > rows[0].number && isComment(bytes)))
    return false;
  const most = (test: (row: Row) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  if (rows.some(isSeparated)) return most((row) => row.isNumeric);
  if (most((row) => row.isNumeric && row.fields.length > 1)) {
    return sample.isEven ? rows.length * 2 > sample.lines.length && keepsToColumns(rows) : sample.cols === undefined;
  }
  // One column, if it is not rows of digits.
  if (!rows.every(({ fields }) => fields.length === 1 && NUMBER.test(fields[0]) && !/^0\d/.test(fields[0])))
    return false;
  if (sample.cols !== undefined) return false;
  const isShort = rows.every(({ fields }) => !/^\d{4}/.test(fields[0]));
  const isUneven = rows.some(({ width }) => width !== rows[0].width);
  return (
    isShort &&
    (isUneven ||
      rows.every(({ text }) => /e[-+]|^["-]/i.test(text)) ||
      (rows.length === 1 && /\.0$/.test(rows[0].text)))
  );
}

/** "rows cols", as puzzles have it, where it is not as wide as a row. */
function sizeIn([first, second]: Row[]): number[] | undefined {
  // Over just one row, it is likelier a row of the wrong length.
  const isSize = /^\s*\d+( +\d+){1,2}\s*$/.test(first.text) && Number(first.fields[0]) > 1;
  const width = second?.isWhole ? second.fields.length : Number(first.fields[1]);
  return second && isSize && width === Number(first.fields[1]) && width !== first.fields.length
    ? first.fields.map(Number)
    : undefined;
}

function leftMarginOf(bytes: Uint8Array, after: number): number {
  let left = Infinity;
  for (const line of new Lines().feed(bytes, true)) {
    if (line.number > after && !isFiller(line.bytes) && !isComment(line.bytes))
      left = Math.min(left, outlineOf(line.bytes).left);
    if (left === 0) break;
  }
  return left;
}

/** pandas numbers the columns in a first row, and by default the rows in a first column under a blank corner. */
function refuseIndex([first, second]: Row[]): void {
  if (!/^("")?[,;\t]/.test(first.text) || !/^"?\d/.test(second?.text ?? "")) return;
  if (!first.fields.slice(0, -1).every((field, index) => Number(field) === Number(first.fields[0]) + index)) return;
  const message =
    "the rows and columns seem to be numbered; save the table without (in pandas, header=False and index=False)";
  throw new GridError("PARSE", message, { line: first.number });
}

function noteFirstRow(runtime: Runtime, board: FileBoard, { number, text }: Row, note: Note): void {
  const { rows, cols, cells } = board;
  const opening = `line ${number} (${describe(text)}) was read as a row`;
  if (cols <= 3 && cells[0] === rows - 1 && cells[1] === cols) note(`${opening}; if it is the board's size, remove it`);
  if (rows < 2 || cols < 3 || cells[0] > 1 || !cells.subarray(0, cols).every((cell, col) => cell === cells[0] + col))
    return;
  const greatest = valuesIn(runtime, sliceRows(board as Board, 1, rows - 1)).at(-1) as number;
  if (greatest < cells[cols - 1]) note(`${opening}; if it only numbers the columns, remove it`);
}

function read(bytes: Uint8Array, { runtime, note, isGuess }: Reading): Contents {
  const all = rowsOf(firstLines(bytes));
  const rows = all.slice(Math.max(firstRowOf(all), 0));
  const fields = rows.length > 0 ? sizeIn(rows) : undefined;
  if (rows.length > 0) refuseIndex(rows);
  const line = rows.length > 0 ? rows[0].number - (fields ? 0 : 1) : 0;
  const range = new ValueRange();
  const vocabulary: Vocabulary = {
    admit: (field) => (/^-?\d+$/.test(field) && range.admit(Number(field)) ? Number(field) : undefined),
    expected: () => range.expected(),
  };
  const format: GridFormat = {
    alphabet: MAP_FORMAT.alphabet,
    isFiller: (text) => isFiller(text) || isComment(text),
    splitRow: new TableReader(vocabulary, { left: leftMarginOf(bytes, line), right: MAX_CELLS }).splitRow,
  };
  const parsed = parseBoard(runtime, format, bytes, { start: { line, fields } });
  const board = range.typed(parsed.board);
  for (const title of all.slice(0, all.length - rows.length)) {
    if (!isSeparated(title) || !title.fields.slice(1).some((field) => NUMBER.test(field))) continue;
    note(`line ${title.number} (${describe(title.text)}) was skipped as a title, though it has numbers in it`);
  }
  noteGaps(parsed.gaps, note);
  if (board.rows > 0 && !fields) noteFirstRow(runtime, board, rows[0], note);
  if (isGuess && board.cols === 1 && rows.every(({ text }) => /^\d+$/.test(text))) {
    note(
      "the lines differ in length, so they were read as one column of numbers; if each digit is a cell, give the width as cols",
    );
  }
  return { board };
}

function* write(_: Runtime, board: WritableBoard, { isTabbed }: Details): Generator<Uint8Array> {
  const { rows, cols, cells } = board;
  if (cells.length === 0 && rows + cols > 0) throw refusedSize(board, "csv");
  if (cells.length === 0) return;
  if (cols > 1) yield* numbersAsText(board, isTabbed ? "\t" : ",", "\n");
  else {
    // The point keeps a column of numbers from passing for rows of digits.
    yield bytesOf(`${cells[0]}.0${rows > 1 ? "\n" : ""}`);
    yield* numbersAsText({ rows: rows - 1, cols, cells: cells.subarray(1) }, "", "\n");
  }
  yield bytesOf("\n");
}

export const csv: Format = { name: "a table of numbers", takesWords: true, claims, read, write };
