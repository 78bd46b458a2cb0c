import { binary, type Exports, GATHERS_BYTES, TAKEN_BYTES, TakenWord } from "../../../generated/table";
import { LINE_FEED } from "../../../operations/translate/byte-table";
import type { Driver, Pointer } from "../../../runtime/kernel";
import { areaAfter, FIRST_AREA } from "../../../runtime/scratch";
import type { Taken } from "../../../text/format";
import type { takeRows } from "./plain";

const TAKEN: Pointer = FIRST_AREA;
const GATHERS: Pointer = areaAfter(TAKEN, TAKEN_BYTES);
const TEXT: Pointer = areaAfter(GATHERS, GATHERS_BYTES);

export const driver: Driver<typeof takeRows, Exports> = {
  binary,
  run(wasm, scratch, text, separator, { least, most }, { rows, cols, cells }): Taken {
    const longestRow = 4 * cols + 1;
    const window = Math.min(Math.max(scratch.windowBytes, 4 * longestRow), rows * longestRow, text.length);
    const staged = areaAfter(TEXT, window);
    scratch.reserve(staged + window);
    const { bytes, words } = scratch;
    wasm.buildGathers(GATHERS);
    bytes.fill(LINE_FEED, TEXT - 4, TEXT);
    const taken = { rows: 0, bytes: 0 };
    while (taken.rows < rows) {
      const part = text.subarray(taken.bytes, taken.bytes + window);
      bytes.set(part, TEXT);
      bytes[TEXT + part.length] = 0;
      wasm.takeRows(TAKEN, TEXT, separator, most, least < 0, rows - taken.rows, cols, GATHERS, staged);
      const count = words[TAKEN / 4 + TakenWord.rows];
      if (count === 0) break;
      cells.set(bytes.subarray(staged, staged + count * cols), taken.rows * cols);
      taken.rows += count;
      taken.bytes += words[TAKEN / 4 + TakenWord.bytes];
    }
    return taken;
  },
};
