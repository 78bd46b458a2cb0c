// Life patterns as runs.

import { asSigned } from "../../board/board";
import type { AnyBoard } from "../../board/types";
import { firstPlaceOf, type RuleFinder } from "../../life/patterns/grid";
import { peek } from "../../life/patterns/lines";
import { hasOwnRule, heldStatesOf, ownLinesOf } from "../../life/patterns/own-lines";
import { parseRle } from "../../life/patterns/read-rle";
import { placeLine, type RleHeader, readRleHeader } from "../../life/patterns/rle-header";
import { boardAsRle } from "../../life/patterns/write-rle";
import { CONWAY_NAME, labelFor, refuseArgument } from "../../life/rules/spelling";
import type { RuleLabel, Spelling } from "../../life/rules/types";
import { MAX_STATES } from "../../rules/rule";
import { bytesOf, concatBytes } from "../../text/encoding";
import { linesOf } from "../../text/lines";
import { isPattern } from "../pattern-or-map";
import type { Sample } from "../sample";
import type { BoardToWrite, Contents, Details, Format } from "../types";
import { checkValues } from "../values";

function claims(sample: Sample): boolean {
  const first = sample.lines.find(({ text }) => !/^\s*[#!]/.test(text))?.text ?? "";
  if (/^\s*x\s*=\s*\d/i.test(first) || sample.head.startsWith("#CXRLE ")) return true;
  // With no header, runs could be a map's rows; but those are of one width, and do not end in "!".
  const couldBeMap = sample.request.cols !== undefined || (sample.isEven && sample.lines.length > 1);
  const isRuns = /^[\d\s$.A-Xbo-y]*(!|$)/.test(first) && /[\db$!]/.test(first);
  return !couldBeMap && isRuns && sample.bytes.includes(33) && isPattern(sample.bytes);
}

/** The lines above the header, as they are to be written above the board: a whole grid starts at its corner. */
function headingOf(bytes: Uint8Array, { line: last, grid, position, generation }: RleHeader): Uint8Array[] {
  const place = grid ? firstPlaceOf(grid) : (position ?? [0, 0]);
  const heading = position || generation ? [bytesOf(placeLine(place, generation?.[0] ?? 0))] : [];
  for (const line of linesOf(bytes)) {
    if (line.number > last) break;
    if (/^#(?!CXRLE|r\s)/.test(peek(line))) heading.push(line.bytes, bytesOf("\n"));
  }
  return heading;
}

function read(bytes: Uint8Array): Contents {
  // A rule that the file holds may have any name, and the cells can be read without it.
  const own = ownLinesOf(bytes);
  const find: RuleFinder = hasOwnRule(own) ? (name) => ({ name, states: heldStatesOf(own) ?? MAX_STATES }) : labelFor;
  const header = readRleHeader(bytes, find);
  return { ...parseRle(bytes, header), rule: header.rule, heading: headingOf(bytes, header), ruleFile: own.ruleFile };
}

function* write(board: BoardToWrite, { rule, edges, heading = [], ruleFile }: Details): Generator<Uint8Array> {
  const own: RuleLabel & Partial<Spelling> = rule ?? labelFor(CONWAY_NAME, refuseArgument);
  const most = (own.withStates ? MAX_STATES : own.states) - 1;
  const values = checkValues(board, (value) => value >= 0 && value <= most, `a state from 0 to ${most}`);
  // A rule with more states has letters for them.
  const states = Math.max(own.states, (values.at(-1) ?? 0) + 1);
  const name = own.withStates?.(states) ?? own.name;
  yield concatBytes(heading);
  yield* boardAsRle(asSigned(board as AnyBoard), { name, states }, edges);
  yield bytesOf("\n");
  if (ruleFile) yield ruleFile;
}

export const rle: Format = {
  name: "a Life pattern (RLE)",
  holds: "states",
  extensions: { rle: {} },
  claims,
  read,
  write,
};
