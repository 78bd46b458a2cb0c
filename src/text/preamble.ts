import { REFUSED } from "../kernels/byte-table";
import { stringOf } from "./encoding";
import type { GridFormat } from "./format";
import { isSpace, type Line, NO_BYTES } from "./lines";

/** A title has at most this many lines that are not empty. */
const MAX_TITLE_LINES = 100;
/** A title or header line has at most this many bytes. */
export const MAX_PREAMBLE_BYTES = 4096;

export interface Header {
  readonly fields: readonly number[];
  readonly line: number;
}

/** The lines at the top of a file, held until it is known whether a header follows them. */
export class Preamble {
  header: Header | undefined;
  private readonly format: GridFormat;
  private readonly held: Line[] = [];
  private lastNumber: number = 0;

  constructor(format: GridFormat) {
    this.format = format;
  }

  /** Takes the next line, and tells whether the preamble may go on. */
  take({ bytes, number }: Line): boolean {
    const { header } = this.format;
    this.lastNumber = number;
    if (bytes.length === 0) return header !== undefined;
    const isShort = bytes.length <= MAX_PREAMBLE_BYTES;
    const fields = isShort ? header?.parse(stringOf(bytes)) : undefined;
    if (fields) {
      this.header = { fields, line: number };
      return false;
    }
    const goesOn = header !== undefined && isShort && this.held.length < MAX_TITLE_LINES && this.isSkippable(bytes);
    this.held.push({ bytes: goesOn ? bytes.slice() : bytes, number });
    return goesOn;
  }

  /** The lines taken, empty ones included, unless a header made them a title. */
  *release(): Generator<Line, undefined> {
    if (this.header) return;
    for (let number = 1, next = 0; number <= this.lastNumber; number++) {
      yield this.held[next]?.number === number ? this.held[next++] : { bytes: NO_BYTES, number };
    }
  }

  private isSkippable(bytes: Uint8Array): boolean {
    const { alphabet, header, isFiller } = this.format;
    if (bytes.every(isSpace) || isFiller?.(bytes)) return true;
    if (!header?.allowsTitle) return false;
    // Every title has an ASCII character that no row does, or a letter of another script.
    const { entries } = alphabet.table();
    return (
      /\p{L}(?<![\0-\x7f])/u.test(stringOf(bytes)) ||
      bytes.some((byte) => byte < 128 && !isSpace(byte) && entries[byte] === REFUSED)
    );
  }
}
