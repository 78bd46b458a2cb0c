import { type Board, EMPTY } from "../../board/types";
import { counted, describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { bytesOf, stringOf, type Text, utf8Of } from "../../text/encoding";
import { fieldsOf, hasWholeDecimalCommas, isFiller } from "../../text/fields";
import type { GridFormat, HeaderFormat } from "../../text/format";
import { type Line, linesOf } from "../../text/lines";
import { type Parsed, parseBoard } from "../../text/parse";
import { MAX_PREAMBLE_BYTES } from "../../text/preamble";
import { type Margins, outlineOf, TableReader } from "../../text/table";
import { distinctColors } from "./census";
import { Colors } from "./colors";

/** `rows cols` or `rows cols colors`, all above 0. */
function headerFields(line: string): number[] | undefined {
  const fields = fieldsOf(bytesOf(line), 4);
  const hasHole = /[^\s,;"]"? ?[,;\t] ?("" ?)?[,;\t].*[^\s,;"]/.test(line.replace(/ +/g, " "));
  const isHeader =
    !hasHole && (fields.length === 2 || fields.length === 3) && fields.every((field) => /^0*[1-9]\d*$/.test(field));
  return isHeader ? fields.map(Number) : undefined;
}

const HEADER: HeaderFormat = { shape: "rows cols [colors]", allowsTitle: false, parse: headerFields };

/** The first line that is not filler, with its numbers if it could be a header. */
interface Opening {
  readonly line: number;
  readonly text: string;
  readonly fields: number[] | undefined;
}

function* contentLines(bytes: Uint8Array, after: number = 0): Generator<Line> {
  for (const line of linesOf(bytes)) {
    if (line.number > after && !isFiller(line.bytes)) yield line;
  }
}

function openingOf(bytes: Uint8Array): Opening {
  const [first] = contentLines(bytes);
  const text = first ? stringOf(first.bytes.subarray(0, MAX_PREAMBLE_BYTES)) : "";
  return {
    line: first?.number ?? 1,
    text,
    fields: first?.bytes.length <= MAX_PREAMBLE_BYTES ? headerFields(text) : undefined,
  };
}

/** The rows' margins, if they are to be split: some row has a separator between cells, or each has just one cell. */
function marginsOf(rows: Iterable<Line>): Margins | undefined {
  const margins = { left: Infinity, right: Infinity };
  let hasSeparator = false;
  let isColumn = true;
  for (const { bytes } of rows) {
    const { left, right, only } = outlineOf(bytes);
    hasSeparator ||= only === undefined;
    isColumn &&= /^(.|-1|-?[\d.]+e[-+]\d+)$/i.test(only ?? "");
    margins.left = Math.min(margins.left, left);
    margins.right = Math.min(margins.right, right);
    if (hasSeparator && margins.left + margins.right === 0) break;
  }
  return hasSeparator || isColumn ? margins : undefined;
}

function attempt(read: () => Parsed): Parsed | GridError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GridError) return error;
    throw error;
  }
}

function readRows(bytes: Uint8Array, header: Opening | undefined): Parsed {
  const read = (margins?: Margins): Parsed => {
    const alphabet = new Colors();
    const format: GridFormat = {
      alphabet,
      isFiller,
      header: header && HEADER,
      splitRow:
        margins &&
        new TableReader(alphabet, margins, (row) => ({ decimalCommas: hasWholeDecimalCommas(row) })).splitRow,
    };
    return parseBoard(format, bytes);
  };
  // One character a cell is the fast way, and fails at the first separator.
  const compact = attempt(read);
  if (!(compact instanceof GridError)) return compact;
  // A single column has nowhere to put a separator, so its header stands in for one.
  const margins =
    marginsOf(contentLines(bytes, header?.line)) ?? (header?.fields?.[1] === 1 ? { left: 0, right: 0 } : undefined);
  if (!margins) throw compact;
  return read(margins);
}

function checkColors(parsed: Parsed, { line, fields = [] }: Opening): Parsed {
  const colors = fields.length > 2 ? distinctColors(parsed.board) : 0;
  if (colors > fields[2]) {
    throw new GridError("PARSE", `the header says ${counted(fields[2], "colour")}, but the rows have ${colors}`, {
      line,
    });
  }
  return parsed;
}

/** A spreadsheet pads a header with blank fields on the right. Read as a row, those are empty cells. */
function isPadded({ cols, cells }: Board): boolean {
  return cells[0] !== EMPTY && cells[cols - 1] === EMPTY;
}

/** Without `header`, the text must read in exactly one of the two ways. */
export function parseBlocks(text: Text, header?: boolean): Parsed {
  const bytes = utf8Of(text);
  const opening = openingOf(bytes);
  const { line } = opening;
  if (header && !opening.fields) {
    throw new GridError("PARSE", `found ${describe(opening.text)}, expected a header "${HEADER.shape}"`, { line });
  }
  if (header) return checkColors(readRows(bytes, opening), opening);
  if (header === false || !opening.fields) return readRows(bytes, undefined);

  const withHeader = attempt(() => readRows(bytes, opening));
  const without = attempt(() => readRows(bytes, undefined));
  if (withHeader instanceof GridError) {
    if (!(without instanceof GridError)) return without;
    // The reading that got further is the likelier one.
    throw (withHeader.line ?? Infinity) >= (without.line ?? Infinity) ? withHeader : without;
  }
  if (without instanceof GridError || isPadded(without.board)) return checkColors(withHeader, opening);
  const message = `${describe(opening.text)} could be a header or the first row`;
  throw new GridError("PARSE", message, { line, advice: "set header to true or false", option: "header" });
}
