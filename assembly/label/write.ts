// The last passes of labelling: number the trees, then give out sizes and labels from the plane alone.
import { FOREGROUND, planeRowBytes, slot, WORD_BYTES } from "./runs";

const MASKS: usize = 256;

/** Replaces the parents of runs `first..last` with labels, and returns the number of regions so far. */
export function numberRuns(parents: usize, first: u32, last: u32, regions: u32): u32 {
  for (let run = first; run <= last; run++) {
    // A parent comes before its child, so it already holds its label.
    const parent = load<u32>(slot(parents, run));
    regions += u32(parent === run);
    store<u32>(slot(parents, run), regions);
    store<u32>(slot(parents, run), load<u32>(slot(parents, parent)));
  }
  return regions;
}

/**
 * Adds the runs in `words` words of the plane to `sizes`, and all their cells to its first entry.
 * `run` is the last run before them, and the last among them is returned.
 */
export function sumSizes(plane: usize, words: usize, labels: usize, run: u32, sizes: usize): u32 {
  for (const end = plane + words * WORD_BYTES; plane < end; plane += WORD_BYTES) {
    const starts = load<u64>(plane);
    const foreground = load<u64>(plane, FOREGROUND);
    store<u32>(sizes, load<u32>(sizes) + <u32>popcnt(foreground));
    let firsts = starts | (foreground & 1);
    let lasts = foreground & ~((foreground & ~starts) >> 1);
    // A run that goes on from the word before is counted again here.
    run -= <u32>(firsts ^ starts);
    for (; firsts !== 0; firsts &= firsts - 1, lasts &= lasts - 1) {
      const size = slot(sizes, load<u32>(slot(labels, ++run)));
      store<u32>(size, load<u32>(size) + <u32>(ctz(lasts) - ctz(firsts)) + 1);
    }
  }
  return run;
}

/**
 * Fills 512 bytes with two tables of one vector for each four bits of the plane: the swizzle that spreads
 * consecutive labels over four cells, and the mask that clears the background.
 *
 *     starts   1 0 1 0
 *     labels   a b c d  →  a a b b
 */
export function buildLaneTables(tables: usize): void {
  for (let bits: u32 = 0; bits < 16; bits++) {
    for (let lane: u32 = 0; lane < 4; lane++) {
      const at = tables + bits * 16 + lane * 4;
      const startsSinceFirstLane = popcnt(bits & ((2 << lane) - 2));
      store<u32>(at, 0x03020100 + startsSinceFirstLane * 0x04040404);
      store<u32>(at, 0 - ((bits >> lane) & 1), MASKS);
    }
  }
}

/** The labels of the four cells in the low bits of `starts`. `latest` points at the last label before them. */
function labelLanes(latest: usize, starts: u64, foreground: u64, tables: usize): v128 {
  const labels = v128.load(latest + (<usize>starts & 1) * 4);
  const spread = i8x16.swizzle(labels, v128.load(tables + (<usize>starts & 15) * 16));
  return v128.and(spread, v128.load(tables + (<usize>foreground & 15) * 16, MASKS));
}

/** Writes the labels of `rows` × `cols` cells. `run` is the last run before them, and the last among them is returned. */
export function writeLabels(
  plane: usize,
  rows: usize,
  cols: usize,
  labels: usize,
  run: u32,
  tables: usize,
  target: usize,
): u32 {
  let latest = slot(labels, run);
  for (let row: usize = 0; row < rows; row++) {
    let to = target + row * cols * 4;
    for (const end = plane + planeRowBytes(cols); plane < end; plane += WORD_BYTES) {
      let starts = load<u64>(plane);
      let foreground = load<u64>(plane, FOREGROUND);
      for (const wordEnd = min(to + 256, target + (row + 1) * cols * 4); to < wordEnd; to += 32) {
        const middle = latest + popcnt(<usize>starts & 15) * 4;
        v128.store(to, inline.always(labelLanes(latest, starts, foreground, tables)));
        v128.store(to, inline.always(labelLanes(middle, starts >> 4, foreground >> 4, tables)), 16);
        latest += popcnt(<usize>starts & 255) * 4;
        starts >>= 8;
        foreground >>= 8;
      }
    }
  }
  return <u32>((latest - labels) / 4);
}
