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
import {
  type Asked,
  foreseenExcess,
  MAX_SITUATIONS,
  MAX_WORK,
  type Sighting,
  SO_MANY,
  SO_MUCH,
  tooMany,
} from "./situations";

export interface RuleDefinition {
  /** From 2 to 128. A cell holds 0 to `states - 1`. */
  states: number;
  /** Gives a cell's next state; `true` and `false` stand for 1 and 0. It is called only while the rule is being defined. */
  next(cell: Cell): number | boolean;
  /** `"custom"` by default. */
  name?: string;
}

/** A function to explore, and the words for its faults. */
export interface Subject {
  readonly states: number;
  readonly noun: "cell" | "block";
  readonly expected: string;
  /** For too many situations, where the cause is always the same. */
  readonly excessAdvice?: string;
  next(cell: Cell): unknown;
  /** There is none for a result that is not as expected. */
  leafOf(result: unknown): Branch | undefined;
  describe(result: unknown): string;
  wordsFor(use: string): string;
}

const MAX_USES: number = 2 ** 17;
/** Once an exploration is this far towards a limit, it is worth the cost of foreseeing whether it will pass it. */
const EARLY_SHARE: number = 1 / 128;
/** Extra calls, shared among the situations, that look for a function that changes its mind. */
const SECOND_LOOKS: number = 2 ** 10;
const SHOWN_USES = 12;
const CUT_SHORT: unique symbol = Symbol();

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
  private readonly subject: Subject;
  private readonly cell: Cell = cellOf(this);
  private readonly forks: Fork[] = [];
  /** For each variable: where it lies among the forks, if it does, and the fact that each answer would be. */
  private readonly depths: number[] = [];
  private readonly options: Fact[][] = [];
  private work: number = 0;
  /** What the last new variable took. */
  private forkWork: number = 0;
  private isStopped: boolean = false;
  /** The call in progress: how many forks it has passed, or −1 between calls. */
  private depth: number = -1;
  private draws: number = 0;
  private uses: (string | number | boolean)[] = [];
  private isRepeat: boolean = false;
  private result: unknown;
  private fault: [error: unknown] | undefined;

  /** In a survey, a call is cut short at its first new variable. */
  private isSurvey: boolean = false;

  constructor(subject: Subject) {
    this.subject = subject;
    this.states = subject.states;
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
      throw new GridError(
        "INVALID_ARGUMENT",
        `a ${this.subject.noun} can be used only during the call of next that got it`,
      );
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
    for (let situations = 1, hasLookedAhead = false; situations <= MAX_SITUATIONS; situations++) {
      if (!hasLookedAhead && Math.max(situations / MAX_SITUATIONS, this.work / MAX_WORK) > EARLY_SHARE) {
        hasLookedAhead = true;
        const surveyor = new Exploration(this.subject);
        const excess = foreseenExcess<Fork>((path) => surveyor.survey(path));
        if (excess) throw surveyor.tooMany(excess.what, excess.path);
      }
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
    throw this.tooMany(SO_MANY);
  }

  /** What comes after a path: the ways on, of which there are none at a situation, and the work of exploring it there. */
  private survey(path: readonly Fork[]): Sighting<Fork> {
    for (const { variable } of this.forks.splice(0, Infinity, ...path)) this.depths[variable] = -1;
    for (const [depth, { variable }] of path.entries()) this.depths[variable] = depth;
    [this.isSurvey, this.work, this.forkWork] = [true, 0, 0];
    try {
      this.call(false);
    } catch {
      // Either it was cut short, or the exploration itself will tell whether that is a fault.
    }
    const fork = this.forks[path.length];
    if (!fork) return { onward: [], work: 2 * this.work };
    return { onward: fork.answers.map((_, index) => ({ ...fork, index })), work: this.forkWork };
  }

  private tooMany(what: string, forks: readonly Fork[] = this.forks): GridError {
    const asked = forks.map(({ variable, answers }): Asked => [this.diagram.questions[variable], answers.length]);
    return tooMany(what, asked, this.subject.excessAdvice);
  }

  private fork(variable: number): void {
    if (this.forks.length === MAX_VARIABLES) this.stop(endlessness(`asks more than ${MAX_VARIABLES} questions`));
    const { questions } = this.diagram;
    const branches = Array<Branch>(answerCount(questions[variable], this.states)).fill(DONT_CARE);
    const isCount = (index: number): boolean => questions[index].kind === "count";
    const isTied =
      isAboutCells(questions[variable]) && (isCount(variable) || this.forks.some((fork) => isCount(fork.variable)));
    const facts = isTied ? this.facts() : [];
    this.forkWork = facts.reduce((work, { cells }) => work + 4 * cells.size, 0);
    this.spend(this.forkWork);
    const answers = isTied ? likelyAnswers(this.options[variable], facts, this.states) : [...branches.keys()];
    // Where no answer fits, this situation cannot occur, and any will do.
    if (answers.length === 0) answers.push(0);
    const rarity = (this.forks.at(-1)?.rarity ?? 1) * answers.length;
    this.depths[variable] = this.forks.push({ variable, answers, index: 0, branches, rarity }) - 1;
    if (this.isSurvey) throw CUT_SHORT;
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
    const { result, subject } = this;
    for (let looks = Math.ceil(secondLooks / (this.forks.at(-1)?.rarity ?? 1)); looks > 0; looks--) {
      if (this.call(true) !== state)
        throw this.fickleness(`gave both ${subject.describe(result)} and ${subject.describe(this.result)}`);
    }
    return state;
  }

  private call(isRepeat: boolean): number {
    [this.depth, this.draws, this.uses, this.isRepeat, this.fault] = [0, 0, [], isRepeat, undefined];
    let result: unknown;
    try {
      result = this.subject.next(this.cell);
    } catch (error) {
      this.fault ??= [error];
    }
    const { depth, fault } = this;
    this.depth = -1;
    if (fault) throw (fault as unknown[])[0];
    if (depth < this.forks.length) this.stop(this.fickleness("went on in two ways"));
    this.result = result;
    const leaf = this.subject.leafOf(result);
    if (leaf !== undefined) return leaf;
    const advice = result === undefined ? "does a path lack its return?" : `expected ${this.subject.expected}`;
    throw new GridError(
      "INVALID_ARGUMENT",
      `next gave ${this.subject.describe(result)} ${this.situation()}; ${advice}`,
    );
  }

  /** Ends the exploration, whether or not this situation can occur. */
  private stop(error: GridError): never {
    this.isStopped = true;
    return this.misused(error);
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > MAX_WORK) this.stop(this.tooMany(SO_MUCH));
  }

  private situation(): string {
    const { uses } = this;
    const parts = [
      ...new Set(
        uses.flatMap((use, at) => (at % 2 ? [] : `${this.subject.wordsFor(use as string)} is ${uses[at + 1]}`)),
      ),
    ];
    const shown = parts.length > SHOWN_USES ? [...parts.slice(0, SHOWN_USES), "…"] : parts;
    return parts.length === 0 ? "before it used the cell" : `when ${shown.join(", ")}`;
  }

  private fickleness(what: string): GridError {
    const { noun } = this.subject;
    const advice = `It may depend on the ${noun} alone: for Math.random() < p, write ${noun}.chance(p)`;
    return new GridError("INVALID_ARGUMENT", `next ${what} ${this.situation()}. ${advice}`);
  }
}

