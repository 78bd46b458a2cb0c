// Rows with separators as cells. CSV and Blokky text differ only in their vocabulary.

import { describe } from "../board/describe";
import { GridError } from "../board/errors";
import { allocate } from "../board/memory";
import { Fields, hasDecimalCommas } from "./fields";
import type { Line } from "./lines";

/** What the fields of a table may say. */
export interface Vocabulary {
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

/** Answers are kept for each byte, and after those for each number that a cell can hold. */
const NUMBER_SLOTS = 256 + 128;
const SLOTS = NUMBER_SLOTS + 256;
const UNKNOWN = 256;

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

export class TableReader {
  private readonly vocabulary: Vocabulary;
  private readonly margins: Margins;
  private readonly known: Int16Array = new Int16Array(SLOTS).fill(UNKNOWN);
  private decimalCommas: boolean | undefined;
  private cells: Int8Array = new Int8Array(0);
  private rows: number = 0;

  constructor(vocabulary: Vocabulary, margins: Margins) {
    this.vocabulary = vocabulary;
    this.margins = margins;
  }

  /** A row's cells, which last until the next call. `advice` ends an error. */
  readonly splitRow = (line: Line, advice: () => string): Int8Array => {
    const { bytes } = line;
    if (this.cells.length <= bytes.length) this.cells = allocate(Int8Array, bytes.length + 1);
    this.decimalCommas ??= hasDecimalCommas(bytes);
    const { cells, known } = this;
    const fields = new Fields(bytes, this.decimalCommas);
    let count = 0;
    // Blank fields wait, since they may turn out to be the right margin.
    let blanks = -this.margins.left;
    while (fields.next()) {
      const { start, end } = fields;
      if (start === end) {
        blanks++;
        continue;
      }
      if (blanks > 0) cells.fill(this.admit("", line, start, count, advice), count, count + blanks);
      count += blanks;
      blanks = 0;
      const value = end - start === 1 ? bytes[start] - NUMBER_SLOTS : fields.wholeNumber();
      const hasSlot = end - start === 1 || (value >= -128 && value <= 255);
      let cell = hasSlot ? known[NUMBER_SLOTS + value] : UNKNOWN;
      if (cell === UNKNOWN) {
        const isPlain = end - start === 1 || !Number.isSafeInteger(value);
        cell = this.admit(isPlain ? fields.text : `${value}`, line, start, count, advice);
        if (hasSlot) known[NUMBER_SLOTS + value] = cell;
      }
      cells[count++] = cell;
    }
    const length = count + Math.max(blanks - this.margins.right, 0);
    if (length > count) cells.fill(this.admit("", line, bytes.length, count, advice), count, length);
    this.rows++;
    return cells.subarray(0, length);
  };

  private admit(field: string, { number }: Line, at: number, col: number, advice: () => string): number {
    const cell = this.vocabulary.admit(field);
    if (cell !== undefined) return cell;
    const found = field === "" ? "a blank" : describe(field);
    const message = `found ${found}, expected ${this.vocabulary.expected()}, in the cell at row ${this.rows}, column ${col}`;
    throw new GridError("PARSE", message + advice(), { line: number, column: field === "" ? undefined : at + 1 });
  }
}
