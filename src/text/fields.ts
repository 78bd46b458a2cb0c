// Finding the fields of a row with separators, as people type them and spreadsheets save them.

import type { WideCells } from "../board/types";
import { stringOf } from "./encoding";
import { isSpace } from "./lines";

/** The bundler inlines an enum, which hot loops feel. */
enum Byte {
  Tab = 9,
  Space = 32,
  Quote = 34,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Point = 46,
  Zero = 48,
  Semicolon = 59,
  SmallE = 101,
}

const PEEKED_BYTES = 4096;

/** In a table of cells: no cell. */
export const UNKNOWN = 256;
const LONGEST_SMALL: number = '"-128.0"'.length;

/** Where a table of cells has the one for a number from −128 to 255. */
export function slotFor(value: number): number {
  return value + 128;
}

function isSeparator(byte: number): boolean {
  return byte === Byte.Comma || byte === Byte.Semicolon || byte === Byte.Tab;
}

/** A spreadsheet's empty row, or the line in which Excel names its separator. */
export function isFiller(bytes: Uint8Array): boolean {
  return (
    bytes.every((byte) => byte === Byte.Space || byte === Byte.Quote || isSeparator(byte)) ||
    (bytes.length === 5 && /^sep=[,;\t]$/.test(stringOf(bytes)))
  );
}

/** Whether a row is like `1,0;2,0`, as much of Europe saves it. */
export function hasDecimalCommas(bytes: Uint8Array): boolean {
  const text = stringOf(bytes.subarray(0, PEEKED_BYTES)).trim();
  return /[;\t]/.test(text) && /\d,\d/.test(text) && !/,[^;\t]*,|\D,|,\D/.test(text);
}

/** The same, but only for whole numbers, so that a row like `1,2;3,4` mixes its separators instead. */
export function hasWholeDecimalCommas(bytes: Uint8Array): boolean {
  return hasDecimalCommas(bytes) && !/,0*[1-9]/.test(stringOf(bytes.subarray(0, PEEKED_BYTES)));
}

/** Whether spaces part any two of a row's cells. */
function isSpaced(bytes: Uint8Array): boolean {
  const isText = (at: number): boolean => at < bytes.length && bytes[at] !== Byte.Space && !isSeparator(bytes[at]);
  for (let at = 0; at < bytes.length; at++) {
    if (!isText(at) || bytes[at + 1] !== Byte.Space) continue;
    while (bytes[at + 1] === Byte.Space) at++;
    if (isText(at + 1)) return true;
  }
  return false;
}

/** An "e" may be part of a number. */
export const LETTER: RegExp = /[^\P{L}eE]/u;

/** Whether a comma or semicolon parts two of a row's fields, or a tab parts words. */
function isPunctuated(bytes: Uint8Array): boolean {
  const text = stringOf(bytes.subarray(0, PEEKED_BYTES));
  return /[^\s,;] *[,;] *[^\s,;]/.test(text) || (/\S *\t *\S/.test(text) && LETTER.test(text));
}

/** How a table's rows are split. */
export interface Dialect {
  readonly decimalCommas?: boolean;
  /** Whether a space is part of a field, in a row that has other separators. */
  readonly keepsSpaces?: boolean;
}

/** A cursor over a row's fields. Spaces run together, but each comma, semicolon or tab ends a field, even a blank one. */
export class Fields {
  /** Where the current field lies, inside any quotes. */
  start: number = 0;
  end: number = 0;
  private readonly bytes: Uint8Array;
  /** −1, which no byte is, where commas are decimal marks. */
  private readonly comma: number;
  private at: number = 0;
  private stop: number;
  /** Looked into at the first space between two texts. */
  private spacesPart: boolean | undefined;

  constructor(bytes: Uint8Array, { decimalCommas, keepsSpaces }: Dialect = {}) {
    if (!keepsSpaces) this.spacesPart = true;
    this.bytes = bytes;
    this.comma = decimalCommas ? -1 : Byte.Comma;
    this.stop = bytes.length;
    if (bytes[0] > Byte.Space && bytes[bytes.length - 1] > Byte.Space) return;
    this.trim((byte) => byte === Byte.Space);
    // Tabs at a row's ends are blank fields, unless it is spaces that part its cells.
    if ((bytes[this.at] === Byte.Tab || bytes[this.stop - 1] === Byte.Tab) && isSpaced(bytes)) this.trim(isSpace);
  }

  get text(): string {
    return stringOf(this.bytes.subarray(this.start, Math.min(this.end, this.start + PEEKED_BYTES)));
  }

  /** Moves to the next field, and tells whether there is one. */
  next(): boolean {
    const { bytes, stop } = this;
    let at = this.at;
    if (at > stop) return false;
    const start = at;
    let end: number;
    do {
      while (at < stop && bytes[at] !== Byte.Space && !this.separates(bytes[at])) at++;
      end = at;
      while (at < stop && bytes[at] === Byte.Space) at++;
    } while (at < stop && !this.separates(bytes[at]) && !this.partsAtSpaces());
    const quotes = end - start >= 2 && bytes[start] === Byte.Quote && bytes[end - 1] === Byte.Quote ? 1 : 0;
    this.start = start + quotes;
    this.end = end - quotes;
    if (at === stop || this.separates(bytes[at])) at++;
    while (at < stop && bytes[at] === Byte.Space) at++;
    this.at = at;
    return true;
  }

