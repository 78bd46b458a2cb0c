// Few gates for some functions of a few bits, in the manner of Matthew Kwan's search for DES's S-boxes: use what has
// been built if one more gate will do, and otherwise get half the cases right and then mend the other half.
import { wordAt } from "../operations/random/generator";
import { FALSE, type Gates, type Signal } from "./gates";

/** Bit i of a table is a function's value where bit k of i is the kth variable's. */
export type Table = bigint;

/** Only the cases in `care` matter, and `ones` has no others. */
export interface Goal {
  readonly ones: Table;
  readonly care: Table;
}

/** Twice the number of a value, plus 1 if inverted. Value 0 is false; the variables follow, and then the steps. */
type Literal = number;

interface Recipe {
  readonly steps: readonly (readonly [kind: "and" | "xor", a: Literal, b: Literal])[];
  readonly results: readonly Literal[];
}

const TURNS_FOR_A_PART = 64;

/** The tables of `count` variables, after that of true. */
export function variableTables(count: number): [all: Table, ...variables: Table[]] {
  const all = (1n << (1n << BigInt(count))) - 1n;
  return [all, ...Array.from({ length: count }, (_, k) => all ^ (all / ((1n << (1n << BigInt(k))) + 1n)))];
}

/** How each goal and part of a goal is split, by its number: twice the rank of a variable, plus which half is first. */
type Splits = ReadonlyMap<number, number>;

/** One greedy try. */
class Attempt implements Recipe {
  readonly steps: [kind: "and" | "xor", a: Literal, b: Literal][] = [];
  readonly results: Literal[] = [];
  work: number = 0;
  /** The parts that had to be split. */
  readonly parts: number[] = [];
  private readonly tables: Table[];
  readonly splits: Splits;
  /** Whether every variable can change while the others stay. */
  private readonly areIndependent: boolean;

  constructor([all, ...variables]: readonly Table[], splits: Splits, areIndependent: boolean) {
    this.areIndependent = areIndependent;
    this.tables = [0n, ...variables].flatMap((table) => [table, all ^ table]);
    this.splits = splits;
  }

  /** `free` holds the variables that have not yet been split on. */
  build(wanted: Table, care: Table, free: readonly number[], part: number): Literal {
    const ones = wanted & care;
    const found = this.withinOneGate(ones, care);
    if (found !== undefined) return found;
    for (const variable of free) {
      const [set, apart] = [this.tables[2 + 2 * variable], 1n << BigInt(variable)];
      const rest = (): number[] => free.filter((other) => other !== variable);
      if ((care & set) === 0n || (care & set) === care) return this.build(ones, care, rest(), part);
      const across = (table: Table): Table => ((table & set) >> apart) | ((table & ~set) << apart);
      if (!this.areIndependent || across(ones) & care & ~ones) continue;
      return this.build(ones | across(ones), care | across(care), rest(), part);
    }
    this.parts.push(part);
    const split = this.splits.get(part) ?? 0;
    const variable = free[(split >> 1) % free.length];
    const rest = free.filter((other) => other !== variable);
    const half = 2 + 2 * variable + (split & 1);
    const inHalf = care & this.tables[half];
    const first = this.build(ones, care ^ inHalf, rest, 2 * part);
    const wrong = (this.tables[first] ^ ones) & inHalf;
    if (wrong === 0n) return first;
    // If it errs only one way, the cases that it gets right that way need no care.
    for (const flip of [0, 1]) {
      const known = this.tables[first ^ flip];
      if (wrong & known) continue;
      const mend = this.add("and", half, this.build(wrong, inHalf & ~known, rest, 2 * part + 1));
      return this.add("and", first ^ flip ^ 1, mend ^ 1) ^ flip ^ 1;
    }
    return this.add("xor", first, this.add("and", half, this.build(wrong, inHalf, rest, 2 * part + 1)));
  }

  private withinOneGate(ones: Table, care: Table): Literal | undefined {
    const seen = this.tables.map((table) => table & care);
    this.work += seen.length;
    if (seen.includes(ones)) return seen.indexOf(ones);
    for (const flip of [0, 1]) {
      const wanted = flip ? care ^ ones : ones;
      const covers = [...seen.keys()].filter((literal) => (seen[literal] & wanted) === wanted);
      this.work += covers.length ** 2 / 4;
      for (const a of covers) {
        const b = covers.find((b) => b < a && (seen[a] & seen[b]) === wanted);
        if (b !== undefined) return this.add("and", a, b) ^ flip;
      }
    }
    const literals = new Map(seen.map((table, literal) => [table, literal]));
    for (let a = 2; a < seen.length; a += 2) {
      const b = literals.get(seen[a] ^ ones);
      if (b !== undefined) return this.add("xor", a, b);
    }
    return undefined;
  }

  private add(kind: "and" | "xor", a: Literal, b: Literal): Literal {
    if (kind === "and" && (a < 2 || b < 2)) return Math.min(a, b) === 0 ? 0 : Math.max(a, b);
    if (kind === "xor" && a < 2) return a ^ b;
    const { tables } = this;
    const table = kind === "and" ? tables[a] & tables[b] : tables[a] ^ tables[b];
    this.steps.push([kind, a, b]);
    return tables.push(table, tables[1] ^ table) - 2;
  }
}

/** Each turn splits one part another way, and keeps what is no worse. It never varies. */
export class Search {
  private readonly goals: readonly Goal[];
  private readonly tables: readonly Table[];
  private readonly hasAids: boolean;
  private turns: number = 0;
  best: Attempt;

  /** `aids` are functions of the variables that cost nothing; they come before them. */
  constructor(goals: readonly Goal[], variables: number, aids: readonly Table[]) {
    this.goals = goals;
    this.tables = variableTables(variables).toSpliced(1, 0, ...aids);
    this.hasAids = aids.length > 0;
    this.best = this.attempt(new Map());
  }

  get hasHope(): boolean {
    return this.turns < TURNS_FOR_A_PART * this.best.parts.length;
  }

  /** Gives its work. */
  turn(): number {
    const { splits, parts, steps } = this.best;
    const word = wordAt({ offset: 0, salt: 0 }, this.turns++);
    const next = this.attempt(new Map(splits).set(parts[word % parts.length], word >>> 16));
    if (next.steps.length <= steps.length) this.best = next;
    return next.work;
  }

  private attempt(splits: Splits): Attempt {
    const made = new Attempt(this.tables, splits, !this.hasAids);
    const free = [...this.tables.keys()].slice(0, -1);
    for (const [index, { ones, care }] of this.goals.entries())
      made.results.push(made.build(ones, care, free, 16 + index));
    return made;
  }
}

export function follow({ steps, results }: Recipe, gates: Gates, variables: readonly Signal[]): Signal[] {
  const values = [FALSE, ...variables];
  const signalOf = (literal: Literal): Signal => values[literal >> 1] ^ (literal & 1);
  for (const [kind, a, b] of steps) values.push(gates[kind](signalOf(a), signalOf(b)));
  return results.map(signalOf);
}
