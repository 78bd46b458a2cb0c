import { peek } from "../life/patterns/lines";
import { BLOCK_START, markedFormatOf } from "../life/patterns/pattern";
import { isComment } from "../life/patterns/read-cells";
import { linesOf } from "../text/lines";

const END_OF_ROW = 36;
const END = 33;

function onlyOf(allowed: RegExp): (bytes: Uint8Array) => boolean {
  const table = Uint8Array.from({ length: 256 }, (_, code) => Number(allowed.test(String.fromCharCode(code))));
  return (bytes) => bytes.every((byte) => table[byte] === 1);
}

/**
 * A pattern starts with a header. Or, but for comments, it is all runs, or all "." and "O".
 * No line further down decides alone, since a map's row may look like anything.
 */
export function isPattern(text: Uint8Array): boolean {
  const [onlyRuns, onlyCells, onlyBareCells] = [/[\d\s$.A-Xbo-y]/, /[.Oo*\s]/, /[.Oo]/].map(onlyOf);
  let [isHead, isRuns, isCells, isBare] = [true, true, true, true];
  let [hasComment, hasRow, hasBreak] = [false, false, false];
  for (const line of linesOf(text)) {
    const start = peek(line);
    if (isHead && (markedFormatOf(start) || /^x\s*=/i.test(start))) return true;
    if (line.number === 1 && BLOCK_START.test(start)) return true;
    isHead &&= /^([#!]|$)/.test(start);
    if (start === "") continue;
    if (isComment(start) && !(start === "!" && hasRow && isRuns)) {
      hasComment = true;
      continue;
    }
    const end = line.bytes.indexOf(END);
    isRuns &&= /^#[PR]\s/.test(start) || onlyRuns(end < 0 ? line.bytes : line.bytes.subarray(0, end));
    if (isRuns && end >= 0) return true;
    hasRow = true;
    hasBreak ||= line.bytes.includes(END_OF_ROW);
    isCells &&= onlyCells(line.bytes);
    isBare &&= onlyBareCells(line.bytes);
    if (!isHead && !isCells && !isRuns) return false;
  }
  if (!hasRow) return !text.includes("#".charCodeAt(0));
  return isBare || (isCells && hasComment) || (isRuns && hasBreak);
}
