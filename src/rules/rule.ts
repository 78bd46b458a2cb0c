// A rule as data: a decision diagram, whose variables are facts about a cell and whose leaves are its next state.
import { printable } from "../errors/describe";

export const MAX_STATES = 128;
/** How many rows or columns away a rule may look. */
export const MAX_OFFSET = 10;
/** How many variables may lead to one state, and how many draws. */
export const MAX_VARIABLES = 1024;
export const LONGEST_NAME = 200;

export const DEAD = 0;
export const ALIVE = 1;

export type Offset = readonly [dRow: number, dCol: number];

/** A variable that reads cells. A `state` has one offset. A `count` is of the offsets that hold one of its `states`. */
export type CellVariable =
  | { readonly kind: "state"; readonly offsets: readonly Offset[] }
  | { readonly kind: "count"; readonly offsets: readonly Offset[]; readonly states: readonly number[] }
  | Table;

/** One of Golly's tables, whose answer is the next state by its first line that matches. Without one, it is the cell's own. */
export interface Table {
  readonly kind: "table";
  /** The cell itself, and then a ring of its neighbours. */
  readonly offsets: readonly Offset[];
  readonly symmetry: string;
  /** The states that each term allows. One that a line has twice is one state throughout, and an earlier term varies faster. */
  readonly terms: readonly (readonly number[])[];
  /** A term for each offset, and one for the next state. */
  readonly lines: readonly (readonly number[])[];
}

/**
 * A variable that the cell's place and generation decide, with 1 for yes. A draw is a 32-bit number. With `block`, it is that
 * of the top left cell in the cell's block of 2×2.
 */
export type PlaceVariable =
  | { readonly kind: "chance"; readonly draw: number; readonly below: number; readonly block?: true }
  | { readonly kind: "evenRow" | "evenCol" | "evenGeneration" };

export type Variable = CellVariable | PlaceVariable;

/** Where an answer leads: to a state, to the node `branch - FIRST_NODE`, or to `DONT_CARE` if it cannot be given. */
export type Branch = number;
export const FIRST_NODE: Branch = MAX_STATES;
export const DONT_CARE: Branch = -1;

/** The index of a variable, and then a branch for each of its answers. It leads only to earlier nodes. */
export type Node = readonly number[];

/** What `defineRule` and `life.rule` give. It is plain data; only `name` and `states` are meant to be read. */
export interface Rule {
  readonly name: string;
  /** A cell holds 0 to `states - 1`. */
  readonly states: number;
  /** 2 where it has a variable that readers of 1 would take for another. */
  readonly format: 1 | 2;
  /** The variables, under the key that stored rules have. */
  readonly questions: readonly Variable[];
  readonly nodes: readonly Node[];
  readonly root: Branch;
  /** Of all but the name. */
  readonly checksum: number;
}

export function isRuleName(name: unknown): name is string {
  return typeof name === "string" && name.trim() !== "" && name.length <= LONGEST_NAME && printable(name) === name;
}

export function isAboutCells(variable: Variable): variable is CellVariable {
  return "offsets" in variable;
}

/** Whether the answer changes from one generation to the next. */
export function isTimed({ kind }: Variable): boolean {
  return kind === "chance" || kind === "evenGeneration";
}

export function isBlockDraw(variable: Variable): boolean {
  return "block" in variable;
}

/** A rule that has a table has nothing else. */
export function tableIn({ questions }: Rule): Table | undefined {
  return questions[0]?.kind === "table" ? questions[0] : undefined;
}

export function isRandom({ questions }: Rule): boolean {
  return questions.some(({ kind }) => kind === "chance");
}

export function answerCount(variable: Variable, states: number): number {
  return variable.kind === "state" || variable.kind === "table"
    ? states
    : variable.kind === "count"
      ? variable.offsets.length + 1
      : 2;
}

/** How many bits hold the numbers up to `most`. */
export function bitsFor(most: number): number {
  return 32 - Math.clz32(most);
}

/** How many bits a cell takes. */
export function planesOf({ states }: Pick<Rule, "states">): number {
  return bitsFor(states - 1);
}

/** Works a fact of each rule out once. */
export function perRule<Fact>(factOf: (rule: Rule) => Fact): (rule: Rule) => Fact {
  const facts = new WeakMap<Rule, Fact>();
  return (rule) => (facts.has(rule) ? facts : facts.set(rule, factOf(rule))).get(rule) as Fact;
}

/** How far a change can travel in a generation; at least 1. */
export const radiusOf: (rule: Rule) => number = perRule(({ questions }) => {
  const offsets = questions.filter(isAboutCells).flatMap((variable) => variable.offsets);
  return offsets.reduce((radius, [dRow, dCol]) => Math.max(radius, Math.abs(dRow), Math.abs(dCol)), 1);
});
