// What a name in a model may stand for.
import type { Tap } from "../graph/convolution";
import { constantOf, type Operand, type Term, termOf } from "../graph/terms";
import { fail } from "./fault";

/** One side of an `if`. */
export interface Branch {
  /** How many others it lies within. */
  readonly depth: number;
  isOpen: boolean;
}

export interface Change {
  readonly name: string;
  readonly branch: Branch;
}

/** A number in every cell. */
export interface Quantity {
  readonly kind: "number";
  readonly term: Term;
  /** An assignment that it depends on. While that branch is open, only the cells that take it have this value. */
  readonly change?: Change;
}

export type Value =
  | Quantity
  | { readonly kind: "string"; readonly text: string }
  | { readonly kind: "array"; readonly items: readonly Value[] }
  | { readonly kind: "object"; readonly entries: ReadonlyMap<string, Value> }
  | { readonly kind: "kernel"; readonly taps: readonly Tap[] }
  | Callable;

export interface Callable {
  readonly kind: "function";
  readonly arity: readonly [least: number, most: number];
  /** A call of it, to show as an example. */
  readonly usage: string;
  call(args: readonly Value[]): Value;
}

export const quantity = (operand: Operand): Quantity => ({ kind: "number", term: termOf(operand) });

/** Of the changes in open branches, the one whose branch will close last. */
export function lastingChange(a: Change | undefined, b: Change | undefined): Change | undefined {
  if (!b?.branch.isOpen) return a;
  return a?.branch.isOpen && a.branch.depth <= b.branch.depth ? a : b;
}

export function kindInWords({ kind }: Value): string {
  return `${/^[ao]/.test(kind) ? "an" : "a"} ${kind}`;
}

export function quantityOf(value: Value): Quantity {
  if (value.kind === "number") return value;
  const advice = {
    string: "a cell holds only numbers, so name them, as in const SICK = 1",
    array: "pick one item, as in list[0], or give each a field of its own",
    object: "give each number a name of its own",
    kernel: "use it as in sum(u, weights)",
    function: `call it, as in ${(value as Callable).usage}`,
  }[value.kind];
  return fail(`expected a number, got ${kindInWords(value)}; ${advice}`);
}

export function derived(make: (...terms: Term[]) => Term, ...values: readonly Value[]): Quantity {
  const terms: Term[] = [];
  let change: Change | undefined;
  for (let index = 0; index < values.length; index++) {
    const each = quantityOf(values[index]);
    terms.push(each.term);
    if (each.change) change = lastingChange(change, each.change);
  }
  return { kind: "number", term: make(...terms), change };
}

/** `what` names the place where only a constant will do. */
export function constantIn(value: Value, what: string): number {
  const advice = "write it with numbers, constants and loop counters, and no field, parameter, place or draw";
  return constantOf(quantityOf(value).term) ?? fail(`${what} must be a constant; ${advice}`);
}

/** As plain JavaScript data, for the library's checks. Nothing that they take is over two deep. */
export function dataIn(value: Value, what: string, depth: number = 0): unknown {
  if (value.kind === "string") return value.text;
  if (depth < 2 && value.kind === "array")
    return value.items.slice(0, depth ? 3 : undefined).map((item) => dataIn(item, what, depth + 1));
  if (depth > 0 || value.kind !== "object") return constantIn(value, what);
  return Object.fromEntries([...value.entries].map(([key, entry]) => [key, dataIn(entry, what, 2)]));
}
