// B3/S23 and its kin: with Generations' states, Hensel's letters, or a final V or H for other neighbours.
import { ALIVE } from "../../rules/rule";
import { checkedStates, generations } from "./generations";
import { letterOf, lettersFor, ringOf } from "./hensel";
import type { Family } from "./types";

const COUNTS = "(?:\\d[-\\dACEIJKNQRTWYZ]*)?";
const [BIRTHS, SURVIVALS] = [`(?<births>${COUNTS})`, `(?<survivals>${COUNTS})`];

/** A "C" straight after a digit gives no states: "B3/S2c3" is non-totalistic. */
const SPELLINGS: readonly RegExp[] = [
  `B${BIRTHS}(?:[/_]?S${SURVIVALS})?(?:(?:[/_]C|[/_]?G)(?<states>\\d+))?`,
  `B${BIRTHS}[/_]S?${SURVIVALS}(?:/[CG]?(?<states>\\d+))?`,
  `S${SURVIVALS}(?:[/_]?B${BIRTHS})?(?:(?:[/_]C|[/_]?G)(?<states>\\d+))?`,
  `S?${SURVIVALS}[/_]B?${BIRTHS}(?:/[CG]?(?<states>\\d+))?`,
].map((spelling) => new RegExp(`^${spelling}(?<suffix>[VH]?)$`));

const NEIGHBORS: Readonly<Record<string, [around: 4 | 8 | "hex", count: number]>> = {
  "": [8, 8],
  V: [4, 4],
  H: ["hex", 6],
};

/** Past this many counts with letters, reading every neighbour takes fewer gates than counting them first. */
const FEW_LETTERED = 2;

/** For each count of live neighbours: whether it will do, or the letters that will. */
type Counts = (boolean | string[])[];

function countsIn(text: string, neighbors: number, fail: (reason: string) => Error): Counts {
  const counts: Counts = Array(neighbors + 1).fill(false);
  const seen = new Set<number>();
  for (const [, digit, minus, typed] of text.toLowerCase().matchAll(/(\d)(-?)(\D*)/g)) {
    const count = Number(digit);
    if (count > neighbors) throw fail(`counts ${count} neighbours, but a cell has ${neighbors}`);
    if (typed && neighbors < 8) throw fail("has letters after a count, which only rules of 8 neighbours may have");
    const all = lettersFor(count);
    const stray = [...typed].find((letter) => !all.includes(letter));
    if (stray) throw fail(`has "${stray}" after ${count}, whose letters are ${all.join("") || "none"}`);
    // As in Golly, a count that comes again only adds or takes away the letters that it has.
    const earlier = seen.has(count) ? counts[count] : Boolean(minus) || !typed;
    const wasIn = (letter: string): boolean => (Array.isArray(earlier) ? earlier.includes(letter) : earlier);
    const letters = all.filter((letter) => (typed.includes(letter) ? !minus : wasIn(letter)));
    counts[count] = letters.length === all.length || (letters.length > 0 && letters);
    seen.add(count);
  }
  return counts;
}

/** As Golly spells them: with a minus, if that is shorter. */
function spell(counts: Counts): string {
  const parts = counts.map((letters, count) => {
    if (typeof letters === "boolean") return letters ? count : "";
    const others = lettersFor(count).filter((letter) => !letters.includes(letter));
    return count + (others.length + 1 < letters.length ? `-${others.join("")}` : letters.join(""));
  });
  return parts.join("");
}

const maskOf = (counts: Counts): number =>
  counts.reduce((mask: number, does, count) => mask | (Number(does) << count), 0);

export const birthsAndSurvivals: Family = (text, fail) => {
  const parts = SPELLINGS.map((spelling) => spelling.exec(text.toUpperCase())?.groups).find(Boolean);
  if (!parts) return undefined;
  const [around, neighbors] = NEIGHBORS[parts.suffix];
  const [births, survivals] = [parts.births, parts.survivals].map((typed = "") => countsIn(typed, neighbors, fail));
  const states = checkedStates(Number(parts.states ?? 2), fail);
  const [born, kept] = [spell(births), spell(survivals)];
  const withStates = (count: number): string =>
    (count === 2 ? `B${born}/S${kept}` : `${kept}/${born}/${count}`) + parts.suffix;
  const lettered = [...births, ...survivals].filter(Array.isArray).length;
  const isLifeLike = around !== "hex" && lettered === 0;
  return {
    name: withStates(states),
    states,
    withStates,
    around,
    lifeLike: isLifeLike
      ? { births: maskOf(births), survivals: maskOf(survivals), states, neighbors: around }
      : undefined,
    next: generations(states, (cell) => {
      const count = lettered > FEW_LETTERED ? ringOf(cell).filter(Boolean).length : cell.count(ALIVE, around);
      const letters = (cell.state === ALIVE ? survivals : births)[count];
      return Array.isArray(letters) ? letters.includes(letterOf(cell, count)) : letters;
    }),
  };
};
