/** A table is blocks of a first value and the entries for the 16 from there. Any other value has the entry 0. */
export const PAIR_BLOCK_BYTES: usize = 17;

function lookUp(cells: v128, block: usize): v128 {
  return i8x16.swizzle(v128.load(block, 1), i8x16.sub(cells, v128.load8_splat(block)));
}

/**
 * Replaces each cell at `a` by its entry in one table, plus that of the cell at `b` in another. Tells whether none was 0.
 * The length is a multiple of 32.
 */
export function encodePairs(a: usize, b: usize, length: usize, first: usize, second: usize, end: usize): bool {
  let least = i8x16.splat(-1);
  for (const stop = a + length; a < stop; a += 32, b += 32) {
    const frontA = v128.load(a);
    const backA = v128.load(a, 16);
    let front = inline.always(lookUp(frontA, first));
    let back = inline.always(lookUp(backA, first));
    for (let block = first + PAIR_BLOCK_BYTES; block < second; block += PAIR_BLOCK_BYTES) {
      front = v128.or(front, inline.always(lookUp(frontA, block)));
      back = v128.or(back, inline.always(lookUp(backA, block)));
    }
    const frontB = v128.load(b);
    const backB = v128.load(b, 16);
    let otherFront = inline.always(lookUp(frontB, second));
    let otherBack = inline.always(lookUp(backB, second));
    for (let block = second + PAIR_BLOCK_BYTES; block < end; block += PAIR_BLOCK_BYTES) {
      otherFront = v128.or(otherFront, inline.always(lookUp(frontB, block)));
      otherBack = v128.or(otherBack, inline.always(lookUp(backB, block)));
    }
    least = i8x16.min_u(least, i8x16.min_u(i8x16.min_u(front, back), i8x16.min_u(otherFront, otherBack)));
    v128.store(a, i8x16.add(front, otherFront));
    v128.store(a, i8x16.add(back, otherBack), 16);
  }
  return i8x16.all_true(least);
}
