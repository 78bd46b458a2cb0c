// @TABLE: transitions, with variables and symmetries. Its lines are split as Golly splits them.
import { counted, describe } from "../../errors/describe";
import { MAX_STATES, type Table } from "../../rules/rule";
import { NEIGHBORHOODS, type Neighborhood, neighborhoodOf } from "../../rules/table/rows";
import { type Entry, faultIn, numberIn, type SectionReader } from "./section";

/** A state, or a variable as it was defined at the time. */
interface Term {
  readonly name: string;
  readonly states: readonly number[];
}

function choiceIn(entry: Entry, word: string, choices: readonly string[]): string {
  const choice = choices.find((name) => name.toLowerCase() === word.toLowerCase());
  if (!choice) throw faultIn(entry, `found ${describe(word)}, expected one of ${choices.join(", ")}`);
  return choice;
}

/** Whatever follows a number's digits is passed over. */
const digitsOf = (word: string): string => /^\+?(\d+)/.exec(word)?.[1] ?? word;

export const readTable: SectionReader = ({ heading, entries }, diagram) => {
  let [states, symmetry] = [0, ""];
  let neighborhood: Neighborhood | undefined;
  const variables = new Map<string, Term>();
  const constants: Term[] = [];
  const lines: Term[][] = [];

  /** The last `symmetries` counts for every line, above it or below. */
  function readDescriptor(entry: Entry, name: string, value: string): void {
    const before = [states, neighborhood];
    if (name === "symmetries") {
      if (!neighborhood) throw faultIn(entry, "symmetries must come after neighborhood");
      symmetry = choiceIn(entry, value, neighborhood.symmetries);
    } else if (name === "n_states") states = numberIn(entry, digitsOf(value), "a number of states", 2, MAX_STATES);
    else neighborhood = NEIGHBORHOODS.get(choiceIn(entry, value, [...NEIGHBORHOODS.keys()]));
    if ([states, neighborhood].some((now, at) => before[at] && before[at] !== now))
      throw faultIn(entry, `${name} is given twice`);
  }

  function termIn(entry: Entry, word: string): Term {
    if (variables.has(word)) return variables.get(word) as Term;
    const state = numberIn(entry, digitsOf(word), "a variable that has been defined, or a state", 0, states - 1);
    constants[state] ??= { name: "", states: [state] };
    return constants[state];
  }

  function readVariable(entry: Entry): void {
    const [, name, ...words] = entry.text
      .replace(/^var\t/i, "var ")
      .split(/[= {,}]+/)
      .map((word) => word.trim())
      .filter(Boolean);
    if (words.length === 0) throw faultIn(entry, "expected a variable such as var a={0,1,2}");
    variables.set(name, { name, states: [...new Set(words.flatMap((word) => termIn(entry, word).states))] });
  }

  /** Values past the next state are passed over. */
  function readTransition(entry: Entry, { ring }: Neighborhood): void {
    const typed = entry.text.split(/[,\s]+/).filter(Boolean);
    const isPacked = states <= 10 && !entry.text.includes(",") && /^\d{4}/.test(entry.text);
    const words = (isPacked ? [...typed[0]] : typed).slice(0, ring.length + 2);
    if (words.length < ring.length + 2) {
      throw faultIn(
        entry,
        `found ${counted(words.length, "value")}, expected the cell, its ${ring.length} neighbours and its next state`,
      );
    }
    const line = words.map((word) => termIn(entry, word));
    const next = line[ring.length + 1];
    if (next.states.length > 1 && line.indexOf(next) > ring.length)
      throw faultIn(entry, `the next state ${describe(next.name)} is a variable that no input binds`);
    lines.push(line);
  }

  const checkedHeader = (entry: Entry): Neighborhood => {
    if (states && neighborhood && symmetry) return neighborhood;
    throw faultIn(
      entry,
      `a table must start with n_states, neighborhood and symmetries, before ${describe(entry.text)}`,
    );
  };
  for (const entry of entries) {
    const [, name, value] = /^(n_states|neighborhood|symmetries)\s*:(.*)/i.exec(entry.text) ?? [];
    if (name) readDescriptor(entry, name.toLowerCase(), value.trim());
    else if (checkedHeader(entry) && /^var\s/i.test(entry.text)) readVariable(entry);
    else readTransition(entry, checkedHeader(entry));
  }

  // Of a line's bound variables, the first by name varies fastest.
  const terms = [...new Set(lines.flat())].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const numbers = new Map(terms.map((term, number) => [term, number]));
  const table: Table = {
    kind: "table",
    offsets: [[0, 0], ...checkedHeader(heading).ring],
    symmetry,
    terms: terms.map((term) => term.states),
    lines: lines.map((line) => line.map((term) => numbers.get(term) as number)),
  };
  return { states, root: diagram.node(diagram.variable(table), [...Array(states).keys()]) };
};

/** The section's lines. Variables are named so that they keep their order. */
export function spellTable(table: Table, states: number): string[] {
  const { terms, lines, symmetry } = table;
  const names = terms.map((term, number) =>
    term.length === 1 ? `${term}` : `v${`${number}`.padStart(`${terms.length}`.length, "0")}`,
  );
  return [
    "@TABLE",
    `n_states:${states}`,
    `neighborhood:${neighborhoodOf(table)?.[0]}`,
    `symmetries:${symmetry}`,
    ...terms.flatMap((term, number) => (term.length === 1 ? [] : `var ${names[number]}={${term}}`)),
    ...lines.map((line) => line.map((term) => names[term]).join()),
  ];
}
