// The input of UVa 10189: gardens, each under its size, and "0 0" after the last.

import type { Board } from "../../../board/types";
import { describe } from "../../../errors/describe";
import { GridError } from "../../../errors/grid-error";
import { gardenFormat, PLAIN_GROUND } from "../../../games/flower-field/text";
import type { Note } from "../../../text/doubts";
import { stringOf } from "../../../text/encoding";
import type { HeaderFormat } from "../../../text/format";
import { isSpace, type Line, Lines, linesOf } from "../../../text/lines";
import { MAX_PREAMBLE_BYTES, Preamble } from "../../../text/preamble";
import { GridReader } from "../../../text/reader";

/** A first garden longer than this is the only one, and streams. */
export const LOOK_AHEAD_BYTES: number = 1 << 22;

const FORMAT = gardenFormat(PLAIN_GROUND);

function textOf({ bytes }: Line): string {
  return stringOf(bytes.subarray(0, MAX_PREAMBLE_BYTES));
}

function sizeOn(line: Line): number[] | undefined {
  return (FORMAT.header as HeaderFormat).parse(textOf(line));
}

function nextFilled(lines: Lines): Line | undefined {
  let line = lines.next();
  while (line?.bytes.every(isSpace)) line = lines.next();
  return line;
}

/** Moves past the top of the text. */
function readPreamble(lines: Lines): { preamble: Preamble; isOver: boolean } {
  const preamble = new Preamble(FORMAT);
  let line = lines.next();
  while (line && preamble.take(line)) line = lines.next();
  return { preamble, isOver: line !== undefined };
}

/** Whether a size follows the first garden; `undefined` if the start of the text does not show it yet. */
export function hasSeveralGardens(start: Uint8Array, isAll: boolean): boolean | undefined {
  const unknown = isAll || start.length > LOOK_AHEAD_BYTES ? false : undefined;
  const lines = new Lines().feed(start, isAll);
  const { preamble, isOver } = readPreamble(lines);
  if (!isOver) return unknown;
  if (!preamble.header || preamble.header.fields[0] * preamble.header.fields[1] > LOOK_AHEAD_BYTES) return false;
  for (let row = 0; row < preamble.header.fields[0] && lines.next(); row++);
  const line = nextFilled(lines);
  return line ? sizeOn(line) !== undefined : unknown;
}

export function* gardensIn(text: Uint8Array, note: Note): Generator<Board> {
  const lines = linesOf(text);
  let start = readPreamble(lines).preamble.header;
  while (start && start.fields[0] * start.fields[1] > 0) {
    const [rows] = start.fields;
    const reader = new GridReader(FORMAT, { start, maxCols: LOOK_AHEAD_BYTES }, lines);
    reader.read((buffer) => buffer.rows === rows);
    yield reader.buffer.board;
    const line = nextFilled(lines);
    if (!line) return note('the gardens do not end with "0 0"; is the text cut short?');
    const fields = sizeOn(line);
    if (!fields)
      throw new GridError("PARSE", `found ${describe(textOf(line))}, expected "rows cols" or "0 0"`, {
        line: line.number,
      });
    start = { fields, line: line.number };
  }
  const more = nextFilled(lines);
  if (more)
    throw new GridError("PARSE", `found more after the size on line ${start?.line}, which ends the gardens`, {
      line: more.number,
    });
}
