import { checkBoard } from "../board/checks";
import type { Board } from "../board/types";
import { type ByteTable, LINE_FEED, lazyTable } from "../operations/translate/byte-table";
import type { Text } from "./encoding";
import type { GridFormat } from "./format";
import { CARRIAGE_RETURN, SPACE } from "./lines";
import { checkWidthOption, parseBoard, type WidthOption } from "./parse";
import { asString, type Glyphs, writeBytes } from "./write";

const table: () => ByteTable = lazyTable((code) =>
  code < 0 || code === LINE_FEED || code === CARRIAGE_RETURN ? undefined : code,
);

/** A map has no header, since any line of ASCII could be one of its rows. */
export const MAP_FORMAT: GridFormat = {
  alphabet: { table, expected: (): string => "an ASCII character" },
  space: SPACE,
};

function mapGlyphs(): Glyphs {
  return { table: table(), expected: "the code of an ASCII character other than a line break" };
}

/** Reads any ASCII map, one character a cell. Each cell holds its character's code. */
export function parseGrid(text: Text, options: WidthOption = {}): Board {
  return parseBoard({ ...MAP_FORMAT, hasNoGround: true }, text, checkWidthOption("parseGrid", options)).board;
}

/** Writes each cell as the ASCII character with its code, in rows joined by `\n`. */
export function formatGrid(board: Board): string {
  checkBoard(board);
  return asString(board, () => writeBytes(board, mapGlyphs()), "use formatGridBytes");
}

/** `formatGrid` as bytes, at any size. */
export function formatGridBytes(board: Board): Uint8Array {
  checkBoard(board);
  return writeBytes(board, mapGlyphs());
}
