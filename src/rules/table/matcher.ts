// A table ready to match, as Golly has it. For each cell and state there is a set of the rows that allow it, as bits. The
// first bit that all a cell's sets have is the row that decides.
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";
import type { Table } from "../rule";
import { Rows } from "./rows";

/** With 128 states and 8 neighbours, their sets take 288 MiB. */
const MAX_ROWS: number = 2 ** 21;

export interface Matcher {
  /** How many words a set takes: a whole number of vectors. */
  readonly setWords: number;
  /** By cell, and then by state. */
  readonly sets: Int32Array;
  /** A byte for each bit of a set. */
  readonly nexts: Uint8Array;
}

/** Puts all but the first in their next order, as a dictionary has them; or tells that they are in their last. */
function permute(sets: number[]): boolean {
  let at = sets.length - 2;
  while (at > 0 && sets[at] >= sets[at + 1]) at--;
  if (at === 0) return false;
  let above = sets.length - 1;
  while (sets[above] <= sets[at]) above--;
  [sets[at], sets[above]] = [sets[above], sets[at]];
  for (let a = at + 1, b = sets.length - 1; a < b; a++, b--) [sets[a], sets[b]] = [sets[b], sets[a]];
  return true;
}

function forEachRow(
  rows: Rows,
  isPermuted: boolean,
  visit: (row: number, sets: number[], next: number) => void,
): number {
  let count = 0;
  for (const [given, next] of rows) {
    const sets = isPermuted ? [given[0], ...given.slice(1).sort((a, b) => a - b)] : given;
    do visit(count++, sets, next);
    while (isPermuted && permute(sets));
    if (count > MAX_ROWS) {
      const message = `the table stands for more than ${MAX_ROWS} transitions`;
      throw new GridError("TOO_LARGE", message, {
        advice: "give variables that need not agree different names, or use a @TREE",
      });
    }
  }
  return count;
}

function newMatcher(table: Table, states: number): Matcher {
  const [rows, isPermuted] = [new Rows(table, states), table.symmetry === "permute"];
  const setWords = 4 * Math.ceil(forEachRow(rows, isPermuted, () => undefined) / 128);
  const sets = allocate(Int32Array, table.offsets.length * states * setWords);
  const nexts = allocate(Uint8Array, 32 * setWords);
  // A word's rows are gathered by their sets, since most of those hold many states.
  const gathered = table.offsets.map(() => new Map<number, number>());
  const scatter = (word: number): void => {
    for (const [input, bitsBySet] of gathered.entries()) {
      for (const [set, bits] of bitsBySet)
        for (const state of rows.sets[set]) sets[(input * states + state) * setWords + word] |= bits;
      bitsBySet.clear();
    }
  };
  const count = forEachRow(rows, isPermuted, (row, own, next) => {
    for (let input = 0; input < own.length; input++)
      gathered[input].set(own[input], (gathered[input].get(own[input]) ?? 0) | (1 << row));
    nexts[row] = next;
    if (row % 32 === 31) scatter(row >> 5);
  });
  scatter(count >> 5);
  return { setWords, sets, nexts };
}

const matchers: WeakMap<Table, Matcher> = new WeakMap();

export function matcherOf(table: Table, states: number): Matcher {
  if (!matchers.has(table)) matchers.set(table, newMatcher(table, states));
  return matchers.get(table) as Matcher;
}

/** The next state of `cells[index]`, whose inputs lie so many `places` from it. */
export function firstMatch(
  { setWords, sets, nexts }: Matcher,
  cells: Int8Array,
  index: number,
  places: Int32Array,
): number {
  const inputWords = sets.length / places.length;
  for (let word = 0; ; word++) {
    let rows = -1;
    for (let input = 0; input < places.length && rows !== 0; input++)
      rows &= sets[input * inputWords + cells[index + places[input]] * setWords + word];
    if (rows !== 0) return nexts[32 * word + 31 - Math.clz32(rows & -rows)];
  }
}
