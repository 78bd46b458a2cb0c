// The groups of a board up to 16 cells wide. A row is 16 bits, so a vector holds the eight rows from a group's first.

const EMPTY: i8 = -1;
/** Room for 64 rows, and a vector past them. */
const PLANE_BYTES: usize = 160;

/** Adds the neighbours that are linked to the group. */
function grow(group: v128, across: v128, down: v128): v128 {
  const zero = i8x16.splat(0);
  const right = i16x8.shl(v128.and(group, across), 1);
  const left = v128.and(i16x8.shr_u(group, 1), across);
  const below = v128.shuffle<i16>(zero, v128.and(group, down), 7, 8, 9, 10, 11, 12, 13, 14);
  const above = v128.and(v128.shuffle<i16>(group, zero, 1, 2, 3, 4, 5, 6, 7, 8), down);
  return v128.or(v128.or(group, v128.or(right, left)), v128.or(below, above));
}

/** Writes, for each row, the blocks that are like the next one across and down, and those that are like any. */
function findLinks(cells: usize, rows: usize, cols: usize, work: usize): void {
  const inside = (1 << (<i32>cols)) - 1;
  let fromAbove = 0;
  for (let row: usize = 0; row < rows + 8; row++, cells += cols) {
    const lanes = v128.load(cells);
    const blocks = row < rows ? inside & ~i8x16.bitmask(i8x16.eq(lanes, i8x16.splat(EMPTY))) : 0;
    const across = blocks & (inside >> 1) & i8x16.bitmask(i8x16.eq(lanes, v128.load(cells, 1)));
    const down = row + 1 < rows ? blocks & i8x16.bitmask(i8x16.eq(lanes, v128.load(cells + cols))) : 0;
    store<u16>(work + 2 * row, across);
    store<u16>(work + 2 * row, down, PLANE_BYTES);
    store<u16>(work + 2 * row, across | (across << 1) | down | fromAbove, 2 * PLANE_BYTES);
    fromAbove = down;
  }
}

/** Lists each group as four bytes: row, column, size and colour. Returns how many, or −1 if one is over eight rows tall. */
export function listGroups(cells: usize, rows: usize, cols: usize, work: usize, list: usize): i32 {
  inline.always(findLinks(cells, rows, cols, work));
  const zero = i8x16.splat(0);
  let count = 0;
  let waiting = v128.load(work, 2 * PLANE_BYTES);
  for (let row: usize = 0; row < rows; row++, work += 2) {
    const across = v128.load(work);
    const down = v128.load(work, PLANE_BYTES);
    for (let first = <i32>i16x8.extract_lane_u(waiting, 0); first !== 0; first = i16x8.extract_lane_u(waiting, 0)) {
      let group = i32x4.replace_lane(zero, 0, first & -first);
      // Three steps settle most groups, so the loop is seldom guessed wrong.
      for (let old = zero; v128.any_true(v128.xor(old, group)); group = inline.always(grow(old, across, down))) {
        old = inline.always(
          grow(inline.always(grow(inline.always(grow(group, across, down)), across, down)), across, down),
        );
      }
      if (i16x8.extract_lane_u(v128.and(group, down), 7) !== 0) return -1;
      waiting = v128.andnot(waiting, group);
      const col = ctz(first);
      const size = <i32>(popcnt(i64x2.extract_lane(group, 0)) + popcnt(i64x2.extract_lane(group, 1)));
      const color = <i32>load<u8>(cells + row * cols + <usize>col);
      store<i32>(list + 4 * <usize>count, <i32>row | (col << 8) | (size << 16) | (color << 24));
      count++;
    }
    waiting = v128.shuffle<i16>(waiting, v128.load16_splat(work, 2 * PLANE_BYTES + 16), 1, 2, 3, 4, 5, 6, 7, 8);
  }
  return count;
}
