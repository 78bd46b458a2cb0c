// The state of one walk through a model's text.

import type { Pattern } from "acorn";
import { select, termsMade, truthOf } from "../graph/terms";
import { fail, type Located, placed, tooLarge } from "./fault";
import { type Part, partsOf, type Scope, type Variable } from "./scope";
import { type Branch, derived, lastingChange, type Quantity, quantityOf, type Value } from "./values";

/** The most operations in a model, and the most turns of its loops. */
export const MAX_OPERATIONS: number = 2 ** 16;
/** The most parts worked out, those that fold to constants too. It takes some tenths of a second. */
const MAX_WORK: number = 2 ** 21;
/** Well within any host's stack. */
const MAX_DEPTH = 800;

export const SHORTER = "use fewer turns of a loop, or spread them over several generations";

/** A part of the text, checked, which can be worked out as often as loops and calls need. */
export type Evaluate<Result = Value> = (scope: Scope) => Result;

interface OpenBranch extends Branch {
  /** The values that it has replaced. */
  readonly before: Map<Variable, Quantity>;
}

export class Reading {
  /** The built-in names that have been used. */
  readonly used: Set<string> = new Set();
  /** How many calls of `random` there have been. */
  draws: number = 0;
  /** Where a neighbour is first read. */
  firstNeighbour: Located | undefined;
  private place: Located = { start: 0 };
  private readonly branches: OpenBranch[] = [];
  private readonly termsBefore: number = termsMade();
  private work: number = 0;
  private turns: number = 0;
  private depth: number = 0;

  get branchDepth(): number {
    return this.branches.length;
  }

  /** Does some work for a part of the text, within the limits, and gives any fault that part's place. */
  within<Argument, Result>(place: Located, work: (argument: Argument) => Result, argument: Argument): Result {
    const outer = this.place;
    this.place = place;
    try {
      if (++this.depth > MAX_DEPTH)
        tooLarge(
          `this lies over ${MAX_DEPTH} deep in expressions and calls; a function cannot call itself without end, and a long sum can be split`,
        );
      this.spend(1);
      return work(argument);
    } catch (error) {
      throw placed(error, place);
    } finally {
      this.place = outer;
      this.depth--;
    }
  }

  spend(work: number): void {
    this.work += work;
    if (this.work + termsMade() - this.termsBefore > MAX_WORK)
      tooLarge(`the model unrolls to over ${MAX_OPERATIONS} operations; ${SHORTER}`);
  }

  partsOf(pattern: Pattern, value: Value): Part[] {
    if (pattern.type !== "Identifier") this.spend(pattern.end - pattern.start);
    return partsOf(pattern, value);
  }

  variable(scope: Scope, name: string, hops: number): Variable {
    this.spend(hops >> 3);
    return scope.get(name, hops);
  }

  takeTurn(): void {
    if (++this.turns > MAX_OPERATIONS)
      tooLarge(`loops are unrolled, and these turn over ${MAX_OPERATIONS} times; ${SHORTER}`);
  }

  /** A value that is about to be read in other cells. */
  inNeighbours(value: Value): Quantity {
    const read = quantityOf(value);
    this.firstNeighbour ??= this.place;
    if (!read.change?.branch.isOpen) return read;
    const { name } = read.change;
    return fail(
      `this branch has changed ${name}, but a neighbour may take another; read the neighbours before ${name} is changed, or after the if`,
    );
  }

  assign(variable: Variable, value: Quantity): void {
    const branch = this.branches[variable.branchDepth];
    const before = branch && this.branches[this.branches.length - 1].before;
    if (before && !before.has(variable)) before.set(variable, variable.value as Quantity);
    variable.value = { ...value, change: lastingChange(value.change, branch && { name: variable.name, branch }) };
  }

  /** Does both sides from the same values. Then each cell takes the results of its own. */
  choose(test: Quantity, yes: () => void, no: () => void): void {
    const [a, b] = [this.resultsOf(yes), this.resultsOf(no)];
    this.spend(8 * (a.size + b.size));
    for (const variable of new Set([...a.keys(), ...b.keys()])) {
      const old = variable.value as Quantity;
      this.assign(variable, chosen(test, a.get(variable) ?? old, b.get(variable) ?? old));
    }
  }

  /** What a branch assigns. The variables themselves are put back. */
  private resultsOf(side: () => void): Map<Variable, Quantity> {
    const branch: OpenBranch = { depth: this.branches.length, isOpen: true, before: new Map() };
    this.branches.push(branch);
    side();
    this.branches.pop();
    branch.isOpen = false;
    const results = new Map([...branch.before.keys()].map((variable) => [variable, variable.value as Quantity]));
    for (const [variable, value] of branch.before) variable.value = value;
    return results;
  }
}

export function chosen(test: Value, yes: Value, no: Value): Quantity {
  return derived((condition, a, b) => select(truthOf(condition), a, b), test, yes, no);
}
