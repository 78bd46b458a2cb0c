// Deals that can be passed. Seeds and saves depend on every draw here, so none of it may change.

import { cloneBoard } from "../../board/board";
import type { Board } from "../../board/types";
import type { RandomStream } from "../../operations/random/stream";
import { buildBackwards } from "./backwards";
import { groupsOf } from "./groups";
import { Pile } from "./pile";
import { RULE_SETS } from "./rules";
import type { Setup } from "./setup";
import { canPass } from "./solver";

/** Boards up to this side are searched to the end in milliseconds, so several ordinary deals are tried first. */
const MAX_SEARCHED_SIDE = 6;
const SEARCHED_DEALS = 12;

function remainderOfRandomPlay({ rules }: Setup, dealt: Board, random: RandomStream): number {
  const board = cloneBoard(dealt);
  const pile = new Pile(board, RULE_SETS[rules].slide);
  for (let moves = groupsOf(board); moves.length > 0; moves = groupsOf(board)) {
    const { row, col } = moves[random.below(moves.length)];
    pile.remove(row, col);
  }
  return pile.remaining;
}

/** Keeps an ordinary deal if it is shown to be passable, and otherwise puts one that is in its place. */
export function makeWinnable(setup: Setup, board: Board, random: RandomStream, dealAgain: () => void): void {
  const { rules, level, colors } = setup;
  const allowed = RULE_SETS[rules].allowed(level);
  const searches = Math.max(board.rows, board.cols) <= MAX_SEARCHED_SIDE ? SEARCHED_DEALS : 0;
  for (let deals = 0; deals < searches; deals++) {
    if (canPass({ board, rules, allowed, endPenalty: false })) return;
    dealAgain();
  }
  // Two colours leave no room to play backwards, but are often cleared by chance.
  if (colors > 2) buildBackwards(random, board, colors, allowed, rules === "blokky");
  else while (remainderOfRandomPlay(setup, board, random) > allowed) dealAgain();
}
