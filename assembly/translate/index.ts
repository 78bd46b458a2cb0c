import { translate } from "./lookup";

const REFUSED: i8 = -128;
const LINE_FEED: u8 = 10;

/** Copies a translated row, and tells whether the table accepted all of it. */
function moveRow(source: usize, target: usize, cols: usize): bool {
  const refused = i8x16.splat(REFUSED);
  let least = i8x16.splat(0);
  let i: usize = 0;
  for (; i + 16 <= cols; i += 16) {
    const lanes = v128.load(source + i);
    least = i8x16.min_s(least, lanes);
    v128.store(target + i, lanes);
  }
  const tail = v128.load(source + i);
  v128.store(target + i, tail);
  const refusedInTail = i8x16.bitmask(i8x16.eq(tail, refused)) & ((1 << i32(cols - i)) - 1);
  return (refusedInTail | i8x16.bitmask(i8x16.eq(least, refused))) === 0;
}

/**
 * Reads rows of `cols` characters, each followed by the `endingLength` (0 to 2) bytes in `ending`.
 * Returns how many rows came before the first that does not fit.
 */
export function decodeRows(
  text: usize,
  spare: usize,
  cells: usize,
  rows: usize,
  cols: usize,
  ending: u32,
  endingLength: u32,
  table: usize,
): usize {
  const stride = cols + endingLength;
  const endingBits = ((<u32>1) << (endingLength * 8)) - 1;
  translate(text, spare, rows * stride, table);
  for (let row: usize = 0; row < rows; row++) {
    if ((load<u32>(text + row * stride + cols) & endingBits) !== ending) return row;
    if (!inline.always(moveRow(spare + row * stride, cells + row * cols, cols))) return row;
  }
  return rows;
}

/** Writes rows, each followed by a line feed. Returns how many came before the first with a refused cell. */
export function encodeRows(cells: usize, spare: usize, text: usize, rows: usize, cols: usize, table: usize): usize {
  translate(cells, spare, rows * cols, table);
  for (let row: usize = 0; row < rows; row++) {
    const line = text + row * (cols + 1);
    if (!inline.always(moveRow(spare + row * cols, line, cols))) return row;
    store<u8>(line + cols, LINE_FEED);
  }
  return rows;
}
