// How Wasm runs a rule: at once with few gates spared, and once a run is long, with the fewest, compiled.
import { warnOnce } from "../../errors/warn";
import { placeQuestionsOf } from "../../rules/answers";
import { circuitOf } from "../../rules/circuit";
import { isTimed, perRule, type Rule } from "../../rules/rule";
import { tabledCircuitOf } from "../../rules/tabled";
import { isConway, tableOf } from "../../rules/walk";
import { moduleBytes } from "./emit";
import { type Program, programOf, STEP_WORDS } from "./program";
import type { Layout } from "./record";
import { bandRowsOf, type Plan, type Sweep } from "./visit";

/** After so many cells' worth of generations, so much search for fewer gates pays, and compiling does. */
const STAGES: readonly { cells: number; effort: number }[] = [
  { cells: 0, effort: 0 },
  { cells: 2 ** 24, effort: 30_000 },
  { cells: 2 ** 31, effort: 600_000 },
];
/** The host takes too long over more, and has too few registers for them to gain much. */
const MAX_COMPILED_STEPS = 4000;
/** Each takes a plane, and a pass over the cells. */
const MAX_PLACE_QUESTIONS = 256;
const KEPT_LAYOUTS = 16;

const CONWAY: Plan = { next: "conway", lucks: [] };

/** There is none for a rule that is too large for gates. */
function interpreted(rule: Rule, effort: number): Plan | undefined {
  const table = tableOf(rule);
  if (table && isConway(table)) return CONWAY;
  const lucks = placeQuestionsOf(rule);
  const circuit = lucks.length <= MAX_PLACE_QUESTIONS && circuitOf(rule, "next", effort);
  if (!circuit) return undefined;
  const [next] = [circuit, ...(table && effort > 0 ? [tabledCircuitOf(table, effort)] : [])]
    .map(programOf)
    .sort((a, b) => a.steps.length - b.steps.length);
  if (!lucks.some(isTimed)) return { next, lucks };
  const possible = circuitOf(rule, "possible", 0);
  return possible && { next, possible: programOf(possible), lucks };
}

function compiled(plan: Plan, layout: Layout): Plan {
  const compile = (program: Program): Sweep => {
    if (program.steps.length > MAX_COMPILED_STEPS * STEP_WORDS) return program;
    try {
      return {
        ...program,
        module: new WebAssembly.Module(moduleBytes(program, layout, bandRowsOf(plan) * layout.rowBytes)),
      };
    } catch (error) {
      warnOnce("compile", () => `a rule could not be compiled (${error}), so it runs more slowly, to the same results`);
      return program;
    }
  };
  const { next, possible } = plan;
  return next === "conway" ? plan : { ...plan, next: compile(next), possible: possible && compile(possible) };
}

class Planner {
  private readonly rule: Rule;
  private plan: Plan | undefined;
  private stage: number = 0;
  /** For each layout: how much has been run on it, and what was compiled for it from which plan. */
  private readonly runs: Map<number, { cells: number; from?: Plan; plan?: Plan }> = new Map();

  constructor(rule: Rule) {
    this.rule = rule;
    this.plan = interpreted(rule, 0);
  }

  planFor(layout: Layout, cells: number, mayCompile: boolean): Plan | undefined {
    if (!this.plan || this.plan === CONWAY) return this.plan;
    const key = layout.lines * 512 + layout.rowBytes;
    const run = this.runs.get(key) ?? { cells: 0 };
    if (this.runs.size === KEPT_LAYOUTS && run.cells === 0) this.runs.clear();
    this.runs.set(key, run);
    run.cells += cells;
    const stage = STAGES.findLastIndex(({ cells }) => cells <= run.cells);
    if (stage > this.stage)
      [this.plan, this.stage] = [interpreted(this.rule, STAGES[stage].effort) ?? this.plan, stage];
    if (stage === 0 || !mayCompile) return this.plan;
    if (run.from !== this.plan) [run.from, run.plan] = [this.plan, compiled(this.plan, layout)];
    return run.plan;
  }
}

const plannerOf: (rule: Rule) => Planner = perRule((rule) => new Planner(rule));

/** `cells` is how many cells' worth of generations are about to be run. */
export function planFor(rule: Rule, layout: Layout, cells: number, mayCompile: boolean): Plan | undefined {
  return plannerOf(rule).planFor(layout, cells, mayCompile);
}
