// How many situations are too many, and what to say then.
import { counted } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { wordAt } from "../operations/random/generator";
import type { Variable } from "./rule";

export const MAX_SITUATIONS: number = 2 ** 20;
/** A few seconds' worth. */
export const MAX_WORK: number = 2 ** 28;

export const SO_MANY: string = `more than ${MAX_SITUATIONS} situations`;
export const SO_MUCH = "too many situations for how much it asks in each";

/** An estimate follows so many paths at once. A rule is refused if so many estimates all pass a limit by this margin. */
const [PATHS, ESTIMATES, MARGIN] = [256, 4, 1.15];

export interface Sighting<Step> {
  readonly onward: readonly Step[];
  readonly work: number;
}

interface Excess<Step> {
  readonly what: string;
  readonly path: readonly Step[];
}

/**
 * Measures the tree of situations a level at a time, from a sample of each level's paths: Reuven Rubinstein's stochastic
 * enumeration. It never varies.
 */
function estimatedExcess<Step>(
  survey: (path: readonly Step[]) => Sighting<Step>,
  salt: number,
): Excess<Step> | undefined {
  let [situations, work, weight, drawn] = [0, 0, 1, 0];
  for (let paths: (readonly Step[])[] = [[]]; paths.length > 0; ) {
    const ways: [path: readonly Step[], step: Step][] = [];
    for (const path of paths) {
      const sighting = survey(path);
      work += weight * sighting.work;
      if (sighting.onward.length === 0) situations += weight;
      for (const step of sighting.onward) ways.push([path, step]);
    }
    if (situations + weight * ways.length > MARGIN * MAX_SITUATIONS)
      return { what: SO_MANY, path: ways.length > 0 ? [...ways[0][0], ways[0][1]] : paths[0] };
    if (work > MARGIN * MAX_WORK) return { what: SO_MUCH, path: paths[0] };
    // One way from each run of so many stands for them all.
    const run = Math.max(1, ways.length / PATHS);
    weight *= run;
    paths = Array.from({ length: Math.min(ways.length, PATHS) }, (_, index) => {
      const [path, step] = ways[Math.floor(run * (index + wordAt({ offset: 0, salt }, drawn++) / 2 ** 32))];
      return [...path, step];
    });
  }
  return undefined;
}

/** Which limit an exploration is sure to pass, and a path to blame. */
export function foreseenExcess<Step>(survey: (path: readonly Step[]) => Sighting<Step>): Excess<Step> | undefined {
  let excess = estimatedExcess(survey, 0);
  for (let salt = 1; excess && salt < ESTIMATES; salt++) excess = estimatedExcess(survey, salt);
  return excess;
}

/** A variable that a call asked, and how many answers it could have had. */
export type Asked = readonly [variable: Variable, answers: number];

const CAUSES = [
  ["state", "reads", "cell", "count cells with cell.count instead of reading each with cell.at"],
  ["count", "takes", "count", "take fewer counts, or match several states in one"],
  ["chance", "draws", "chance", "draw fewer: the risks p from n neighbours are one chance(1 - (1 - p) ** n)"],
] as const;

/** The advice is about the kind of question that multiplied the situations most. */
export function tooMany(what: string, asked: readonly Asked[], ownAdvice?: string): GridError {
  const causes = CAUSES.map(([kind, verb, noun, advice]) => {
    const answers = asked.flatMap(([variable, answers]) => (variable.kind === kind ? answers : []));
    const weight = answers.reduce((sum, count) => sum + Math.log(count), 0);
    return {
      words: `${verb} ${counted(answers.length, noun)}`,
      weight,
      advice: advice,
    };
  });
  const [{ words, advice }] = causes.sort((a, b) => b.weight - a.weight);
  const cause = ownAdvice
    ? `; ${ownAdvice}`
    : `, as one call ${words} or more; ${advice}; return as soon as the state is known`;
  return new GridError(
    "TOO_LARGE",
    `the rule has ${what}${cause}; or write it as a model, in gridblast/models, which has no such limit`,
  );
}