function endlessness(what: string): GridError {
  const advice = "every answer is tried, however unlikely, so give each loop a bound";
  return new GridError("TOO_LARGE", `next ${what} in one call; ${advice}`);
}

/** A user's function is asked again, and watched for `Math.random`. One of ours, `isTrusted`, is not. */
export function explore(subject: Subject, isTrusted: boolean): Pick<Rule, "questions" | "nodes" | "root"> {
  const exploration = new Exploration(subject);
  const root = isTrusted
    ? exploration.run(0)
    : watchingRandom(
        () => exploration.refuseRandom(),
        () => exploration.run(SECOND_LOOKS),
      );
  return { questions: exploration.diagram.questions, nodes: exploration.diagram.nodes, root };
}

export function isState(result: unknown, states: number): boolean {
  return typeof result === "boolean" || isIntegerIn(result, 0, states - 1);
}

export function cellRule(definition: RuleDefinition, name: string, isTrusted: boolean): Rule {
  const { states } = definition;
  const subject: Subject = {
    states,
    noun: "cell",
    expected: `a state from 0 to ${states - 1}`,
    next: (cell) => definition.next(cell),
    leafOf: (result) => (isState(result, states) ? Number(result) | 0 : undefined),
    describe,
    wordsFor: (use) => `cell.${use}`,
  };
  const explored = explore(subject, isTrusted);
  return sealRule(name, states, explored, explored.root);
}
