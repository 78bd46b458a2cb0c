// What an RLE file says before its runs.

import { checkCellCount } from "../../board/checks";
import type { Size } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import type { Edges } from "../../simulation/edges";
import { CONWAY_NAME } from "../rules/spelling";
import type { RuleLabel } from "../rules/types";
import { linesOf, peek } from "./lines";

/** Gives the rule for the name in a file. `refuse` makes an error at that name's line. */
export type RuleFinder = (name: string, refuse: (message: string) => Error) => RuleLabel;

export interface RleHeader {
  /** The last line that belongs to it, or 0. */
  line: number;
  /** What `x` and `y` say. */
  size?: Size;
  rule: RuleLabel;
  grid?: Size & { readonly edges: Edges };
  /** Golly's `Pos`: where the first cell lies, from the centre of a bounded grid. */
  position?: [row: number, col: number];
}

export const RULE_LINE: RegExp = /^#r\s/;
const HEADER = /^x\s*=\s*(\d+)\s*,?\s*y\s*=\s*(\d+)\s*,?\s*(?:rule\s*=\s*(.*?)\s*,?)?$/i;

const OTHER_GRIDS: readonly [spelling: RegExp, name: string][] = [
  [/^K/i, "a Klein bottle"],
  [/^C/i, "a cross-surface"],
  [/^S/i, "a sphere"],
  [/^T.*[-+]/i, "a shifted torus"],
  [/^[TP](0+\b|\d+,0+$)/i, "endless in one direction"],
];

function readRule(header: RleHeader, text: string, line: number, find: RuleFinder): void {
  const refuse = (message: string): GridError => new GridError("PARSE", message, { line });
  const [name, suffix] = text.split(/:(.*)/);
  header.rule = find(name || CONWAY_NAME, refuse);
  header.grid = undefined;
  if (suffix === undefined) return;
  const other = OTHER_GRIDS.find(([spelling]) => spelling.test(suffix));
  const [, shape, cols, rows = cols] = /^([TP])(\d+)(?:, *(\d+))?$/i.exec(suffix) ?? [];
  if (other || !shape) {
    throw refuse(
      `the grid ${describe(`:${suffix}`)} is ${other?.[1] ?? "not one that can be read"}; expected :Tw,h or :Pw,h`,
    );
  }
  header.grid = { rows: Number(rows), cols: Number(cols), edges: /T/i.test(shape) ? "wrap" : "dead" };
  checkCellCount(header.grid.rows, header.grid.cols, line);
}

export function readRleHeader(bytes: Uint8Array, find: RuleFinder): RleHeader {
  const header: RleHeader = { line: 0, rule: find(CONWAY_NAME, Error) };
  for (const line of linesOf(bytes)) {
    const text = peek(line);
    const position = /^#CXRLE.*\bPos\s*=\s*(-?\d+)\s*,\s*(-?\d+)/.exec(text);
    if (position) header.position = [Number(position[2]), Number(position[1])];
    if (RULE_LINE.test(text)) readRule(header, text.slice(2).trim(), line.number, find);
    if (/^([#!]|$)/.test(text)) continue;
    if (!/^x\s*=/i.test(text)) return { ...header, line: line.number - 1 };
    const [, cols, rows, rule] = HEADER.exec(text) ?? [];
    if (cols === undefined) {
      const message = `found ${describe(text)}, expected a header such as "x = 3, y = 3, rule = B3/S23"`;
      throw new GridError("PARSE", message, { line: line.number });
    }
    if (rule) readRule(header, rule, line.number, find);
    checkCellCount(Number(rows), Number(cols), line.number);
    return { ...header, line: line.number, size: { rows: Number(rows), cols: Number(cols) } };
  }
  return header;
}

/** Where Golly puts the pattern's first cell: at `Pos`, else in the middle if the header fits, else in the corner. */
export function cornerOf({ grid, size, position }: RleHeader): [row: number, col: number] {
  if (!grid) return [0, 0];
  const fits = size && size.rows * size.cols > 0 && size.rows <= grid.rows && size.cols <= grid.cols;
  const [row, col] =
    position ?? (fits ? [-(size.rows >> 1), -(size.cols >> 1)] : [-(grid.rows >> 1), -(grid.cols >> 1)]);
  return [row + (grid.rows >> 1), col + (grid.cols >> 1)];
}
