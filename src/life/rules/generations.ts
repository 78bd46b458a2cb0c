import { counted } from "../../errors/describe";
import type { Cell } from "../../rules/cell";
import { ALIVE, DEAD, MAX_STATES } from "../../rules/rule";

/**
 * A dead cell is born, and a live one stays alive, if it `thrives`. With more than two states, a live cell that does
 * not counts up through the rest before it is dead.
 */
export function generations(states: number, thrives: (cell: Cell) => unknown): (cell: Cell) => number {
  return (cell) => {
    const { state } = cell;
    if (state <= ALIVE && thrives(cell)) return ALIVE;
    return state === DEAD ? DEAD : (state + 1) % states;
  };
}

export function checkedStates(states: number, fail: (reason: string) => Error): number {
  if (states < 2 || states > MAX_STATES) throw fail(`has ${counted(states, "state")}, expected 2 to ${MAX_STATES}`);
  return states;
}
