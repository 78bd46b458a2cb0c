// The last passes of labelling: number the trees, then give out sizes and labels from the plane alone.
import { quarterMask } from "../bits";
import { FOREGROUND, planeRowBytes, slot, WORD_BYTES } from "./runs";

/** Replaces the parents of runs `first..last` with labels, and returns the number of regions so far. */
export function numberRuns(parents: usize, first: u32, last: u32, regions: u32): u32 {
  for (let run = slot(parents, first), end = slot(parents, last); run <= end; run += 4) {
    // A parent comes before its child, so it already holds its label.
    const parent = load<usize>(run);
    regions += u32(parent === run);
    store<u32>(run, regions);
    store<u32>(run, load<u32>(parent));
  }
  return regions;
}

/** Whether the `count` labels from `first` on are all the same. It looks at no more than 17. */
function isOneRegion(first: usize, count: u32): bool {
  const label = v128.load32_splat(first);
  const front = i16x8.narrow_i32x4_s(i32x4.eq(v128.load(first, 4), label), i32x4.eq(v128.load(first, 20), label));
  const back = i16x8.narrow_i32x4_s(i32x4.eq(v128.load(first, 36), label), i32x4.eq(v128.load(first, 52), label));
  return <u32>ctz(~i8x16.bitmask(i8x16.narrow_i16x8_s(front, back))) + 1 >= count;
}

function addTo(size: usize, cells: u64): void {
  store<u32>(size, load<u32>(size) + <u32>cells);
}

/** Adds each run of a word to its region's size. `label` points at the label of the first. */
function sumMixed(firsts: u64, lasts: u64, label: usize, sizes: usize): void {
  for (; firsts !== 0; firsts &= firsts - 1, lasts &= lasts - 1, label += 4) {
    addTo(slot(sizes, load<u32>(label)), ctz(lasts) - ctz(firsts) + 1);
  }
}

/**
 * Fills 4 KiB with a swizzle for each four bits of foreground and four of starts. It spreads consecutive labels over
 * four cells, and clears the background.
 *
 *     starts       1 0 1 0
 *     foreground   1 1 1 0
 *     labels       a b c d  →  a a b 0
 */
export function buildSwizzles(table: usize): void {
  const allForeground = table + 15 * 256;
  for (let starts: u32 = 0; starts < 16; starts++) {
    for (let lane: u32 = 0; lane < 4; lane++) {
      const startsSinceFirstLane = popcnt(starts & ((2 << lane) - 2));
      store<u32>(allForeground + starts * 16 + lane * 4, 0x03020100 + startsSinceFirstLane * 0x04040404);
    }
  }
  for (let foreground: u32 = 0; foreground < 15; foreground++) {
    const cleared = i32x4.eq(v128.and(i32x4.splat(foreground), i32x4(1, 2, 4, 8)), i32x4.splat(0));
    for (let at: usize = 0; at < 256; at += 16) {
      v128.store(table + foreground * 256 + at, v128.or(v128.load(allForeground + at), cleared));
    }
  }
}

/** The labels of cells `first` to `first + 3` of 16, given their `swizzle`. `latest` points at the last label before all 16. */
function labelLanes(latest: usize, starts: u32, first: u32, swizzle: usize): v128 {
  return i8x16.swizzle(v128.load(latest + popcnt(starts << (31 - first)) * 4), v128.load(swizzle));
}

/** Writes 64 cells of several regions. `latest` points at the last label before them. */
function writeMixed(to: usize, starts: u64, foreground: u64, latest: usize, table: usize): void {
  for (const end = to + 256; to < end; to += 64, starts >>= 16, foreground >>= 16) {
    const bits = <u32>starts;
    // A byte for every four cells: which swizzle they need.
    const even = (bits & 0x0f0f) | ((<u32>foreground & 0x0f0f) << 4);
    const odd = ((bits >> 4) & 0x0f0f) | (<u32>foreground & 0xf0f0);
    v128.store(to, inline.always(labelLanes(latest, bits, 0, table + (even & 255) * 16)));
    v128.store(to, inline.always(labelLanes(latest, bits, 4, table + (odd & 255) * 16)), 16);
    v128.store(to, inline.always(labelLanes(latest, bits, 8, table + (even >> 8) * 16)), 32);
    v128.store(to, inline.always(labelLanes(latest, bits, 12, table + (odd >> 8) * 16)), 48);
    latest += popcnt(bits << 16) * 4;
  }
}

/** Writes 16 cells: `label` where their lane of `mask` is set. */
function writeMasked(to: usize, mask: v128, label: v128): void {
  const front = i8x16.shuffle(mask, mask, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
  const back = i8x16.shuffle(mask, mask, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15);
  v128.store(to, v128.and(label, i16x8.shuffle(front, front, 0, 0, 1, 1, 2, 2, 3, 3)));
  v128.store(to, v128.and(label, i16x8.shuffle(front, front, 4, 4, 5, 5, 6, 6, 7, 7)), 16);
  v128.store(to, v128.and(label, i16x8.shuffle(back, back, 0, 0, 1, 1, 2, 2, 3, 3)), 32);
  v128.store(to, v128.and(label, i16x8.shuffle(back, back, 4, 4, 5, 5, 6, 6, 7, 7)), 48);
}

/** Writes 64 cells of one region, whose foreground is the low half of `word`. */
function writeOne(to: usize, word: v128, label: v128): void {
  inline.always(writeMasked(to, inline.always(quarterMask(word, 0)), label));
  inline.always(writeMasked(to + 64, inline.always(quarterMask(word, 1)), label));
  inline.always(writeMasked(to + 128, inline.always(quarterMask(word, 2)), label));
  inline.always(writeMasked(to + 192, inline.always(quarterMask(word, 3)), label));
}

/**
 * Adds `rows` × `cols` cells to their regions' `sizes`, and all of them that are foreground to the first entry. Unless
 * `target` is 0, it writes their labels there, and up to 63 beyond. `run` is the last run before them, and the last
 * among them is returned.
 */
export function writeLabels(
  plane: usize,
  rows: usize,
  cols: usize,
  labels: usize,
  run: u32,
  sizes: usize,
  table: usize,
  target: usize,
): u32 {
  let cells: u64 = 0;
  for (let row: usize = 0; row < rows; row++) {
    let to = target + row * cols * 4;
    for (const end = plane + planeRowBytes(cols); plane < end; plane += WORD_BYTES, to += 256) {
      const starts = load<u64>(plane);
      const foreground = load<u64>(plane, FOREGROUND);
      // A run that goes on from the word before is the first here.
      const firsts = starts | (foreground & 1);
      const first = slot(labels, run + 1 - <u32>(firsts ^ starts));
      if (inline.always(isOneRegion(first, <u32>popcnt(firsts)))) {
        // A word with no run has no label, so it adds its 0 to the first entry.
        addTo(slot(sizes, select<u32>(load<u32>(first), 0, firsts !== 0)), popcnt(foreground));
        if (target !== 0) inline.always(writeOne(to, v128.load64_zero(plane, FOREGROUND), v128.load32_splat(first)));
      } else {
        inline.always(sumMixed(firsts, foreground & ~((foreground & ~starts) >> 1), first, sizes));
        if (target !== 0) inline.always(writeMixed(to, starts, foreground, slot(labels, run), table));
      }
      cells += popcnt(foreground);
      run += <u32>popcnt(starts);
    }
  }
  addTo(sizes, cells);
  return run;
}
