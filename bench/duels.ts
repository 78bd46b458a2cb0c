// Life's other targets: each is a duel between two different jobs, scaled to the same amount of work.
import { execFileSync } from "node:child_process";
import { cloneBoard, defineRule, type Edges, life, type Method, type Simulation, simulate } from "../dist/index.js";
import { stepParallel } from "../dist/parallel.js";
import { HUGE, MAIN } from "./jobs/sizes";
import { quantile } from "./measure";
import { plainGenerations } from "./plain/life";
import { CONWAY, WIREWORLD } from "./rules";

const TURNS = 7;
const GIANT = 65_536;

/** Each side gives its time, in milliseconds, for the same amount of work. */
interface Sides {
  ours(): number | Promise<number>;
  rival(): number;
  dispose?(): void;
}

export interface Duel {
  readonly name: string;
  readonly job: string;
  readonly rival: string;
  /** The least that the rival's time over ours should be. */
  readonly goal: number;
  setUp(): Sides;
}

export interface DuelRow extends Omit<Duel, "setUp"> {
  oursMs: number;
  rivalMs: number;
  /** The rival's time over ours, turn by turn: the least, the median and the greatest. */
  ratios: [number, number, number];
}

function timed(run: () => unknown): number {
  const began = performance.now();
  run();
  return performance.now() - began;
}

function check(name: string, isRight: boolean): void {
  if (!isRight) throw new Error(`${name} and gridblast disagree`);
}

function soup(side: number, edges: Edges, rule?: string): Simulation {
  return life.create({ rows: side, cols: side }, { edges, rule, density: 0.4, seed: 1 });
}

function stepTime(simulation: Simulation, generations: number): number {
  return timed(() => simulation.step(generations));
}

/** The time of some code in a new process, once the library has been imported. */
function coldTime(code: string): number {
  const library = JSON.stringify(new URL("../dist/index.js", import.meta.url));
  const program = `import { defineRule, life, simulate } from ${library};
    const began = performance.now(); ${code}; process.stdout.write(String(performance.now() - began));`;
  return Number(execFileSync(process.execPath, ["--input-type=module"], { input: program }));
}

export const DUELS: readonly Duel[] = [
  {
    name: "life 345/2/4",
    job: `345/2/4, 16 generations of a ${MAIN}² soup`,
    rival: "plain JS on bytes",
    goal: 20,
    setUp(): Sides {
      const simulation = soup(MAIN, "dead", "345/2/4");
      const plain = plainGenerations(simulation.toBoard());
      const rival = (): number => timed(() => Array.from({ length: 16 }, plain.step));
      rival();
      simulation.step(16);
      check("plain JS", Buffer.from(plain.cells()).equals(Buffer.from(simulation.toBoard().cells)));
      return { ours: (): number => stepTime(simulation, 16), rival };
    },
  },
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
    name: "life threads",
    job: `\`stepParallel\` on two threads, 128 generations of a ${HUGE}² soup`,
    rival: "`step`",
    goal: 1.5,
    setUp(): Sides {
      const [shared, alone] = [soup(HUGE, "wrap"), soup(HUGE, "wrap")];
      return {
        async ours(): Promise<number> {
          const began = performance.now();
          await stepParallel(shared, 128, { threads: 2 });
          return performance.now() - began;
        },
        rival: (): number => stepTime(alone, 128),
        dispose: (): void => check("one thread", shared.population === alone.population),
      };
    },
  },
];

export async function measureDuel({ setUp, ...duel }: Duel): Promise<DuelRow> {
  const { ours, rival, dispose } = setUp();
  const turns: [ours: number, rival: number][] = [];
  while (turns.length < TURNS) turns.push([await ours(), rival()]);
  dispose?.();
  const ratios = turns.map(([oursMs, rivalMs]) => rivalMs / oursMs);
  const [oursMs, rivalMs] = [0, 1].map((side) =>
    quantile(
      turns.map((turn) => turn[side]),
      0.5,
    ),
  );
  return { ...duel, oursMs, rivalMs, ratios: [Math.min(...ratios), quantile(ratios, 0.5), Math.max(...ratios)] };
}
