// A table's lines as rows, which have no symmetry or bound term: a set of states for each cell, and a next state.
import { isIntegerIn } from "../../board/checks";
import type { Offset, Table } from "../rule";

export interface Neighborhood {
  /** In a line's order, after the centre. */
  readonly ring: readonly Offset[];
  readonly symmetries: readonly string[];
}

// biome-ignore format: a row of pairs
const [N, NE, E, SE, S, SW, W, NW]: readonly Offset[] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

function neighborhood(ring: readonly Offset[], symmetries: string): Neighborhood {
  return { ring, symmetries: `none ${symmetries} permute`.split(" ") };
}

export const NEIGHBORHOODS: ReadonlyMap<string, Neighborhood> = new Map([
  ["vonNeumann", neighborhood([N, E, S, W], "rotate4 rotate4reflect reflect_horizontal")],
  [
    "Moore",
    neighborhood([N, NE, E, SE, S, SW, W, NW], "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"),
  ],
  ["hexagonal", neighborhood([N, E, SE, S, W, NW], "rotate2 rotate3 rotate6 rotate6reflect")],
  ["oneDimensional", neighborhood([W, E], "reflect")],
]);

export function neighborhoodOf({ offsets }: Table): [name: string, Neighborhood] | undefined {
  return [...NEIGHBORHOODS].find(([, { ring }]) => `0,0,${ring}` === `${offsets}`);
}

/** The terms of a line that stand for one state throughout it, with the one that varies fastest first. */
function boundIn({ terms }: Pick<Table, "terms">, line: readonly number[]): number[] {
  return [...new Set(line.filter((term, at) => terms[term].length > 1 && line.includes(term, at + 1)))].sort(
    (a, b) => a - b,
  );
}

export function isSoundTable(table: Table, states: number): boolean {
  const { offsets, symmetry, terms, lines } = table;
  const isLine = (line: readonly number[]): boolean =>
    line.length === offsets.length + 1 &&
    line.every((term) => isIntegerIn(term, 0, terms.length - 1)) &&
    (terms[line[offsets.length]].length === 1 || line.indexOf(line[offsets.length]) < offsets.length);
  return (
    neighborhoodOf(table)?.[1].symmetries.includes(symmetry) === true &&
    terms.every((term) => term.length > 0 && term.every((state) => isIntegerIn(state, 0, states - 1))) &&
    lines.every(isLine)
  );
}

/** Each way that a symmetry other than "permute" lays out a line's cells, as the place that each takes its set from. */
function imagesOf({ offsets, symmetry }: Table): number[][] {
  const length = offsets.length - 1;
  const turns = symmetry === "reflect" ? 2 : Number(/\d/.exec(symmetry) ?? 1);
  return (/.reflect|reflect./.test(symmetry) ? [1, length - 1] : [1]).flatMap((sense) =>
    Array.from({ length: turns }, (_, turn) =>
      offsets.map((_, k) => k && 1 + (((turn * length) / turns + sense * (k - 1)) % length)),
    ),
  );
}

/** Under "permute", a row's neighbours may lie in any order. */
export type Row = readonly [sets: number[], next: number];

export class Rows {
  /** The different sets of states. Set n is the state n alone, and the one after those has them all. */
  readonly sets: (readonly number[])[];
  private readonly table: Table;
  private readonly states: number;
  private readonly setOfTerm: readonly number[];

  constructor(table: Table, states: number) {
    const all = Array.from({ length: states }, (_, state) => state);
    this.table = table;
    this.states = states;
    this.sets = [...all.map((state) => [state]), all];
    const numbers = new Map(this.sets.map((set, number) => [`${set}`, number]));
    this.setOfTerm = table.terms.map((term) => {
      const set = all.filter((state) => term.includes(state));
      if (!numbers.has(`${set}`)) numbers.set(`${set}`, this.sets.push(set) - 1);
      return numbers.get(`${set}`) as number;
    });
  }

  /** In order. The last ones keep the state of a cell that nothing else matches. */
  *[Symbol.iterator](): Generator<Row> {
    const { table, states, setOfTerm } = this;
    const images = imagesOf(table);
    for (const line of table.lines) {
      const bound = boundIn(table, line);
      const ways = bound.reduce((product, term) => product * table.terms[term].length, 1);
      const sets = line.map((term) => setOfTerm[term]);
      for (let way = 0; way < ways; way++) {
        let rest = way;
        for (const term of bound) {
          const choices = table.terms[term];
          for (let at = 0; at < line.length; at++) if (line[at] === term) sets[at] = choices[rest % choices.length];
          rest = Math.floor(rest / choices.length);
        }
        for (const image of images) yield [image.map((place) => sets[place]), sets[image.length]];
      }
    }
    for (let state = 0; state < states; state++)
      yield [table.offsets.map((_, at) => (at === 0 ? state : states)), state];
  }
}
