// Whole texts, and arrays of strings, as boards.

import { blankBoard } from "../board/board";
import { checkCellCount, checkInteger, invalidArgument, isIntegerIn } from "../board/checks";
import { checkOptions } from "../board/options";
import type { Board } from "../board/types";
import { counted } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { type Alphabet, LineDecoder } from "./alphabet";
import { bytesOf, type Text, utf8Of } from "./encoding";
import type { GridFormat } from "./format";
import { type Gaps, GridReader, type ReaderOptions } from "./reader";
import { areSpacesStray, endsInSpace } from "./stray-spaces";

/** How much padding is made before the whole text has been checked. */
const TRUSTED_PADDING = 1 << 20;

export interface WidthOption {
  /** The width of the board. With it, short rows are padded with spaces, and an empty line is a row. */
  cols?: number;
}

export interface Parsed {
  readonly board: Board;
  readonly header: readonly number[] | undefined;
  readonly gaps: Gaps;
}

export function checkWidthOption(caller: string, options: WidthOption): WidthOption {
  const { cols } = checkOptions(caller, options, ["cols"]);
  if (cols === undefined) return {};
  if (isIntegerIn(cols, 0, Infinity)) checkCellCount(1, cols);
  checkInteger("cols", cols, 0);
  return { cols };
}

export function parseBoard(format: GridFormat, text: Text, options: ReaderOptions = {}): Parsed {
  const bytes = utf8Of(text);
  const mayTrim = format.space !== undefined && options.cols === undefined && !options.start?.fields;
  const trims = (): boolean => mayTrim && areSpacesStray(bytes, true, !format.hasNoGround) === true;
  // A clean text is not searched for spaces. Those after only some of the rows show as an error.
  try {
    return readWhole(format, bytes, { ...options, trims: endsInSpace(bytes) && trims() });
  } catch (error) {
    if (!(error instanceof GridError && error.code === "PARSE" && trims())) throw error;
    return readWhole(format, bytes, { ...options, trims: true });
  }
}

function readWhole(format: GridFormat, bytes: Uint8Array, options: ReaderOptions): Parsed {
  const open = (dryRun: boolean): GridReader => {
    const reader = new GridReader(format, { ...options, dryRun });
    reader.lines.feed(bytes, true);
    return reader;
  };
  const reader = open(false);
  if (reader.read(({ rows, cols }) => (rows + 1) * cols > bytes.length + TRUSTED_PADDING)) {
    open(true).read();
    reader.read();
  }
  return { board: reader.buffer.toBoard(), header: reader.header?.fields, gaps: reader.gaps };
}

export function checkStrings(name: string, rows: readonly string[]): void {
  if (!Array.isArray(rows)) throw invalidArgument(name, "an array of strings", rows);
  for (const [index, row] of rows.entries()) {
    if (typeof row !== "string") throw invalidArgument(`${name}[${index}]`, "a string", row);
  }
}

/** Rows given one by one, so nothing in them is a header, a line break or padding. Each goes through `tidy`. */
export function parseStrings(
  alphabet: Alphabet,
  rows: readonly string[],
  tidy: (row: string) => string = (row: string): string => row,
): Board {
  const decoder = new LineDecoder(alphabet);
  const cols = tidy(rows[0] ?? "").length;
  const decode = (index: number): Int8Array => decoder.decode({ bytes: bytesOf(tidy(rows[index])), number: index + 1 });
  const uneven = rows.findIndex((row) => tidy(row).length !== cols);
  if (uneven >= 0) {
    decode(0);
    const message = `found ${counted(decode(uneven).length, "cell")}, expected ${counted(cols, "cell")} as on line 1`;
    throw new GridError("PARSE", message, { line: uneven + 1 });
  }
  checkCellCount(rows.length, cols);
  const board = blankBoard(rows.length, cols);
  for (let index = 0; index < rows.length; index++) board.cells.set(decode(index), index * cols);
  return board;
}
