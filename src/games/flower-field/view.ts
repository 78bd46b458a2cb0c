import { FLOWER } from "../../board/types";
import { type ByteTable, lazyTable } from "../../operations/translate/byte-table";
import type { Glyphs } from "../../text/write";

/** In a game's `view`: a square that is still covered. */
export const HIDDEN = -2;
/** In a game's `view`: a covered square with a flag on it. */
export const FLAGGED = -3;

const viewTable: () => ByteTable = lazyTable((cell) =>
  (cell >= 1 && cell <= 8 ? `${cell}` : { [HIDDEN]: "#", [FLAGGED]: "F", 0: ".", [FLOWER]: "*" }[cell])?.charCodeAt(0),
);

export function viewGlyphs(): Glyphs {
  return { table: viewTable(), expected: "a count from 0 to 8, FLOWER, HIDDEN or FLAGGED" };
}
