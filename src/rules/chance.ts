// The answers that a cell's place and generation give. Draws are a promise to users: nothing here may change them.
import { type Key, keyOf, WORDS_PER_KEY, wordAt } from "../operations/random/generator";
import type { PlaceVariable } from "./rule";

/** Stream 0 is `randomBoard`'s. Each 2³² generations then take this many. */
export const STREAMS = 2048;

/** The key for every cell's `draw`th draw in a generation. */
export function drawKey(seed: number, generation: number, draw: number): Key {
  return keyOf(seed, 1 + draw + STREAMS * Math.floor(generation / WORDS_PER_KEY), generation % WORDS_PER_KEY);
}

/**
 * Whether a cell's draw, a number of 32 bits, is less than `below`. Each word holds one bit of the draws of 32 cells
 * side by side, so they are compared together, from the top bit down, and the lower bits are seldom needed.
 */
function isDrawnBelow(key: Key, row: number, col: number, below: number): boolean {
  const rowKey = { offset: wordAt(key, row), salt: wordAt({ offset: key.salt, salt: key.offset }, row) };
  for (let level = 0; level < 32; level++) {
    const drawn = (wordAt(rowKey, (col & ~31) + level) >>> (col & 31)) & 1;
    const limit = (below >>> (31 - level)) & 1;
    if (drawn !== limit) return drawn < limit;
  }
  return false;
}

export function answerAt(variable: PlaceVariable, seed: number, generation: number, row: number, col: number): boolean {
  if (variable.kind === "chance")
    return isDrawnBelow(drawKey(seed, generation, variable.draw), row, col, variable.below);
  return (variable.kind === "evenRow" ? row : variable.kind === "evenCol" ? col : generation) % 2 === 0;
}
