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
import { Lines, SPACE } from "../../text/lines";
import { MAP_FORMAT } from "../../text/map";
import { parseBoard } from "../../text/parse";
import { outlineOf, TableReader, type Vocabulary } from "../../text/table";
import { numbersAsText } from "../numbers";
import { firstLines, type Sample, type SampleLine } from "../sample";
import type { Contents, Details, FileBoard, Format, Reading, WritableBoard } from "../types";
import { refusedSize, ValueRange, valuesIn } from "../values";

const COMMENT = 35;
const PEEKED_FIELDS = 48;
const COMPARED_CHARACTERS = 1000;
/** Fewer numbers than this may count up by chance. */
const TELLING_COUNT = 4;
const NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
/** What programs write for a cell that is no number. A row of these is a faulty row, never a title. */
const NON_NUMBER = /^([-+]?(nan|inf|infinity)|na|n\/a|null|none|true|false|#[A-Z/0]{3,}[!?]?)$/i;
/** Such as "Level 1". */
const CAPTION = /^\s*(?!none|null|true|false)\p{L}{4,} +\d+\s*$/iu;
const SEPARATOR = /[,;\t]/;

/** A line as a table would have it. */
interface Row extends SampleLine {
  readonly fields: string[];
  /** Whether at least half of its fields are values. */
  readonly isNumeric: boolean;
}

/** A row that starts with a wall, such as `#,0,1` or `# 0 1`, is no comment. */
function isComment(bytes: Uint8Array): boolean {
  if (bytes[0] !== COMMENT) return false;
  const [first, ...others] = fieldsOf(bytes, PEEKED_FIELDS);
  const isRow =
    first === "#" &&
    others.length > 0 &&
    (bytes[1] !== SPACE || others.every((field) => /^([#.]|\d{1,3})$/.test(field)));
  return !isRow && !NON_NUMBER.test(first);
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

function areNames({ fields }: Row): boolean {
  return new Set(fields).size === fields.length && fields.every((field) => /^\p{L}/u.test(field));
}

/** Where the rows start. A line above the numbers is a title, unless it is shaped like them and is not column names. */
function firstRowOf(rows: Row[]): number {
  let first = rows.findIndex((row) => row.isNumeric && row.fields.every((field) => NUMBER.test(field)));
  if (first < 0) return rows.findIndex((row) => row.isNumeric);
  const { length } = rows[first].fields;
  const isRow = (row: Row): boolean =>
    !CAPTION.test(row.text) &&
    isSeparated(row) === isSeparated(rows[first]) &&
    (row.isNumeric
      ? row.fields.length >= length
      : length > 1 && row.fields.length === length && !areNames(row) && !isProse(row));
  while (first > 0 && isRow(rows[first - 1])) first--;
  return first;
}

function isProse({ fields }: Row): boolean {
  return fields.some((field) => /^\p{L}{3}/u.test(field)) && new Set(fields).size === fields.length;
}

/** Digits and spaces in rows of one width are a map, unless they keep to columns. */
function keepsToColumns(rows: Row[]): boolean {
  const marks = (text: string): string => text.replace(/\S/g, "|").slice(0, COMPARED_CHARACTERS).trimEnd();
  const ends = ({ text }: Row): string => marks(text.replace(/\S(?=\S)/g, " "));
  const starts = ({ text }: Row): string => marks(text.replace(/(?<=\S)\S/g, " "));
  const agree = (key: (row: Row) => unknown): boolean => rows.every((row) => key(row) === key(rows[0]));
  const isTight = rows.every(({ text }) => !/^ | {2}/.test(text));
  return agree(ends) || agree(starts) || (isTight && agree((row) => row.isWhole && row.fields.length));
}

function countsUp(numbers: ArrayLike<number | string>): boolean {
  return Array.from(numbers).every((number, index) => Number(number) === Number(numbers[0]) + index);
}

/** The heading of a table whose rows are numbered, as pandas and R save one: it has nothing over the numbers. */
function indexHeadingIn(rows: Row[]): Row | undefined {
  return rows.slice(0, -1).find((heading, index) => {
    const below = rows.slice(index + 1);
    const isShorter = heading.isWhole && heading.fields.length === below[0].fields.length - 1;
    const hasCorner = /^("")?[,;\t]/.test(heading.text) && /^"?\d/.test(below[0].text);
    const isHeading = !heading.isNumeric
      ? areNames(heading)
      : countsUp(heading.fields) && Number(heading.fields[0]) === 0;
    const isCounted = /^[01]$/.test(below[0].fields[0]) && countsUp(below.map(({ fields }) => fields[0]));
    return isHeading && isCounted && (hasCorner || (isShorter && below.length > 2));
  });
}

/** One number a line, where that cannot be rows of digits, or hardly is. */
function isColumn(rows: Row[]): boolean {
  if (!rows.every(({ fields }) => fields.length === 1 && NUMBER.test(fields[0]) && !/^(0\d|\d{4})/.test(fields[0])))
    return false;
  return rows.some(({ width }) => width !== rows[0].width) || /\.0+$|e[-+]|^["-]/i.test(rows[0].text);
}

function claims(sample: Sample): boolean {
  const { lines, isEven, cols } = sample;
  const all = rowsOf(lines);
  const first = firstRowOf(all);
  // Separated words of several lengths are no map, and are best refused as a table.
  if (first < 0) return !isEven && all.length > 1 && all.every(({ text }) => /\w[,;\t]\w/.test(text));
  const rows = all.slice(first);
  // A "#" line with no word in it, and as wide as the rows, is a map's wall.
  if (isEven && lines.some(({ bytes, text }) => isComment(bytes) && !/\w/.test(text))) return false;
  const most = (test: (row: Row) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  if (rows.some(isSeparated))
    return rows.some((row) => row.isNumeric && isSeparated(row)) && most((row) => row.isNumeric || isSeparated(row));
  if (cols !== undefined) return false;
  if (!most((row) => row.isNumeric && row.fields.length > 1)) return isColumn(rows);
  if (!isEven || indexHeadingIn(all)) return true;
  return rows.length * 2 > lines.length && rows.every((row) => row.isNumeric) && keepsToColumns(rows);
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

const UNNUMBERED = "save the table without (in pandas, header=False and index=False)";

/** A first row that may be the board's size or its columns' numbers, or a first column that may be its rows'. */
function noteEdges(runtime: Runtime, board: FileBoard, { number, text }: Row, note: Note): void {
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
function numberingAdvice(rows: Row[]): string {
  const counts = (fields: string[]): boolean => fields.length >= PEEKED_FIELDS && countsUp(fields);
  const isNumbered = rows.length > 0 && (counts(rows[0].fields) || counts(rows.map(({ fields }) => fields[0])));
  return isNumbered ? `. If the rows or columns are numbered, ${UNNUMBERED}` : "";
}

function read(bytes: Uint8Array, { runtime, note, isGuess }: Reading): Contents {
  const all = rowsOf(firstLines(bytes));
  const rows = all.slice(Math.max(firstRowOf(all), 0));
  const fields = rows.length > 0 ? sizeIn(rows) : undefined;
  const heading = indexHeadingIn(all);
  if (heading) throw new GridError("PARSE", `the rows seem to be numbered; ${UNNUMBERED}`, { line: heading.number });
  const line = rows.length > 0 ? rows[0].number - (fields ? 0 : 1) : 0;
  const range = new ValueRange();
  const vocabulary: Vocabulary = {
    admit: (field) => (/^-?\d+$/.test(field) && range.admit(Number(field)) ? Number(field) : undefined),
    expected: () => range.expected(),
  };
  const table = new TableReader(vocabulary, { left: leftMarginOf(bytes, line), right: MAX_CELLS });
  const format: GridFormat = {
    alphabet: MAP_FORMAT.alphabet,
    isFiller: (text) => isFiller(text) || isComment(text),
    splitRow: (row) => table.splitRow(row, () => numberingAdvice(rows)),
  };
  const parsed = parseBoard(runtime, format, bytes, { start: { line, fields } });
  const board = range.typed(parsed.board);
  for (const title of all.slice(0, all.length - rows.length)) {
    if (!isSeparated(title) || !title.fields.slice(1).some((field) => NUMBER.test(field))) continue;
    note(`line ${title.number} (${describe(title.text)}) was skipped as a title, though it has numbers in it`);
  }
  noteGaps(parsed.gaps, note);
  if (board.rows > 0 && !fields) noteEdges(runtime, board, rows[0], note);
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
