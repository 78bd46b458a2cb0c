// Esri's ASCII raster: keywords with a value each, and then the cells. Line breaks mean nothing.

import { checkCellCount, invalidArgument } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Size } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { bytesOf } from "../../text/encoding";
import { Fields } from "../../text/fields";
import { type Lines, linesOf, NO_BYTES } from "../../text/lines";
import { isComment, numberIn } from "../csv/layout";
import { numbersAsText, spellerOf, spelt } from "../numbers";
import { firstLines, headOf, type SampleLine } from "../sample";
import type { BoardToWrite, Contents, Details, Format, Raster, Reading } from "../types";
import { cutShort, isWord, refusedValue, ValueRange } from "../values";

/** Programs add keywords of their own, such as GDAL's `dx` and `dy`. */
const KEYWORD = /^(?!nan|na$|inf|null)[a-z]/i;
const ENTRY = /^[\s"]*(ncols|nrows|[xy]llc\w+|cellsize)[\s",;]+[-\d]/i;
/** The format's own default. */
export const NO_DATA = -9999;
/** The ways to say each thing about a grid's place, after the value that the first gets if none is given. */
const PLACING = [
  [0, "xllcorner", "xllcenter"],
  [0, "yllcorner", "yllcenter"],
  [1, "cellsize", "dx", "dy"],
] as const;
const KEYS: readonly (keyof Raster)[] = PLACING.flatMap(([, ...keys]) => keys);
const PEEKED_BYTES = 256;

/** The header's first line. A title may stand above it. */
function rasterStartIn(lines: SampleLine[]): SampleLine | undefined {
  const entries = lines.filter(({ text }) => ENTRY.test(text));
  return entries.some(({ text }) => /n(cols|rows)/i.test(text)) ? entries[0] : undefined;
}

/** The fields that are not blank, from line to line. */
class Words {
  fields: Fields = new Fields(NO_BYTES);
  readonly lines: Lines;

  constructor(bytes: Uint8Array, start: SampleLine) {
    this.lines = linesOf(bytes);
    while (this.lines.count < start.number - 1) this.lines.next();
  }

  next(): boolean {
    for (;;) {
      while (this.fields.next()) if (this.fields.end > this.fields.start) return true;
      const line = this.lines.next();
      if (!line) return false;
      // Where blanks part the values, a comma is a decimal mark.
      const decimalCommas = /[^\s,]\s+[^\s,]/.test(headOf(line.bytes.subarray(0, PEEKED_BYTES)));
      this.fields = new Fields(isComment(line.bytes) ? NO_BYTES : line.bytes, { decimalCommas });
    }
  }
}

/** GDAL's "null" and R's "NA" are other ways to write "nan". */
function valueIn(text: string): number | undefined {
  return /^(null|na)$/i.test(text) ? Number.NaN : numberIn(text);
}

/** Whether a value marks an empty cell. A header may give a 32-bit float in more digits than its cells do. */
export function isEmpty(value: number, { noData = NO_DATA }: Raster): boolean {
  return value === noData || Number.isNaN(value) || (!isWord(noData) && Math.fround(value) === Math.fround(noData));
}

/** Leaves `words` at the first cell, and tells whether there is one. */
function readHeader(words: Words, line: number): [size: Size, raster: Raster, hasCells: boolean] {
  const header = new Map<string, string>();
  let hasMore = words.next();
  for (; hasMore && KEYWORD.test(words.fields.text); hasMore = words.next()) {
    header.set(
      words.fields.text.toLowerCase().replace(/^nodata(_value)?$/, "NODATA_value"),
      words.next() ? words.fields.text : "",
    );
  }
  function numberFor(keyword: string, expected: string, fits: (value: number) => boolean): number {
    const text = header.get(keyword);
    const value = valueIn(text ?? "");
    if (value !== undefined && fits(value)) return value;
    const found = text === undefined ? `no ${keyword}` : `${describe(text)} for ${keyword}, expected ${expected}`;
    throw new GridError("PARSE", `the raster's header has ${found}`, { line });
  }
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;
  const [rows, cols] = ["nrows", "ncols"].map((keyword) => numberFor(keyword, "a whole number", isCount));
  const raster: Raster = {};
  for (const key of KEYS) if (header.has(key)) raster[key] = numberFor(key, "a number", Number.isFinite);
  if (header.has("NODATA_value")) raster.noData = numberFor("NODATA_value", "a number", () => true);
  return [{ rows, cols }, raster, hasMore];
}

