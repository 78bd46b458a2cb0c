// From a function to a diagram. The function is called once for each situation, with a cell that replays the answers
// given so far and gives the first answer to any new variable. Then the last answer moves on, like an odometer's.
import { isIntegerIn } from "../board/checks";
import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { watchingRandom } from "../host/random";
import { type Cell, cellOf, type Oracle } from "./cell";
import { DecisionDiagram, sealRule } from "./decision-diagram";
import { canOccur, type Fact, factsOf, likelyAnswers } from "./facts";
import { answerCount, type Branch, DONT_CARE, isAboutCells, MAX_VARIABLES, type Rule, type Variable } from "./rule";

export interface RuleDefinition {
  /** From 2 to 128. A cell holds 0 to `states - 1`. */
  states: number;
  /** Gives a cell's next state; `true` and `false` stand for 1 and 0. It is called only while the rule is being defined. */
  next(cell: Cell): number | boolean;
  /** `"custom"` by default. */
  name?: string;
}

const MAX_SITUATIONS: number = 2 ** 20;
const MAX_USES: number = 2 ** 17;
/** A few seconds' worth. */
const MAX_WORK: number = 2 ** 28;
/** Extra calls, shared among the situations, that look for a function that changes its mind. */
const SECOND_LOOKS: number = 2 ** 10;
const SHOWN_USES = 12;

/** A variable on the way to the present situation. */
interface Fork {
  readonly variable: number;
  readonly answers: readonly number[];
  /** Which of the answers is being given. */
  index: number;
  readonly branches: Branch[];
  /** The product of the numbers of answers so far. */
  readonly rarity: number;
}

class Exploration implements Oracle {
  readonly states: number;
  readonly diagram: DecisionDiagram = new DecisionDiagram();
  private readonly definition: RuleDefinition;
  private readonly cell: Cell = cellOf(this);
  private readonly forks: Fork[] = [];
  /** For each variable: where it lies among the forks, if it does, and the fact that each answer would be. */
  private readonly depths: number[] = [];
  private readonly options: Fact[][] = [];
  private work: number = 0;
  private isStopped: boolean = false;
  /** The call in progress: how many forks it has passed, or −1 between calls. */
  private depth: number = -1;
  private draws: number = 0;
  private uses: (string | number | boolean)[] = [];
  private isRepeat: boolean = false;
  private fault: [error: unknown] | undefined;

  constructor(definition: RuleDefinition, states: number) {
    this.definition = definition;
    this.states = states;
  }

  register(variable: Variable): number {
    const index = this.diagram.variable(variable);
    this.options[index] ??= isAboutCells(variable) ? factsOf(variable, this.states) : [];
    this.depths[index] ??= -1;
    return index;
  }

  answer(variable: number): number {
    const { forks } = this;
    if (this.depth < 0)
      throw new GridError("INVALID_ARGUMENT", "a cell can be used only during the call of next that got it");
    if (this.depths[variable] < 0 || this.depths[variable] >= this.depth) {
      if (this.depth === forks.length && !this.isRepeat) this.fork(variable);
      if (forks[this.depth++]?.variable !== variable) this.stop(this.fickleness("went on in two ways"));
    }
    const { answers, index } = forks[this.depths[variable]];
    return answers[index];
  }

  nextDraw(): number {
    if (this.draws === MAX_VARIABLES) this.stop(endlessness(`draws more than ${MAX_VARIABLES} chances`));
    return this.draws++;
  }

  heard(use: string, result: number | boolean, work: number): void {
    if (this.uses.push(use, result) > 2 * MAX_USES) this.stop(endlessness(`uses the cell more than ${MAX_USES} times`));
    this.spend(work);
  }

  misused(error: unknown): never {
    this.fault ??= [error];
    throw error;
  }

  refuseRandom(): void {
    if (this.depth >= 0) this.stop(this.fickleness("called Math.random"));
  }

  run(secondLooks: number): Branch {
    const { forks, diagram } = this;
    for (let situations = 1; situations <= MAX_SITUATIONS; situations++) {
      let branch = this.outcome(secondLooks);
      for (let fork = forks.at(-1); ; fork = forks.at(-1)) {
        if (!fork) return branch;
        fork.branches[fork.answers[fork.index++]] = branch;
        if (fork.index < fork.answers.length) break;
        branch = diagram.node(fork.variable, fork.branches);
        this.depths[fork.variable] = -1;
        forks.pop();
      }
    }
    throw tooMany(`more than ${MAX_SITUATIONS} situations`);
  }

