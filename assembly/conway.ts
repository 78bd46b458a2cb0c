// B3/S23, in fewer gates than the rule compiler finds. A sweep runs down a column of vectors, two rows a step, and
// keeps the sums of the rows just passed in registers.

/** A column is one of a tile's interleaved rows, or has a row of 32 cells in each lane. */
export const FIRST_COLUMN = 0;
export const INNER_COLUMN = 1;
export const LAST_COLUMN = 2;
export const LANES = 3;

// `at` and `source` point one byte before the cells, so that all three loads share an address.

/** Left of a row's first byte lies its last, one bit down. */
function leftOf(at: usize, rowBytes: usize, cells: v128, column: i32): v128 {
  if (column === LANES) return i32x4.add(cells, cells);
  if (column !== FIRST_COLUMN) return v128.load(at);
  const last = v128.load(at + rowBytes - 15);
  return i8x16.shuffle(i8x16.add(last, last), cells, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}

function rightOf(at: usize, rowBytes: usize, cells: v128, column: i32): v128 {
  if (column === LANES) return i32x4.shr_u(cells, 1);
  if (column !== LAST_COLUMN) return v128.load(at, 2);
  const first = i16x8.shr_u(v128.load(at - rowBytes, 17), 1);
  return i8x16.shuffle(cells, first, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

/**
 * B3/S23: the total must be 3, or 4 for a live cell. It adds an outer row's sum to that of the two inner rows, where
 * `pairMixed` means 1 or 2 modulo 4, as `mixed` does, and `pairHigh` 4 or more. A search found these gates, and the
 * tests try them on every input.
 */
function conway(alive: v128, odd: v128, mixed: v128, pairOdd: v128, pairMixed: v128, pairHigh: v128): v128 {
  const totalMixed = v128.xor(v128.xor(mixed, pairMixed), v128.and(odd, pairOdd));
  // That leaves totals of 0, 3, 4, 7 and 8.
  const crowded = v128.and(pairHigh, v128.or(odd, pairMixed));
  return v128.andnot(v128.or(alive, v128.xor(odd, pairOdd)), v128.or(totalMixed, crowded));
}

/**
 * Of four rows a, b, c and d, each step gives b and c. The sum of three cells side by side takes only four gates as
 * two bits: whether it is odd, and whether the cells are mixed.
 *
 *     sum     0  1  2  3
 *     odd     0  1  0  1
 *     mixed   0  1  1  0
 */
export function sweepColumn(source: usize, target: usize, end: usize, rowBytes: usize, column: i32): void {
  const a = v128.load(source - rowBytes, 1);
  let left = v128.xor(a, inline.always(leftOf(source - rowBytes, rowBytes, a, column)));
  let right = inline.always(rightOf(source - rowBytes, rowBytes, a, column));
  let oddA = v128.xor(left, right);
  let mixedA = v128.or(left, v128.xor(a, right));
  let b = v128.load(source, 1);
  left = v128.xor(b, inline.always(leftOf(source, rowBytes, b, column)));
  right = inline.always(rightOf(source, rowBytes, b, column));
  let oddB = v128.xor(left, right);
  let mixedB = v128.or(left, v128.xor(b, right));
  do {
    source += rowBytes;
    const c = v128.load(source, 1);
    left = v128.xor(c, inline.always(leftOf(source, rowBytes, c, column)));
    right = inline.always(rightOf(source, rowBytes, c, column));
    const oddC = v128.xor(left, right);
    const mixedC = v128.or(left, v128.xor(c, right));
    source += rowBytes;
    const d = v128.load(source, 1);
    left = v128.xor(d, inline.always(leftOf(source, rowBytes, d, column)));
    right = inline.always(rightOf(source, rowBytes, d, column));
    const oddD = v128.xor(left, right);
    const mixedD = v128.or(left, v128.xor(d, right));

    const pairOdd = v128.xor(oddB, oddC);
    const bothOdd = v128.and(oddB, oddC);
    const partial = v128.xor(mixedB, bothOdd);
    const pairMixed = v128.xor(mixedC, partial);
    const spoils = v128.xor(mixedC, v128.xor(mixedB, pairOdd));
    const pairHigh = v128.xor(bothOdd, v128.andnot(v128.xor(oddB, partial), spoils));
    v128.store(target, inline.always(conway(b, oddA, mixedA, pairOdd, pairMixed, pairHigh)));
    v128.store(target + rowBytes, inline.always(conway(c, oddD, mixedD, pairOdd, pairMixed, pairHigh)));
    target += 2 * rowBytes;
    oddA = oddC;
    mixedA = mixedC;
    b = d;
    oddB = oddD;
    mixedB = mixedD;
  } while (source < end);
}
