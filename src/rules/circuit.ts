// From a diagram to gates.
import type { Bits } from "./adders";
import { Answers, type Choice, type RandomPlane } from "./answers";
import { type Factors, unfactored } from "./factors";
import { FALSE, type Gate, Gates, isInverted, not, type Signal, TRUE } from "./gates";
import type { Lookups } from "./lookups";
import { type Goal, variableTables } from "./minimise";
import { type Branch, DONT_CARE, FIRST_NODE, isTimed, planesOf, type Rule, radiusOf, type Variable } from "./rule";
import { keepsEmpty } from "./walk";

/** A part of a diagram that depends on this many bits, or fewer, is searched as one truth table. */
const MAX_VARIABLES = 9;
/** In larger diagrams the parts share much, which separate tables would lose. */
const MAX_SEARCHED_NODES = 400;

export interface Circuit {
  readonly gates: readonly Gate[];
  /** The next state of the cells in rows 0 and 1. One more bit, if there is one, marks the cells that are left open. */
  readonly outputs: readonly Bits[];
  readonly randomPlanes: readonly RandomPlane[];
}

/** What a circuit is made with. It is given up past `mostGates`. */
export interface Means {
  readonly lookups: Lookups;
  readonly mostGates: number;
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

/** Gives `width` bits of the leaf that each branch comes to. Given `either`, that joins both outcomes of timed variables. */
function leavesOf(
  { questions, nodes }: Factors,
  answers: Answers,
  { lookups, mostGates }: Means,
  width: number,
  row: number,
  either?: "and" | "or",
): (branch: Branch) => Bits {
  const { gates } = answers;
  const planes = Array.from({ length: width }, (_, plane) => plane);
  const choiceOf = memo((branch) => answers.choiceAt(branch - FIRST_NODE, row));
  const isOpen = (branch: Branch): boolean =>
    either !== undefined && isTimed(questions[nodes[branch - FIRST_NODE][0]] as Variable);

  /** The signals that a branch depends on, if they are few. */
  const variablesOf = memo((branch): Signal[] | undefined => {
    if (branch < FIRST_NODE) return [];
    if (isOpen(branch) || nodes.length > MAX_SEARCHED_NODES) return undefined;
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
    return lookups.meet(gates, goalsOf(top), variables);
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
        const leads = branches.map((branch) => (branch === DONT_CARE ? undefined : stateOf(branch)[plane] === outcome));
        return gates.and(lookups.at(gates, leads, bits), gates.xor(outcome, usual));
      });
      return gates.xor(
        usual,
        flips.reduce((any, flip) => gates.or(any, flip), FALSE),
      );
    });
  }

  const stateOf = memo((branch): Bits => {
    if (branch < FIRST_NODE || gates.list.length > mostGates)
      return planes.map((plane) => FALSE + ((branch >> plane) & 1));
    if (either && isOpen(branch)) {
      const [ifNo, ifYes] = nodes[branch - FIRST_NODE].slice(1).map(stateOf);
      return planes.map((plane) => gates[either](ifNo[plane], ifYes[plane]));
    }
    const variables = variablesOf(branch);
    return variables ? searched(branch, variables) : selected(choiceOf(branch));
  });
  return stateOf;
}

function finished({ gates, randomPlanes }: Answers, outputs: Bits[], { mostGates }: Means): Circuit | undefined {
  return gates.list.length > mostGates ? undefined : { gates: gates.list, outputs, randomPlanes };
}

export function circuitOf(factors: Factors, states: number, means: Means): Circuit | undefined {
  const known: ((branch: Branch) => Bits)[] = [];
  const evaluate = (root: Branch, width: number, row: number): Bits => {
    known[2 * width + row] ??= leavesOf(factors, answers, means, width, row);
    return known[2 * width + row](root);
  };
  const answers = new Answers(factors, states, means.lookups, evaluate);
  const { gates, ties } = answers;
  const outputs = [0, 1].map((row) => {
    const [[changes], own] = [evaluate(factors.changes, 1, row), answers.stateAt(row, 0)];
    const next = evaluate(factors.next, own.length, row);
    const state = next.map((bit, k) =>
      changes === TRUE ? bit : gates.xor(own[k], gates.and(changes, gates.xor(bit, own[k]))),
    );
    return ties[0] === FALSE ? state : [...state, ties[row]];
  });
  return finished(answers, outputs, means);
}

/** It gives a cell another state than its own if any draw or generation could. */
export function possibleCircuitOf(rule: Rule, means: Means): Circuit | undefined {
  const factors = unfactored(rule);
  const answers = new Answers(factors, rule.states, means.lookups, () => []);
  const { gates } = answers;
  const outputs = [0, 1].map((row) => {
    const own = answers.stateAt(row, 0);
    const stateWith = (either: "and" | "or"): Bits =>
      leavesOf(factors, answers, means, own.length, row, either)(rule.root);
    const [surely, maybe] = [stateWith("and"), stateWith("or")];
    return surely.map((bit, plane) => gates.or(bit, gates.and(maybe[plane], not(own[plane]))));
  });
  return finished(answers, outputs, means);
}

/**
 * For a rule that is too large for gates. It settles only empty space: it leaves every other cell open, or as a
 * `"possible"` circuit, changes it.
 */
export function idleCircuitOf(rule: Rule, kind: "next" | "possible"): Circuit {
  const gates = new Gates();
  const any = (count: number, signalAt: (index: number) => Signal): Signal =>
    Array.from({ length: count }, (_, index) => signalAt(index)).reduce((a, b) => gates.or(a, b));
  const [radius, planes] = [radiusOf(rule), planesOf(rule)];
  const side = 2 * radius + 1;
  const outputs = [0, 1].map((row) => {
    const hasLife = any(side, (y) =>
      any(side, (x) => any(planes, (k) => gates.input(k, row + y - radius, x - radius))),
    );
    const isBusy = keepsEmpty(rule) ? hasLife : TRUE;
    const own = Array.from({ length: planes }, (_, plane) => gates.input(plane, row, 0));
    return kind === "next" ? [...own, isBusy] : own.with(0, gates.xor(own[0], isBusy));
  });
  return { gates: gates.list, outputs, randomPlanes: [] };
}
