// The generator of src/operations/random/generator.ts, four counters at a time.
export const STEP: u32 = 0x9e3779b9;
const FIRST_MULTIPLIER: u32 = 0x21f0aaad;
const SECOND_MULTIPLIER: u32 = 0x735a2d97;

/** A counter's position is its product with STEP, plus the key's offset. */
export function positionsOf(counters: v128, offset: v128): v128 {
  return i32x4.add(i32x4.mul(counters, i32x4.splat(STEP)), offset);
}

export function words(positions: v128, salt: v128): v128 {
  let x = i32x4.mul(v128.xor(positions, i32x4.shr_u(positions, 16)), i32x4.splat(FIRST_MULTIPLIER));
  x = v128.xor(x, salt);
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 15)), i32x4.splat(SECOND_MULTIPLIER));
  return v128.xor(x, i32x4.shr_u(x, 15));
}

/** The same for one counter. */
export function wordAt(offset: u32, salt: u32, counter: u32): u32 {
  let x = offset + counter * STEP;
  x = ((x ^ (x >> 16)) * FIRST_MULTIPLIER) ^ salt;
  x = (x ^ (x >> 15)) * SECOND_MULTIPLIER;
  return x ^ (x >> 15);
}

/** As in src/rules/chance.ts. The key's offset is the low half, and its salt the high one. */
export function drawKey(seed: u32, generation: u64, draw: u32): u64 {
  const base = wordAt(seed, 1 + draw + 2048 * <u32>(generation >> 32), 1);
  return <u64>wordAt(base, <u32>generation, 1) | ((<u64>wordAt(base, <u32>generation, 2)) << 32);
}
