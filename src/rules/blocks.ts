// Rules on Margolus's blocks of 2×2. The function is explored once, for a block whose top left cell is the centre. Each
// corner then gets a copy of that diagram, with its own offsets and its own part of each leaf.
import { describe } from "../errors/describe";
import { type Cell, withoutStrays } from "./cell";
import { DecisionDiagram, sealRule } from "./decision-diagram";
import { explore, isState, type Subject } from "./explore";
import { type Branch, DONT_CARE, FIRST_NODE, MAX_STATES, type Offset, type Rule, type Variable } from "./rule";

/** What a rule may know of a block, apart from its cells. */
export interface Block {
  /** True with probability `p`. Each call is an independent draw, which all four cells share. */
  chance(p: number): boolean;
  readonly evenGeneration: boolean;
}

/** The two upper cells, and then the two below them. */
export type BlockCells = [a: number, b: number, c: number, d: number];

export interface BlockRuleDefinition {
  /** From 2 to 32. A cell holds 0 to `states - 1`. */
  states: number;
  /** Gives a block's next four states. It is called only while the rule is being defined. */
  next(cells: BlockCells, block: Block): ArrayLike<number | boolean>;
  /** `"custom"` by default. */
  name?: string;
}

/** Their fourth power is the limit of situations. */
export const MAX_BLOCK_STATES = 32;

// biome-ignore format: a row of pairs
const CORNERS: readonly Offset[] = [[0, 0], [0, 1], [1, 0], [1, 1]];
const CORNER_NAMES: Readonly<Record<string, string>> = {
  state: "a",
  "at(0, 1)": "b",
  "at(1, 0)": "c",
  "at(1, 1)": "d",
};

/** A leaf holds four states, in a number below `DONT_CARE`. */
const leafOf = (states: readonly number[]): Branch =>
  states.reduceRight((leaf, state) => leaf * MAX_STATES + Number(state), -2);
const stateIn = (leaf: Branch, corner: number): number => Math.floor(leaf / MAX_STATES ** corner) & (MAX_STATES - 1);

function subjectOf(definition: BlockRuleDefinition): Subject {
  const { states } = definition;
  let current: Cell;
  const block: Block = withoutStrays("block", {
    chance: (p: number): boolean => current.chance(p),
    get evenGeneration(): boolean {
      return current.evenGeneration;
    },
  });
  const listIn = (result: unknown): unknown[] | undefined =>
    Array.isArray(result) || ArrayBuffer.isView(result) ? Array.from(result as unknown[]) : undefined;
  return {
    states,
    noun: "block",
    expected: `an array of four states from 0 to ${states - 1}`,
    excessAdvice: "a block has the fourth power of its states, and each chance may double that; use fewer of either",
    next(cell: Cell): unknown {
      current = cell;
      return definition.next([cell.state, cell.at(0, 1), cell.at(1, 0), cell.at(1, 1)], block);
    },
    leafOf(result: unknown): Branch | undefined {
      const list = listIn(result);
      return list?.length === 4 && list.every((state) => isState(state, states)) ? leafOf(list as number[]) : undefined;
    },
    describe(result: unknown): string {
      const list = listIn(result);
      return list && list.length <= 8 ? `[${list.map((state) => describe(state)).join(", ")}]` : describe(result);
    },
    wordsFor: (use: string): string => CORNER_NAMES[use] ?? `block.${use}`,
  };
}

function seenFrom([row, col]: Offset, variable: Variable): Variable {
  if (variable.kind === "chance") return { ...variable, block: true };
  if (variable.kind !== "state") return variable;
  return { kind: "state", offsets: variable.offsets.map(([dRow, dCol]) => [dRow - row, dCol - col]) };
}

export function blockRule(definition: BlockRuleDefinition, name: string): Rule {
  const explored = explore(subjectOf(definition), false);
  const diagram = new DecisionDiagram();
  const corners = CORNERS.map((offset, corner) => {
    const variables = explored.questions.map((variable) => diagram.variable(seenFrom(offset, variable)));
    const copies: Branch[] = [];
    const copyOf = (branch: Branch): Branch =>
      branch >= FIRST_NODE ? copies[branch - FIRST_NODE] : branch === DONT_CARE ? branch : stateIn(branch, corner);
    for (const [variable, ...branches] of explored.nodes)
      copies.push(diagram.node(variables[variable], branches.map(copyOf)));
    return copyOf(explored.root);
  });
  // A block's first row and column are those that are even or odd as the generation is.
  const ask = (kind: "evenRow" | "evenCol" | "evenGeneration", branchFor: (isEven: number) => Branch): Branch =>
    diagram.node(diagram.variable({ kind }), [0, 1].map(branchFor));
  const root = ask("evenGeneration", (phase) =>
    ask("evenRow", (row) => ask("evenCol", (col) => corners[2 * (row ^ phase) + (col ^ phase)])),
  );
  return sealRule(name, definition.states, diagram, root);
}
