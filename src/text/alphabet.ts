import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import { DECODE_ROWS } from "../operations/translate";
import { type ByteTable, REFUSED } from "../operations/translate/byte-table";
import { runKernel } from "../runtime/current";
import { stringOf } from "./encoding";
import type { Hints } from "./format";
import type { Line } from "./lines";

/** The characters of a format, and the cells that they stand for. */
export interface Alphabet {
  table(): ByteTable;
  /** A second chance for a character that the table refuses. It may extend the table. */
  admit?(character: string): number | undefined;
  /** Completes "expected …". */
  expected(): string;
}

/** Shorter lines are quicker to read a byte at a time than to hand to a kernel. */
const KERNEL_LINE_BYTES = 64;
/** No table takes this byte. */
const NOT_ASCII = 255;
/** What bytes that are not UTF-8 are decoded as. */
export const REPLACEMENT = "\ufffd";

export function describeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  if (code === 0) return "a zero byte (is this UTF-16 without a byte-order mark, or not text?)";
  if (character === REPLACEMENT) return "a byte that is not UTF-8 (save the file as UTF-8)";
  if (character === "\t") return "a tab";
  if (character === " ") return "a space";
  return code < 128
    ? describe(character)
    : `${describe(character)} (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
}

/** Turns single lines into cells, one for each character. */
export class LineDecoder {
  private readonly alphabet: Alphabet;
  private cells: Int8Array = new Int8Array(0);

  constructor(alphabet: Alphabet) {
    this.alphabet = alphabet;
  }

  /** The cells last until the next call. `indent` characters were cut from the line's start. */
  decode({ bytes, number }: Line, indent: number = 0, hints: Hints = () => ({})): Int8Array {
    if (this.cells.length < bytes.length) this.cells = allocate(Int8Array, bytes.length);
    const cells = this.cells.subarray(0, bytes.length);
    const table = this.alphabet.table();
    const row = { rows: 1, cols: bytes.length, cells };
    if (bytes.length >= KERNEL_LINE_BYTES && runKernel(DECODE_ROWS, bytes, [], table, row) === 1) return cells;

    let count = 0;
    for (; count < bytes.length && table.entries[bytes[count]] !== REFUSED; count++)
      cells[count] = table.entries[bytes[count]];
    if (count === bytes.length) return cells;
    for (const character of stringOf(bytes.subarray(count))) {
      const known = table.entries[Math.min(character.charCodeAt(0), NOT_ASCII)];
      const cell = known === REFUSED ? this.alphabet.admit?.(character) : known;
      if (cell === undefined) {
        const message = `found ${describeCharacter(character)}, expected ${this.alphabet.expected()}`;
        throw new GridError("PARSE", message + (hints().hint ?? ""), { line: number, column: indent + count + 1 });
      }
      cells[count++] = cell;
    }
    return cells.subarray(0, count);
  }
}
