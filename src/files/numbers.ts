import { allocate } from "../host/memory";
import { bytesOf } from "../text/encoding";
import type { BoardToWrite } from "./types";

const PART_BYTES: number = 1 << 20;
/** More than a number, a comma and what ends and starts a row. */
const SLACK_BYTES = 32;
const [MINUS, ZERO] = [45, 48];

/** A 32-bit float in few digits that still give it back, and "inf" and "nan" as NumPy has them. */
export function spelt(value: number): string {
  if (!Number.isFinite(value)) return `${value}`.toLowerCase().replace("infinity", "inf");
  for (let digits = 6; ; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return `${short}`;
  }
}

export function spellerOf(cells: BoardToWrite["cells"]): (value: number) => string {
  return (value) => (cells.BYTES_PER_ELEMENT > 4 && Number.isFinite(value) ? `${value}` : spelt(value));
}

function putNumber(text: Uint8Array, start: number, value: number, spell: (value: number) => string): number {
  let at = start;
  if (value !== (value | 0)) {
    for (const character of spell(value)) text[at++] = character.charCodeAt(0);
    return at;
  }
  if (value < 0) text[at++] = MINUS;
  const magnitude = Math.abs(value);
  for (let power = 10; power <= magnitude; power *= 10) at++;
  for (let rest = magnitude, to = at; to >= start + Number(value < 0); rest = Math.floor(rest / 10)) {
    text[to--] = ZERO + (rest % 10);
  }
  return at + 1;
}

/** A board's numbers with `separator` within a row, and `between` from one row to the next. */
export function* numbersAsText(
  { rows, cols, cells }: BoardToWrite,
  separator: string,
  between: string,
  spell: (value: number) => string = spellerOf(cells),
): Generator<Uint8Array> {
  const [mark] = bytesOf(separator);
  const joint = bytesOf(between);
  let row = 0;
  let col = 0;
  const fill = (text: Uint8Array): Uint8Array => {
    let at = 0;
    while (row < rows && at < text.length - SLACK_BYTES) {
      if (col === cols) {
        col = 0;
        if (++row < rows) for (let index = 0; index < joint.length; index++) text[at++] = joint[index];
        continue;
      }
      if (col > 0) text[at++] = mark;
      at = putNumber(text, at, cells[row * cols + col++], spell);
    }
    return text.subarray(0, at);
  };
  while (row < rows) yield fill(allocate(Uint8Array, Math.min(PART_BYTES, (cells.length + rows + 2) * SLACK_BYTES)));
}
