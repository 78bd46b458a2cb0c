// @TABLE: transitions, with variables and symmetries.
import { counted, describe } from "../../errors/describe";
import { MAX_STATES, type Offset } from "../../rules/rule";
import { type Entry, faultIn, numberIn, type SectionReader } from "./section";
import { Transitions } from "./transitions";

interface Neighborhood {
  /** In a transition's order, after the centre. */
  readonly ring: readonly Offset[];
  readonly symmetries: string;
}

// biome-ignore format: a row of pairs
const [N, NE, E, SE, S, SW, W, NW]: readonly Offset[] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

const NEIGHBORHOODS: ReadonlyMap<string, Neighborhood> = new Map([
  ["vonNeumann", { ring: [N, E, S, W], symmetries: "rotate4 rotate4reflect reflect_horizontal" }],
  [
    "Moore",
    {
      ring: [N, NE, E, SE, S, SW, W, NW],
      symmetries: "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
    },
  ],
  ["hexagonal", { ring: [N, E, SE, S, W, NW], symmetries: "rotate2 rotate3 rotate6 rotate6reflect" }],
  ["oneDimensional", { ring: [W, E], symmetries: "reflect" }],
]);

function choiceIn(entry: Entry, word: string, choices: readonly string[]): string {
  const choice = choices.find((name) => name.toLowerCase() === word.toLowerCase());
  if (!choice) throw faultIn(entry, `found ${describe(word)}, expected one of ${choices.join(", ")}`);
  return choice;
}

/** Each way that a symmetry other than "permute" lays out a ring. */
function imagesOf<Item>(ring: readonly Item[], symmetry: string): Item[][] {
  const { length } = ring;
  const turns = symmetry === "reflect" ? 2 : Number(/\d/.exec(symmetry) ?? 1);
  return (symmetry.includes("reflect") ? [1, length - 1] : [1]).flatMap((sense) =>
    Array.from({ length: turns }, (_, turn) =>
      ring.map((_, k) => ring[((turn * length) / turns + sense * k) % length]),
    ),
  );
}

/** A variable that appears twice stands for one state throughout, so this gives a transition for each. */
function* bind(words: readonly string[], statesOf: (word: string) => readonly number[]): Generator<readonly string[]> {
  const bound = words.find((word, at) => statesOf(word).length > 1 && words.includes(word, at + 1));
  if (bound === undefined) return yield words;
  for (const state of statesOf(bound))
    yield* bind(
      words.map((word) => (word === bound ? `${state}` : word)),
      statesOf,
    );
}

export const readTable: SectionReader = ({ heading, entries }, diagram) => {
  let [states, symmetry] = [0, ""];
  let neighborhood: Neighborhood | undefined;
  const variables = new Map<string, readonly number[]>();
  const transitions = new Transitions();

  function readDescriptor(entry: Entry, name: string, value: string): void {
    if (name === "symmetries") {
      if (!neighborhood) throw faultIn(entry, "symmetries must come after neighborhood");
      symmetry = choiceIn(entry, value, ["none", ...neighborhood.symmetries.split(" "), "permute"]);
    } else if (name === "n_states" ? states : neighborhood) throw faultIn(entry, `${name} is given twice`);
    else if (name === "n_states") states = numberIn(entry, value, "a number of states", 2, MAX_STATES);
    else neighborhood = NEIGHBORHOODS.get(choiceIn(entry, value, [...NEIGHBORHOODS.keys()]));
  }

  function readLine(entry: Entry, { ring }: Neighborhood): void {
    const statesOf = (word: string): readonly number[] =>
      variables.get(word) ?? [numberIn(entry, word, "a variable that has been defined, or a state", 0, states - 1)];
    const typed = entry.text.split(/[\s,={}]+/).filter(Boolean);
    if (typed[0] === "var") {
      if (typed.length < 3 || /^\d+$/.test(typed[1])) throw faultIn(entry, "expected a variable such as var a={0,1,2}");
      variables.set(typed[1], [...new Set(typed.slice(2).flatMap(statesOf))]);
      return;
    }
    const words = typed.length === 1 && states <= 10 && /^\d+$/.test(typed[0]) ? [...typed[0]] : typed;
    if (words.length !== ring.length + 2) {
      throw faultIn(
        entry,
        `found ${counted(words.length, "value")}, expected the cell, its ${ring.length} neighbours and its next state`,
      );
    }
    for (const bound of bind(words, statesOf)) {
      const [center, ...around] = bound.map(statesOf);
      const [next, ...others] = around.pop() as readonly number[];
      if (others.length > 0)
        throw faultIn(entry, `the next state ${describe(words.at(-1))} is a variable that no input binds`);
      for (const image of imagesOf(around, symmetry)) transitions.add([center, ...image], next, symmetry === "permute");
    }
  }

  const checkedHeader = (entry: Entry): Neighborhood => {
    if (states && neighborhood && symmetry) return neighborhood;
    throw faultIn(
      entry,
      `a table must start with n_states, neighborhood and symmetries, before ${describe(entry.text)}`,
    );
  };
  for (const entry of entries) {
    const [, name, value] = /^(n_states|neighborhood|symmetries)\s*:(.*)/.exec(entry.text) ?? [];
    if (name) readDescriptor(entry, name, value.trim());
    else readLine(entry, checkedHeader(entry));
  }
  return { states, root: transitions.addTo(diagram, [[0, 0], ...checkedHeader(heading).ring], states) };
};
