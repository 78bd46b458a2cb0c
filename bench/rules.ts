// Rules as a user would write them.
import type { Cell, RuleDefinition } from "../dist/index.js";

export const WIREWORLD: RuleDefinition = {
  states: 4,
  next(cell: Cell): number {
    if (cell.state < 3) return [0, 2, 3][cell.state];
    return cell.count(1) === 1 || cell.count(1) === 2 ? 1 : 3;
  },
};

export const SANDPILE: RuleDefinition = {
  states: 8,
  next: (cell: Cell): number => (cell.state % 4) + cell.count((grains) => grains >= 4, 4),
};

export const FIRE: RuleDefinition = {
  states: 3,
  next(cell: Cell): number {
    if (cell.state === 2) return 0;
    if (cell.state === 0) return cell.chance(0.01) ? 1 : 0;
    return cell.count(2) > 0 || cell.chance(0.00001) ? 2 : 1;
  },
};

export const CYCLIC: RuleDefinition = {
  states: 14,
  next(cell: Cell): number {
    const successor = (cell.state + 1) % 14;
    return cell.count(successor, 4) > 0 ? successor : cell.state;
  },
};

export const CONWAY: RuleDefinition = {
  states: 2,
  next: (cell: Cell): boolean => cell.count(1) === 3 || (cell.count(1) === 2 && cell.state === 1),
};

/** Metropolis's method, on each colour of a checkerboard in turn. */
export function potts(states: 2 | 8, temperature: number): RuleDefinition {
  function next(cell: Cell): number {
    if ((cell.evenRow === cell.evenCol) !== cell.evenGeneration) return cell.state;
    const proposal =
      states === 2 ? 1 - cell.state : [1, 2, 4].reduce((sum, bit) => sum + (cell.chance(0.5) ? bit : 0), 0);
    const loss = cell.count(cell.state, 4) - cell.count(proposal, 4);
    return loss <= 0 || cell.chance(Math.exp(-loss / temperature)) ? proposal : cell.state;
  }
  return { states, next };
}
