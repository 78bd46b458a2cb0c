const REFUSED: i8 = -128;
const LINE_FEED: u8 = 10;

const TABLE_HEADER_BYTES: usize = 5;
const BLOCK_BYTES: usize = 17;

/**
 * Maps bytes through a packed table: a guess, and corrections to it.
 *
 *     first, last     the input is clamped to these; all entries beyond repeat the nearest end
 *     keptBits, base  the guess is (input & keptBits) ^ base: a constant, or the input itself
 *     block count
 *     blocks          a start, then the 16 corrections to XOR in for the inputs from there on
 *
 * A swizzle looks up one block, and gives 0 for any input outside it.
 */
function translate(source: usize, target: usize, length: usize, table: usize): void {
  const first = v128.load8_splat(table);
  const last = v128.load8_splat(table, 1);
  const keptBits = v128.load8_splat(table, 2);
  const base = v128.load8_splat(table, 3);
  const blocksEnd = table + TABLE_HEADER_BYTES + <usize>load<u8>(table, 4) * BLOCK_BYTES;
  for (let i: usize = 0; i < length; i += 64) {
    const a = i8x16.min_s(i8x16.max_s(v128.load(source + i), first), last);
    const b = i8x16.min_s(i8x16.max_s(v128.load(source + i, 16), first), last);
    const c = i8x16.min_s(i8x16.max_s(v128.load(source + i, 32), first), last);
    const d = i8x16.min_s(i8x16.max_s(v128.load(source + i, 48), first), last);
    let resultA = v128.xor(v128.and(a, keptBits), base);
    let resultB = v128.xor(v128.and(b, keptBits), base);
    let resultC = v128.xor(v128.and(c, keptBits), base);
    let resultD = v128.xor(v128.and(d, keptBits), base);
    for (let block = table + TABLE_HEADER_BYTES; block < blocksEnd; block += BLOCK_BYTES) {
      const start = v128.load8_splat(block);
      const corrections = v128.load(block, 1);
      resultA = v128.xor(resultA, i8x16.swizzle(corrections, i8x16.sub(a, start)));
      resultB = v128.xor(resultB, i8x16.swizzle(corrections, i8x16.sub(b, start)));
      resultC = v128.xor(resultC, i8x16.swizzle(corrections, i8x16.sub(c, start)));
      resultD = v128.xor(resultD, i8x16.swizzle(corrections, i8x16.sub(d, start)));
    }
    v128.store(target + i, resultA);
    v128.store(target + i, resultB, 16);
    v128.store(target + i, resultC, 32);
    v128.store(target + i, resultD, 48);
  }
}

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
