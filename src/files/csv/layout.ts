// Telling a table from a map, and its rows from the titles above them.

import { type Dialect, fieldsOf, hasDecimalCommas, isFiller, LETTER } from "../../text/fields";
import { linesOf, SPACE } from "../../text/lines";
import { outlineOf } from "../../text/table";
import type { Sample, SampleLine } from "../sample";

const COMMENT = 35;
export const PEEKED_FIELDS = 48;
const COMPARED_CHARACTERS = 1000;
export const NUMBER: RegExp = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
/** What programs write for a cell that is no number. A row of these is a faulty row, never a title. */
const NON_NUMBER = /^([-+]?(nan|inf|infinity)|na|n\/a|null|none|true|false|#[A-Z/0]{3,}[!?]?)$/i;
const SPECIAL: RegExp = /^[-+]?(nan|inf|infinity)$/i;
/** Such as "Level 1". */
const CAPTION = /^\s*(?!none|null|true|false)\p{L}{4,} +\d+\s*$/iu;
/** What `numpy.savetxt` makes of a header of numbers. */
export const SAVED_HEADER: RegExp = /^# [\d ]+$/;
export const SEPARATOR: RegExp = /[,;\t]/;

/** A line as a table would have it. */
export interface Row extends SampleLine {
  readonly fields: string[];
  /** Whether at least half of its fields are values. */
  readonly isNumeric: boolean;
}

/** A field's number, which may be a fraction, infinite or `NaN`. */
export function numberIn(field: string): number | undefined {
  const value = NUMBER.test(field) ? Number(field.replace(",", ".")) : Number.NaN;
  if (Number.isFinite(value)) return value;
  return SPECIAL.test(field) ? Number(field.replace(/inf.*/i, "Infinity")) : undefined;
}

export function dialectOf(row: Uint8Array): Dialect {
  return { decimalCommas: hasDecimalCommas(row), keepsSpaces: true };
}

/** A row that starts with a wall, such as `#,0,1` or `# 0 1`, is no comment. */
export function isComment(bytes: Uint8Array): boolean {
  if (bytes[0] !== COMMENT) return false;
  const [first, ...others] = fieldsOf(bytes, PEEKED_FIELDS, { keepsSpaces: true });
  const isRow =
    first === "#" &&
    others.length > 0 &&
    (bytes[1] !== SPACE || others.every((field) => /^([#.]|\d{1,3})$/.test(field)));
  return !isRow && !NON_NUMBER.test(first);
}

export function rowsOf(lines: SampleLine[]): Row[] {
  return lines
    .filter(({ bytes }) => !isFiller(bytes) && !isComment(bytes))
    .map((line) => {
      // Numbers with spaces among their commas are still a table's, and are refused as that.
      const fields = fieldsOf(line.bytes, PEEKED_FIELDS, {
        ...dialectOf(line.bytes),
        keepsSpaces: LETTER.test(line.text),
      });
      const values = fields.filter((field) => NUMBER.test(field) || NON_NUMBER.test(field));
      return {
        ...line,
        fields,
        isWhole: line.isWhole && fields.length < PEEKED_FIELDS,
        isNumeric: values.length * 2 >= fields.length,
      };
    });
}

export function isSeparated({ text }: Row): boolean {
  return SEPARATOR.test(text.trim());
}

function areNames({ fields }: Row): boolean {
  return new Set(fields).size === fields.length && fields.every((field) => /(^| )\p{L}/u.test(field));
}

/** Where the rows start. A line above the numbers is a title, unless it is shaped like them and is not column names. */
export function firstRowOf(rows: Row[]): number {
  let first = rows.findIndex((row) => row.isNumeric && row.fields.every((field) => NUMBER.test(field)));
  if (first < 0) return rows.findIndex((row) => row.isNumeric);
  const { length } = rows[first].fields;
  const isRow = (row: Row): boolean =>
    !CAPTION.test(row.text) &&
    !SAVED_HEADER.test(row.text) &&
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

export function countsUp(numbers: ArrayLike<number | string>): boolean {
  return Array.from(numbers).every((number, index) => Number(number) === Number(numbers[0]) + index);
}

/** The heading of a table whose rows are numbered, as pandas and R save one: it has nothing over the numbers. */
export function indexHeadingIn(rows: Row[]): Row | undefined {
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
  if (
    !rows.every(
      ({ fields }) =>
        fields.length === 1 && (NUMBER.test(fields[0]) || SPECIAL.test(fields[0])) && !/^0\d/.test(fields[0]),
    )
  )
    return false;
  if (/\.0+$|e[-+]|^["-]|^(inf|nan)/i.test(rows[0].text)) return true;
  return (
    rows.some(({ fields }) => fields[0].length !== rows[0].fields[0].length) &&
    !rows.some(({ fields }) => /^\d{4}/.test(fields[0]))
  );
}

/** Whether a text is a table, sound or not, and no map. */
export function isTable(sample: Sample): boolean {
  const { lines, isEven, request } = sample;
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
  if (request.cols !== undefined) return false;
  if (!most((row) => row.isNumeric && row.fields.length > 1)) return isColumn(rows);
  if (!isEven || indexHeadingIn(all)) return true;
  return rows.length * 2 > lines.length && rows.every((row) => row.isNumeric) && keepsToColumns(rows);
}

/** "rows cols", as puzzles have it, where it is not as wide as a row. */
export function sizeIn([first, second]: Row[]): number[] | undefined {
  // Over just one row, it is likelier a row of the wrong length.
  const isSize = /^\s*\d+( +\d+){1,2}\s*$/.test(first.text) && Number(first.fields[0]) > 1;
  const width = second?.isWhole ? second.fields.length : Number(first.fields[1]);
  return second && isSize && width === Number(first.fields[1]) && width !== first.fields.length
    ? first.fields.map(Number)
    : undefined;
}

export function leftMarginOf(bytes: Uint8Array, after: number): number {
  let left = Infinity;
  for (const line of linesOf(bytes)) {
    if (line.number > after && !isFiller(line.bytes) && !isComment(line.bytes))
      left = Math.min(left, outlineOf(line.bytes).left);
    if (left === 0) break;
  }
  return left;
}
