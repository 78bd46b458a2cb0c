// Whole numbers between commas, semicolons, tabs or spaces, under any titles.

import { MAX_CELLS } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { runKernel } from "../../runtime/current";
import { noteGaps } from "../../text/doubts";
import { bytesOf } from "../../text/encoding";
import { isFiller } from "../../text/fields";
import type { GridFormat } from "../../text/format";
import { MAP_FORMAT } from "../../text/map";
import { parseBoard } from "../../text/parse";
import { TableReader, type Vocabulary } from "../../text/table";
import {
  checkCommas,
  countsFromZero,
  noteEdges,
  noteTitles,
  numberingAdvice,
  seemsHeaded,
  UNNUMBERED,
} from "../csv/doubts";
import {
  dialectOf,
  firstRowOf,
  indexHeadingIn,
  isComment,
  isTable,
  leftMarginOf,
  numberIn,
  type Row,
  rowsOf,
  sizeIn,
} from "../csv/layout";
import { TAKE_ROWS } from "../csv/rows";
import { numbersAsText, spellerOf } from "../numbers";
import { firstLines, type Sample } from "../sample";
import type { BoardToWrite, Contents, Details, Format, Reading, ReadRequest } from "../types";
import { isWord, refusedSize, ValueRange } from "../values";

function isNamed({ extension = "", cols }: ReadRequest): boolean {
  return cols === undefined && Object.keys(csv.extensions).includes(extension);
}

/** Under a table's name, rows of up to three digits are one column of numbers. */
function claims(sample: Sample): boolean {
  return (
    isTable(sample) || (isNamed(sample.request) && sample.lines.every(({ text }) => /^(0|[1-9]\d{0,2})\s*$/.test(text)))
  );
}

/** The rows, and the size if a line above them gives it. A header is their first line, unless names or a size stand there. */
function layoutOf(all: Row[], hasHeader: boolean | undefined): { rows: Row[]; fields?: number[] } {
  const first = Math.max(firstRowOf(all), 0);
  const rows = all.slice(first);
  const fields = rows.length > 0 && hasHeader !== false ? sizeIn(rows) : undefined;
  const hasNames =
    first > 0 && all[first - 1].fields.length === rows[0].fields.length && !countsFromZero(rows[0].fields);
  return { rows: hasHeader && !fields && !hasNames ? rows.slice(1) : rows, fields };
}

function read(bytes: Uint8Array, reading: Reading): Contents {
  const { note, header: hasHeader, Wide } = reading;
  const all = rowsOf(firstLines(bytes));
  const { rows, fields } = layoutOf(all, hasHeader);
  checkCommas(all);
  const heading = indexHeadingIn(all);
  if (heading) throw new GridError("PARSE", `the rows seem to be numbered; ${UNNUMBERED}`, { line: heading.number });
  const line = rows.length > 0 ? rows[0].number - (fields ? 0 : 1) : (all.at(-1)?.number ?? 0);
  const range = new ValueRange(Wide);
  const vocabulary: Vocabulary = {
    Wide,
    admit: (field) => {
      const value = range.takesFractions || /^-?\d+$/.test(field) ? numberIn(field) : undefined;
      const isRounded = Wide === Float64Array && /^-?\d{16,21}$/.test(field) && `${value}` !== field;
      return !isRounded && range.admit(value) ? value : undefined;
    },
    expected: () => range.expected(),
  };
  const left = leftMarginOf(bytes, line);
  const separator = (/[;\t]/.exec(rows.at(-1)?.text ?? "") ??
    /[, ]/.exec(rows.at(-1)?.text ?? "") ??
    ",")[0].charCodeAt(0);
  const isPlain = !Wide && left === 0 && !rows.some((row) => dialectOf(row.bytes).decimalCommas);
  const table = new TableReader(vocabulary, { left, right: MAX_CELLS }, dialectOf);
  const format: GridFormat = {
    Wide,
    alphabet: MAP_FORMAT.alphabet,
    isFiller: (text) => isFiller(text) || isComment(text),
    takeRows: isPlain ? (text, room) => runKernel(TAKE_ROWS, text, separator, range, room) : undefined,
    splitRow: (row) => table.splitRow(row, () => numberingAdvice(rows) ?? range.advice()),
  };
  const parsed = parseBoard(format, bytes, { start: { line, fields } });
  const board = range.typed(parsed.board);
  // A header is never spelt "0.0", which is how such a row is written here.
  const isFirstRowSure = hasHeader !== undefined || rows[0]?.fields[0] === "0.0" || fields !== undefined;
  if (!isFirstRowSure && seemsHeaded(board)) {
    const advice = "set header to true if so, or to false if it is a row";
    const message = `${describe(rows[0].text)} may only number the columns, as pandas does`;
    throw new GridError("PARSE", message, { line: rows[0].number, advice, option: "header" });
  }
  if (!hasHeader) noteTitles(all.slice(0, all.length - rows.length), board, note);
  noteGaps(parsed.gaps, note);
  if (board.rows > 0 && !fields) noteEdges(board, rows[0], isFirstRowSure, note);
  if (!reading.format && !isNamed(reading) && board.cols === 1 && rows.every(({ text }) => /^\d+$/.test(text))) {
    note(
      "the lines differ in length, so they were read as one column of numbers; if each digit is a cell, give the width as cols",
      "cols",
    );
  }
  return { board };
}

function* write(board: BoardToWrite, { isTabbed }: Details): Generator<Uint8Array> {
  const { rows, cols, cells } = board;
  if (cells.length === 0 && rows + cols > 0) throw refusedSize(board, "csv");
  if (cells.length === 0) return;
  if (seemsHeaded(board)) yield bytesOf("0.");
  if (cols > 1) yield* numbersAsText(board, isTabbed ? "\t" : ",", "\n");
  else {
    // The point, or an exponent, keeps a column of numbers from passing for rows of digits.
    const first = isWord(cells[0]) ? `${cells[0]}.0` : spellerOf(cells)(cells[0]).replace(/^[^a-z]+$/, "$&e+0");
    yield bytesOf(`${first}${rows > 1 ? "\n" : ""}`);
    yield* numbersAsText({ rows: rows - 1, cols, cells: cells.subarray(1) }, "", "\n");
  }
  yield bytesOf("\n");
}

export const csv: Format = {
  name: "a table of numbers",
  holds: "numbers",
  extensions: { csv: {}, tsv: { isTabbed: true } },
  claims,
  read,
  write,
};
