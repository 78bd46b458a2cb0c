// Tiered compilation. A rule is first interpreted, with whatever gates come at once. Once its run proves long, fewer gates
// are searched for, and compiled. That work is spread over the steps that follow, so that no frame of an animation stalls.

import { warnOnce } from "../../errors/warn";
import { perRule, type Rule, tableIn } from "../../rules/rule";
import { expansionOf } from "../../rules/table/expansion";
import { isConway } from "../../rules/walk";
import { Designs, MAX_COMPILED_STEPS } from "./designs";
import { moduleBytes } from "./emit";
import { type Program, STEP_WORDS } from "./program";
import type { Layout } from "./record";
import { bandRowsOf, type RuleCode, type Sweep } from "./step-tile";

/** After so many cells' worth of generations, so much search for fewer gates pays, and compiling does. It then takes some more. */
const STAGES: readonly { cells: number; effort: number }[] = [
  { cells: 2 ** 24, effort: 40_000 },
  { cells: 2 ** 31, effort: 800_000 },
];
/** So many cells' worth pay for a unit of work, which takes up to a microsecond. */
const CELLS_FOR_WORK = 1024;
/** A table is matched for each cell near life, which is slow, until as much time has gone into expanding it. */
const LIVE_FOR_WORK = 16;
const KEPT_LAYOUTS = 16;

const CONWAY: RuleCode = { next: "conway" };

function compiled(program: Program, layout: Layout, bandRows: number): Sweep {
  if (program.steps.length > MAX_COMPILED_STEPS * STEP_WORDS) return program;
  try {
    return { ...program, module: new WebAssembly.Module(moduleBytes(program, layout, bandRows * layout.rowBytes)) };
  } catch (error) {
    warnOnce("compile", () => `a rule could not be compiled (${error}), so it runs more slowly, to the same results`);
    return program;
  }
}

/** A rule's code for tiles of one layout. */
class Tiers {
  ruleCode: RuleCode;
  private cells: number = 0;
  private credit: number = 0;
  private readonly work: Generator<number>;

  constructor(designs: Designs, layout: Layout, mayCompile: boolean) {
    this.ruleCode = designs.best;
    this.work = this.climb(designs, layout, mayCompile);
  }

  earn(cells: number): void {
    this.cells += cells;
    for (this.credit += cells / CELLS_FOR_WORK; this.credit > 0; ) this.credit -= this.work.next().value ?? Infinity;
  }

  private *climb(designs: Designs, layout: Layout, mayCompile: boolean): Generator<number> {
    let made: RuleCode | undefined;
    for (const { cells, effort } of STAGES) {
      while (this.cells < cells) yield this.credit;
      yield* designs.improve(effort);
      const { best } = designs;
      if (!mayCompile) this.ruleCode = best;
      if (!mayCompile || best === made) continue;
      made = best;
      const next = compiled(best.next, layout, bandRowsOf(best));
      yield next.steps.length;
      const possible = best.possible && compiled(best.possible, layout, bandRowsOf(best));
      // The host does its own part at the first call.
      yield next.steps.length;
      this.ruleCode = { ...best, next, possible };
    }
  }
}

const codeOf: (rule: Rule) => { designs: Designs; tiers: Map<number, Tiers> } = perRule((rule) => ({
  designs: new Designs(rule),
  tiers: new Map(),
}));

/** So many cells' worth of generations are about to be run, and about so many of those are alive. */
export interface Load {
  readonly cells: number;
  readonly live: number;
}

export function ruleCodeFor(given: Rule, layout: Layout, { cells, live }: Load, mayCompile: boolean): RuleCode {
  if (isConway(given)) return CONWAY;
  const rule = (tableIn(given) && expansionOf(given).advance(cells / CELLS_FOR_WORK + live / LIVE_FOR_WORK)) || given;
  const code = codeOf(rule);
  const key = 2 * (layout.lines * 512 + layout.rowBytes) + Number(mayCompile);
  if (code.tiers.size === KEPT_LAYOUTS && !code.tiers.has(key)) code.tiers.clear();
  const tiers = code.tiers.get(key) ?? new Tiers(code.designs, layout, mayCompile);
  code.tiers.set(key, tiers);
  tiers.earn(cells);
  return tiers.ruleCode;
}
