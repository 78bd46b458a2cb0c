// Between bytes and bits: 64 cells become one word, with the leftmost cell in bit 0.

/** A word with its `count` lowest bits set, or all of them past 64. */
export function lowBits(count: usize): u64 {
  return count >= 64 ? ~(<u64>0) : ((<u64>1) << (<u64>count)) - 1;
}

export function gather(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  const high = <u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
  return <u64>low | ((<u64>high) << 32);
}

/** Which of the 64 cells at `at` equal `value`, given in every lane. */
export function bitsEqualTo(at: usize, value: v128): u64 {
  return inline.always(
    gather(
      i8x16.eq(v128.load(at), value),
      i8x16.eq(v128.load(at, 16), value),
      i8x16.eq(v128.load(at, 32), value),
      i8x16.eq(v128.load(at, 48), value),
    ),
  );
}

/** Which of the 64 cells at `a` equal their counterparts at `b`. */
export function bitsAlike(a: usize, b: usize): u64 {
  return inline.always(
    gather(
      i8x16.eq(v128.load(a), v128.load(b)),
      i8x16.eq(v128.load(a, 16), v128.load(b, 16)),
      i8x16.eq(v128.load(a, 32), v128.load(b, 32)),
      i8x16.eq(v128.load(a, 48), v128.load(b, 48)),
    ),
  );
}

/**
 * Widens one `quarter` of the word in the low half of `word` to 16 lanes of all ones or all zeros.
 *
 *     bytes   lo lo lo lo lo lo lo lo  hi hi hi hi hi hi hi hi
 *     probes  01 02 04 08 10 20 40 80  01 02 04 08 10 20 40 80
 */
export function quarterMask(word: v128, quarter: i32): v128 {
  // Each of these shuffles doubles its lanes in one instruction, and the four quarters share the first three.
  const twos = i8x16.shuffle(word, word, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
  const fours =
    quarter < 2 ? i16x8.shuffle(twos, twos, 0, 0, 1, 1, 2, 2, 3, 3) : i16x8.shuffle(twos, twos, 4, 4, 5, 5, 6, 6, 7, 7);
  const bytes = quarter % 2 === 0 ? i32x4.shuffle(fours, fours, 0, 0, 1, 1) : i32x4.shuffle(fours, fours, 2, 2, 3, 3);
  const probes = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return i8x16.eq(v128.and(bytes, probes), probes);
}

/** The same for the 16 bits at `at`. */
export function laneMask(at: usize): v128 {
  return inline.always(quarterMask(v128.load32_zero(at), 0));
}

/** The bytes of two vectors in turn: their first halves, and their second. */
export function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

export function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
