// Tiered compilation. A rule is first interpreted, with whatever gates come at once. Once its run proves long, fewer gates
// are searched for, and compiled.
import { warnOnce } from "../../errors/warn";
import { placeVariablesOf } from "../../rules/answers";
import { circuitOf } from "../../rules/circuit";
import { isTimed, perRule, type Rule } from "../../rules/rule";
import { tabledCircuitOf } from "../../rules/tabled";
import { isConway, tableOf } from "../../rules/walk";
import { moduleBytes } from "./emit";
import { type Program, programOf, STEP_WORDS } from "./program";
import type { Layout } from "./record";
import { bandRowsOf, type RuleCode, type Sweep } from "./step-tile";

/** After so many cells' worth of generations, so much search for fewer gates pays, and compiling does. */
const STAGES: readonly { cells: number; effort: number }[] = [
  { cells: 0, effort: 0 },
  { cells: 2 ** 24, effort: 30_000 },
  { cells: 2 ** 31, effort: 600_000 },
];
/** The host takes too long over more, and has too few registers for them to gain much. */
const MAX_COMPILED_STEPS = 4000;
/** Each takes a plane, and a pass over the cells. */
const MAX_PLACE_VARIABLES = 256;
const KEPT_LAYOUTS = 16;

const CONWAY: RuleCode = { next: "conway", randomPlanes: [] };

/** There is none for a rule that is too large for gates. */
function interpreted(rule: Rule, effort: number): RuleCode | undefined {
  const table = tableOf(rule);
  if (table && isConway(table)) return CONWAY;
  const randomPlanes = placeVariablesOf(rule);
  const circuit = randomPlanes.length <= MAX_PLACE_VARIABLES && circuitOf(rule, "next", effort);
  if (!circuit) return undefined;
  const [next] = [circuit, ...(table && effort > 0 ? [tabledCircuitOf(table, effort)] : [])]
    .map(programOf)
    .sort((a, b) => a.steps.length - b.steps.length);
  if (!randomPlanes.some(isTimed)) return { next, randomPlanes };
  const possible = circuitOf(rule, "possible", 0);
  return possible && { next, possible: programOf(possible), randomPlanes };
}

function compiled(ruleCode: RuleCode, layout: Layout): RuleCode {
  const compile = (program: Program): Sweep => {
    if (program.steps.length > MAX_COMPILED_STEPS * STEP_WORDS) return program;
    try {
      return {
        ...program,
        module: new WebAssembly.Module(moduleBytes(program, layout, bandRowsOf(ruleCode) * layout.rowBytes)),
      };
    } catch (error) {
      warnOnce("compile", () => `a rule could not be compiled (${error}), so it runs more slowly, to the same results`);
      return program;
    }
  };
  const { next, possible } = ruleCode;
  return next === "conway" ? ruleCode : { ...ruleCode, next: compile(next), possible: possible && compile(possible) };
}

class Compiler {
  private readonly rule: Rule;
  private ruleCode: RuleCode | undefined;
  private stage: number = 0;
  /** For each layout: how much has been run on it, and what was compiled for it from which ruleCode. */
  private readonly runs: Map<number, { cells: number; from?: RuleCode; ruleCode?: RuleCode }> = new Map();

  constructor(rule: Rule) {
    this.rule = rule;
    this.ruleCode = interpreted(rule, 0);
  }

  ruleCodeFor(layout: Layout, cells: number, mayCompile: boolean): RuleCode | undefined {
    if (!this.ruleCode || this.ruleCode === CONWAY) return this.ruleCode;
    const key = layout.lines * 512 + layout.rowBytes;
    const run = this.runs.get(key) ?? { cells: 0 };
    if (this.runs.size === KEPT_LAYOUTS && run.cells === 0) this.runs.clear();
    this.runs.set(key, run);
    run.cells += cells;
    const stage = STAGES.findLastIndex(({ cells }) => cells <= run.cells);
    if (stage > this.stage)
      [this.ruleCode, this.stage] = [interpreted(this.rule, STAGES[stage].effort) ?? this.ruleCode, stage];
    if (stage === 0 || !mayCompile) return this.ruleCode;
    if (run.from !== this.ruleCode) [run.from, run.ruleCode] = [this.ruleCode, compiled(this.ruleCode, layout)];
    return run.ruleCode;
  }
}

const compilerOf: (rule: Rule) => Compiler = perRule((rule) => new Compiler(rule));

/** `cells` is how many cells' worth of generations are about to be run. */
export function ruleCodeFor(rule: Rule, layout: Layout, cells: number, mayCompile: boolean): RuleCode | undefined {
  return compilerOf(rule).ruleCodeFor(layout, cells, mayCompile);
}
