// From a table's transitions to a diagram. Each cell that is read rules some out, and where the same ones are left to
// be matched in the same way, the same node follows.
import { GridError } from "../../errors/grid-error";
import type { DecisionDiagram } from "../../rules/decision-diagram";
import type { Branch, Offset } from "../../rules/rule";

/** A few seconds' worth. */
const MAX_WORK: number = 2 ** 25;
const TERM_WORK = 64;

/** What is left of a transition: the sets of states that the unread cells must be in, and then the next state. */
interface Term {
  readonly id: number;
  readonly sets: readonly number[];
  readonly next: number;
  /** Whether any cell but the centre may be in any of the sets. */
  readonly isPermuted: boolean;
  /** What is left once a cell has been read, by its state. */
  readonly after: (readonly Term[])[];
}

export class Transitions {
  private readonly sets: ReadonlySet<number>[] = [];
  private readonly setNumbers: Map<string, number> = new Map();
  private readonly terms: Map<string, Term> = new Map();
  private readonly whole: Set<Term> = new Set();
  private work: number = 0;

  /** The first that matches a cell and its neighbours decides. */
  add(inputs: readonly (readonly number[])[], next: number, isPermuted: boolean): void {
    const sets = inputs.map((states) => {
      const key = `${states.toSorted()}`;
      if (!this.setNumbers.has(key)) this.setNumbers.set(key, this.sets.push(new Set(states)) - 1);
      return this.setNumbers.get(key) as number;
    });
    this.whole.add(this.term(sets, next, isPermuted));
  }

  /** Gives the root. A cell that nothing matches keeps its state. */
  addTo(diagram: DecisionDiagram, offsets: readonly Offset[], stateCount: number): Branch {
    const states = Array.from({ length: stateCount }, (_, state) => state);
    for (const state of states)
      this.add(
        offsets.map((_, at) => (at === 0 ? [state] : states)),
        state,
        false,
      );
    const questions = offsets.map((offset) => diagram.variable({ kind: "state", offsets: [offset] }));
    const known = new Map<string, Branch>();
    const branchFor = (terms: readonly Term[], depth: number): Branch => {
      if (depth === offsets.length || terms.every(({ next }) => next === terms[0].next)) return terms[0].next;
      const key = terms.map(({ id }) => id).join();
      if (!known.has(key)) {
        this.spend(terms.length * stateCount);
        const left = (state: number): Term[] => terms.flatMap((term) => this.after(term, state, depth));
        known.set(
          key,
          diagram.node(
            questions[depth],
            states.map((state) => branchFor(this.tidy(left(state), stateCount), depth + 1)),
          ),
        );
      }
      return known.get(key) as Branch;
    };
    return branchFor([...this.whole], 0);
  }

  private after(term: Term, state: number, depth: number): readonly Term[] {
    const { sets, next, isPermuted } = term;
    term.after[state] ??= sets.flatMap((set, at) => {
      if ((at > 0 && (!isPermuted || depth === 0 || set === sets[at - 1])) || !this.sets[set].has(state)) return [];
      const rest = sets.toSpliced(at, 1);
      return this.term(isPermuted ? rest.sort() : rest, next, isPermuted);
    });
    return term.after[state];
  }

  /** Drops the terms that can never decide, and sorts those whose order cannot matter. */
  private tidy(terms: readonly Term[], stateCount: number): Term[] {
    const sure = terms.findIndex(({ sets }) => sets.every((set) => this.sets[set].size === stateCount));
    const runs: Term[][] = [];
    for (const term of new Set(terms.slice(0, sure + 1))) {
      if (runs.at(-1)?.[0].next !== term.next) runs.push([]);
      runs[runs.length - 1].push(term);
    }
    return [...runs.slice(0, -1).flatMap((run) => run.sort((a, b) => a.id - b.id)), terms[sure]];
  }

  private term(sets: readonly number[], next: number, isPermuted: boolean): Term {
    this.spend(TERM_WORK);
    const key = `${sets}/${next}/${isPermuted}`;
    if (!this.terms.has(key)) this.terms.set(key, { id: this.terms.size, sets, next, isPermuted, after: [] });
    return this.terms.get(key) as Term;
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work <= MAX_WORK) return;
    const advice = "give variables that need not agree different names, or use a @TREE";
    throw new GridError("TOO_LARGE", `the table stands for too many transitions; ${advice}`);
  }
}
