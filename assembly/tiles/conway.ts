import { FIRST_COLUMN, INNER_COLUMN, LAST_COLUMN, sweepColumn } from "../conway";

/** Few enough that a block's rows, read and written, stay in the L1 cache from one column to the next. */
const BLOCK_ROWS = 48;

/** Steps `rows` rows under B3/S23, and one more if that is odd. */
export function sweepConway(source: usize, target: usize, rows: i32, rowBytes: usize): void {
  const last = rowBytes - 16;
  for (; rows > 0; rows -= BLOCK_ROWS) {
    const length = <usize>min(rows, BLOCK_ROWS) * rowBytes;
    const end = source + length - 1;
    inline.always(sweepColumn(source - 1, target, end, rowBytes, FIRST_COLUMN));
    for (let byte: usize = 16; byte < last; byte += 16) {
      inline.always(sweepColumn(source - 1 + byte, target + byte, end, rowBytes, INNER_COLUMN));
    }
    inline.always(sweepColumn(source - 1 + last, target + last, end, rowBytes, LAST_COLUMN));
    source += length;
    target += length;
  }
}
