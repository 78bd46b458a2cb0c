// Building blocks for expressions over the whole grid. An operation on constants is worked out at once.
import {
  ADD,
  AND,
  AND_NOT,
  AT,
  AT_MOST,
  CONSTANT,
  DIVIDE,
  EQUAL,
  FIELD,
  LESS,
  MULTIPLY,
  OR,
  SELECT,
  SUBTRACT,
  XOR,
} from "../../generated/models";
import { OPERATIONS, type Words, wordsOf } from "./operations";

/** A word in every cell. */
export interface Term {
  /** Greater than those of its arguments. */
  readonly id: number;
  readonly op: number;
  readonly args: readonly Term[];
  /** A constant's bits, or the number of an input or a field. */
  readonly word: number;
  readonly dRow: number;
  readonly dCol: number;
  /** Whether it depends on a field or a draw. */
  readonly isState: boolean;
}

/** A number stands for that float. */
export type Operand = Term | number;

export const SIGN_BIT: number = 1 << 31;
const FRACTION_BITS = 0x7fffff;

const NO_ARGS: readonly Term[] = [];
const folding: Words = wordsOf(new Float32Array(3));
let made = 0;

/** A measure of the work that terms have taken so far. */
export const termsMade = (): number => made;

export function leaf(op: number, word: number = 0, isState: boolean = op === FIELD): Term {
  return { id: made++, op, args: NO_ARGS, word, dRow: 0, dCol: 0, isState };
}

export const bits = (word: number): Term => leaf(CONSTANT, word | 0);

export function termOf(operand: Operand): Term {
  if (typeof operand !== "number") return operand;
  folding.floats[0] = operand;
  return bits(folding.integers[0]);
}

/** The float that a term is in every cell and every run, if there is one. */
export function constantOf({ op, word }: Term): number | undefined {
  folding.integers[0] = word;
  return op === CONSTANT ? folding.floats[0] : undefined;
}

export function operate(op: number, a: Operand, b?: Operand, c?: Operand): Term {
  // A kernel's weights come through here some 100,000 times before the host has compiled it, so it makes no garbage.
  if (isStaged(a, 0) && isStaged(b, 1) && isStaged(c, 2)) {
    const { takes, gives, apply } = OPERATIONS[op];
    const view = folding[takes];
    folding[gives][0] = apply(view[0], view[1], view[2]);
    return leaf(CONSTANT, folding.integers[0], false);
  }
  // This takes several times as long as folding.
  made += 3;
  const args = [a, b, c].filter((operand) => operand !== undefined).map(termOf);
  return { id: made++, op, args, word: 0, dRow: 0, dCol: 0, isState: args.some((arg) => arg.isState) };
}

/** Puts an operand where it can be folded, unless it is no constant. */
function isStaged(operand: Operand | undefined, place: number): boolean {
  if (typeof operand === "number") folding.floats[place] = operand;
  else if (operand?.op === CONSTANT) folding.integers[place] = operand.word;
  else return operand === undefined;
  return true;
}

/** Its value in another cell, or what the edges put there. */
export function at(term: Term, dRow: number, dCol: number): Term {
  if (dRow === 0 && dCol === 0) return term;
  return { id: made++, op: AT, args: [term], word: 0, dRow, dCol, isState: term.isState };
}

type Binary = (a: Operand, b: Operand) => Term;

export const add: Binary = (a, b) => operate(ADD, a, b);
export const subtract: Binary = (a, b) => operate(SUBTRACT, a, b);
export const equal: Binary = (a, b) => operate(EQUAL, a, b);
export const less: Binary = (a, b) => operate(LESS, a, b);
export const atMost: Binary = (a, b) => operate(AT_MOST, a, b);
export const and: Binary = (a, b) => operate(AND, a, b);
export const andNot: Binary = (a, b) => operate(AND_NOT, a, b);
export const or: Binary = (a, b) => operate(OR, a, b);
export const xor: Binary = (a, b) => operate(XOR, a, b);
export const negate = (x: Operand): Term => xor(x, bits(SIGN_BIT));
export const abs = (x: Operand): Term => and(x, bits(~SIGN_BIT));
export const signBitOf = (x: Operand): Term => and(x, bits(SIGN_BIT));

const isOne = (x: Operand): boolean => (typeof x === "number" ? x : constantOf(x)) === 1;

export function multiply(a: Operand, b: Operand): Term {
  return isOne(a) ? termOf(b) : isOne(b) ? termOf(a) : operate(MULTIPLY, a, b);
}

export function divide(a: Operand, b: Operand): Term {
  const divisor = termOf(b);
  const isPowerOfTwo = divisor.op === CONSTANT && (divisor.word & FRACTION_BITS) === 0;
  return isPowerOfTwo ? multiply(a, operate(DIVIDE, 1, divisor)) : operate(DIVIDE, a, divisor);
}

/** `a` where the mask holds, and `b` elsewhere. */
export function select(mask: Term, a: Operand, b: Operand): Term {
  if (mask.op === CONSTANT || a === b) return termOf(mask.word ? a : b);
  const [yes, no] = [termOf(a), termOf(b)];
  if (Object.is(constantOf(no), 0)) return and(yes, mask);
  return Object.is(constantOf(yes), 0) ? andNot(no, mask) : operate(SELECT, yes, no, mask);
}

const masks: WeakMap<Term, Term> = new WeakMap();

/** 1 where the mask holds, and 0 elsewhere. */
export function indicator(mask: Term): Term {
  const term = and(mask, 1);
  if (term.op !== CONSTANT) masks.set(term, mask);
  return term;
}

export const isIndicator = (term: Term): boolean => masks.has(term);

/** The mask of the cells that JavaScript would take as true: neither 0 nor NaN. */
export function truthOf(term: Term): Term {
  return masks.get(term) ?? less(0, abs(term));
}

export const not = (mask: Term): Term => xor(mask, bits(-1));
