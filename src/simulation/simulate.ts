import { invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import { type Distribution, distributionOf } from "../operations/random/distribution";
import { checkedRule } from "../rules/check";
import type { Rule } from "../rules/rule";
import { bound } from "../runtime/binding";
import type { Runtime } from "../runtime/kernel";
import { insideOf } from "./inside";
import { isSize, RUN_OPTIONS, type RunOptions, type Source, startSimulation } from "./start";
import { type Start, type TileLimits, Tiles } from "./tiles";
import type { Simulation } from "./types";
import type { Setting } from "./universe";

export interface SimulateOptions extends RunOptions {
  /** From `defineRule` or `life.rule`. It may be left out only when the source is a simulation. */
  rule?: Rule;
  /** With a size: how likely a cell is to start in each state, on any scale. Without it, all start in state 0. */
  weights?: ArrayLike<number>;
}

export type Simulate = (source: Source, options?: SimulateOptions) => Simulation;

function soupOf(weights: ArrayLike<number> | undefined, { states }: Rule): Distribution | undefined {
  if (weights === undefined) return undefined;
  if (weights?.length !== states)
    throw invalidArgument("weights", `an array of ${states}, one for each state`, weights);
  return distributionOf([...Array(states).keys()], weights);
}

export function createSimulate(runtime: Runtime, limits?: TileLimits): Simulate {
  return (source, options = {}) => {
    const checked = isSize(source)
      ? checkOptions("simulate", options, [...RUN_OPTIONS, "weights"])
      : checkOptions("simulate of a board or a simulation", options, RUN_OPTIONS);
    const { rule: given = insideOf(source)?.universe.setting.rule, weights } = checked;
    const rule = checkedRule(given, "what defineRule or life.rule gave");
    const make = (setting: Setting, start?: Start): Tiles => new Tiles(runtime, setting, start, limits);
    return startSimulation(make, source, rule, checked, () => soupOf(weights, rule));
  };
}

/** A simulation of a rule, from a copy of a board or of another simulation, or from `{ rows, cols }`. */
export const simulate: Simulate = bound(createSimulate);
