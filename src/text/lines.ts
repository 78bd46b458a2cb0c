import { GridError } from "../errors/grid-error";
import { LINE_FEED } from "../operations/translate/byte-table";
import { concatBytes } from "./encoding";

export const CARRIAGE_RETURN = 13;
export const NO_BYTES: Uint8Array = new Uint8Array(0);

export const SPACE = 32;
const TAB = 9;

/** A line without its ending. The bytes may be a view of the chunk that held them. */
export interface Line {
  readonly bytes: Uint8Array;
  /** From 1. */
  readonly number: number;
}

export function isSpace(byte: number): boolean {
  return byte === SPACE || byte === TAB;
}

function findLineEnd(bytes: Uint8Array, start: number): number {
  const { length } = bytes;
  for (let at = start; at < length; at++) {
    const byte = bytes[at];
    if (byte <= CARRIAGE_RETURN && (byte === LINE_FEED || byte === CARRIAGE_RETURN)) return at;
  }
  return length;
}

/** Splits UTF-8 into lines, the same way however it is cut into chunks. LF, CRLF or CR ends a line. */
export class Lines {
  /** How many lines have been taken. */
  count: number = 0;
  closed: boolean = false;
  private readonly maxLength: number;
  private chunk: Uint8Array = NO_BYTES;
  private at: number = 0;
  /** Copies of the start of a line that began in earlier chunks. */
  private started: Uint8Array[] = [];
  private startedLength: number = 0;
  private afterCarriageReturn: boolean = false;

  constructor(maxLength: number = Infinity) {
    this.maxLength = maxLength;
  }

  /** Once `next` has run dry, the chunk's memory may be reused, and the next chunk fed. */
  feed(chunk: Uint8Array, isLast: boolean): this {
    this.chunk = chunk;
    this.at = 0;
    this.closed = isLast;
    return this;
  }

  /** The rest of the current chunk, if it begins at the start of a line. */
  peek(): Uint8Array {
    return this.advance() && this.startedLength === 0 ? this.chunk.subarray(this.at) : NO_BYTES;
  }

  /** The length of the ending of the line just taken, as far as the current chunk shows it. */
  get lastEndingLength(): number {
    return this.afterCarriageReturn && this.chunk[this.at] === LINE_FEED ? 2 : 1;
  }

  /** Passes over whole lines that the caller has read from `peek`. */
  skip(lines: number, bytes: number): void {
    this.count += lines;
    this.at += bytes;
    if (lines > 0) this.afterCarriageReturn = this.chunk[this.at - 1] === CARRIAGE_RETURN;
  }

  /** The next line, or `undefined` when the input so far holds no more. */
  next(): Line | undefined {
    while (this.advance()) {
      const end = findLineEnd(this.chunk, this.at);
      const part = this.chunk.subarray(this.at, end);
      if (this.startedLength + part.length > this.maxLength) {
        const message = `this row is past the width limit of ${this.maxLength} bytes; is this a text file with line breaks?`;
        throw new GridError("TOO_LARGE", message, { line: this.count + 1 });
      }
      this.at = Math.min(end + 1, this.chunk.length);
      this.afterCarriageReturn = this.chunk[end] === CARRIAGE_RETURN;
      if (end < this.chunk.length || this.closed) return this.finishLine(part);
      this.started.push(part.slice());
      this.startedLength += part.length;
    }
    return this.closed && this.startedLength > 0 ? this.finishLine(NO_BYTES) : undefined;
  }

  *[Symbol.iterator](): Generator<Line> {
    for (let line = this.next(); line; line = this.next()) yield line;
  }

  private finishLine(lastPart: Uint8Array): Line {
    const bytes = this.startedLength > 0 ? concatBytes([...this.started, lastPart]) : lastPart;
    this.started = [];
    this.startedLength = 0;
    return { bytes, number: ++this.count };
  }

  /** Moves to the next byte that is not the second half of a CRLF, and tells whether there is one yet. */
  private advance(): boolean {
    if (this.afterCarriageReturn && this.at < this.chunk.length) {
      if (this.chunk[this.at] === LINE_FEED) this.at++;
      this.afterCarriageReturn = false;
    }
    return this.at < this.chunk.length;
  }
}

/** The lines of a whole text. */
export function linesOf(text: Uint8Array): Lines {
  return new Lines().feed(text, true);
}
