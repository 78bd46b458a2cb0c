import { EMPTY } from "../../board/types";
import { type ByteTable, lazyTable } from "../../operations/translate/byte-table";
import { type GridFormat, titledHeader } from "../../text/format";
import type { Glyphs } from "../../text/write";
import { FUSE_SECONDS } from "./tick/plain";

const CELLS: Readonly<Record<string, number>> = { ".": EMPTY, O: FUSE_SECONDS, o: FUSE_SECONDS };

export const BOMBERMAN_FORMAT: GridFormat = {
  alphabet: {
    table: lazyTable((code) => CELLS[String.fromCharCode(code)]),
    expected: (): string => '"." or "O"',
  },
  header: titledHeader("rows cols seconds", 3),
};

const bombTable: () => ByteTable = lazyTable((cell) => (cell < 1 ? "." : "O").charCodeAt(0));
const timerTable: () => ByteTable = lazyTable((cell) => (cell < 1 ? "." : cell > 9 ? "+" : `${cell}`).charCodeAt(0));

export function bombermanGlyphs(timers: boolean): Glyphs {
  return { table: timers ? timerTable() : bombTable() };
}
