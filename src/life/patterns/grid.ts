// A rule as a file gives it: with Golly's bounded grid after a colon.

import type { Size } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import type { Edges } from "../../simulation/edges";
import { leastGridFor } from "../rules/larger-than-life";
import type { Refuse } from "../rules/spelling";
import { CONWAY_NAME } from "../rules/spelling";
import type { RuleLabel } from "../rules/types";

/** Gives the rule for the name in a file. `refuse` makes an error at that name's line. */
export type RuleFinder<Found = RuleLabel> = (name: string, refuse: Refuse) => Found;

export interface Grid extends Size {
  readonly edges: Edges;
}

export interface RuleOnGrid {
  rule: RuleLabel;
  /** Without one, the plane is endless. */
  grid?: Grid;
}

const OTHER_GRIDS: readonly [spelling: RegExp, name: string][] = [
  [/^K/i, "a Klein bottle"],
  [/^C/i, "a cross-surface"],
  [/^S/i, "a sphere"],
  [/^T.*[-+]/i, "a shifted torus"],
  [/^[TP](0+\b|\d+, *0+$)/i, "endless in one direction"],
];

export function readRuleOnGrid(text: string, line: number, find: RuleFinder): RuleOnGrid {
  const refuse: Refuse = (message, advice) => new GridError("PARSE", message, { line, ...advice });
  const [name, suffix] = text.split(/:(.*)/);
  const rule = find(name || CONWAY_NAME, refuse);
  if (suffix === undefined || (/^[TP]0+(, *0+)?$/i.test(suffix) && leastGridFor(rule.name) === 0))
    return { rule, grid: undefined };
  const other = OTHER_GRIDS.find(([spelling]) => spelling.test(suffix));
  const [, shape, cols, rows = cols] = /^([TP])(\d+)(?:,( *\d+)?)?$/i.exec(suffix) ?? [];
  if (rows?.startsWith(" ") && Number(rows) !== Number(cols))
    throw refuse(`the grid ${describe(`:${suffix}`)} has a space, at which Golly stops; take it out`);
  if (other || !shape) {
    throw refuse(
      `the grid ${describe(`:${suffix}`)} is ${other?.[1] ?? "not one that can be read"}; expected :Tw,h or :Pw,h`,
    );
  }
  return { rule, grid: { rows: Number(rows), cols: Number(cols), edges: /T/i.test(shape) ? "wrap" : "dead" } };
}

/** Whether Golly would make the grid larger, to hold the rule's reach. */
export function isCramped({ rule, grid }: RuleOnGrid): boolean {
  return grid !== undefined && Math.min(grid.rows, grid.cols) < leastGridFor(rule.name);
}

export function crampedWords({ rule }: RuleOnGrid): string {
  return `under ${rule.name}, Golly widens a grid to ${leastGridFor(rule.name)} cells each way`;
}

/** For a file that is not of ours, whose cells must have been meant for Golly's grid. */
export function checkRoomy(setting: RuleOnGrid, line?: number): void {
  if (isCramped(setting))
    throw new GridError("PARSE", `the grid is smaller than the rule's reach: ${crampedWords(setting)}`, {
      line,
      advice: "give it that size",
    });
}

/** Golly allows no spaces or colons in a name, and a comma may end a header. */
export function spellName({ name }: RuleLabel): string {
  return name.replace(/[\s:]|,$/g, "_");
}

export function spellRuleOnGrid(rule: RuleLabel, { rows, cols }: Size, edges: Edges = "grow"): string {
  // To Golly, a side of 0 is an endless one.
  if (edges === "grow" || rows * cols === 0) return spellName(rule);
  return `${spellName(rule)}:${edges === "wrap" ? "T" : "P"}${cols},${rows}`;
}

export function offTheGrid({ rows, cols }: Size, line?: number): GridError {
  return new GridError("PARSE", `the pattern runs off its grid of ${cols} columns and ${rows} rows`, { line });
}

/** Where Golly has a grid's first cell: its origin is in the middle. */
export function firstPlaceOf({ rows, cols }: Size): [row: number, col: number] {
  return [0 - Math.floor(rows / 2), 0 - Math.floor(cols / 2)];
}
