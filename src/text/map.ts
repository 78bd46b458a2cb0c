import { checkBoard } from "../board/checks";
import type { Board } from "../board/types";
import { type ByteTable, LINE_FEED, lazyTable } from "../kernels/byte-table";
import type { KernelSource } from "../kernels/kernels";
import type { Text } from "./encoding";
import type { GridFormat } from "./format";
import { CARRIAGE_RETURN, SPACE } from "./lines";
import { checkWidthOption, parseBoard, type WidthOption } from "./parse";
import { asString, type Glyphs, writeBytes } from "./write";

export interface MapText {
  /** Reads any ASCII map, one character a cell. Each cell holds its character's code. */
  parseGrid(text: Text, options?: WidthOption): Board;
  /** Writes each cell as the ASCII character with its code, in rows joined by `\n`. */
  formatGrid(board: Board): string;
  /** `formatGrid` as bytes, at any size. */
  formatGridBytes(board: Board): Uint8Array;
}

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

export function createMapText(kernels: KernelSource): MapText {
  return {
    parseGrid(text: Text, options: WidthOption = {}): Board {
      return parseBoard(kernels(), MAP_FORMAT, text, checkWidthOption(options)).board;
    },
    formatGrid(board: Board): string {
      checkBoard(board);
      return asString(board, () => writeBytes(kernels(), board, mapGlyphs()), "formatGridBytes");
    },
    formatGridBytes(board: Board): Uint8Array {
      checkBoard(board);
      return writeBytes(kernels(), board, mapGlyphs());
    },
  };
}
