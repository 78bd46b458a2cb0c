// Spends an effort on searches. A wide search soon fills with the near twins of one position, so on a large board
// several narrow ones do better: first from the start, and then from places along the best line.

import { EMPTY, type Size } from "../../../board/types";
import { GridError } from "../../../errors/grid-error";
import { countColors } from "../census";
import { type BeamOptions, isBetter, type Line, type Puzzle, search } from "./beam";
import { MAX_SIDE } from "./position";

export const DEFAULT_EFFORT = 1_200_000;

/** Up to so many blocks, one search may see everything, and so gets most of the effort. */
const FEW_BLOCKS = 64;
/** Up to so many, it usually can. */
const FEWEST_BLOCKS = 36;
/** The shares of the effort for a search from the start, and for one from further on. */
const [START_SHARE, LATER_SHARE] = [0.09, 0.025];
/** Which colour each search from the start saves, by how common it is. */
const SAVED_RANKS: readonly number[] = [0, 1, 0, 0];
/** The shares of the blocks that are left where the later searches begin, in turn. */
const LATER_STARTS: readonly number[] = [0.8, 0.6, 0.5, 0.7, 0.6, 0.4, 0.45];
const RESCUE_STARTS: readonly number[] = [0.4, 0.6, 0.8, 1];
const RESCUE_SHARE = 0.12;
const [BOLD, WARY, CAREFUL] = [1, 0.25, 0.05];
/** So that a search's memory stays within a few hundred megabytes. */
const MAX_WIDTH_TIMES_CELLS: number = 2 ** 20;

type Idea = Pick<BeamOptions, "colors" | "greed" | "follow">;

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
  const blocks = puzzle.board.cells.reduce((count, cell) => count + Number(cell !== EMPTY), 0);
  const maxWidth = Math.floor(MAX_WIDTH_TIMES_CELLS / Math.max(puzzle.board.cells.length, 16));
  let best = search(puzzle, { colors, greed: BOLD, width: 1, effort: Infinity, salt: seed });
  /** The line with the most points is the one to improve on, since it may yet be made to pass. */
  let richest = { line: best.line, colors: colors as BeamOptions["colors"] };
  let left = effort - best.positions;
  const leastCost = best.positions;
  /** The positions for each unit of width, by the blocks that a search starts with. */
  const costs = new Map([[blocks, leastCost]]);

  /** Tells whether there is reason and effort to go on. */
  function attempt(idea: Idea, share: number, leastWidth: number = 1): boolean {
    if (best.isExhaustive || left < leastCost) return false;
    const start = idea.follow?.blocks ?? blocks;
    const cost = costs.get(start) ?? ((costs.get(blocks) as number) * start) / blocks;
    const width = Math.min(Math.max(Math.ceil(Math.min(share * effort, left) / cost), leastWidth), maxWidth);
    const finding = search(puzzle, { ...idea, width, effort: left, salt: seed + left });
    // A search that has nothing left to play still counts, so that they come to an end.
    left -= Math.max(finding.positions, leastCost, (share * effort) / 4);
    costs.set(start, Math.max(finding.positions, 1) / width);
    if (finding.isExhaustive || isBetter(finding.line, best.line)) best = finding;
    if (finding.line.points > richest.line.points) richest = { line: finding.line, colors: idea.colors };
    return true;
  }

  for (const rank of blocks > FEW_BLOCKS ? SAVED_RANKS : [0]) {
    const saved = colors[rank] ?? colors[0];
    attempt({ colors: [saved, ...colors.filter((color) => color !== saved)], greed: BOLD }, START_SHARE);
  }
  // With a pass in hand, nothing is lost by trying to see everything.
  const leastWidth = blocks <= FEWEST_BLOCKS && best.line.passes ? maxWidth : 1;
  if (blocks <= FEW_BLOCKS) attempt({ colors, greed: best.line.passes ? BOLD : CAREFUL }, 0.7, leastWidth);
  for (let turn = 0, rescues = 0, goesOn = true; goesOn; turn++) {
    // Until the richest line passes, every other search is wary. With no pass in sight, the last ones play safe.
    const isRescue = !best.line.passes && left < RESCUE_SHARE * effort;
    const greed = isRescue ? CAREFUL : !richest.line.passes && turn % 2 === 1 ? WARY : BOLD;
    const share = isRescue ? RESCUE_STARTS[rescues++ % RESCUE_STARTS.length] : LATER_STARTS[turn % LATER_STARTS.length];
    const follow = { line: richest.line, blocks: Math.floor(blocks * share) };
    goesOn = attempt({ colors: richest.colors, greed, follow }, LATER_SHARE);
  }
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
