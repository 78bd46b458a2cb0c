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

/** Adds every value that occurs to the match. At most 256 times is there anything new. */
export function addValues(cells: usize, length: usize): void {
  const end = cells + (length & ~31);
  let low = v128.load(MATCH);
  let high = v128.load(MATCH, 16);
  for (let at = cells; at < end; at += 32) {
    const front = inline.always(matchLanes(v128.load(at), low, high));
    if (i8x16.all_true(v128.and(front, inline.always(matchLanes(v128.load(at, 16), low, high))))) continue;
    inline.always(addToMatch(at, at + 32));
    low = v128.load(MATCH);
    high = v128.load(MATCH, 16);
  }
  inline.always(addToMatch(end, cells + length));
}

export { translate as translateCells } from "../translate/table";
