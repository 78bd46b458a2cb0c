// What `simulate` and `life.create` share: a simulation from a board, a size or another simulation.
import { checkAnyBoard, checkInteger } from "../board/checks";
import { checkOptions } from "../board/options";
import type { AnyBoard, Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import type { Distribution } from "../operations/random/distribution";
import { seedOrRandom } from "../operations/random/stream";
import type { Rule } from "../rules/rule";
import { checkEdges, checkGrid } from "./checks";
import type { Edges } from "./edges";
import { insideOf } from "./inside";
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

export const RUN_OPTIONS: readonly string[] = ["rule", "edges", "seed", "generation"];

export function isSize(source: Source): boolean {
  return typeof source === "object" && source !== null && "rows" in source && !("cells" in source);
}

export function settingOf(
  { rows, cols }: Size,
  rule: Rule,
  { edges = "dead", seed, generation = 0 }: RunOptions,
): Setting {
  checkEdges(edges, rule);
  checkInteger("generation", generation, 0);
  return { rule, edges, size: { rows, cols }, seed: seedOrRandom(seed), generation };
}

function checkFits(source: Universe, { rule, edges, size }: Setting): void {
  const highest = source.setting.rule.states > rule.states ? source.counts().findLastIndex((count) => count > 0) : 0;
  if (highest >= rule.states) {
    const message = `the simulation has cells in state ${highest}, and ${rule.name} has only 0 to ${rule.states - 1}`;
    throw new GridError("INVALID_BOARD", `${message}; toBoard and mapCells can turn them into those`);
  }
  const bounds = edges === "grow" ? null : source.bounds();
  if (bounds && (bounds.top < 0 || bounds.left < 0 || bounds.bottom >= size.rows || bounds.right >= size.cols)) {
    const message = `the simulation has grown past its first ${size.rows}×${size.cols} cells, so it cannot take "${edges}" edges`;
    throw new GridError("INVALID_ARGUMENT", `${message}; start from its toBoard() instead`);
  }
}

/** `soup` is asked only of a size. Where options are left out, a simulation gives its own. */
export function startSimulation(
  make: (setting: Setting, start: Start | undefined) => Universe,
  source: Source,
  rule: Rule,
  options: RunOptions,
  soup: () => Distribution | undefined,
): Simulation {
  const original = insideOf(source)?.universe;
  if (original) {
    const own = original.setting;
    const { edges = own.edges, seed = own.seed, generation = original.generation } = options;
    const setting = settingOf(own.size, rule, { edges, seed, generation });
    checkGrid(setting.size, rule);
    checkFits(original, setting);
    return new CheckedSimulation(make(setting, original));
  }
  if (isSize(source)) {
    const setting = settingOf(checkOptions("a simulation's size", source as Size, ["rows", "cols"]), rule, options);
    checkGrid(setting.size, rule);
    return new CheckedSimulation(make(setting, soup()));
  }
  const board = source as AnyBoard;
  checkAnyBoard(board);
  return new CheckedSimulation(make(settingOf(board, rule, options), board));
}
