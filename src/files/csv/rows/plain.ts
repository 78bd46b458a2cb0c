import type { Board } from "../../../board/types";
import type { Taken } from "../../../text/format";
import type { Range } from "../../narrow/plain";

const [LINE_FEED, CARRIAGE_RETURN, MINUS, ZERO] = [10, 13, 45, 48];

/**
 * Reads rows into `room` for as long as they are plain: as many numbers as it is wide, each in the range and of at most three
 * characters, with one `separator` between them and LF or CRLF after them. Cells past those rows hold anything.
 */
export function takeRows(text: Uint8Array, separator: number, { least, most }: Range, room: Board): Taken {
  const { rows, cols, cells } = room;
  let bytes = 0;
  for (let row = 0, at = 0; row < rows; row++, bytes = at) {
    for (let col = 0; col < cols; col++) {
      const start = at;
      const sign = text[at] === MINUS && least < 0 ? -1 : 1;
      let size = 0;
      for (at += Number(sign < 0); text[at] >= ZERO && text[at] <= ZERO + 9; at++) size = 10 * size + text[at] - ZERO;
      const isNumber = at > start + Number(sign < 0) && at <= start + 3 && size <= most;
      if (col === cols - 1 && text[at] === CARRIAGE_RETURN) at++;
      if (!isNumber || text[at++] !== (col < cols - 1 ? separator : LINE_FEED)) return { rows: row, bytes };
      cells[row * cols + col] = sign * size;
    }
  }
  return { rows, bytes };
}
