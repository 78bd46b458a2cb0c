// A rule as data: a diagram of questions about a cell, whose leaves are its next state.
import { printable } from "../errors/describe";

export const MAX_STATES = 128;
/** How many rows or columns away a rule may look. */
export const MAX_OFFSET = 10;
/** How many questions may lead to one state, and how many draws. */
export const MAX_QUESTIONS = 1024;
export const LONGEST_NAME = 200;

export const DEAD = 0;
export const ALIVE = 1;

export type Offset = readonly [dRow: number, dCol: number];

/** A question about cells. A `state` has one offset. A `count` is of the offsets that hold one of its `states`. */
export type CellQuestion =
  | { readonly kind: "state"; readonly offsets: readonly Offset[] }
  | { readonly kind: "count"; readonly offsets: readonly Offset[]; readonly states: readonly number[] };

/** A question that the cell's place and generation answer, with 1 for yes. A draw is a 32-bit number. */
export type PlaceQuestion =
  | { readonly kind: "chance"; readonly draw: number; readonly below: number }
  | { readonly kind: "evenRow" | "evenCol" | "evenGeneration" };

export type Question = CellQuestion | PlaceQuestion;

/** Where an answer leads: to a state, to the node `branch - FIRST_NODE`, or `NOWHERE` if it cannot be given. */
export type Branch = number;
export const FIRST_NODE: Branch = MAX_STATES;
export const NOWHERE: Branch = -1;

/** The index of a question, and then a branch for each of its answers. It leads only to earlier nodes. */
export type Node = readonly number[];

/** What `defineRule` and `life.rule` give. It is plain data; only `name` and `states` are meant to be read. */
export interface Rule {
  readonly name: string;
  /** A cell holds 0 to `states - 1`. */
  readonly states: number;
  readonly format: 1;
  readonly questions: readonly Question[];
  readonly nodes: readonly Node[];
  readonly root: Branch;
  /** Of all but the name. */
  readonly checksum: number;
}

export function isRuleName(name: unknown): name is string {
  return typeof name === "string" && name.trim() !== "" && name.length <= LONGEST_NAME && printable(name) === name;
}

export function isAboutCells(question: Question): question is CellQuestion {
  return "offsets" in question;
}

/** Whether the answer changes from one generation to the next. */
export function isTimed({ kind }: Question): boolean {
  return kind === "chance" || kind === "evenGeneration";
}

export function isRandom({ questions }: Rule): boolean {
  return questions.some(({ kind }) => kind === "chance");
}

export function answerCount(question: Question, states: number): number {
  return question.kind === "state" ? states : question.kind === "count" ? question.offsets.length + 1 : 2;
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
  const offsets = questions.filter(isAboutCells).flatMap((question) => question.offsets);
  return offsets.reduce((radius, [dRow, dCol]) => Math.max(radius, Math.abs(dRow), Math.abs(dCol)), 1);
});
