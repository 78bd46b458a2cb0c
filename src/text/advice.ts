// The ways out that end the reader's error messages.

import { describe } from "../errors/describe";
import { stringOf } from "./encoding";
import type { GridFormat } from "./format";
import type { Line } from "./lines";

const QUOTED_BYTES = 200;

/** Whether a first line shows a Moving AI map, a Life pattern or binary data, which padding or cutting would misread. */
export function namesOtherFormat(line: Line | undefined): boolean {
  return line !== undefined && /^(type octile|x ?= ?\d|!\w|.(PNG|NUMPY))|\0/.test(stringOf(line.bytes));
}

/** Where a file's first line may not be a row at all, says what else it could be. */
export function firstLineAdvice(line: Line, { header }: GridFormat): string {
  if (namesOtherFormat(line)) return "This looks like another format: leave format out, or see gridblast/files";
  const { bytes, number } = line;
  const text = stringOf(bytes.subarray(0, QUOTED_BYTES)).trim();
  if (text === "") return `Line ${number} has only spaces; if it is no row, remove it`;
  const quoted = `line ${number} (${describe(text)})`;
  if (header?.allowsTitle && /^[-+\d][-+\d\s.,;ex×]*$/.test(text)) {
    return `If ${quoted} is the header, write it as "${header.shape}", in whole numbers`;
  }
  if (header?.allowsTitle) return `If ${quoted} is a title, remove it or put a header "${header.shape}" under it`;
  return `If ${quoted} is a ${/^\d+\s+\d+(\s+\d+)?$/.test(text) ? "header" : "title"}, remove it`;
}

/** Keeps as much of a line as `firstLineAdvice` needs, past the life of its chunk. */
export function excerpt({ bytes, number }: Line): Line {
  return { bytes: bytes.slice(0, QUOTED_BYTES), number };
}
