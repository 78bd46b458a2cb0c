// The other targets, as duels.
import { cloneBoard, defineRule, type Edges, life, type Method, type Simulation, simulate } from "../dist/index.js";
import { defineModel, simulateModel, study } from "../dist/models.js";
import { type Steppable, stepParallel } from "../dist/parallel.js";
import { AWKWARD_DUELS } from "./awkward";
import { check, coldOutput, type Duel, type Sides, timed } from "./duel";
import { HUGE, MAIN } from "./jobs/sizes";
import { quantile } from "./measure";
import { GRAY_SCOTT, HEAT } from "./models";
import { CONWAY, WIREWORLD } from "./rules";

const GIANT = 65_536;

function soup(side: number, edges: Edges, rule?: string): Simulation {
  return life.create({ rows: side, cols: side }, { edges, rule, density: 0.4, seed: 1 });
}

function stepTime(simulation: Steppable, generations: number): number {
  return timed(() => simulation.step(generations));
}

/** The time of some code in a new process, once the library has been imported. */
function coldTime(code: string): number {
  return coldOutput(`const began = performance.now(); ${code}; return performance.now() - began;`);
}

function sharedAgainstAlone(shared: Steppable, alone: Steppable, generations: number, agree: () => boolean): Sides {
  return {
    async ours(): Promise<number> {
      // Threads stop while the rival runs, and starting them again is no part of a long run.
      await stepParallel(shared, 16, { threads: 2 });
      const began = performance.now();
      await stepParallel(shared, generations, { threads: 2 });
      return performance.now() - began;
    },
    rival(): number {
      alone.step(16);
      return stepTime(alone, generations);
    },
    dispose: (): void => check("one thread", agree()),
  };
}

function threads(name: string, subject: string, start: () => Simulation, generations: number): Duel {
  function setUp(): Sides {
    const [shared, alone] = [start(), start()];
    return sharedAgainstAlone(shared, alone, generations, () => shared.population === alone.population);
  }
  const job = `\`stepParallel\` on two threads, ${generations} generations of ${subject} on ${HUGE}²`;
  return { name, job, rival: "`step`", goal: 1.8, setUp };
}

function modelThreads(subject: string, text: string, side: number): Duel {
  function setUp(): Sides {
    const [shared, alone] = [0, 1].map(() =>
      simulateModel({ rows: side, cols: side }, { model: defineModel(text), seed: 1 }),
    );
    return sharedAgainstAlone(shared, alone, 96, () => shared.fields.u.stats.sum === alone.fields.u.stats.sum);
  }
  const job = `\`stepParallel\` on two threads, 96 generations of ${subject} on ${side}²`;
  return { name: `model threads ${subject}`, job, rival: "`step`", goal: 1.7, setUp };
}

async function studyTime(threads: number): Promise<number> {
  const began = performance.now();
  await study({ rows: 64, cols: 64 }, { model: defineModel(GRAY_SCOTT), runs: 1000, generations: 100, threads });
  return performance.now() - began;
}

