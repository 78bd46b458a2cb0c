import type { Connectivity } from "../board/types";

export const MAX_STATES = 127;

export const DEAD = 0;
export const ALIVE = 1;

export interface Rule {
  readonly name: string;
  /** Bit n is set if a dead cell with n live neighbours is born. */
  readonly births: number;
  /** Bit n is set if a live cell with n live neighbours stays alive. */
  readonly survivals: number;
  /** Past two, a live cell that does not survive counts up through the rest before it is dead. */
  readonly states: number;
  readonly neighbors: Connectivity;
}

export function nextState({ births, survivals, states }: Rule, state: number, liveNeighbors: number): number {
  if (state === DEAD) return (births >> liveNeighbors) & 1;
  if (state === ALIVE && (survivals >> liveNeighbors) & 1) return ALIVE;
  return (state + 1) % states;
}

/** B0: life appears out of nothing. */
export function fillsEmptySpace({ births }: Rule): boolean {
  return (births & 1) === 1;
}

/** How many bits a cell takes. */
export function planesOf({ states }: Rule): number {
  return 32 - Math.clz32(states - 1);
}
