// How promising a position looks. The plan is to save one colour, of rank 0, and clear the others: then its blocks
// fall together by themselves, as one group. The weights were tuned on random 15×15 boards of five colours.

import { countBits, type Layout, likeAbove, likeRight } from "./position";

/** What one more block in the saved group is worth, in the units of the weights below. */
export const SAVED_BLOCK = 100;
/** How much of the saved colour's points to count on. */
export const HOPE = 0.7;

/** Two like neighbours join two groups, unless they only close a square. */
const LINK = 17;
const SQUARE = -8;
/** A block that is to be cleared, and has no like neighbour. */
const LONE = -30;

/** How easily the columns from `first` to `last` will clear. `totals` gets the sum so far at each. */
export function easeOf(words: Int32Array, { planes }: Layout, first: number, last: number, totals: Int32Array): number {
  let total = 0;
  let fromLeft = likeRight(words, (first - 1) * planes, planes);
  for (let x = first, at = first * planes; x <= last; x++, at += planes) {
    let others = 0;
    for (let plane = 1; plane < planes; plane++) others |= words[at + plane];
    const above = likeAbove(words, at, planes);
    const beside = likeRight(words, at, planes);
    const squares = above & beside & (beside >> 1);
    total += LINK * (countBits(above) + countBits(beside)) + SQUARE * countBits(squares);
    total += LONE * countBits(others & ~(above | (above << 1) | beside | fromLeft));
    totals[x] = total;
    fromLeft = beside;
  }
  return total;
}
