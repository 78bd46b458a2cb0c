// Alan Hensel's letters, which name the ways in which so many neighbours can lie, apart from turns and reflections.
import type { Cell } from "../../rules/cell";
import { ALIVE } from "../../rules/rule";

/** Clockwise from north. */
const RING: readonly (readonly [number, number])[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** One way for each letter, as the numbers of its neighbours. Five to seven are the gaps of three to one. */
const WAYS: readonly Readonly<Record<string, string>>[] = [
  {},
  { c: "1", e: "0" },
  { a: "01", c: "13", e: "02", i: "04", k: "03", n: "15" },
  { a: "012", c: "135", e: "024", i: "017", j: "016", k: "025", n: "013", q: "015", r: "014", y: "035" },
  // biome-ignore format: one line for each count
  { a: "0123", c: "1357", e: "0246", i: "0134", j: "0146", k: "0136", n: "0137", q: "0125", r: "0124", t: "0147", w: "0156", y: "0135", z: "0145" },
];

/** A count's letters, in the alphabet's order. 0 and 8 have none. */
export function lettersFor(count: number): string[] {
  return Object.keys(WAYS[Math.min(count, 8 - count)]);
}

/** Which of a cell's neighbours are alive. */
export function ringOf(cell: Cell): boolean[] {
  return RING.map((offset) => cell.count(ALIVE, [offset]) === 1);
}

/** The letter for how a cell's `count` live neighbours lie. */
export function letterOf(cell: Cell, count: number): string {
  const marked = ringOf(cell).map((isAlive) => isAlive === count <= 4);
  const fits = (way: string): boolean =>
    [0, 2, 4, 6].some((turn) => [1, 7].some((sense) => [...way].every((k) => marked[(turn + sense * Number(k)) % 8])));
  const ways = WAYS[Math.min(count, 8 - count)];
  return Object.keys(ways).find((letter) => fits(ways[letter])) as string;
}