  private fork(variable: number): void {
    if (this.forks.length === MAX_VARIABLES) this.stop(endlessness(`asks more than ${MAX_VARIABLES} questions`));
    const { questions } = this.diagram;
    const branches = Array<Branch>(answerCount(questions[variable], this.states)).fill(DONT_CARE);
    const isCount = (index: number): boolean => questions[index].kind === "count";
    const isTied =
      isAboutCells(questions[variable]) && (isCount(variable) || this.forks.some((fork) => isCount(fork.variable)));
    const facts = isTied ? this.facts() : [];
    for (const { cells } of facts) this.spend(4 * cells.size);
    const answers = isTied ? likelyAnswers(this.options[variable], facts, this.states) : [...branches.keys()];
    // Where no answer fits, this situation cannot occur, and any will do.
    if (answers.length === 0) answers.push(0);
    const rarity = (this.forks.at(-1)?.rarity ?? 1) * answers.length;
    this.depths[variable] = this.forks.push({ variable, answers, index: 0, branches, rarity }) - 1;
  }

  private facts(): Fact[] {
    return this.forks.flatMap(({ variable, answers, index }) => this.options[variable][answers[index]] ?? []);
  }

  /** The next state in the present situation. A fault in one that cannot occur is none. */
  private outcome(secondLooks: number): Branch {
    let state: number;
    try {
      state = this.call(false);
    } catch (error) {
      if (this.isStopped || canOccur(this.facts(), this.states, (work) => this.spend(work))) throw error;
      return DONT_CARE;
    }
    for (let looks = Math.ceil(secondLooks / (this.forks.at(-1)?.rarity ?? 1)); looks > 0; looks--) {
      const again = this.call(true);
      if (again !== state) throw this.fickleness(`gave both ${state} and ${again}`);
    }
    return state;
  }

  private call(isRepeat: boolean): number {
    [this.depth, this.draws, this.uses, this.isRepeat, this.fault] = [0, 0, [], isRepeat, undefined];
    let result: unknown;
    try {
      result = this.definition.next(this.cell);
    } catch (error) {
      this.fault ??= [error];
    }
    const { depth, fault } = this;
    this.depth = -1;
    if (fault) throw (fault as unknown[])[0];
    if (depth < this.forks.length) this.stop(this.fickleness("went on in two ways"));
    if (typeof result === "boolean" || isIntegerIn(result, 0, this.states - 1)) return Number(result) | 0;
    const advice =
      result === undefined ? "does a path lack its return?" : `expected a state from 0 to ${this.states - 1}`;
    throw new GridError("INVALID_ARGUMENT", `next gave ${describe(result)} ${this.situation()}; ${advice}`);
  }

  /** Ends the exploration, whether or not this situation can occur. */
  private stop(error: GridError): never {
    this.isStopped = true;
    return this.misused(error);
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > MAX_WORK) this.stop(tooMany("too many situations for how much it asks in each"));
  }

  private situation(): string {
    const { uses } = this;
    const parts = [...new Set(uses.flatMap((use, at) => (at % 2 ? [] : `cell.${use} is ${uses[at + 1]}`)))];
    const shown = parts.length > SHOWN_USES ? [...parts.slice(0, SHOWN_USES), "…"] : parts;
    return parts.length === 0 ? "before it used the cell" : `when ${shown.join(", ")}`;
  }

  private fickleness(what: string): GridError {
    const advice = "It may depend on the cell alone: for Math.random() < p, write cell.chance(p)";
    return new GridError("INVALID_ARGUMENT", `next ${what} ${this.situation()}. ${advice}`);
  }
}

function tooMany(what: string): GridError {
  const advice =
    "count cells with cell.count instead of reading each with cell.at, and return as soon as the state is known; " +
    "or write it as a model, in gridblast/models, which has no such limit";
  return new GridError("TOO_LARGE", `the rule has ${what}; ${advice}`);
}

function endlessness(what: string): GridError {
  const advice = "every answer is tried, however unlikely, so give each loop a bound";
  return new GridError("TOO_LARGE", `next ${what} in one call; ${advice}`);
}

/** A user's function is asked again, and watched for `Math.random`. One of ours, `isTrusted`, is not. */
export function explore(definition: RuleDefinition, name: string, isTrusted: boolean): Rule {
  const exploration = new Exploration(definition, definition.states);
  const root = isTrusted
    ? exploration.run(0)
    : watchingRandom(
        () => exploration.refuseRandom(),
        () => exploration.run(SECOND_LOOKS),
      );
  return sealRule(name, exploration.states, exploration.diagram, root);
}