function read(bytes: Uint8Array, { Wide }: Reading): Contents {
  const start = rasterStartIn(firstLines(bytes));
  if (!start) throw new GridError("PARSE", 'found no header of an Esri grid, such as "ncols 4"');
  const words = new Words(bytes, start);
  let [{ rows, cols }, given, hasMore] = readHeader(words, start.number);
  checkCellCount(rows, cols);
  const promise = `cells (${rows}×${cols})`;
  if (rows * cols > bytes.length) throw cutShort(promise, rows * cols, `only ${bytes.length} bytes`);
  const range = new ValueRange(Wide);
  const board = range.blank({ rows, cols });
  const { cells } = board;
  const stated = given.noData ?? NO_DATA;
  const noData =
    Wide === Float32Array ? Math.fround(stated) : range.takesFractions || isWord(stated) ? stated : NO_DATA;
  let hasEmpty = false;
  for (let index = 0; index < cells.length; index++, hasMore = words.next()) {
    if (!hasMore) throw cutShort(promise, cells.length, index);
    let value: number | undefined = words.fields.wholeNumber();
    if (!isWord(value)) value = valueIn(words.fields.text);
    if (value !== undefined && isEmpty(value, given)) [value, hasEmpty] = [noData, true];
    else if (value === noData) {
      const advice = { advice: 'readBoard takes it with as: "float32"', option: "as" };
      throw refusedValue(index, cols, `${value}`, "another, since that stands for this grid's empty cells", advice);
    }
    if (!range.admit(value)) throw range.refusal(index, cols, describe(words.fields.text));
    cells[index] = value;
  }
  if (hasMore) {
    const message = `found ${describe(words.fields.text)} after the ${rows}×${cols} cells that the header gives`;
    throw new GridError("PARSE", message, { line: words.lines.count });
  }
  return { board: range.typed(board), raster: hasEmpty ? { ...given, noData } : given };
}

function* write(board: BoardToWrite, { raster = {} }: Details): Generator<Uint8Array> {
  checkOptions("raster", raster, [...KEYS, "noData"]);
  const lines = [`ncols ${board.cols}`, `nrows ${board.rows}`];
  for (const [usual, ...keys] of PLACING) {
    const given = keys.filter((key) => raster[key] !== undefined);
    if (given.length === 0) lines.push(`${keys[0]} ${usual}`);
    for (const key of given) {
      if (!Number.isFinite(raster[key])) throw invalidArgument(`raster.${key}`, "a finite number", raster[key]);
      lines.push(`${key} ${raster[key]}`);
    }
  }
  const { noData } = raster;
  if (noData !== undefined && typeof noData !== "number") throw invalidArgument("raster.noData", "a number", noData);
  const emptyText = Number.isFinite(noData) ? `${noData}` : spelt(noData ?? Number.NaN);
  if (noData !== undefined) lines.push(`NODATA_value ${emptyText}`);
  const spell = spellerOf(board.cells);
  yield bytesOf(`${lines.join("\n")}\n`);
  yield* numbersAsText(board, " ", "\n", (value) => (isEmpty(value, raster) ? emptyText : spell(value)));
  yield bytesOf("\n");
}

export const asc: Format = {
  name: "an Esri grid",
  holds: "numbers",
  extensions: { asc: {} },
  claims: ({ lines }) => rasterStartIn(lines) !== undefined,
  read,
  write,
};
