// From a table to a diagram, which gates can be made of. Each cell that is read rules some rows out, and where the same ones
// are left to be matched in the same way, the same node follows. That can take for ever, so it goes a little at a time.
import { DecisionDiagram, sealRule } from "../decision-diagram";
import { type Branch, perRule, type Rule, type Table, tableIn } from "../rule";
import { Rows } from "./rows";

/** A unit takes about a microsecond. Past this, the diagram would be too large for gates anyway. */
const MAX_WORK: number = 2 ** 21;
const [TERM_WORK, LOOK_WORK] = [4, 1 / 8];

/** What is left of a row: the sets of states that the unread cells must be in, and then the next state. */
interface Term {
  readonly id: number;
  readonly sets: readonly number[];
  readonly next: number;
  /** What is left once a cell has been read, by its state. */
  readonly after: (readonly Term[])[];
}

class Expansion {
  private readonly rule: Rule;
  private readonly rows: Rows;
  /** Whether any cell but the centre may be in any of a term's sets. */
  private readonly isPermuted: boolean;
  private readonly terms: Map<string, Term> = new Map();
  private steps: Generator<void, Rule> | undefined;
  private result: Rule | undefined;
  private work: number = 0;
  private allowed: number = 0;

  constructor(rule: Rule) {
    const table = tableIn(rule) as Table;
    this.rule = rule;
    this.rows = new Rows(table, rule.states);
    this.isPermuted = table.symmetry === "permute";
    this.steps = this.expand(table);
  }

  /** Does so much more work, and gives the rule as a diagram if that is done. */
  advance(work: number): Rule | undefined {
    this.allowed += work;
    while (this.steps && this.work < this.allowed) {
      this.result = this.steps.next().value ?? undefined;
      if (!this.result && this.work < MAX_WORK) continue;
      this.steps = undefined;
      this.terms.clear();
    }
    return this.result;
  }

  private *expand({ offsets }: Table): Generator<void, Rule> {
    const { name, states } = this.rule;
    const diagram = new DecisionDiagram();
    const questions = offsets.map((offset) => diagram.variable({ kind: "state", offsets: [offset] }));
    const whole = new Set<Term>();
    for (const [sets, next] of this.rows) yield void whole.add(this.term(sets, next));
    const root = yield* this.branchFor([...whole], 0, diagram, questions, new Map());
    return sealRule(name, states, diagram, root);
  }

  private *branchFor(
    terms: readonly Term[],
    depth: number,
    diagram: DecisionDiagram,
    questions: readonly number[],
    known: Map<string, Branch>,
  ): Generator<void, Branch> {
    if (depth === questions.length || terms.every(({ next }) => next === terms[0].next)) return terms[0].next;
    const key = terms.map(({ id }) => id).join();
    if (known.has(key)) return known.get(key) as Branch;
    const branches: Branch[] = [];
    for (let state = 0; state < this.rule.states; state++) {
      this.work += 1 + LOOK_WORK * terms.length;
      const left = this.tidy(terms.flatMap((term) => this.after(term, state, depth)));
      branches.push(yield* this.branchFor(left, depth + 1, diagram, questions, known));
    }
    known.set(key, diagram.node(questions[depth], branches));
    yield;
    return known.get(key) as Branch;
  }

  private after(term: Term, state: number, depth: number): readonly Term[] {
    const { sets, next } = term;
    const { isPermuted, rows } = this;
    term.after[state] ??= sets.flatMap((set, at) => {
      if ((at > 0 && (!isPermuted || depth === 0 || set === sets[at - 1])) || !rows.sets[set].includes(state))
        return [];
      const rest = sets.toSpliced(at, 1);
      return this.term(isPermuted ? rest.sort() : rest, next);
    });
    return term.after[state];
  }

  /** Drops the terms that can never decide, and sorts those whose order cannot matter. */
  private tidy(terms: readonly Term[]): Term[] {
    const sure = terms.findIndex(({ sets }) => sets.every((set) => set === this.rule.states));
    const runs: Term[][] = [];
    for (const term of new Set(terms.slice(0, sure + 1))) {
      if (runs.at(-1)?.[0].next !== term.next) runs.push([]);
      runs[runs.length - 1].push(term);
    }
    return [...runs.slice(0, -1).flatMap((run) => run.sort((a, b) => a.id - b.id)), terms[sure]];
  }

  private term(sets: readonly number[], next: number): Term {
    this.work += TERM_WORK;
    const key = `${sets}/${next}`;
    if (!this.terms.has(key)) this.terms.set(key, { id: this.terms.size, sets, next, after: [] });
    return this.terms.get(key) as Term;
  }
}

export const expansionOf: (rule: Rule) => Pick<Expansion, "advance"> = perRule((rule) => new Expansion(rule));
