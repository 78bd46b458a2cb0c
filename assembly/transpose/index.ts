function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Each half holds four columns of four rows: of the upper rows, and of the lower. */
function storeColumns(upper: v128, lower: v128, at: usize, stride: usize): void {
  const front = v128.shuffle<i32>(upper, lower, 0, 4, 1, 5);
  const back = v128.shuffle<i32>(upper, lower, 2, 6, 3, 7);
  v128.store64_lane(at, front, 0);
  v128.store64_lane(at + stride, front, 1);
  v128.store64_lane(at + 2 * stride, back, 0);
  v128.store64_lane(at + 3 * stride, back, 1);
}

/** Each vector holds eight columns of two rows. */
function storePairs(ab: v128, cd: v128, ef: v128, gh: v128, at: usize, stride: usize): void {
  const upper = v128.shuffle<i16>(ab, cd, 0, 8, 1, 9, 2, 10, 3, 11);
  inline.always(storeColumns(upper, v128.shuffle<i16>(ef, gh, 0, 8, 1, 9, 2, 10, 3, 11), at, stride));
  const later = v128.shuffle<i16>(ab, cd, 4, 12, 5, 13, 6, 14, 7, 15);
  inline.always(storeColumns(later, v128.shuffle<i16>(ef, gh, 4, 12, 5, 13, 6, 14, 7, 15), at + 4 * stride, stride));
}

/**
 * Turns blocks of 8 rows by 16 columns. The last block of a column spills into the start of the next, so blocks go
 * from the bottom up, and the right cells are written last.
 */
export function transposeTile(source: usize, target: usize, rows: usize, cols: usize): void {
  for (let col: usize = 0; col < cols; col += 16) {
    for (let row = (rows + 7) & ~7; row > 0; ) {
      row -= 8;
      const at = source + row * cols + col;
      const a = v128.load(at);
      const b = v128.load(at + cols);
      const c = v128.load(at + 2 * cols);
      const d = v128.load(at + 3 * cols);
      const e = v128.load(at + 4 * cols);
      const f = v128.load(at + 5 * cols);
      const g = v128.load(at + 6 * cols);
      const h = v128.load(at + 7 * cols);
      const to = target + col * rows + row;
      inline.always(storePairs(lowBytes(a, b), lowBytes(c, d), lowBytes(e, f), lowBytes(g, h), to, rows));
      inline.always(
        storePairs(highBytes(a, b), highBytes(c, d), highBytes(e, f), highBytes(g, h), to + 8 * rows, rows),
      );
    }
  }
}
