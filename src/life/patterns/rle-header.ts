// What an RLE file says before its runs.

import type { Size } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { linesOf } from "../../text/lines";
import { CONWAY_NAME, isNamed, refuseArgument } from "../rules/spelling";
import { checkRoomy, firstPlaceOf, type RuleFinder, type RuleOnGrid, readRuleOnGrid } from "./grid";
import { peek } from "./lines";

export interface RleHeader extends RuleOnGrid {
  /** The last line that belongs to it, or 0. */
  line: number;
  /** What `x` and `y` say. */
  size?: Size;
  /** Golly's `Pos`, where the first cell lies, and its `Gen`. */
  position?: [row: number, col: number];
  generation?: [digits: string, line: number];
}

export const RULE_LINE: RegExp = /^#r\s/;
/** For a line whose blanks are single spaces. */
const HEADER = /^x ?= ?(\d+) ?,? ?y ?= ?(\d+) ?,? ?(?:(?!rule)\w+ ?= ?[^ ,=]+(?: ?, ?| |$))*(?:rule[ =]+(.*))?$/i;

/** Golly takes a rule to end at a space. What follows is passed over, unless it may be more of the rule. */
export function ruleIn(text: string): string {
  const typed = text.replace(/ ?,? \w+ ?=.*| ?,$/, "");
  const [word, next] = typed.split(" ");
  return next === undefined || isNamed(typed) || /^([\d/:,]|[BS]\d|[BS]$)/i.test(next) ? typed : word.replace(/,$/, "");
}

export function readRleHeader(bytes: Uint8Array, find: RuleFinder): RleHeader {
  const header: RleHeader = { line: 0, rule: find(CONWAY_NAME, refuseArgument) };
  // As in Golly, "#CXRLE" is only a comment once any other line has come.
  let isLeading = true;
  for (const line of linesOf(bytes)) {
    const text = peek(line).replace(/\s+/g, " ");
    isLeading &&= /^(#CXRLE|$)/.test(text);
    const [, col, row] = (isLeading && /\bPos ?= ?(-?\d+) ?, ?(-?\d+)/.exec(text)) || [];
    const [, generation] = (isLeading && /\bGen ?= ?(\S+)/.exec(text)) || [];
    if (col) header.position = [Number(row), Number(col)];
    if (generation) header.generation = [generation, line.number];
    if (RULE_LINE.test(text)) Object.assign(header, readRuleOnGrid(ruleIn(text.slice(2).trim()), line.number, find));
    if (/^([#!]|$)/.test(text)) continue;
    if (!/^x ?=/i.test(text)) return { ...header, line: line.number - 1 };
    const [, cols, rows, rule] = HEADER.exec(text) ?? [];
    if (cols === undefined) {
      const message = `found ${describe(text)}, expected a header such as "x = 3, y = 3, rule = B3/S23"`;
      throw new GridError("PARSE", message, { line: line.number });
    }
    if (rule) Object.assign(header, readRuleOnGrid(ruleIn(rule), line.number, find));
    const size = { rows: Number(rows), cols: Number(cols) };
    // What we write has the whole of its grid.
    if (size.rows !== header.grid?.rows || size.cols !== header.grid.cols) checkRoomy(header, line.number);
    return { ...header, line: line.number, size };
  }
  return header;
}

/** Where Golly puts the first cell: at `Pos`; else on a grid in the middle, if the header fits, or in the corner. */
export function cornerOf({ grid, size, position }: RleHeader): [row: number, col: number] {
  if (position || !grid) return position ?? [0, 0];
  const fits = size && size.rows * size.cols > 0 && size.rows <= grid.rows && size.cols <= grid.cols;
  return firstPlaceOf(fits ? size : grid);
}

/** Golly's line for the place of the first cell, and the generation. */
export function placeLine([row, col]: readonly number[], generation: number | string): string {
  return `#CXRLE Pos=${col},${row} Gen=${generation}\n`;
}