  /**
   * The quick way through most tables: moves past small numbers such as `7`, `-1`, `"12"` and `3.0`, as long as `known`
   * has a cell at their `slotFor`. Adds those to the `count` cells there are, and returns the new count.
   */
  takeNumbers(known: Int16Array, cells: Int8Array | WideCells, count: number): number {
    const { bytes, comma } = this;
    const last = this.stop - 1;
    let start = this.at;
    while (start + LONGEST_SMALL < last) {
      let at = start;
      let byte = bytes[at];
      const isQuoted = byte === Byte.Quote;
      if (isQuoted) byte = bytes[++at];
      const isNegative = byte === Byte.Minus;
      if (isNegative) byte = bytes[++at];
      const first = at;
      let value = 0;
      for (; byte >= Byte.Zero && byte <= Byte.Zero + 9 && at < first + 3; byte = bytes[++at])
        value = value * 10 + byte - Byte.Zero;
      if (at === first || value > (isNegative ? 128 : 255)) break;
      if (byte === Byte.Point && bytes[at + 1] === Byte.Zero) {
        at += 2;
        byte = bytes[at];
      }
      if (isQuoted && byte !== Byte.Quote) break;
      if (isQuoted) byte = bytes[++at];
      const cell = known[slotFor(isNegative ? 0 - value : value)];
      if (cell === UNKNOWN) break;
      if (byte === Byte.Space) {
        while (byte === Byte.Space) byte = bytes[++at];
        if (byte === comma || byte === Byte.Semicolon || byte === Byte.Tab || !this.partsAtSpaces()) break;
      } else if (byte === comma || byte === Byte.Semicolon || byte === Byte.Tab) {
        for (at++; at <= last && bytes[at] === Byte.Space; ) at++;
      } else break;
      cells[count++] = cell;
      start = at;
    }
    this.at = start;
    return count;
  }

  /** The field's value if it is a whole number, however spelt: `1`, `+1`, `1.0`, `10E-1`. Otherwise `NaN`. */
  wholeNumber(): number {
    const { bytes, start, end } = this;
    const sign = bytes[start] === Byte.Minus ? -1 : 1;
    const first = sign < 0 || bytes[start] === Byte.Plus ? start + 1 : start;
    // Zeros wait in `zeros` until another digit needs them, so that a long fraction stays exact.
    let digits = 0;
    let zeros = 0;
    let point = -1;
    let at = first;
    for (; at < end; at++) {
      const digit = bytes[at] - Byte.Zero;
      if (digit === 0) zeros++;
      else if (digit > 0 && digit <= 9) {
        for (; zeros > 0; zeros--) digits *= 10;
        digits = digits * 10 + digit;
      } else if (point < 0 && at > first && (bytes[at] === Byte.Point || bytes[at] === Byte.Comma)) point = at;
      else break;
    }
    if (at === first) return NaN;
    let power = zeros - (point < 0 ? 0 : at - point - 1) + (at < end ? this.exponentAt(at) : 0);
    if (Number.isNaN(power) || (power < 0 && digits !== 0)) return NaN;
    for (; power > 0 && digits > 0 && digits < Infinity; power--) digits *= 10;
    return digits === 0 ? 0 : sign * digits;
  }

  private exponentAt(mark: number): number {
    const { bytes, end } = this;
    const sign = bytes[mark + 1] === Byte.Minus ? -1 : 1;
    let at = sign < 0 || bytes[mark + 1] === Byte.Plus ? mark + 2 : mark + 1;
    let power = (bytes[mark] | 32) === Byte.SmallE && at < end ? 0 : NaN;
    for (; at < end; at++)
      power = bytes[at] >= Byte.Zero && bytes[at] <= Byte.Zero + 9 ? power * 10 + bytes[at] - Byte.Zero : NaN;
    return sign > 0 ? power : 0 - power;
  }

  private partsAtSpaces(): boolean {
    this.spacesPart ??= !isPunctuated(this.bytes);
    return this.spacesPart;
  }

  private separates(byte: number): boolean {
    return byte === this.comma || byte === Byte.Semicolon || byte === Byte.Tab;
  }

  private trim(isIndent: (byte: number) => boolean): void {
    while (this.at < this.stop && isIndent(this.bytes[this.at])) this.at++;
    while (this.at < this.stop && isIndent(this.bytes[this.stop - 1])) this.stop--;
  }
}

/** A line's first fields that are not blank, `most` at most. */
export function fieldsOf(bytes: Uint8Array, most: number, dialect?: Dialect): string[] {
  const texts: string[] = [];
  for (const fields = new Fields(bytes, dialect); texts.length < most && fields.next(); ) {
    if (fields.end > fields.start) texts.push(fields.text);
  }
  return texts;
}
