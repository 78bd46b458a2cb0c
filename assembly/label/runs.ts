// Labelling works on runs: stretches of equal cells in a row, numbered from 1 in row-major order.
// For every 64 cells of a row, the plane holds two words: where runs start, and which cells are not background.

export const WORD_BYTES: usize = 16;
export const FOREGROUND: usize = 8;

export function planeRowBytes(cols: usize): usize {
  return ((cols + 63) / 64) * WORD_BYTES;
}

/** Where a run's parent in the union-find forest is kept, and later its label. The forest names a run by this address. */
export function slot(parents: usize, run: u32): usize {
  return parents + <usize>run * 4;
}

/** Adds two runs to a list of pairs that ends at `end`, unless they have one parent. Returns the new end. */
export function addPair(end: usize, a: usize, b: usize): usize {
  store<usize>(end, a);
  store<usize>(end, b, 4);
  return end + usize(load<usize>(a) !== load<usize>(b)) * 8;
}

/**
 * Joins the trees of each pair, by Rem's algorithm with splicing; a root is always its tree's earliest run. Every pair
 * takes one step a round, and stays listed if it needs another, so no branch depends on the board.
 */
export function unitePairs(pairs: usize, end: usize): void {
  while (end > pairs) {
    let kept = pairs;
    for (let at = pairs; at < end; at += 8) {
      const a = load<usize>(at);
      const b = load<usize>(at, 4);
      const parentA = load<usize>(a);
      const parentB = load<usize>(b);
      const moved = select<usize>(a, b, parentA > parentB);
      const earlier = min(parentA, parentB);
      const later = parentA ^ parentB ^ earlier;
      store<usize>(moved, earlier);
      store<usize>(kept, later);
      store<usize>(kept, earlier, 4);
      kept += (usize(later !== earlier) & usize(later !== moved)) * 8;
    }
    end = kept;
  }
}
