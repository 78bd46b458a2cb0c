// The ways to make a rule's gates, and the best that has been found of them.

import { type Circuit, circuitOf, idleCircuitOf, type Means, possibleCircuitOf } from "../../rules/circuit";
import { factorsOf, familiesOf, unfactored } from "../../rules/factors";
import { Lookups } from "../../rules/lookups";
import { DONT_CARE, FIRST_NODE, isTimed, planesOf, type Rule, tableIn, type Variable } from "../../rules/rule";
import { tabledCircuitOf } from "../../rules/tabled";
import { tableOf } from "../../rules/walk";
import { flatRuleOf } from "../flat-rule";
import { type Program, programOf } from "./program";
import type { RuleCode } from "./step-tile";

/** The host takes too long over more, and has too few registers for them to gain much. */
export const MAX_COMPILED_STEPS = 8000;
/** The compiled gates that take as long as a walk does over: a cell, each node, each cell that it counts, and each draw. */
const [WALK_GATES, NODE_GATES, COUNTED_GATES, DRAW_GATES] = [2000, 700, 200, 5000];
/** Roughly the work of making a program, for each of its words. */
const WORD_WORK = 2;

type Design = (means: Means) => Circuit | undefined;

interface Draft {
  readonly design: Design;
  readonly lookups: Lookups;
  /** The work that its searches have had. */
  work: number;
}

/** Past so many gates, walking the diagram for each cell is quicker. Each answer is taken to be as likely. */
function mostGatesOf({ questions, nodes, root }: Rule): number {
  const costOf = (variable: Variable): number =>
    NODE_GATES +
    (variable.kind === "count" ? COUNTED_GATES * variable.offsets.length : variable.kind === "chance" ? DRAW_GATES : 0);
  const costs: number[] = [];
  const costFrom = (branch: number): number => costs[branch - FIRST_NODE] ?? 0;
  for (const [variable, ...branches] of nodes) {
    const taken = branches.filter((branch) => branch !== DONT_CARE);
    costs.push(costOf(questions[variable]) + taken.reduce((sum, branch) => sum + costFrom(branch), 0) / taken.length);
  }
  const compiled = WALK_GATES + costFrom(root);
  // A gate that is interpreted takes twice as long.
  return Math.max(Math.min(compiled, MAX_COMPILED_STEPS), compiled / 2);
}

function designsOf(rule: Rule, mostNodes: number): Design[] {
  if (rule.nodes.length > mostNodes || tableIn(rule)) return [];
  const all = familiesOf(rule).some(Boolean)
    ? [true, false].map((withStates) => factorsOf(rule, withStates, mostNodes))
    : [unfactored(rule)];
  return all.flatMap((factors) => (factors ? (means: Means) => circuitOf(factors, rule.states, means) : []));
}

export class Designs {
  best: RuleCode & { next: Program };
  private readonly rule: Rule;
  private readonly mostGates: number;
  private readonly drafts: Draft[] = [];
  private lacksTable: boolean;

  constructor(rule: Rule) {
    this.rule = rule;
    this.mostGates = mostGatesOf(rule);
    this.lacksTable = tableOf(rule) !== undefined;
    let next: Program | undefined;
    for (const design of designsOf(rule, this.mostGates)) {
      const draft = { design, lookups: new Lookups(), work: 0 };
      const program = this.programFrom(draft);
      if (!program || (next && next.steps.length < program.steps.length)) continue;
      [next, this.drafts[0]] = [program, draft];
    }
    next ??= programOf(idleCircuitOf(rule, "next"), planesOf(rule));
    this.best = { next, possible: this.possible(), flatRule: next.leavesOpen ? flatRuleOf(rule) : undefined };
  }

  /** Searches for fewer gates, until each draft has had that much work. It yields each piece of work, once it is done. */
  *improve(effort: number): Generator<number> {
    if (this.lacksTable) {
      const design: Design = ({ lookups }) => tabledCircuitOf(tableOf(this.rule) as Uint8Array, lookups);
      this.lacksTable = false;
      yield this.remake(this.drafts[this.drafts.push({ design, lookups: new Lookups(), work: 0 }) - 1]);
    }
    for (const draft of this.drafts) {
      const before = draft.work;
      for (const turns = draft.lookups.improve(); draft.work < effort; ) {
        const { done, value } = turns.next();
        if (done) break;
        draft.work += value;
        yield value;
      }
      if (draft.work > before) yield this.remake(draft);
    }
  }

  private programFrom({ design, lookups }: Draft): Program | undefined {
    const circuit = design({ lookups, mostGates: this.mostGates });
    return circuit && programOf(circuit, planesOf(this.rule));
  }

  private remake(draft: Draft): number {
    const next = this.programFrom(draft);
    if (next && next.steps.length < this.best.next.steps.length) this.best = { ...this.best, next };
    return WORD_WORK * this.best.next.steps.length;
  }

  private possible(): Program | undefined {
    const { rule, mostGates } = this;
    if (!rule.questions.some(isTimed)) return undefined;
    const exact = rule.nodes.length <= mostGates && possibleCircuitOf(rule, { lookups: new Lookups(), mostGates });
    return programOf(exact || idleCircuitOf(rule, "possible"), planesOf(rule));
  }
}
