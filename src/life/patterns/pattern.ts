import type { Board } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import type { Edges } from "../../simulation/edges";
import { linesOf } from "../../text/lines";
import { CONWAY_NAME, parseRule, refuseArgument } from "../rules/spelling";
import type { RuleLabel } from "../rules/types";
import type { RuleFinder } from "./grid";
import { peek } from "./lines";
import { edgesOf, hasOwnRule, ownLinesOf } from "./own-lines";
import { parseCells } from "./read-cells";
import { parseRle } from "./read-rle";
import { readRleHeader } from "./rle-header";

/** What a pattern file holds. */
export interface Pattern {
  board: Board;
  /** In its usual spelling, with no grid after a colon. */
  rule: string;
  /** `"grow"`, unless the file gives a bounded grid: then the board is all of that. */
  edges: Edges;
}

export type PatternFormat = "rle" | "cells" | "life" | "mc" | "mcell";

/** Files that their start gives away. Only `life.open` reads those that have a format, and nothing reads the rest. */
const MARKED_FORMATS: readonly [start: RegExp, name: string, format?: PatternFormat][] = [
  [/^#Life 1\.0[56]/i, "a Life 1.05 or 1.06 file", "life"],
  [/^\[M2\]/, "a macrocell file", "mc"],
  [/^#MCell/i, "an MCell file", "mcell"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the formats' own marks
  [/^(\x1f|PK\x03\x04)/, "a compressed file"],
];

export const BLOCK_START: RegExp = /^#P +[-+]?\d+ +[-+]?\d+$/;

export function markedFormatOf(line: string): { name: string; format?: PatternFormat } | undefined {
  const [, name, format] = MARKED_FORMATS.find(([start]) => start.test(line)) ?? [];
  return name === undefined ? undefined : { name, format };
}

/** RLE shows itself by its header, or else by a character that no `.cells` row has. */
export function patternFormatOf(bytes: Uint8Array): PatternFormat {
  let first = "";
  for (const line of linesOf(bytes)) {
    const text = peek(line);
    first ||= text;
    const marked = markedFormatOf(text);
    if (marked?.format) return marked.format;
    if (marked) throw new GridError("PARSE", `this is ${marked.name}; unpack it first`, { line: line.number });
    if (/^[^#!]/.test(text) && /^[xX]\s*=|[\db$!]/.test(text)) return "rle";
  }
  // Search programs write the blocks of Life 1.05 without its first line.
  return BLOCK_START.test(first) ? "life" : "cells";
}

/** `given` stands in for the file's rule. */
export function parsePattern(bytes: Uint8Array, given: RuleLabel | undefined): Pattern {
  const format = patternFormatOf(bytes);
  const find: RuleFinder = given ? (): RuleLabel => given : parseRule;
  if (format === "rle") {
    const own = ownLinesOf(bytes);
    if (!given && hasOwnRule(own)) {
      const message = "this was saved under a rule of its own, which no string names";
      throw new GridError("PARSE", message, { advice: "use life.open, or give rule", option: "rule" });
    }
    const pattern = parseRle(bytes, readRleHeader(bytes, find));
    return { ...pattern, edges: edgesOf(own, pattern.edges) };
  }
  if (format === "cells")
    return { board: parseCells(bytes), rule: find(CONWAY_NAME, refuseArgument).name, edges: "grow" };
  const name = MARKED_FORMATS.find((entry) => entry[2] === format)?.[1];
  throw new GridError("PARSE", `this is ${name}`, { line: 1, advice: "life.open reads it" });
}
