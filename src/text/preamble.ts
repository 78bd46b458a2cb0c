import { REFUSED } from "../operations/translate/byte-table";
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

/** A rule is one character repeated, such as the stars above or under a title. */
type LineKind = "blank" | "title" | "rule" | "row";

/** The lines at the top of a file, held until it is known whether a header follows them. */
export class Preamble {
  header: Header | undefined;
  private readonly format: GridFormat;
  private readonly held: Line[] = [];
  private readonly kinds: Set<LineKind> = new Set();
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
    // With no title to belong to, a rule is a row, and no header may follow a row.
    if (fields && (this.kinds.has("title") || !this.kinds.has("rule"))) {
      this.header = { fields, line: number };
      return false;
    }
    const kind = header && isShort && !fields && this.held.length < MAX_TITLE_LINES ? this.kindOf(bytes) : "row";
    const goesOn = kind !== "row";
    this.kinds.add(kind);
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

  private kindOf(bytes: Uint8Array): LineKind {
    const { alphabet, header, isFiller } = this.format;
    if (bytes.every(isSpace) || isFiller?.(bytes)) return "blank";
    if (!header?.allowsTitle) return "row";
    const text = stringOf(bytes).trim();
    const { entries } = header.rowTable?.() ?? alphabet.table();
    // Past ASCII, a row can hold only "·".
    const isForeign = (byte: number): boolean => byte < 128 && !isSpace(byte) && entries[byte] === REFUSED;
    if (bytes.some(isForeign) || /[^\p{ASCII}·]/u.test(text)) return "title";
    return /^(.)\1{2,}$/.test(text) ? "rule" : "row";
  }
}
