import { stringOf } from "../text/encoding";
import { isSpace, linesOf } from "../text/lines";
import type { ReadRequest } from "./types";

const PEEKED_BYTES = 4096;
const MAX_LINES = 128;
/** Past this much text, a few lines are enough. */
const AMPLE_BYTES: number = 1 << 20;
const FEW_LINES = 8;

export interface SampleLine {
  readonly number: number;
  /** Its start. */
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly isWhole: boolean;
  /** In characters, as far as that is cheap to know. */
  readonly width: number;
}

/** The start of a file, a character for each byte. */
export function headOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, PEEKED_BYTES));
}

/** The first lines that are not blank. */
export function firstLines(text: Uint8Array): SampleLine[] {
  const lines: SampleLine[] = [];
  let length = 0;
  let comments = 0;
  for (const { bytes, number } of linesOf(text)) {
    if (bytes.every(isSpace)) continue;
    const start = bytes.subarray(0, PEEKED_BYTES);
    const isWhole = start.length === bytes.length;
    const peeked = stringOf(start);
    lines.push({ number, bytes: start, text: peeked, isWhole, width: isWhole ? peeked.length : bytes.length });
    length += bytes.length;
    // Long comments must leave room for what they are about.
    if (length < AMPLE_BYTES && /^[#!].*\p{L}{3}/u.test(peeked)) comments++;
    if (lines.length - comments === MAX_LINES || (length > AMPLE_BYTES && lines.length >= FEW_LINES)) break;
  }
  return lines;
}

/** As much of a file as it takes to tell its format. */
export class Sample {
  readonly bytes: Uint8Array;
  readonly head: string;
  readonly request: ReadRequest;
  private cachedLines: SampleLine[] | undefined;

  constructor(bytes: Uint8Array, request: ReadRequest = {}) {
    this.bytes = bytes;
    this.head = headOf(bytes);
    this.request = request;
  }

  get lines(): SampleLine[] {
    this.cachedLines ??= firstLines(this.bytes);
    return this.cachedLines;
  }

  /** Whether the lines would pass for a text map. */
  get isEven(): boolean {
    return this.lines.every(({ width }) => width === this.lines[0].width);
  }
}
