// Life patterns as runs.

import { asSigned } from "../../board/board";
import type { AnyBoard } from "../../board/types";
import { parseRle } from "../../life/patterns/read-rle";
import { boardAsRle } from "../../life/patterns/write-rle";
import { CONWAY_NAME, labelFor } from "../../life/rules/spelling";
import { MAX_STATES } from "../../rules/rule";
import type { Runtime } from "../../runtime/kernel";
import { bytesOf } from "../../text/encoding";
import { isPattern } from "../pattern-or-map";
import type { Sample } from "../sample";
import type { BoardToWrite, Details, Format } from "../types";
import { checkValues } from "../values";

function claims(sample: Sample): boolean {
  const first = sample.lines.find(({ text }) => !/^\s*[#!]/.test(text))?.text ?? "";
  if (/^\s*x\s*=\s*\d/i.test(first)) return true;
  // With no header, runs could be a map's rows; but those are of one width, and do not end in "!".
  const couldBeMap = sample.cols !== undefined || (sample.isEven && sample.lines.length > 1);
  const isRuns = /^[\d\s$.A-Xbo-y]*(!|$)/.test(first) && /[\db$!]/.test(first);
  return !couldBeMap && isRuns && sample.bytes.includes(33) && isPattern(sample.bytes);
}

function* write(runtime: Runtime, board: BoardToWrite, { rule = CONWAY_NAME, edges }: Details): Generator<Uint8Array> {
  const values = checkValues(
    runtime,
    board,
    (value) => value >= 0 && value < MAX_STATES,
    `a state from 0 to ${MAX_STATES - 1}`,
  );
  const own = labelFor(rule, (message) => new RangeError(message));
  // A rule with more states has letters for them.
  const states = Math.max(own.states, (values.at(-1) ?? 0) + 1);
  const name = ("withStates" in own && own.withStates?.(states)) || own.name;
  yield* boardAsRle(asSigned(board as AnyBoard), { name, states }, edges);
  yield bytesOf("\n");
}

export const rle: Format = { name: "a Life pattern (RLE)", claims, read: (bytes) => parseRle(bytes, labelFor), write };
