// What earlier answers say about later ones: of 8 neighbours, 5 cannot be burning while 4 are trees.
import { codeOf } from "./around";
import type { CellVariable } from "./rule";

/** A set of states, as bits. */
type States = bigint;

/** Exactly `count` of the `cells` hold one of the `states`. */
export interface Fact {
  readonly cells: ReadonlySet<number>;
  readonly states: States;
  readonly count: number;
}

/** At least `count` of some cells hold one of the `states`. */
type Floor = Omit<Fact, "cells">;

/** Past this many dead ends, a situation is taken to be possible. */
const MAX_DEAD_ENDS = 20_000;

const only = (state: number): States => 1n << BigInt(state);
const upTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The fact that each of a variable's answers would be. */
export function factsOf(variable: CellVariable, stateCount: number): Fact[] {
  const cells = new Set(variable.offsets.map((offset) => codeOf(...offset)));
  if (variable.kind !== "count")
    return upTo(0, stateCount - 1).map((state) => ({ cells, states: only(state), count: 1 }));
  const states = variable.states.reduce((set, state) => set | only(state), 0n);
  return upTo(0, cells.size).map((count) => ({ cells, states, count }));
}

/** The answers, of those in `options`, that the facts do not plainly rule out. It keeps every one that can be given. */
export function likelyAnswers(options: readonly Fact[], facts: readonly Fact[], stateCount: number): number[] {
  const all = only(stateCount) - 1n;
  const [{ cells }] = options;
  const held = new Map<number, States>();
  const mayHold = (cell: number): States => held.get(cell) ?? all;
  for (const { cells, states, count } of facts) {
    if (count > 0 && count < cells.size) continue;
    for (const cell of cells) held.set(cell, mayHold(cell) & (count > 0 ? states : ~states));
  }

  const floors: Floor[] = [];
  const addFloor = (counted: ReadonlySet<number>, states: States, least: number): void => {
    let count = least;
    for (const cell of counted) if (!cells.has(cell) && mayHold(cell) & states) count--;
    if (count > 0) floors.push({ states, count });
  };
  for (const { cells: counted, states, count } of facts) {
    if (counted.size === 1) continue;
    addFloor(counted, states, count);
    addFloor(counted, all & ~states, counted.size - count);
  }
  floors.sort((a, b) => b.count - a.count);

  const leastHolding = (states: States): number => {
    let [sure, sum, unused] = [0, 0, states];
    for (const cell of cells) if ((mayHold(cell) & ~states) === 0n) sure++;
    // Floors that share no state are about different cells, so they add up.
    for (const floor of floors) {
      if (floor.states & ~unused) continue;
      sum += floor.count;
      unused &= ~floor.states;
    }
    return Math.max(sure, sum);
  };
  let range: [states: States, least: number, most: number] | undefined;
  return upTo(0, options.length - 1).filter((answer) => {
    const { states, count } = options[answer];
    if (range?.[0] !== states) range = [states, leastHolding(states), cells.size - leastHolding(all & ~states)];
    return count >= range[1] && count <= range[2];
  });
}

/** Whether some cells fit all the facts. It searches, so it is kept for when a rule has failed. */
export function canOccur(facts: readonly Fact[], stateCount: number, spend: (work: number) => void): boolean {
  const cells = [...new Set(facts.flatMap((fact) => [...fact.cells]))];
  const deadEnds = new Set<string>();
  const fill = (index: number, missing: number[], room: number[]): boolean => {
    if (missing.some((count, fact) => count < 0 || count > room[fact])) return false;
    if (index === cells.length || deadEnds.size > MAX_DEAD_ENDS) return true;
    const key = `${index}/${missing}`;
    if (deadEnds.has(key)) return false;
    spend(stateCount * facts.length);
    const less = (counts: number[], states: States): number[] =>
      facts.map((fact, at) => counts[at] - Number(fact.cells.has(cells[index]) && (fact.states & states) !== 0n));
    const roomAfter = less(room, -1n);
    for (let state = 0; state < stateCount; state++)
      if (fill(index + 1, less(missing, only(state)), roomAfter)) return true;
    deadEnds.add(key);
    return false;
  };
  return fill(
    0,
    facts.map(({ count }) => count),
    facts.map(({ cells }) => cells.size),
  );
}
