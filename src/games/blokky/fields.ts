// Blokky rows with separators between their cells, as people type them and spreadsheets save them.
import { describe } from "../../board/describe";
import { GridError } from "../../board/errors";
import { EMPTY } from "../../board/types";
import { stringOf } from "../../text/encoding";
import type { Line } from "../../text/lines";
import type { Colors } from "./colors";

/** Spaces run together, but each comma, semicolon or tab ends a field, even a blank one. */
const SEPARATOR = / *[,;\t] *| +/;
const SEPARATOR_BYTES: readonly number[] = [9, 32, 44, 59];
const QUOTE = 34;

/** The blank columns that every row has on each side. */
export interface Margins {
  left: number;
  right: number;
}

function isSeparator(byte: number): boolean {
  return SEPARATOR_BYTES.includes(byte);
}

function isPadding(byte: number): boolean {
  return isSeparator(byte) || byte === QUOTE;
}

/** A spreadsheet's empty row, or the line in which Excel names its separator. */
export function isFiller(bytes: Uint8Array): boolean {
  return bytes.every(isPadding) || (bytes.length === 5 && /^sep=[,;\t]$/.test(stringOf(bytes)));
}

function rawFields(text: string): string[] {
  let start = 0;
  let end = text.length;
  while (text[start] === " ") start++;
  while (text[end - 1] === " ") end--;
  return text.slice(start, end).split(SEPARATOR);
}

function unquoted(field: string): string {
  return field.length >= 2 && field.startsWith('"') && field.endsWith('"') ? field.slice(1, -1) : field;
}

/** `rows cols` or `rows cols colors`, all above 0. */
export function headerFields(line: string): number[] | undefined {
  const fields = rawFields(line).map(unquoted).join(" ").trim().split(" ");
  const isHeader = (fields.length === 2 || fields.length === 3) && fields.every((field) => /^0*[1-9]\d*$/.test(field));
  return isHeader ? fields.map(Number) : undefined;
}

/** The rows' margins, if any row has a separator between two cells. */
export function marginsOf(rows: Iterable<Line>): Margins | undefined {
  const margins = { left: Infinity, right: Infinity };
  const blanksIn = (padding: Uint8Array): number => padding.filter((byte) => isSeparator(byte) && byte !== 32).length;
  let hasSeparator = false;
  for (const { bytes } of rows) {
    const start = bytes.findIndex((byte) => !isPadding(byte));
    const end = bytes.findLastIndex((byte) => !isPadding(byte)) + 1;
    hasSeparator ||= bytes.subarray(start, end).some(isSeparator);
    margins.left = Math.min(margins.left, blanksIn(bytes.subarray(0, start)));
    margins.right = Math.min(margins.right, blanksIn(bytes.subarray(end)));
  }
  return hasSeparator ? margins : undefined;
}

/** A blank field inside the margins is an empty cell. */
export function splitRow(
  { bytes, number }: Line,
  colors: Colors,
  { left, right }: Margins,
  advice: () => string,
): Int8Array {
  const text = stringOf(bytes);
  const fields = rawFields(text);
  const cells = new Int8Array(fields.length - left - right);
  for (let index = 0; index < cells.length; index++) {
    const field = unquoted(fields[left + index]);
    const cell = field === "" ? EMPTY : colors.admit(field);
    if (cell === undefined) {
      const offset = fields.slice(0, left + index).reduce((at, passed) => text.indexOf(passed, at) + passed.length, 0);
      const message = `found ${describe(field)}, expected ${colors.expected()}${advice()}`;
      throw new GridError("PARSE", message, { line: number, column: text.indexOf(field, offset) + 1 });
    }
    cells[index] = cell;
  }
  return cells;
}
