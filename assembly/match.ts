import { gather } from "./bits";

// A match is 256 bits, laid out as src/operations/match.ts describes, at the start of scratch memory.
export const MATCH: usize = 0;

/** All ones for each cell in the match, whose two halves are `low` and `high`. A swizzle gives 0 past its 16 lanes. */
export function matchLanes(cells: v128, low: v128, high: v128): v128 {
  // The top bit and the low four.
  const place = v128.and(cells, i8x16.splat(-128 | 15));
  const row = v128.or(i8x16.swizzle(low, place), i8x16.swizzle(high, v128.xor(place, i8x16.splat(-128))));
  const bit = i8x16.swizzle(
    i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0),
    v128.and(i16x8.shr_u(cells, 4), i8x16.splat(7)),
  );
  return i8x16.eq(v128.and(row, bit), bit);
}

/** Which of the 64 cells at `at` are in the match. */
export function bitsInMatch(at: usize): u64 {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  return inline.always(
    gather(
      inline.always(matchLanes(v128.load(at), low, high)),
      inline.always(matchLanes(v128.load(at, 16), low, high)),
      inline.always(matchLanes(v128.load(at, 32), low, high)),
      inline.always(matchLanes(v128.load(at, 48), low, high)),
    ),
  );
}

/** In place: the cells in the match become `hit`, and the others keep just their `keptBits`. */
export function applyMatch(cells: usize, length: usize, hit: i32, keptBits: i32): void {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  const hits = i8x16.splat(<i8>hit);
  const kept = i8x16.splat(<i8>keptBits);
  for (let at = cells; at < cells + length; at += 16) {
    const lanes = v128.load(at);
    v128.store(at, v128.bitselect(hits, v128.and(lanes, kept), inline.always(matchLanes(lanes, low, high))));
  }
}