export const DUELS: readonly Duel[] = [
  {
    name: "rule Conway",
    job: `Conway's rule as a function, 256 generations of a ${MAIN}² soup`,
    rival: "as a string",
    goal: 1 / 2,
    setUp(): Sides {
      const spelt = soup(MAIN, "wrap");
      const defined = simulate(spelt, { rule: defineRule(CONWAY) });
      return {
        ours: (): number => stepTime(defined, 256),
        rival: (): number => stepTime(spelt, 256),
        dispose: (): void => check("the string", defined.population === spelt.population),
      };
    },
  },
  {
    name: "rule cold",
    job: "Defining Wireworld and its first step on 64², in a new process",
    rival: "Life's first step",
    goal: 1 / 3,
    setUp(): Sides {
      const rule = `defineRule({ states: 4, ${WIREWORLD.next} })`;
      return {
        ours: (): number =>
          coldTime(`simulate({ rows: 64, cols: 64 }, { rule: ${rule}, weights: [1, 1, 1, 1] }).step()`),
        rival: (): number => coldTime("life.create({ rows: 64, cols: 64 }, { density: 0.4 }).step()"),
      };
    },
  },
  {
    name: "life auto",
    job: `"auto", 2,000 generations of a ${MAIN}² soup on the plane`,
    rival: '"tiles"',
    goal: 1 / 1.25,
    setUp(): Sides {
      const timeOf = (method: Method): number =>
        stepTime(life.create({ rows: MAIN, cols: MAIN }, { edges: "grow", method, density: 0.4, seed: 1 }), 2000);
      return { ours: (): number => timeOf("auto"), rival: (): number => timeOf("tiles") };
    },
  },
  {
    name: "life step",
    job: `\`life.step\`, one generation of ${MAIN}² bytes`,
    rival: "a copy",
    goal: 1 / 4.5,
    setUp(): Sides {
      const board = soup(MAIN, "dead").toBoard();
      const copy = cloneBoard(board);
      const medianOf = (run: () => void): number =>
        quantile(
          Array.from({ length: 9 }, () => timed(run)),
          0.5,
        );
      return {
        ours: (): number => medianOf(() => life.step(board)),
        rival: (): number => medianOf(() => copy.cells.set(board.cells)),
      };
    },
  },
  {
    name: "life giant",
    job: `16 generations of a ${GIANT}² soup`,
    rival: `as many cells in soups of ${MAIN}²`,
    goal: 1 / 1.3,
    setUp(): Sides {
      const giant = soup(GIANT, "wrap");
      return {
        ours: (): number => stepTime(giant, 16),
        rival: (): number => (stepTime(soup(MAIN, "wrap"), 512) / 32) * (GIANT / MAIN) ** 2,
      };
    },
  },
  {
    name: "life quiet",
    job: `1,024 generations of the R-pentomino on ${HUGE}²`,
    rival: "a soup there",
    goal: 15,
    setUp(): Sides {
      const busy = soup(HUGE, "dead");
      const ours = (): number => {
        const quiet = life.create({ rows: HUGE, cols: HUGE });
        quiet.paste(life.parse("b2o$2o$bo!").board, HUGE / 2, HUGE / 2);
        return stepTime(quiet, 1024);
      };
      return { ours, rival: (): number => stepTime(busy, 64) * 16 };
    },
  },
  {
    name: "model cold",
    job: "Defining Gray-Scott and its first step on 64², in a new process",
    rival: "Life's first step",
    goal: 1 / 3,
    setUp: (): Sides => ({
      ours: (): number =>
        coldTime(`simulateModel({ rows: 64, cols: 64 }, { model: defineModel(${JSON.stringify(GRAY_SCOTT)}) }).step()`),
      rival: (): number => coldTime("life.create({ rows: 64, cols: 64 }, { density: 0.4 }).step()"),
    }),
  },
  {
    name: "study overhead",
    job: "A study of 1,000 runs of 100 generations of Gray-Scott on 64², on one thread",
    rival: "as many generations of one run",
    goal: 1 / 1.25,
    setUp(): Sides {
      const simulation = simulateModel({ rows: 64, cols: 64 }, { model: defineModel(GRAY_SCOTT) });
      return { ours: () => studyTime(1), rival: () => stepTime(simulation, 100_000) };
    },
  },
  {
    name: "study threads",
    job: "The same study on two threads",
    rival: "one",
    goal: 1.7,
    setUp: (): Sides => ({ ours: () => studyTime(2), rival: () => studyTime(1) }),
  },
  modelThreads("heat", HEAT, MAIN),
  modelThreads("Gray-Scott", GRAY_SCOTT, 2048),
  threads("life threads", "a soup", () => soup(HUGE, "wrap"), 128),
  threads(
    "rule threads",
    "Wireworld",
    () =>
      simulate(
        { rows: HUGE, cols: HUGE },
        { rule: defineRule(WIREWORLD), edges: "wrap", weights: [1, 1, 1, 1], seed: 1 },
      ),
    48,
  ),
  ...AWKWARD_DUELS,
];
