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
export function translate(source: usize, target: usize, length: usize, table: usize): void {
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
