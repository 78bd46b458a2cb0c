// From a diagram to gates.
import type { Bits } from "./adders";
import { type Choice, choicesOf, Lookups } from "./answers";
import { FALSE, type Gate, Gates, isInverted, not, type Signal, TRUE } from "./gates";
import { type Goal, variableTables } from "./minimise";
import { type Branch, DONT_CARE, FIRST_NODE, isTimed, planesOf, type Rule } from "./rule";

/** Past this, walking the diagram for each cell is as quick. */
const MAX_GATES: number = 2 ** 16;
/** A part of a diagram that depends on this many bits, or fewer, is searched as one truth table. */
const MAX_VARIABLES = 9;
/** In larger diagrams the parts share much, which separate tables would lose. */
const MAX_SEARCHED_NODES = 400;

export interface Circuit {
  readonly gates: readonly Gate[];
  /** The next state of the cells in rows 0 and 1. */
  readonly outputs: readonly Bits[];
}

/** Remembers a function of a branch. */
function memo<Result>(make: (branch: Branch) => Result): (branch: Branch) => Result {
  const results = new Map<Branch, Result>();
  return (branch) => (results.has(branch) ? results : results.set(branch, make(branch))).get(branch) as Result;
}

/** The signal that most of them are. Failing that, a constant is the cheapest to differ from. */
function commonestOf(signals: readonly Signal[], weights: readonly number[]): Signal {
  const counts = new Map([FALSE, TRUE].map((constant) => [constant, signals.includes(constant) ? 0.5 : 1.25]));
  for (const [index, signal] of signals.entries()) counts.set(signal, (counts.get(signal) ?? 0) + weights[index]);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/**
 * The next state of a cell in `row`. Given `either`, timed variables are not asked, and it joins their two outcomes.
 */
function nextState(
  rule: Rule,
  gates: Gates,
  lookups: Lookups,
  choiceAt: (node: number) => Choice,
  either?: "and" | "or",
): Bits {
  const planes = Array.from({ length: planesOf(rule) }, (_, plane) => plane);
  const choiceOf = memo((branch) => choiceAt(branch - FIRST_NODE));
  const isOpen = (branch: Branch): boolean =>
    either !== undefined && isTimed(rule.questions[rule.nodes[branch - FIRST_NODE][0]]);

  /** The signals that a branch depends on, if they are few. */
  const variablesOf = memo((branch): Signal[] | undefined => {
    if (branch < FIRST_NODE) return [];
    if (isOpen(branch) || rule.nodes.length > MAX_SEARCHED_NODES) return undefined;
    const { bits, branches } = choiceOf(branch);
    const below = branches.map(variablesOf);
    const variables = new Set([...bits.map((bit) => bit & ~1).reverse(), ...below.flatMap((signals) => signals ?? [])]);
    return variables.size > MAX_VARIABLES || below.includes(undefined) ? undefined : [...variables];
  });

  function searched(top: Branch, variables: Signal[]): Bits {
    const [all, ...tables] = variableTables(variables.length);
    const goalsOf = memo((branch): Goal[] => {
      if (branch === DONT_CARE) return planes.map(() => ({ ones: 0n, care: 0n }));
      if (branch < FIRST_NODE) return planes.map((plane) => ({ ones: (branch >> plane) & 1 ? all : 0n, care: all }));
      const { bits, branches } = choiceOf(branch);
      const whereSet = bits.map((bit) => tables[variables.indexOf(bit & ~1)] ^ (isInverted(bit) ? all : 0n));
      return branches.reduce((goals, next, answer) => {
        const cases = whereSet.reduce((cases, table, k) => cases & ((answer >> k) & 1 ? table : ~table), all);
        return goalsOf(next).map(({ ones, care }, plane) => ({
          ones: goals[plane].ones | (ones & cases),
          care: goals[plane].care | (care & cases),
        }));
      }, goalsOf(DONT_CARE));
    });
    return lookups.meet(goalsOf(top), variables);
  }

  /** Each bit is its commonest outcome, flipped by the answers that lead to another. */
  function selected({ bits, branches }: Choice): Bits {
    const targets = [...new Set(branches)].filter((branch) => branch !== DONT_CARE);
    const weights = targets.map((target) => branches.filter((branch) => branch === target).length);
    return planes.map((plane) => {
      const outcomes = targets.map((target) => stateOf(target)[plane]);
      const usual = commonestOf(outcomes, weights);
      const flips = [...new Set(outcomes)].map((outcome) => {
        if (outcome === usual) return FALSE;
        const leads = branches.map((branch) =>
          branch === DONT_CARE ? undefined : Number(stateOf(branch)[plane] === outcome),
        );
        return gates.and(lookups.at(leads, bits, 1)[0], gates.xor(outcome, usual));
      });
      return gates.xor(
        usual,
        flips.reduce((any, flip) => gates.or(any, flip), FALSE),
      );
    });
  }

  const stateOf = memo((branch): Bits => {
    if (branch < FIRST_NODE || gates.list.length > MAX_GATES)
      return planes.map((plane) => FALSE + ((branch >> plane) & 1));
    if (either && isOpen(branch)) {
      const [ifNo, ifYes] = choiceOf(branch).branches.map(stateOf);
      return planes.map((plane) => gates[either](ifNo[plane], ifYes[plane]));
    }
    const variables = variablesOf(branch);
    return variables ? searched(branch, variables) : selected(choiceOf(branch));
  });
  return stateOf(rule.root);
}

/**
 * `effort` is how long to search for fewer gates. A `"possible"` circuit gives a cell another state than its own if any
 * draw or generation could. There is none for a rule that would take too many gates.
 */
export function circuitOf(rule: Rule, kind: "next" | "possible", effort: number): Circuit | undefined {
  if (rule.nodes.length > MAX_GATES / 4) return undefined;
  const gates = new Gates();
  const lookups = new Lookups(gates, effort);
  const choices = choicesOf(rule, gates, lookups);
  const outputs = [0, 1].map((row) => {
    const stateWith = (either?: "and" | "or"): Bits =>
      nextState(rule, gates, lookups, (node) => choices(node, row), either);
    if (kind === "next") return stateWith();
    const [surely, maybe] = [stateWith("and"), stateWith("or")];
    return surely.map((bit, plane) => gates.or(bit, gates.and(maybe[plane], not(gates.input(plane, row, 0)))));
  });
  return gates.list.length > MAX_GATES ? undefined : { gates: gates.list, outputs };
}
