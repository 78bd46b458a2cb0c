import { checkBoard } from "../board/checks";
import type { Board } from "../board/types";
import { type ByteTable, LINE_FEED, lazyTable } from "../operations/translate/byte-table";
import { bound } from "../runtime/binding";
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

export function mapGlyphs(): Glyphs {
  return { table: table(), expected: "the code of an ASCII character other than a line break" };
}

/** Reads any ASCII map, one character a cell. Each cell holds its character's code. */
export const parseGrid: (text: Text, options?: WidthOption) => Board = bound(
  (runtime) =>
    (text, options = {}) =>
      parseBoard(runtime, MAP_FORMAT, text, checkWidthOption("parseGrid", options)).board,
);

/** Writes each cell as the ASCII character with its code, in rows joined by `\n`. */
export const formatGrid: (board: Board) => string = bound((runtime) => (board) => {
  checkBoard(board);
  return asString(board, () => writeBytes(runtime, board, mapGlyphs()), "use formatGridBytes");
});

/** `formatGrid` as bytes, at any size. */
export const formatGridBytes: (board: Board) => Uint8Array = bound((runtime) => (board) => {
  checkBoard(board);
  return writeBytes(runtime, board, mapGlyphs());
});
