import { lowBits } from "../bits";
import { MATCH, matchLanes } from "../match";

/** A lane counts to 255 at most, so it is emptied after this many cells. */
const BATCH: usize = 255 * 16;

export function countMatches(cells: usize, length: usize): u32 {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  const end = cells + (length & ~15);
  let totals = i32x4.splat(0);
  while (cells < end) {
    let counts = i8x16.splat(0);
    for (const stop = min(cells + BATCH, end); cells < stop; cells += 16) {
      counts = i8x16.sub(counts, inline.always(matchLanes(v128.load(cells), low, high)));
    }
    totals = i32x4.add(totals, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts)));
  }
  const rest = i8x16.bitmask(inline.always(matchLanes(v128.load(end), low, high))) & <i32>lowBits(length & 15);
  const front = i32x4.extract_lane(totals, 0) + i32x4.extract_lane(totals, 1);
  return front + i32x4.extract_lane(totals, 2) + i32x4.extract_lane(totals, 3) + popcnt(rest);
}

function addToMatch(start: usize, end: usize): void {
  for (let at = start; at < end; at++) {
    const cell = <u32>load<u8>(at);
    const byte = MATCH + (cell & 15) + ((cell >> 7) << 4);
    store<u8>(byte, <u32>load<u8>(byte) | (1 << ((cell >> 4) & 7)));
  }
}

/** Passes over cells that are in the match and less than 16 above the least of the first few. One swizzle tells. */
function skipNearValues(at: usize, end: usize): usize {
  let least = 127;
  for (let i: usize = 0; i < 64; i++) least = min(least, <i32>load<i8>(at + i));
  const base = i8x16.splat(<i8>least);
  const near = i8x16.add(base, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  const known = inline.always(matchLanes(near, v128.load(MATCH), v128.load(MATCH, 16)));
  for (; at + 64 <= end; at += 64) {
    const a = i8x16.swizzle(known, i8x16.sub(v128.load(at), base));
    const b = i8x16.swizzle(known, i8x16.sub(v128.load(at, 16), base));
    const c = i8x16.swizzle(known, i8x16.sub(v128.load(at, 32), base));
    const d = i8x16.swizzle(known, i8x16.sub(v128.load(at, 48), base));
    if (i8x16.bitmask(v128.and(v128.and(a, b), v128.and(c, d))) !== 0xffff) break;
  }
  return at;
}

/** Adds every value that occurs to the match. At most 256 times is there anything new. */
export function addValues(cells: usize, length: usize): void {
  const end = cells + (length & ~31);
  let low = v128.load(MATCH);
  let high = v128.load(MATCH, 16);
  for (let at = skipNearValues(cells, end); at < end; at += 32) {
    const front = inline.always(matchLanes(v128.load(at), low, high));
    if (i8x16.all_true(v128.and(front, inline.always(matchLanes(v128.load(at, 16), low, high))))) continue;
    inline.always(addToMatch(at, at + 32));
    low = v128.load(MATCH);
    high = v128.load(MATCH, 16);
  }
  inline.always(addToMatch(end, cells + length));
}

export { translate as translateCells } from "../translate/lookup";

export { encodePairs } from "./pairs";
