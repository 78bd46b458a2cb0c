// Instead of labels: each region's size, box and centre, from the plane alone.
import { FOREGROUND, slot, WORD_BYTES } from "./runs";

/** One region, all zeros at first. */
@unmanaged
class Totals {
  size: u32;
  first: u32;
  /** With its bits flipped, so that it too can start at 0 and only grow. */
  left: u32;
  right: u32;
  bottom: u32;
  /** As floats, once `finishTotals` has run. Until then, the sum of the rows and twice that of the columns. */
  rowSum: u64;
  colSum: u64;
}

/**
 * Adds the runs in `words` words of the plane, from word `first` of all, to their regions' totals.
 * `run` is the last run before them, and the last among them is returned.
 */
export function sumTotals(
  plane: usize,
  first: u32,
  words: u32,
  cols: u32,
  labels: usize,
  run: u32,
  totals: usize,
): u32 {
  const wordsPerRow = (cols + 63) / 64;
  let row = first / wordsPerRow;
  let col = (first % wordsPerRow) * 64;
  plane += <usize>first * WORD_BYTES;
  for (const end = plane + <usize>words * WORD_BYTES; plane < end; plane += WORD_BYTES) {
    const starts = load<u64>(plane);
    const foreground = load<u64>(plane, FOREGROUND);
    let firsts = starts | (foreground & 1);
    let lasts = foreground & ~((foreground & ~starts) >> 1);
    // A run that goes on from the word before is counted again here.
    run -= <u32>(firsts ^ starts);
    for (; firsts !== 0; firsts &= firsts - 1, lasts &= lasts - 1) {
      const region = changetype<Totals>(totals + <usize>load<u32>(slot(labels, ++run)) * offsetof<Totals>());
      const left = col + <u32>ctz(firsts);
      const right = col + <u32>ctz(lasts);
      const length = right - left + 1;
      region.first = select<u32>(row * cols + left, region.first, region.size === 0);
      region.size += length;
      region.left = max(region.left, ~left);
      region.right = max(region.right, right);
      region.bottom = row;
      region.rowSum += <u64>row * length;
      region.colSum += <u64>(left + right) * length;
    }
    col += 64;
    if (col < cols) continue;
    col = 0;
    row++;
  }
  return run;
}

/** Turns the sums of `count` regions into means. */
export function finishTotals(totals: usize, count: u32): void {
  for (const end = totals + <usize>count * offsetof<Totals>(); totals < end; totals += offsetof<Totals>()) {
    const region = changetype<Totals>(totals);
    region.left = ~region.left;
    region.rowSum = reinterpret<u64>(<f64>(<i64>region.rowSum) / <f64>region.size);
    region.colSum = reinterpret<u64>(<f64>(<i64>(region.colSum >> 1)) / <f64>region.size);
  }
}
