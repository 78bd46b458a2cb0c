import { EMPTY } from "../../board/types";
import { type ByteTable, lazyTable } from "../../operations/translate/byte-table";
import { type GridFormat, titledHeader } from "../../text/format";
import type { Glyphs } from "../../text/write";
import { FUSE_SECONDS } from "./tick/plain";

const CELLS: Readonly<Record<string, number>> = { ".": EMPTY, O: FUSE_SECONDS, o: FUSE_SECONDS };

/** A timer takes one digit. */
export const LONGEST_WRITTEN_FUSE = 9;

const freshTable: () => ByteTable = lazyTable((code) => CELLS[String.fromCharCode(code)]);

export const BOMBERMAN_FORMAT: GridFormat = {
  alphabet: {
    table: lazyTable((code) => {
      const character = String.fromCharCode(code);
      return /[1-9]/.test(character) ? Number(character) : CELLS[character];
    }),
    expected: (): string => '".", "O" or a timer from 1 to 9',
  },
  // Above a header, a line of digits is a title.
  header: { ...titledHeader("rows cols seconds", 3), rowTable: freshTable },
};

const bombTable: () => ByteTable = lazyTable((cell) => (cell < 1 ? "." : "O").charCodeAt(0));
const timerTable: () => ByteTable = lazyTable((cell) => (cell < 1 ? "." : cell > 9 ? "+" : `${cell}`).charCodeAt(0));

export function bombermanGlyphs(timers: boolean): Glyphs {
  return { table: timers ? timerTable() : bombTable() };
}
