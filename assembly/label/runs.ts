// Labelling works on runs: stretches of equal cells in a row, numbered from 1 in row-major order.
// For every 64 cells of a row, the plane holds two words: where runs start, and which cells are not background.

export const WORD_BYTES: usize = 16;
export const FOREGROUND: usize = 8;

export function planeRowBytes(cols: usize): usize {
  return ((cols + 63) / 64) * WORD_BYTES;
}

/** Where a run's parent in the union-find forest is kept, and later its label. */
export function slot(parents: usize, run: u32): usize {
  return parents + <usize>run * 4;
}

/** Joins two runs' trees (Rem's algorithm with splicing). The root is always the earliest run. */
export function unite(parents: usize, a: u32, b: u32): void {
  let parentA = load<u32>(slot(parents, a));
  let parentB = load<u32>(slot(parents, b));
  while (parentA !== parentB) {
    const later = select<u32>(a, b, parentA > parentB);
    const laterParent = max(parentA, parentB);
    b = a ^ b ^ later;
    parentB = min(parentA, parentB);
    store<u32>(slot(parents, later), parentB);
    if (later === laterParent) return;
    a = laterParent;
    parentA = load<u32>(slot(parents, a));
  }
}
