// A rule as the gates of assembly/tiles/circuits.ts.
import type { Rule } from "../../rules/rule";

const FOUR_NEIGHBORS: number = 1 << 20;
const CONWAY: number = 1 << 21;

/** The circuit is stored XORed with this; see assembly/tiles/sweep.ts. */
export const CIRCUIT_MARK = 0x5a3c96d;

/** An input's bits are, from the lowest: alive, then the ones, twos, fours and eights of the total. */
const INPUTS = 20;

function favors({ births, survivals }: Rule, input: number): number {
  const alive = input & 1;
  // No live cell has a total of 0, and no dead one of 9. They copy the total eight away, which often saves a term.
  const neighbors = input === 1 ? 7 : input === 18 ? 1 : (input >> 1) - alive;
  return ((alive ? survivals : births) >> neighbors) & 1;
}

/** Bit i tells whether the product of the inputs in i is one of the rule's terms, which are XORed together. */
export function circuitOf(rule: Rule): number {
  if (rule.births === 0b1000 && rule.survivals === 0b1100 && rule.neighbors === 8) return CONWAY;
  let circuit = rule.neighbors === 4 ? FOUR_NEIGHBORS : 0;
  for (let term = 0; term < INPUTS; term++) {
    for (let input = 0; input <= term; input++) if ((input & ~term) === 0) circuit ^= favors(rule, input) << term;
  }
  return circuit;
}

/** Conway's rule has gates of its own in the module, and gains nothing from being made constant. */
export function isBuiltIn(circuit: number): boolean {
  return circuit === CONWAY;
}
