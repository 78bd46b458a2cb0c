// Whole numbers between commas, semicolons, tabs or spaces, under any titles or a raster's header.

import { MAX_CELLS } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import type { Runtime } from "../../runtime/kernel";
import { noteGaps } from "../../text/doubts";
import { bytesOf } from "../../text/encoding";
import { isFiller } from "../../text/fields";
import type { GridFormat } from "../../text/format";
import { MAP_FORMAT } from "../../text/map";
import { parseBoard } from "../../text/parse";
import { TableReader, type Vocabulary } from "../../text/table";
import { noteEdges, noteTitles, numberingAdvice, UNNUMBERED } from "../csv/doubts";
import {
  dialectOf,
  firstRowOf,
  indexHeadingIn,
  isComment,
  isTable,
  leftMarginOf,
  numberIn,
  rowsOf,
  sizeIn,
} from "../csv/layout";
import { rasterStartIn, readRaster } from "../csv/raster";
import { TAKE_ROWS } from "../csv/rows";
import { numbersAsText, spelt } from "../numbers";
import { firstLines } from "../sample";
import type { BoardToWrite, Contents, Details, Format, Reading } from "../types";
import { isWord, refusedSize, ValueRange } from "../values";

function read(bytes: Uint8Array, reading: Reading): Contents {
  const { runtime, note, isGuess, Wide } = reading;
  const lines = firstLines(bytes);
  const raster = rasterStartIn(lines);
  if (raster) return readRaster(bytes, raster, reading);
  const all = rowsOf(lines);
  const rows = all.slice(Math.max(firstRowOf(all), 0));
  const fields = rows.length > 0 ? sizeIn(rows) : undefined;
  const heading = indexHeadingIn(all);
  if (heading) throw new GridError("PARSE", `the rows seem to be numbered; ${UNNUMBERED}`, { line: heading.number });
  const line = rows.length > 0 ? rows[0].number - (fields ? 0 : 1) : 0;
  const range = new ValueRange(Wide);
  const vocabulary: Vocabulary = {
    Wide,
    admit: (field) => {
      const value = Wide === Float32Array || /^-?\d+$/.test(field) ? numberIn(field) : undefined;
      return range.admit(value) ? value : undefined;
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
    takeRows: isPlain ? (text, room) => runtime.run(TAKE_ROWS, text, separator, range, room) : undefined,
    splitRow: (row) => table.splitRow(row, () => numberingAdvice(rows) ?? range.advice()),
  };
  const parsed = parseBoard(runtime, format, bytes, { start: { line, fields } });
  const board = range.typed(parsed.board);
  noteTitles(all.slice(0, all.length - rows.length), board, note);
  noteGaps(parsed.gaps, note);
  if (board.rows > 0 && !fields) noteEdges(board, rows[0], note);
  if (isGuess && board.cols === 1 && rows.every(({ text }) => /^\d+$/.test(text))) {
    note(
      "the lines differ in length, so they were read as one column of numbers; if each digit is a cell, give the width as cols",
      "cols",
    );
  }
  return { board };
}

function* write(_: Runtime, board: BoardToWrite, { isTabbed }: Details): Generator<Uint8Array> {
  const { rows, cols, cells } = board;
  if (cells.length === 0 && rows + cols > 0) throw refusedSize(board, "csv");
  if (cells.length === 0) return;
  if (cols > 1) yield* numbersAsText(board, isTabbed ? "\t" : ",", "\n");
  else {
    // The point, or an exponent, keeps a column of numbers from passing for rows of digits.
    const first = isWord(cells[0]) ? `${cells[0]}.0` : spelt(cells[0]).replace(/^[^a-z]+$/, "$&e+0");
    yield bytesOf(`${first}${rows > 1 ? "\n" : ""}`);
    yield* numbersAsText({ rows: rows - 1, cols, cells: cells.subarray(1) }, "", "\n");
  }
  yield bytesOf("\n");
}

export const csv: Format = {
  name: "a table of numbers",
  takesWords: true,
  claims: (sample) => rasterStartIn(sample.lines) !== undefined || isTable(sample),
  read,
  write,
};
