// Rows with separators as cells. CSV and Blokky text differ only in their vocabulary.

import type { WideCells, WideType } from "../board/types";
import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import { type Dialect, Fields, slotFor, UNKNOWN } from "./fields";
import type { Hints } from "./format";
import type { Line } from "./lines";

/** What the fields of a table may say. */
export interface Vocabulary {
  /** The type of the cells, if they take 32 bits. */
  readonly Wide?: WideType;
  /** A field's cell. A whole number comes in its plainest spelling. Short fields are asked about only once. */
  admit(field: string): number | undefined;
  /** Completes "expected …". */
  expected(): string;
}

/** The blank columns that every row has on each side. */
export interface Margins {
  left: number;
  right: number;
}

const NUMBER_SLOTS = 128 + 256;
const ZERO = 48;

/** How many blank fields a row has on each side, and the first that is not, if it is the only one. */
export function outlineOf(bytes: Uint8Array): Margins & { only: string | undefined } {
  let left = 0;
  let right = 0;
  let count = 0;
  let first: string | undefined;
  for (const fields = new Fields(bytes); fields.next(); ) {
    if (fields.start === fields.end) right++;
    else {
      if (count++ === 0) [left, first] = [right, fields.text];
      right = 0;
    }
  }
  return { left, right, only: count === 1 ? first : undefined };
}

/** Where a field's cell is remembered, or −1. */
function slotOf(fields: Fields, bytes: Uint8Array): number {
  const first = bytes[fields.start];
  if (fields.end - fields.start === 1)
    return first >= ZERO && first <= ZERO + 9 ? slotFor(first - ZERO) : NUMBER_SLOTS + first;
  const value = fields.wholeNumber();
  return value >= -128 && value <= 255 ? slotFor(value | 0) : -1;
}

export class TableReader {
  private readonly vocabulary: Vocabulary;
  private readonly margins: Margins;
  /** The cells of the fields seen so far: of numbers, and then of other single bytes. */
  private readonly known: Int16Array = new Int16Array(NUMBER_SLOTS + 256).fill(UNKNOWN);
  private readonly dialectOf: (firstRow: Uint8Array) => Dialect;
  private dialect: Dialect | undefined;
  private cells: Int8Array | WideCells = new Int8Array(0);
  private rows: number = 0;

  constructor(vocabulary: Vocabulary, margins: Margins, dialectOf: (firstRow: Uint8Array) => Dialect) {
    this.dialectOf = dialectOf;
    this.vocabulary = vocabulary;
    this.margins = margins;
  }

  /** A row's cells, which last until the next call. */
  readonly splitRow = (line: Line, hints: Hints): Int8Array | WideCells => {
    const { bytes } = line;
    if (this.cells.length <= bytes.length)
      this.cells = allocate<Int8Array | WideCells>(
        (this.vocabulary.Wide ?? Int8Array) as Int8ArrayConstructor,
        bytes.length + 1,
      );
    this.dialect ??= this.dialectOf(bytes);
    const { cells, known } = this;
    const fields = new Fields(bytes, this.dialect);
    let count = 0;
    // Blank fields wait, since they may turn out to be the right margin.
    let blanks = -this.margins.left;
    while (fields.next()) {
      const { start, end } = fields;
      if (start === end) {
        blanks++;
        continue;
      }
      if (blanks > 0) cells.fill(this.admit("", line, start, count, hints), count, count + blanks);
      count += blanks;
      blanks = 0;
      const slot = slotOf(fields, bytes);
      let cell = slot < 0 ? UNKNOWN : known[slot];
      if (cell === UNKNOWN) {
        const value = fields.wholeNumber();
        cell = this.admit(Number.isSafeInteger(value) ? `${value}` : fields.text, line, start, count, hints);
        if (slot >= 0) known[slot] = cell;
      }
      cells[count++] = cell;
      count = fields.takeNumbers(known, cells, count);
    }
    const length = count + Math.max(blanks - this.margins.right, 0);
    if (length > count) cells.fill(this.admit("", line, bytes.length, count, hints), count, length);
    this.rows++;
    return cells.subarray(0, length);
  };

  private admit(field: string, { number }: Line, at: number, col: number, hints: Hints): number {
    const cell = this.vocabulary.admit(field);
    if (cell !== undefined) return cell;
    const found = field === "" ? "a blank" : describe(field);
    const message = `found ${found}, expected ${this.vocabulary.expected()}, in the cell at row ${this.rows}, column ${col}`;
    const { hint = "", ...advice } = hints();
    throw new GridError("PARSE", message + hint, {
      line: number,
      column: field === "" ? undefined : at + 1,
      ...advice,
    });
  }
}
