import type { Board } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import type { Edges } from "../../simulation/edges";
import { CONWAY_NAME, parseRule } from "../rules/spelling";
import { linesOf, peek } from "./lines";
import { parseCells } from "./read-cells";
import { parseRle } from "./read-rle";
import type { RuleFinder } from "./rle-header";

/** What a pattern file holds. */
export interface Pattern {
  board: Board;
  /** In its usual spelling, with no grid after a colon. */
  rule: string;
  /** `"grow"`, unless the file gives a bounded grid: then the board is all of that. */
  edges: Edges;
}

export type PatternFormat = "rle" | "cells";

const OTHER_FORMATS: readonly [start: RegExp, name: string][] = [
  [/^#Life 1\.0[56]/i, "a Life 1.05 or 1.06 file"],
  [/^\[M2\]/, "a macrocell file"],
  [/^#MCell/i, "an MCell file"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the formats' own marks
  [/^(\x1f|PK\x03\x04)/, "a compressed file"],
];

export function otherFormatOf(line: string): string | undefined {
  return OTHER_FORMATS.find(([start]) => start.test(line))?.[1];
}

/** RLE shows itself by its header, or else by a character that no `.cells` row has. */
export function patternFormatOf(bytes: Uint8Array): PatternFormat {
  for (const line of linesOf(bytes)) {
    const text = peek(line);
    const other = otherFormatOf(text);
    if (other) throw new GridError("PARSE", `this is ${other}; save it as RLE or .cells`, { line: line.number });
    if (/^[^#!]/.test(text) && /^[xX]\s*=|[\db$!]/.test(text)) return "rle";
  }
  return "cells";
}

export function parsePattern(bytes: Uint8Array, find: RuleFinder = parseRule): Pattern {
  return patternFormatOf(bytes) === "rle"
    ? parseRle(bytes, find)
    : { board: parseCells(bytes), rule: find(CONWAY_NAME, Error).name, edges: "grow" };
}
