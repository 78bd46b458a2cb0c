// How promising a position looks. The plan is to save one colour, of rank 0, and clear the others: then its blocks
// fall together by themselves, as one group. The weights were tuned on random 15×15 boards of five colours.

import { countBits, type Layout, likeRight } from "./position";

/** What one more block in the saved group is worth, in the units of the weights below. */
export const SAVED_BLOCK = 100;
/** How much of the saved colour's points to count on. */
export const HOPE = 0.7;

enum Weight {
  /** Two like neighbours join two groups, unless they only close a square. */
  Link = 17,
  Square = -8,
  /** A block that is to be cleared, and has no like neighbour. */
  Lone = -30,
}

/** How easily the columns from `first` to `last` will clear. `totals` gets the sum so far at each. */
export function easeOf(words: Int32Array, { planes }: Layout, first: number, last: number, totals: Int32Array): number {
  let total = 0;
  let fromLeft = likeRight(words, (first - 1) * planes, planes);
  for (let x = first, at = first * planes; x <= last; x++, at += planes) {
    // `likeAbove` and `likeRight` in one pass, since this is where a search spends its time.
    let others = 0;
    let unlikeAbove = 0;
    let unlikeRight = 0;
    for (let plane = at + 1; plane < at + planes; plane++) {
      const word = words[plane];
      others |= word;
      unlikeAbove |= word ^ (word >> 1);
      unlikeRight |= word ^ words[plane + planes];
    }
    const above = (words[at] >> 1) & ~unlikeAbove;
    const beside = words[at] & words[at + planes] & ~unlikeRight;
    const squares = above & beside & (beside >> 1);
    total += Weight.Link * (countBits(above) + countBits(beside)) + Weight.Square * countBits(squares);
    total += Weight.Lone * countBits(others & ~(above | (above << 1) | beside | fromLeft));
    totals[x] = total;
    fromLeft = beside;
  }
  return total;
}
