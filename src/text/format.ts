import type { Board, WideCells, WideType } from "../board/types";
import type { Advice } from "../errors/grid-error";
import type { ByteTable } from "../operations/translate/byte-table";
import type { Alphabet } from "./alphabet";
import type { Line } from "./lines";

/** A line of numbers above the rows. Its first two are their count and width. */
export interface HeaderFormat {
  /** How messages show it. */
  readonly shape: string;
  /** Whether lines above it that are not rows are skipped. */
  readonly allowsTitle: boolean;
  /** The characters that show a line above it to be a row, where those are not the whole alphabet. */
  rowTable?(): ByteTable;
  /** The line's numbers, if it is a header. */
  parse(line: string): number[] | undefined;
}

/** What ends an error about a row. A `hint` is for people, and starts with its full stop. */
export type Hints = () => Advice & { hint?: string };

/** How much of a text was read. */
export interface Taken {
  readonly rows: number;
  readonly bytes: number;
}

/** All that the reader needs to know about one kind of board text. */
export interface GridFormat {
  readonly alphabet: Alphabet;
  /** The cell that a space stands for. Without one, spaces around a row and empty lines between rows mean nothing. */
  readonly space?: number;
  /** Whether a dot is just one more character, and no sign that spaces are not the ground. */
  readonly hasNoGround?: boolean;
  readonly header?: HeaderFormat;
  /** Lines that count as empty, beyond those that are. */
  isFiller?(line: Uint8Array): boolean;
  /** For rows that are not one character a cell. */
  splitRow?(line: Line, hints: Hints): Int8Array | WideCells;
  /** Reads as many of the next rows as it can in bulk, to the same cells as `splitRow` would. */
  takeRows?(text: Uint8Array, room: Board): Taken;
  /** The type that `splitRow` gives, if not bytes. The board then has such cells. */
  readonly Wide?: WideType;
}

/** A header of `count` whole numbers between spaces, under an optional title. */
export function titledHeader(shape: string, count: number): HeaderFormat {
  return {
    shape,
    allowsTitle: true,
    parse(line: string): number[] | undefined {
      const fields = line.trim().split(/\s+/);
      return fields.length === count && fields.every((field) => /^\d+$/.test(field)) ? fields.map(Number) : undefined;
    },
  };
}
