import { MATCH, matchLanes } from "../match";
import { FAR } from "./rows";

function stepped(before: v128, matches: v128): v128 {
  return v128.andnot(i16x8.min_u(i16x8.add(before, i16x8.splat(1)), i16x8.splat(FAR)), matches);
}

/**
 * Goes up some rows of cells from the last, and writes each cell's steps down to a match, as 16 bits. The row of steps
 * below the last must be there. Rows of steps lie `stride` bytes apart.
 */
export function sweepRows(cells: usize, rows: usize, cols: usize, steps: usize, stride: usize): void {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  while (rows-- > 0) {
    for (let col: usize = 0, at = steps + rows * stride; col < cols; col += 16, at += 32) {
      const matches = inline.always(matchLanes(v128.load(cells + rows * cols + col), low, high));
      v128.store(at, inline.always(stepped(v128.load(at + stride), i16x8.extend_low_i8x16_s(matches))));
      v128.store(at, inline.always(stepped(v128.load(at + stride, 16), i16x8.extend_high_i8x16_s(matches))), 16);
    }
  }
}
