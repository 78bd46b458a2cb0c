import { type Board, FLOWER } from "../../board/types";
import { countInto } from "../../operations/count";
import { Keep } from "../../operations/count/keep";
import { regionSizes } from "../../operations/label";
import type { Topology } from "../../operations/topology";

const AROUND: Topology = { connectivity: 8, wrap: false };

export function hintsOf(garden: Board, out?: Board): Board {
  return countInto(garden, FLOWER, AROUND, Keep.Matches, out);
}

/** Writes the counts above 0 into the garden itself, leaving every other square as it is. */
export function annotateInPlace(garden: Board): void {
  countInto(garden, FLOWER, AROUND, Keep.MatchesAndLonely, garden);
}

/** The 3BV of a garden's hints, which it overwrites. */
export function fewestClicks(hints: Board): number {
  const { cells } = hints;
  const zerosAround = countInto(hints, 0, AROUND, Keep.None, undefined).cells;
  let loneNumbers = 0;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === 0) continue;
    if (cells[index] !== FLOWER && zerosAround[index] === 0) loneNumbers++;
    cells[index] = FLOWER;
  }
  const openings = regionSizes(hints, AROUND, FLOWER).length - 1;
  return openings + loneNumbers;
}
