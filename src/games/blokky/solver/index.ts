// Spends an effort on searches: narrow ones to choose a plan, and then the widest that is left.

import { GridError } from "../../../board/errors";
import type { Size } from "../../../board/types";
import { countColors } from "../census";
import { type Finding, isBetter, type Line, type Plan, type Puzzle, search } from "./beam";
import { MAX_SIDE } from "./position";

export const DEFAULT_EFFORT = 1_200_000;

/** The share of the effort that trying out one plan takes. */
const TRIAL_SHARE = 0.05;
const COLORS_TRIED = 3;
const [BOLD, CAREFUL] = [1, 0.05];
/** So that a search's memory stays within a few hundred megabytes. */
const MAX_WIDTH_TIMES_CELLS: number = 2 ** 20;

type Idea = Pick<Plan, "colors" | "greed">;

export function checkSearchable({ rows, cols }: Size, what: string): void {
  if (rows <= MAX_SIDE && cols <= MAX_SIDE) return;
  throw new GridError(
    "TOO_LARGE",
    `a ${rows}×${cols} board is past the limit of ${MAX_SIDE} rows and columns for ${what}`,
  );
}

/** The board's colours, commonest first. */
function colorsOf({ board }: Puzzle): number[] {
  const counts = countColors(board);
  return [...counts.keys()].filter((color) => counts[color] > 0).sort((a, b) => counts[b] - counts[a] || a - b);
}

/** The best line that `effort` positions show. The first search, of the least width, runs whatever the effort. */
export function bestLine(puzzle: Puzzle, effort: number, seed: number): { line: Line; isExhaustive: boolean } {
  const colors = colorsOf(puzzle);
  const maxWidth = Math.floor(MAX_WIDTH_TIMES_CELLS / Math.max(puzzle.board.cells.length, 16));
  let best = search(puzzle, { colors, greed: BOLD, width: 1, effort: Infinity, salt: seed });
  let left = effort - best.positions;
  let costOfWidth = best.positions;

  const attempt = (idea: Idea, share: number): Line | undefined => {
    if (best.isExhaustive || left < costOfWidth) return undefined;
    const width = Math.min(Math.ceil(Math.min(share, 0.97 * left) / costOfWidth), maxWidth);
    const finding: Finding = search(puzzle, { ...idea, width, effort: left, salt: seed + left });
    left -= finding.positions;
    costOfWidth = finding.positions / width;
    if (finding.isExhaustive || isBetter(finding.line, best.line)) best = finding;
    return finding.line;
  };

  let choice: { idea: Idea; line?: Line } = { idea: { colors, greed: BOLD } };
  const tryOut = (idea: Idea): void => {
    const line = attempt(idea, TRIAL_SHARE * effort);
    if (line && isBetter(line, choice.line)) choice = { idea, line };
  };
  for (const saved of colors.slice(0, COLORS_TRIED)) {
    tryOut({ colors: [saved, ...colors.filter((color) => color !== saved)], greed: BOLD });
  }
  if (!best.line.passes) tryOut({ colors, greed: CAREFUL });
  while (left > effort / 4 && attempt(choice.idea, left));
  return best;
}

/** Whether any way of playing passes. It is exact, whatever the searches' tuning, so it suits only the smallest boards. */
export function canPass(puzzle: Puzzle): boolean {
  const colors = colorsOf(puzzle);
  for (let width = 2; ; width *= 16) {
    const { line, isExhaustive } = search(puzzle, { colors, greed: 0, width, effort: Infinity, salt: 0 });
    if (line.passes || isExhaustive) return line.passes;
  }
}
