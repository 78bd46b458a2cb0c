// Blokky rows with separators between their cells, as people type them and spreadsheets save them.

import { describe } from "../../board/describe";
import { GridError } from "../../board/errors";
import { checkHeap } from "../../board/heap";
import { allocate } from "../../board/memory";
import { EMPTY } from "../../board/types";
import { stringOf } from "../../text/encoding";
import { type Line, SPACE } from "../../text/lines";
import type { Colors } from "./colors";

/** Spaces run together, but each comma, semicolon or tab ends a field, even a blank one. */
const SEPARATOR = / *[,;\t] *| +/;
const SEPARATOR_CODES: readonly number[] = [32, 44, 59, 9];
const FILLER_CHARACTERS = ' \t,;"';

/** What a field takes of the JavaScript heap while its row is read. */
const FIELD_BYTES = 24;

/** The blank columns that every row has on each side. */
export interface Margins {
  left: number;
  right: number;
}

/** A spreadsheet's empty row, or the line in which Excel names its separator. */
export function isFiller(bytes: Uint8Array): boolean {
  return (
    bytes.every((byte) => FILLER_CHARACTERS.includes(String.fromCharCode(byte))) ||
    (bytes.length === 5 && /^sep=[,;\t]$/.test(stringOf(bytes)))
  );
}

/** A row as a string, if there is room to split it. */
function textOf(bytes: Uint8Array): string {
  let items = 1;
  for (let at = 0; at < bytes.length; at++) {
    if (SEPARATOR_CODES.includes(bytes[at]) && (bytes[at] !== SPACE || bytes[at - 1] > SPACE)) items++;
  }
  checkHeap({ bytes: 2 * bytes.length + items * FIELD_BYTES, items, characters: bytes.length }, () => [
    `a row of ${items} fields`,
    "write one character a cell, with no separators",
  ]);
  return stringOf(bytes);
}

/** Tabs at a row's ends are blank fields, unless it is spaces that part its cells. */
function rawFields(text: string): string[] {
  const isSpaced = /[^\s,;] +[^\s,;]/.test(text);
  const isIndent = (at: number): boolean => text[at] === " " || (isSpaced && text[at] === "\t");
  let start = 0;
  let end = text.length;
  while (isIndent(start)) start++;
  while (isIndent(end - 1)) end--;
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

/** The rows' margins, if they are to be split: some row has a separator between cells, or each has just one cell. */
export function marginsOf(rows: Iterable<Line>): Margins | undefined {
  const margins = { left: Infinity, right: Infinity };
  let hasSeparator = false;
  let isColumn = true;
  for (const { bytes } of rows) {
    const fields = rawFields(textOf(bytes)).map(unquoted);
    const first = fields.findIndex((field) => field !== "");
    const last = fields.findLastIndex((field) => field !== "");
    hasSeparator ||= first < last;
    isColumn &&= fields[first]?.length === 1 || fields[first] === "-1";
    margins.left = Math.min(margins.left, first);
    margins.right = Math.min(margins.right, fields.length - 1 - last);
  }
  return hasSeparator || isColumn ? margins : undefined;
}

/** A blank field inside the margins is an empty cell. */
export function splitRow(
  { bytes, number }: Line,
  colors: Colors,
  { left, right }: Margins,
  advice: () => string,
): Int8Array {
  const text = textOf(bytes);
  const fields = rawFields(text);
  const cells = allocate(Int8Array, fields.length - left - right);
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
