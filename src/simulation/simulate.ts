// The one way to start a simulation. `life` turns Golly's strings and files into these arguments.
import { checkAnyBoard, checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import type { AnyBoard, Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { type Distribution, distributionOf } from "../operations/random/distribution";
import { seedOrRandom } from "../operations/random/stream";
import { checkedRule } from "../rules/check";
import type { Rule } from "../rules/rule";
import { checkEdges, checkGrid } from "./checks";
import type { Edges } from "./edges";
import { insideOf } from "./inside";
import { type MethodOptions, universeFor } from "./method";
import { CheckedSimulation } from "./simulation";
import type { Start } from "./tiles";
import type { Simulation } from "./types";
import type { Setting, Universe } from "./universe";

export type Source = AnyBoard | Size | Simulation;

export interface RunOptions {
  /** `"dead"` by default. */
  edges?: Edges;
  /** For random cells and the rule's chances: an integer from 0 to 2³² − 1; random by default. */
  seed?: number;
  /** That of the first cells; 0 by default. */
  generation?: number;
}

export interface SimulateOptions extends RunOptions, MethodOptions {
  /** From `defineRule` or `life.rule`. It may be left out only when the source is a simulation. */
  rule?: Rule;
  /** With a size: how likely a cell is to start in each state, on any scale. Without it, all start in state 0. */
  weights?: ArrayLike<number>;
}

export const RUN_OPTIONS: readonly string[] = ["rule", "edges", "seed", "generation"];
export const SIMULATE_OPTIONS: readonly string[] = [...RUN_OPTIONS, "method", "memory"];

export function isSize(source: Source): boolean {
  return typeof source === "object" && source !== null && "rows" in source && !("cells" in source);
}

function soupOf(weights: ArrayLike<number>, { states }: Rule): Distribution {
  if (weights?.length !== states)
    throw invalidArgument("weights", `an array of ${states}, one for each state`, weights);
  return distributionOf([...Array(states).keys()], weights);
}

function checkFits(source: Universe, { rule, edges, size }: Setting): void {
  const highest = source.setting.rule.states > rule.states ? source.counts().findLastIndex((count) => count > 0) : 0;
  if (highest >= rule.states) {
    const message = `the simulation has cells in state ${highest}, and ${rule.name} has only 0 to ${rule.states - 1}`;
    throw new GridError("INVALID_BOARD", message, { advice: "toBoard and mapCells can turn them into those" });
  }
  const bounds = edges === "grow" ? null : source.bounds();
  if (bounds && (bounds.top < 0 || bounds.left < 0 || bounds.bottom >= size.rows || bounds.right >= size.cols)) {
    const message = `the simulation has grown past its first ${size.rows}×${size.cols} cells, so it cannot take "${edges}" edges`;
    throw new GridError("INVALID_ARGUMENT", message, { advice: "start from its toBoard() instead" });
  }
}

/** A universe of that size with those first cells. Where options are left out, cells from another universe give its own. */
export function startUniverse({ rows, cols }: Size, start: Start | undefined, options: SimulateOptions): Universe {
  const original = start && "beginRound" in start ? (start as Universe) : undefined;
  const own = original?.setting;
  const { rule: given = own?.rule, edges = own?.edges ?? "dead", seed = own?.seed, weights } = options;
  const { generation = original?.generation ?? 0 } = options;
  const rule = checkedRule(given, "what defineRule or life.rule gave");
  checkEdges(edges, rule);
  checkInteger("generation", generation, 0);
  const setting = { rule, edges, size: { rows, cols }, seed: seedOrRandom(seed), generation };
  checkGrid(setting.size, rule);
  if (original) checkFits(original, setting);
  return universeFor(setting, weights === undefined ? start : soupOf(weights, rule), options);
}

/** A simulation of a rule, from a copy of a board or of another simulation, or from `{ rows, cols }`. */
export function simulate(source: Source, options: SimulateOptions = {}): Simulation {
  if (isSize(source)) {
    const size = checkOptions("a simulation's size", source as Size, ["rows", "cols"]);
    const checked = checkOptions("simulate", options, [...SIMULATE_OPTIONS, "weights"]);
    return new CheckedSimulation(startUniverse(size, undefined, checked));
  }
  checkOptions("simulate of a board or a simulation", options, SIMULATE_OPTIONS);
  const [original, board] = [insideOf(source)?.universe, source as AnyBoard];
  if (!original) checkAnyBoard(board);
  return new CheckedSimulation(startUniverse(original?.setting.size ?? board, original ?? board, options));
}
