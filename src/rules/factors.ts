// A diagram repeats itself wherever a function worked out what to ask. A Potts model has a count for each state that a
// cell may be in or go to, and a chance for each difference. But any one cell meets only one threshold in each draw,
// and counts only a state or two. So those become one variable each, and a small diagram picks its threshold or state.
import { DecisionDiagram } from "./decision-diagram";
import { type Branch, DONT_CARE, FIRST_NODE, type Node, type Offset, type Rule, type Variable } from "./rule";

/** So many top bits of a picked threshold are compared by gates. The rare cell that draws just those is left open. */
export const THRESHOLD_BITS = 11;

/** Fewer than so many are quicker apart. */
const [LEAST_CHANCES, LEAST_COUNTS] = [4, 4];

/**
 * A count of one state, or a chance, that a cell asks after `rank` picked counts. What picks it comes earlier by that
 * measure or by its draw, so no pick waits on itself.
 */
export type PickedVariable = { readonly rank: number } & (
  | { readonly kind: "pickedCount"; readonly offsets: readonly Offset[] }
  | { readonly kind: "pickedChance"; readonly draw: number; readonly isShared: boolean }
);

/** Diagrams that share their nodes. A leaf is a number, as its lowest bits. */
export interface Factors {
  readonly questions: readonly (Variable | PickedVariable)[];
  readonly nodes: readonly Node[];
  /** 1 for a cell that takes the state `next`, and 0 for one that keeps its own. */
  readonly changes: Branch;
  readonly next: Branch;
  /** For each picked variable, its state or the top bits of its threshold. */
  readonly picks: ReadonlyMap<number, Branch>;
}

/** A branch, for cells that came to it in one way. */
type Visit =
  | { readonly state: Branch; readonly isOwn: boolean }
  | { readonly variable: number; readonly pick?: Branch; readonly branches: readonly Visit[] };

function familyOf(variable: Variable): string | undefined {
  if (variable.kind === "chance") return `${variable.draw}/${variable.block}`;
  return variable.kind === "count" && variable.states.length === 1 ? `${variable.offsets}` : undefined;
}

/** Each variable's family, if that is large enough to be picked from. */
export function familiesOf({ questions }: Rule): (string | undefined)[] {
  const families = questions.map(familyOf);
  const sizes = new Map<string | undefined, number>();
  for (const family of families) sizes.set(family, (sizes.get(family) ?? 0) + 1);
  const least = ({ kind }: Variable): number => (kind === "chance" ? LEAST_CHANCES : LEAST_COUNTS);
  return families.map((family, index) =>
    (sizes.get(family) as number) >= least(questions[index]) ? family : undefined,
  );
}

/** The rule as it is. */
export function unfactored({ questions, nodes, root }: Rule): Factors {
  return { questions, nodes, changes: 1, next: root, picks: new Map() };
}

/** Picks thresholds; and `withStates`, the states that are counted and taken. There is none past `mostNodes`. */
export function factorsOf(rule: Rule, withStates: boolean, mostNodes: number): Factors | undefined {
  const diagram = new DecisionDiagram<Variable | PickedVariable>();
  const families = familiesOf(rule);
  const visits = new Map<string, Visit>();
  const picked = new Set<number>();

  /** `own` is the cell's state, if it has been asked. */
  function visit(branch: Branch, own: number | undefined, rank: number): Visit {
    if (branch < FIRST_NODE || visits.size > mostNodes) return { state: branch, isOwn: branch === own };
    const key = `${branch}/${own}/${rank}`;
    if (visits.has(key)) return visits.get(key) as Visit;
    const [index, ...onward] = rule.nodes[branch - FIRST_NODE];
    const [asked, family] = [rule.questions[index], families[index]];
    let [variable, pick]: [Variable | PickedVariable, Branch?] = [asked];
    if (family && asked.kind === "chance") {
      variable = { kind: "pickedChance", draw: asked.draw, isShared: asked.block === true, rank };
      pick = (asked.below >>> (32 - THRESHOLD_BITS)) - 2 ** (THRESHOLD_BITS + 1);
    } else if (family && asked.kind === "count" && withStates) {
      variable = { kind: "pickedCount", offsets: asked.offsets, rank: rank++ };
      pick = asked.states[0];
    }
    const isOwn = withStates && asked.kind === "state" && `${asked.offsets}` === "0,0";
    const branches = onward.map((next, answer) => visit(next, isOwn ? answer : own, rank));
    const made = { variable: diagram.variable(variable), pick, branches };
    if (pick !== undefined) picked.add(made.variable);
    visits.set(key, made);
    return made;
  }
  const root = visit(rule.root, undefined, 0);
  if (visits.size > mostNodes) return undefined;

  /** The diagram that ends wherever `leafAt` gives a leaf. */
  function cut(leafAt: (visit: Visit) => Branch | undefined): Branch {
    const copies = new Map<Visit, Branch>();
    const copy = (from: Visit): Branch => {
      const made =
        copies.get(from) ??
        leafAt(from) ??
        ("branches" in from ? diagram.node(from.variable, from.branches.map(copy)) : DONT_CARE);
      copies.set(from, made);
      return made;
    };
    return copy(root);
  }
  const pickOf = (variable: number): Branch =>
    cut((at) => ("pick" in at && at.variable === variable ? at.pick : undefined));
  return {
    questions: diagram.questions,
    nodes: diagram.nodes,
    changes: cut((at) => ("state" in at && at.state !== DONT_CARE ? Number(!at.isOwn) : undefined)),
    next: cut((at) => ("state" in at && !at.isOwn ? at.state : undefined)),
    picks: new Map([...picked].map((variable) => [variable, pickOf(variable)])),
  };
}
