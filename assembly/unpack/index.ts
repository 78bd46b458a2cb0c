/** Where the lanes' bytes and lowest bits are worked out. */
const SPREAD: usize = 0;
const BITS: usize = 16;

function unpackAll(packed: usize, stride: usize, depth: usize, cells: usize, rows: usize, cols: usize): void {
  const spread = v128.load(SPREAD);
  const lowest = v128.load(BITS);
  const one = i8x16.splat(1);
  for (let row: usize = 0; row < rows; row++) {
    let from = packed + row * stride;
    // What runs past a row's end is overwritten by the next row.
    for (let to = cells + row * cols, end = to + cols; to < end; to += 16, from += 2 * depth) {
      const bytes = i8x16.swizzle(v128.load(from), spread);
      let lanes = i8x16.min_u(v128.and(bytes, lowest), one);
      for (let bit = 1; bit < <i32>depth; bit++) {
        lanes = v128.or(lanes, i16x8.shl(i8x16.min_u(v128.and(bytes, i16x8.shl(lowest, bit)), one), bit));
      }
      v128.store(to, lanes);
    }
  }
}

/** Each lane takes its sample's byte, and tests that sample's bits in it. */
export function unpackBits(packed: usize, stride: usize, depth: usize, cells: usize, rows: usize, cols: usize): void {
  for (let lane: usize = 0; lane < 16; lane++) {
    store<u8>(SPREAD + lane, (lane * depth) >> 3);
    store<u8>(BITS + lane, (<usize>256 >> depth) >> ((lane * depth) & 7));
  }
  if (depth === 1) inline.always(unpackAll(packed, stride, 1, cells, rows, cols));
  else inline.always(unpackAll(packed, stride, depth, cells, rows, cols));
}
