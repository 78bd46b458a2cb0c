// The seeded generator. It is counter-based: word i is a hash of i and a key, so SIMD lanes, chunks and
// runtimes all agree. Seeds are a promise to users: nothing here may change its output.
// The shifts and multipliers were found by TheIronBorn with Christopher Wellons's Hash Prospector.

export const STEP = 0x9e3779b9;
export const FIRST_MULTIPLIER = 0x21f0aaad;
export const SECOND_MULTIPLIER = 0x735a2d97;

/** How many words one key gives. */
export const WORDS_PER_KEY: number = 2 ** 32;

export interface Key {
  readonly offset: number;
  readonly salt: number;
}

function scramble(position: number, salt: number): number {
  let x = Math.imul(position ^ (position >>> 16), FIRST_MULTIPLIER) ^ salt;
  x = Math.imul(x ^ (x >>> 15), SECOND_MULTIPLIER);
  return (x ^ (x >>> 15)) >>> 0;
}

/** The key for the `block`th 2³² words of one of a seed's independent streams. */
export function keyOf(seed: number, stream: number, block: number): Key {
  const base = scramble((seed + STEP) | 0, stream);
  return { offset: scramble((base + STEP) | 0, block), salt: scramble((base + 2 * STEP) | 0, block) };
}

export function wordAt({ offset, salt }: Key, counter: number): number {
  return scramble((Math.imul(counter, STEP) + offset) | 0, salt);
}
