// What the project holds itself to, as ratios within one run.
import type { ContenderName } from "../contender";
import { HUGE, MAIN, TINY } from "../jobs/sizes";
import { type Results, ratioOf } from "./results";

export interface Verdict {
  what: string;
  goal: string;
  measured: number;
  met: boolean;
}

const MODEL_GOALS: Readonly<Record<string, number>> = {
  "model heat": 6,
  "model Gray-Scott": 5,
  "model wave": 5,
  "model fluid": 3.5,
  "model Lenia": 6,
  "model Ising": 1,
  "model steered": 2,
  "model small heat": 2,
};

function atMost(what: string, measured: number, goal: number): Verdict {
  return { what, goal: `≤ ${goal}×`, measured, met: measured <= goal };
}

function atLeast(what: string, measured: number, goal: number): Verdict {
  return { what, goal: `≥ ${goal}×`, measured, met: measured >= goal };
}

/** One verdict for a target that covers many jobs: the worst of them, or each that misses. */
function forAll(what: string, ratios: [job: string, ratio: number][], goal: number): Verdict[] {
  const sorted = ratios.filter(([, ratio]) => !Number.isNaN(ratio)).sort((a, b) => b[1] - a[1]);
  const misses = sorted.filter(([, ratio]) => ratio > goal);
  if (misses.length > 0) return misses.map(([job, ratio]) => atMost(`${what}: ${job}`, ratio, goal));
  return sorted.slice(0, 1).map(([job, ratio]) => atMost(`${what}, worst of ${sorted.length}: ${job}`, ratio, goal));
}

export function verdictsOf(results: Results): Verdict[] {
  const against = (job: string, base: ContenderName, size: number = MAIN): number =>
    1 / ratioOf(results, job, size, base);
  const cost = (job: string, goal: number, size: number = MAIN, base: ContenderName = "copy"): Verdict =>
    atMost(`${job}${size === MAIN ? "" : ` at ${size}²`}: time against ${base}`, against(job, base, size), goal);
  const speed = (job: string, peer: ContenderName, goal: number): Verdict =>
    atLeast(`${job}: speed against ${peer}`, ratioOf(results, job, MAIN, peer), goal);
  const paired = (job: string, size: number = MAIN): number =>
    results.rows.find((row) => row.job === job && row.size === size)?.againstYardstick ?? Number.NaN;
  const routeLead = (map: string, size: number = 512): number => ratioOf(results, `route ${map}`, size, "plain JS");
  const jobs = [...new Set(results.rows.map((row) => row.job))];
  const each = (ratio: (job: string) => number): [string, number][] => jobs.map((job) => [job, ratio(job)]);

  return [
    cost("tick", 2),
    cost("count", 2.5),
    speed("fill open", "plain JS", 1.5),
    atLeast(`fill open at ${HUGE}²: speed against plain JS`, ratioOf(results, "fill open", HUGE, "plain JS"), 1),
    atMost(`fill 10 cells: time at ${HUGE}² against 64²`, paired("fill 10 cells", HUGE), 3),
    speed("label noise", "native OpenCV", 3.5),
    ...["snake across", "snake down", "snake on a torus"].map((shape) => speed(`distances ${shape}`, "plain JS", 1)),
    atMost(`path 30 steps: time at ${HUGE}² against 512²`, paired("path 30 steps", HUGE), 4),
    atLeast(
      "routes on a game map, rooms and a wide maze: geometric mean against A*",
      (routeLead("game", 1024) * routeLead("rooms") * routeLead("wide maze")) ** (1 / 3),
      25,
    ),
    ...["small rooms", "narrow maze", "noise"].map((map) =>
      atLeast(`route ${map}: speed against A*`, routeLead(map), 1.5),
    ),
    atLeast("route terrain: speed against A*", routeLead("terrain", 1024), 3),
    atLeast("field terrain: speed against Dijkstra", ratioOf(results, "field terrain", 1024, "plain JS"), 2.5),
    atMost("route 30 steps: time at 8192² against 512²", paired("route 30 steps", 8192), 2),
    ...Object.entries({ "no way": 1, "after set": 2 }).map(([job, goal]) =>
      atMost(`route game, ${job}: time against a usual route`, paired(`route game, ${job}`, 1024), goal),
    ),
    ...["combineCells", "dilate"].map((job) => cost(job, 6)),
    ...["caves", "blobs", "lone walls"].map((ground) => speed(`distanceTransform ${ground}`, "plain JS", 2.5)),
    ...["read csv", "read csv in rows of 4"].map((job) => speed(job, "plain JS", 1.5)),
    ...forAll(
      "time against the baseline",
      each((job) => against(job, "baseline")),
      1.1,
    ),
    ...forAll(
      `time at ${TINY}² against the baseline`,
      each((job) => against(job, "baseline", TINY)),
      1.3,
    ),
    ...forAll(
      "an option's time against the default",
      each((job) => (job.includes(",") ? paired(job) : Number.NaN)),
      2,
    ),
    ...forAll(
      `time per cell at ${HUGE}² against ${MAIN}²`,
      each((job) => (/ (cells|steps)$/.test(job) ? Number.NaN : paired(job, HUGE) / (HUGE / MAIN) ** 2)),
      1.5,
    ),
    ...Object.entries({ "B3/S23": 12, "B3/S2-i34q": 2, "B2/S34H": 4 }).map(([rule, goal]) =>
      speed(`life ${rule}`, "QuickLife", goal),
    ),
    atLeast("life Bosco at 1024²: speed against Golly", ratioOf(results, "life Bosco", 1024, "Larger than Life"), 8),
    ...Object.entries({ Wireworld: 50, sandpile: 35, fire: 12, cyclic: 8 }).map(([rule, goal]) =>
      speed(`rule ${rule}`, rule === "fire" ? "plain JS" : "four cells a word", goal),
    ),
    ...results.rows.flatMap(({ job, size }) =>
      job in MODEL_GOALS
        ? atLeast(
            `${job} at ${size}²: speed against plain JS`,
            ratioOf(results, job, size, "plain JS"),
            MODEL_GOALS[job],
          )
        : [],
    ),
    speed("model heat", "Numba", 1),
    ...results.life.map(({ name, rival, goal, ratios: [, ratio] }) =>
      goal >= 1
        ? atLeast(`${name}: speed against ${rival}`, ratio, goal)
        : atMost(`${name}: time against ${rival}`, 1 / ratio, Number((1 / goal).toFixed(1))),
    ),
  ].filter(({ measured }) => !Number.isNaN(measured));
}
