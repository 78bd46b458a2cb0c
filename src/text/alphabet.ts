import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import { DECODE_ROWS } from "../operations/translate";
import { type ByteTable, REFUSED } from "../operations/translate/byte-table";
import type { Runtime } from "../runtime/kernel";
import { stringOf } from "./encoding";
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
const REPLACEMENT = "\ufffd";

/** The character at a byte, and its length. A byte that is not UTF-8 is taken as Latin-1, as old Windows files have it. */
export function characterAt(bytes: Uint8Array, at: number): [character: string, length: number] {
  const lead = bytes[at];
  if (lead >= 0xc2 && lead < 0xe0 && bytes[at + 1] >> 6 === 0b10) {
    return [String.fromCharCode(((lead & 31) << 6) | (bytes[at + 1] & 63)), 2];
  }
  const length = lead < 0xe0 ? 1 : lead < 0xf0 ? 3 : 4;
  const character = length === 1 ? REPLACEMENT : stringOf(bytes.subarray(at, at + length));
  return character.startsWith(REPLACEMENT) ? [String.fromCharCode(lead), 1] : [character, length];
}

export function describeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  if (code === 0) return "a zero byte (is this UTF-16 without a byte-order mark, or not text?)";
  if (character === "\t") return "a tab";
  if (character === " ") return "a space";
  return code < 128
    ? describe(character)
    : `${describe(character)} (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
}

/** Turns single lines into cells, one for each character. */
export class LineDecoder {
  private readonly runtime: Runtime;
  private readonly alphabet: Alphabet;
  private cells: Int8Array = new Int8Array(0);

  constructor(runtime: Runtime, alphabet: Alphabet) {
    this.runtime = runtime;
    this.alphabet = alphabet;
  }

  /** The cells last until the next call. `indent` characters were cut from the line's start; `advice` ends an error. */
  decode({ bytes, number }: Line, indent: number = 0, advice: () => string = (): string => ""): Int8Array {
    if (this.cells.length < bytes.length) this.cells = allocate(Int8Array, bytes.length);
    const cells = this.cells.subarray(0, bytes.length);
    const table = this.alphabet.table();
    const row = { rows: 1, cols: bytes.length, cells };
    if (bytes.length >= KERNEL_LINE_BYTES && this.runtime.run(DECODE_ROWS, bytes, [], table, row) === 1) return cells;

    let count = 0;
    for (let at = 0; at < bytes.length; count++) {
      const cell = table.entries[bytes[at]];
      if (cell !== REFUSED) {
        cells[count] = cell;
        at++;
        continue;
      }
      const [character, length] = characterAt(bytes, at);
      const admitted = this.alphabet.admit?.(character);
      if (admitted === undefined) {
        const message = `found ${describeCharacter(character)}, expected ${this.alphabet.expected()}${advice()}`;
        throw new GridError("PARSE", message, { line: number, column: indent + count + 1 });
      }
      cells[count] = admitted;
      at += length;
    }
    return cells.subarray(0, count);
  }
}
