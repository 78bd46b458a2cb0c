// One generation, or a field's first value, as a list of operations on the whole grid. Every back end starts from this.
import {
  ADD,
  CEIL,
  CONSTANT,
  DIVIDE,
  FIELD,
  FLOOR,
  GREATER,
  LESSER,
  MULTIPLY,
  OR,
  SELECT,
  SQRT,
  SUBTRACT,
  TRUNC,
  XOR,
} from "../../generated/models";
import { SIGN_BIT, type Term } from "./terms";

/** A term, whose arguments are the numbers of earlier nodes. */
export interface Node extends Pick<Term, "op" | "word" | "dRow" | "dCol"> {
  readonly args: readonly number[];
}

export interface Graph {
  readonly nodes: readonly Node[];
  /** Each field that is written, and the node that it gets. */
  readonly outputs: readonly { readonly field: number; readonly node: number }[];
}

/**
 * Keeps only the terms that the fields need, in the order that they were written, and each distinct one once. It gives
 * nothing if over `most` of them are operations.
 */
export function graphOf(values: ReadonlyMap<number, Term>, most: number): Graph | undefined {
  const written = [...values].filter(([field, { op, word }]) => op !== FIELD || word !== field);
  const needed = new Set(written.map(([, term]) => term));
  let operations = 0;
  for (const term of needed) {
    if (term.args.length > 0 && ++operations > most) return undefined;
    for (const arg of term.args) needed.add(arg);
  }
  const nodes: Node[] = [];
  const numbers = new Map<Term | string, number>();
  const numberOf = (key: Term | string): number => numbers.get(key) as number;
  for (const term of [...needed].sort((a, b) => a.id - b.id)) {
    const { op, word, dRow, dCol } = term;
    const args = term.args.map(numberOf);
    const key = `${op} ${word} ${dRow} ${dCol} ${args}`;
    if (!numbers.has(key)) numbers.set(key, nodes.push({ op, args, word, dRow, dCol }) - 1);
    numbers.set(term, numberOf(key));
  }
  return { nodes, outputs: written.map(([field, term]) => ({ field, node: numberOf(term) })) };
}

const ARITHMETIC: readonly number[] = [ADD, SUBTRACT, MULTIPLY, DIVIDE, SQRT, FLOOR, CEIL, TRUNC, OR];

/**
 * The fields in which a NaN could come and go unseen. One in any other field leaves a NaN in the same cell a generation
 * later, so it is enough to look now and then.
 */
export function fieldsThatLoseNaN({ nodes, outputs }: Graph): number[] {
  // For each node, a bit for each field whose NaN it would pass on.
  const passed: bigint[] = [];
  for (const { op, word, args } of nodes) {
    const [a = 0n, b = 0n] = args.map((arg) => passed[arg]);
    const isNegation = op === XOR && nodes[args[1]].op === CONSTANT && nodes[args[1]].word === SIGN_BIT;
    if (ARITHMETIC.includes(op)) passed.push(a | b);
    else if (op === SELECT) passed.push(a & b);
    else if (op === LESSER || op === GREATER || isNegation) passed.push(a);
    else passed.push(op === FIELD ? 1n << BigInt(word) : 0n);
  }
  const kept = outputs.reduce((fields, { node }) => fields | passed[node], 0n);
  return outputs.map(({ field }) => field).filter((field) => !((kept >> BigInt(field)) & 1n));
}
