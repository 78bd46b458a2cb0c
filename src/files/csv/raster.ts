// Esri's ASCII raster: keywords with a value each, and then the cells. Line breaks mean nothing.

import { checkCellCount } from "../../board/checks";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { Fields } from "../../text/fields";
import { type Lines, linesOf, NO_BYTES } from "../../text/lines";
import { headOf, type SampleLine } from "../sample";
import type { Contents, Reading } from "../types";
import { cutShort, isWord, ValueRange } from "../values";
import { isComment, numberIn } from "./layout";

/** Programs add keywords of their own, such as GDAL's `dx` and `dy`. */
const KEYWORD = /^(?!nan|inf)[a-z]/i;
const ENTRY = /^[\s"]*(ncols|nrows|[xy]llc\w+|cellsize)[\s",;]+[-\d]/i;
/** The format's own default. */
const NO_DATA = -9999;
const PEEKED_BYTES = 256;

/** The header's first line. A title may stand above it. */
export function rasterStartIn(lines: SampleLine[]): SampleLine | undefined {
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

export function readRaster(bytes: Uint8Array, start: SampleLine, { Wide, note }: Reading): Contents {
  const words = new Words(bytes, start);
  const header = new Map<string, string>();
  let hasMore = words.next();
  for (; hasMore && KEYWORD.test(words.fields.text); hasMore = words.next()) {
    header.set(words.fields.text.toLowerCase(), words.next() ? words.fields.text : "");
  }
  const [rows, cols] = ["nrows", "ncols"].map((keyword) => {
    const text = header.get(keyword);
    if (/^\d+([.,]0+)?$/.test(text ?? "")) return Number.parseInt(text as string, 10);
    const found = text === undefined ? `no ${keyword}` : `${describe(text)} for ${keyword}, expected a whole number`;
    throw new GridError("PARSE", `the raster's header has ${found}`, { line: start.number });
  });
  checkCellCount(rows, cols);
  const promise = `cells (${rows}×${cols})`;
  if (rows * cols > bytes.length) throw cutShort(promise, rows * cols, `only ${bytes.length} bytes`);
  const range = new ValueRange(Wide);
  const board = range.blank({ rows, cols });
  const { cells } = board;
  const noData = header.get("nodata_value") ?? header.get("nodata");
  let isReplaced = false;
  for (let index = 0; index < cells.length; index++, hasMore = words.next()) {
    if (!hasMore) throw cutShort(promise, cells.length, index);
    let value = words.fields.wholeNumber();
    if (!isWord(value)) {
      value = numberIn(words.fields.text) as number;
      const isNoData =
        Wide === Int32Array &&
        noData !== undefined &&
        Object.is(Math.fround(value), Math.fround(numberIn(noData) as number));
      if (isNoData && value !== undefined) [value, isReplaced] = [NO_DATA, true];
      else if (Wide !== Float32Array) value = Number.NaN;
    }
    if (!range.admit(value)) throw range.refusal(index, cols, describe(words.fields.text));
    cells[index] = value;
  }
  if (hasMore) {
    const message = `found ${describe(words.fields.text)} after the ${rows}×${cols} cells that the header gives`;
    throw new GridError("PARSE", message, { line: words.lines.count });
  }
  if (isReplaced) note(`the no-data value ${describe(noData)} fits no cell, so it was read as ${NO_DATA}`);
  return { board: range.typed(board) };
}
