// The answers to a rule's variables, as gates.
import { type Adder, type Bits, squareTotal, sumOf } from "./adders";
import { FALSE, type Gates, not, type Signal, TRUE } from "./gates";
import { follow, type Goal, minimise, type Recipe } from "./minimise";
import {
  type Branch,
  DONT_CARE,
  FIRST_NODE,
  isAboutCells,
  type Offset,
  type PlaceVariable,
  planesOf,
  type Rule,
  type Variable,
} from "./rule";

/** Fewer counts than this are quicker apart. */
const LEAST_MERGED = 4;

/** Each has an input plane, after those of the states. Draws that are compared more than once lie together. */
export function placeVariablesOf({ questions }: Rule): PlaceVariable[] {
  const drawOf = (variable: PlaceVariable): number => (variable.kind === "chance" ? variable.draw : -1);
  return questions
    .flatMap((variable) => (isAboutCells(variable) ? [] : variable))
    .sort((a, b) => drawOf(a) - drawOf(b));
}

/** For each variable, the cell's own states in which it may be asked, as bits. */
function ownStatesOf({ questions, nodes, states }: Rule): bigint[] {
  const asked = questions.map(() => 0n);
  const reached = nodes.map(() => 0n).fill((1n << BigInt(states)) - 1n, -1);
  for (let index = nodes.length - 1; index >= 0; index--) {
    const [variable, ...branches] = nodes[index];
    const isOwn = questions[variable].kind === "state" && `${questions[variable].offsets}` === "0,0";
    asked[variable] |= reached[index];
    for (const [answer, branch] of branches.entries()) {
      if (branch >= FIRST_NODE) reached[branch - FIRST_NODE] |= reached[index] & (isOwn ? 1n << BigInt(answer) : -1n);
    }
  }
  return asked;
}

/**
 * Finds counts that can share one adder. In a cyclic rule, state 0 counts the 1s around it, state 1 the 2s, and so on. No
 * cell needs more than one of those, so all become one count: of the state that the cell's own picks. For each such
 * count, this gives what each own state picks.
 */
function picksOf(rule: Rule): Map<Variable, (number | undefined)[]> {
  const ownStates = ownStatesOf(rule);
  const families = new Map<string, { members: Variable[]; taken: bigint; picks: (number | undefined)[] }>();
  for (const [index, variable] of rule.questions.entries()) {
    if (variable.kind !== "count" || variable.states.length !== 1) continue;
    const family = families.get(`${variable.offsets}`) ?? { members: [], taken: 0n, picks: [] };
    if (family.taken & ownStates[index]) continue;
    families.set(`${variable.offsets}`, family);
    family.members.push(variable);
    family.taken |= ownStates[index];
    for (let own = 0; own < rule.states; own++)
      if ((ownStates[index] >> BigInt(own)) & 1n) family.picks[own] = variable.states[0];
  }
  const merged = [...families.values()].filter(({ members }) => members.length >= LEAST_MERGED);
  return new Map(merged.flatMap(({ members, picks }) => members.map((member) => [member, picks])));
}

/** Functions of a few signals, with each search done once. */
export class Lookups {
  private readonly gates: Gates;
  private readonly recipes: Map<string, Recipe> = new Map();
  private effort: number;

  constructor(gates: Gates, effort: number) {
    this.gates = gates;
    this.effort = effort;
  }

  meet(goals: readonly Goal[], variables: Bits): Signal[] {
    const key = `${variables.length}/${goals.map(({ ones, care }) => `${ones.toString(16)}/${care.toString(16)}`)}`;
    // The nth search has 1 / n² of the effort, so all together have less than twice.
    const recipe =
      this.recipes.get(key) ?? minimise(goals, variables.length, this.effort / (1 + this.recipes.size) ** 2);
    this.recipes.set(key, recipe);
    return follow(recipe, this.gates, variables);
  }

  /** The lowest `width` bits of `values[index]`. Where that is missing, they may be anything. */
  at(values: readonly (number | undefined)[], index: Bits, width: number): Signal[] {
    const tableOf = (test: (value: number) => unknown): bigint =>
      values.reduce(
        (table: bigint, value, at) => (value !== undefined && test(value) ? table | (1n << BigInt(at)) : table),
        0n,
      );
    const care = tableOf(() => true);
    return this.meet(
      Array.from({ length: width }, (_, bit) => ({ ones: tableOf((value) => (value >> bit) & 1), care })),
      index,
    );
  }
}

/** A node as a choice among branches by a number. */
export interface Choice {
  readonly bits: Bits;
  readonly branches: readonly Branch[];
}

/** Gives the choice that each node makes for a cell in `row`, which is 0 or 1. */
export function choicesOf(rule: Rule, gates: Gates, lookups: Lookups): (node: number, row: number) => Choice {
  const planes = planesOf(rule);
  const placeVariables = placeVariablesOf(rule);
  const picks = picksOf(rule);
  const known = new Map<string, Bits>();
  const once = (key: string, make: () => Bits): Bits => known.get(key) ?? (known.set(key, make()).get(key) as Bits);
  const stateAt = (row: number, col: number): Bits =>
    Array.from({ length: planes }, (_, plane) => gates.input(plane, row, col));
  const sum: Adder = (parts, most) => sumOf(gates, parts, most);
  const any: Adder = (parts) => [parts.reduce((found, [bit]) => gates.or(found, bit), FALSE)];

  function count(index: number, states: readonly number[], offsets: readonly Offset[], row: number, add: Adder): Bits {
    const picked = picks.get(rule.questions[index]);
    if (picked) {
      const wanted = lookups.at(picked, stateAt(row, 0), planes);
      const isWanted = (bits: Bits): Signal =>
        bits.reduce((all, bit, k) => gates.and(all, not(gates.xor(bit, wanted[k]))), TRUE);
      return add(
        offsets.map(([dRow, dCol]) => [isWanted(stateAt(row + dRow, dCol))]),
        offsets.length,
      );
    }
    const matching = Array.from({ length: rule.states }, (_, state) => Number(states.includes(state)));
    const matches = (at: number, col: number): Bits =>
      once(`${states}@${at},${col}`, () => lookups.at(matching, stateAt(at, col), 1));
    const radius = Math.max(...offsets.flat().map(Math.abs));
    const side = 2 * radius + 1;
    if (radius === 0 || offsets.length < side * side)
      return add(
        offsets.map(([dRow, dCol]) => matches(row + dRow, dCol)),
        offsets.length,
      );
    const rowTotal = (at: number): Bits =>
      add(
        Array.from({ length: side }, (_, col) => matches(at, col - radius)),
        side,
      );
    return squareTotal(add, rowTotal, row, radius);
  }

  return (node, row) => {
    const [index, ...branches] = rule.nodes[node];
    const variable = rule.questions[index];
    if (!isAboutCells(variable))
      return { bits: [gates.input(planes + placeVariables.indexOf(variable), row, 0)], branches };
    const { offsets } = variable;
    if (variable.kind === "state") return { bits: stateAt(row + offsets[0][0], offsets[0][1]), branches };
    const ifAny = new Set(branches.slice(1).filter((branch) => branch !== DONT_CARE));
    const add = ifAny.size === 1 ? any : sum;
    const bits = once(`${index},${row},${add === any}`, () => count(index, variable.states, offsets, row, add));
    return { bits, branches: add === any ? [branches[0], ...ifAny] : branches };
  };
}
