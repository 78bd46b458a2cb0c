import type { Board } from "../../dist/index.js";
import type { Contender } from "../contender";

/**
 * One generation of B3/S23 on 32 cells a word. Words lie in columns `tall` apart, with a dead border, so that a sweep
 * keeps two rows' sums in variables.
 */
function stepBits(from: Int32Array, to: Int32Array, tall: number): void {
  for (let top = tall; top < from.length - tall; top += tall) {
    let onesAbove = 0;
    let twosAbove = 0;
    let onesHere = 0;
    let twosHere = 0;
    let here = 0;
    for (let at = top + 1; at < top + tall; at++) {
      const below = from[at];
      const west = (below << 1) | (from[at - tall] >>> 31);
      const east = (below >>> 1) | (from[at + tall] << 31);
      const onesBelow = west ^ east ^ below;
      const twosBelow = (west & east) | ((west ^ east) & below);
      // The nine cells make 3, or make 4 around a live one.
      const ones = onesAbove ^ onesHere ^ onesBelow;
      const carry = (onesAbove & onesHere) | ((onesAbove ^ onesHere) & onesBelow);
      const twos = twosAbove ^ twosHere ^ twosBelow;
      const fours = (twosAbove & twosHere) | ((twosAbove ^ twosHere) & twosBelow);
      to[at - 1] = (ones & (twos ^ carry) & ~fours) | (here & ~ones & ~(twos ^ carry) & (twos ^ fours));
      onesAbove = onesHere;
      twosAbove = twosHere;
      onesHere = onesBelow;
      twosHere = twosBelow;
      here = below;
    }
    to[top] = 0;
  }
}

/** B3/S23 with dead edges, on a board whose width is a multiple of 32. Packing and unpacking are not timed. */
export function bitPackedLife({ rows, cols, cells }: Board, generations: number): Contender {
  const tall = rows + 2;
  const wordOf = (index: number): number => (((index % cols) >> 5) + 1) * tall + Math.floor(index / cols) + 1;
  const start = new Int32Array((cols / 32 + 2) * tall);
  for (let index = 0; index < cells.length; index++) start[wordOf(index)] |= cells[index] << index;
  let [from, to] = [start.slice(), start.slice()];
  return {
    prepare: (): void => from.set(start),
    run(): void {
      for (let done = 0; done < generations; done++) {
        stepBits(from, to, tall);
        [from, to] = [to, from];
      }
    },
    result: (): Int8Array => cells.map((_, index) => (from[wordOf(index)] >> index) & 1),
  };
}
