// Rules a step away from the usual: many chances, large tables, small and thin boards, and frames.
import { type Board, defineRule, type RuleDefinition, type Simulation, type Size, simulate } from "../dist/index.js";
import { check, coldOutput, type Duel, type Sides, timed } from "./duel";
import * as plain from "./plain/chance";
import { FIRE, potts } from "./rules";

const WIDE: Size = { rows: 1000, cols: 2000 };
const PLAIN = "a plain loop";

function soup(size: Size, definition: RuleDefinition): Simulation {
  const weights = definition === FIRE ? [60, 40, 0.1] : Array(definition.states).fill(1);
  return simulate(size, { rule: defineRule(definition), edges: "wrap", weights, seed: 1 });
}

/** Gives the time of so many generations, once those that compile the rule are past. */
function warmed(stepped: Pick<Simulation, "step">, generations: number): () => number {
  for (let spent = 0; spent < 1500; ) spent += timed(() => stepped.step(generations));
  return () => timed(() => stepped.step(generations));
}

/** Two generators agree only in roughly how many cells each state has, so a board that drifts is not checked. */
function againstLoop(simulation: Simulation, loopOn: (board: Board) => plain.Torus, generations: number): Sides {
  const { rows, cols } = simulation.size;
  const loop = loopOn(simulation.toBoard());
  for (const each of [simulation, loop]) each.step(4);
  const counts = loop.counts(simulation.states);
  const slack = 6 * Math.sqrt(rows * cols);
  check(
    PLAIN,
    simulation.counts.every((count, state) => Math.abs(count - counts[state]) < slack),
  );
  return { ours: warmed(simulation, generations), rival: warmed(loop, generations) };
}

const scrambled = (number: number): number =>
  (Math.imul(Math.imul(number + 1, 0x2c1b3c6d) >>> 9, 0x297a2d39) >>> 8) / 2 ** 24;

/** A chance for each pair of states, of which so many are different. */
function chancesOf(states: number, different: number): number[] {
  return Array.from({ length: states * states }, (_, pair) => 0.05 + 0.9 * scrambled(pair % different));
}

function copying(states: number, different: number): Simulation {
  const chances = chancesOf(states, different);
  return soup(WIDE, {
    states,
    next: (cell) => (cell.chance(chances[cell.state * states + cell.at(0, 1)]) ? cell.at(0, 1) : cell.state),
  });
}

const tableOf = (states: number): Int8Array =>
  Int8Array.from({ length: states ** 5 }, (_, index) => states * scrambled(index));

function tabled(states: number): Simulation {
  const table = tableOf(states);
  const around = [
    [0, 0],
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ];
  return soup(WIDE, {
    states,
    next: (cell) => table[around.reduce((index, [y, x]) => index * states + cell.at(y, x), 0)],
  });
}

const duel = (name: string, job: string, rival: string, goal: number, setUp: () => Sides): Duel => ({
  name: `awkward ${name}`,
  job,
  rival,
  goal,
  setUp,
});

function pottsDuel(states: 2 | 8, side: number, generations: number, goal: number): Duel {
  const temperature = 1 / Math.log(1 + Math.sqrt(states));
  return duel(
    `Potts ${states}`,
    `A Potts model of ${states} states on ${side}², ${generations} generations`,
    PLAIN,
    goal,
    () =>
      againstLoop(
        soup({ rows: side, cols: side }, potts(states, temperature)),
        (board) => plain.potts(board, states, temperature),
        generations,
      ),
  );
}

const SAND: string = JSON.stringify(new URL("../examples/playground/src/rules/examples/sand.js", import.meta.url));

export const AWKWARD_DUELS: readonly Duel[] = [
  duel("64 chances", "A rule with 64 different chances", "a rule with one", 1 / 6, () => ({
    ours: warmed(copying(8, 64), 16),
    rival: warmed(copying(8, 1), 16),
  })),
  duel("64 chances, plain", "The same", PLAIN, 1, () =>
    againstLoop(copying(8, 64), (board) => plain.copying(board, 8, chancesOf(8, 64)), 16),
  ),
  duel("289 chances", "A rule with 289 different chances", "one with 256", 1 / 2, () => ({
    ours: warmed(copying(17, 289), 16),
    rival: warmed(copying(17, 256), 16),
  })),
  duel("289 chances, plain", "The same", PLAIN, 1, () =>
    againstLoop(copying(17, 289), (board) => plain.copying(board, 17, chancesOf(17, 289)), 16),
  ),
  duel("table", "A random table of 9 states, which would take over 2¹⁶ gates", "one of 8", 1 / 2, () => ({
    ours: warmed(tabled(9), 2),
    rival: warmed(tabled(8), 2),
  })),
  duel("table, plain", "The same", PLAIN, 1 / 6, () =>
    againstLoop(tabled(9), (board) => plain.tabled(board, 9, tableOf(9)), 2),
  ),
  pottsDuel(8, 512, 128, 1.5),
  pottsDuel(2, 16, 40_000, 0.6),
  duel("thin", "A forest fire on a torus of 32768×2", "one on 256²", 1 / 40, () => ({
    ours: warmed(soup({ rows: 32_768, cols: 2 }, FIRE), 64),
    rival: warmed(soup({ rows: 256, cols: 256 }, FIRE), 64),
  })),
  duel("thin, plain", "The same", PLAIN, 1 / 4, () =>
    againstLoop(soup({ rows: 32_768, cols: 2 }, FIRE), plain.fire, 64),
  ),
  duel("picture", "`toRGBA` of a simulation of 1920×1080, 10 times", "`toBoard` and a plain loop", 2, () => {
    const simulation = soup({ rows: 1080, cols: 1920 }, FIRE);
    const palette = ["#000", "#0a0", "#f80"];
    const colors = Int32Array.of(0xff000000, 0xff00aa00, 0xff0088ff);
    const [out, pixels] = [new Uint8ClampedArray(4 * 1080 * 1920), new Int32Array(1080 * 1920)];
    const tenTimes = (draw: () => unknown) => (): number => timed(() => Array.from({ length: 10 }, draw));
    return {
      ours: tenTimes(() => simulation.toRGBA({ palette, out })),
      rival: tenTimes(() => plain.paint(simulation.toBoard().cells, colors, pixels)),
      dispose: (): void => check(PLAIN, Buffer.from(out.buffer).equals(Buffer.from(pixels.buffer))),
    };
  }),
  duel(
    "frames",
    "Sand and water on 1920×1080: how late the worst of 1,500 frames is, after the first",
    "30 ms",
    1,
    () => ({
      ours: (): number =>
        coldOutput(`const { default: { states, next } } = await import(${SAND});
        const rule = defineBlockRule({ states, next });
        const sand = simulate({ rows: 1080, cols: 1920 }, { rule, edges: "wrap", weights: [6, 0.02, 2, 2], seed: 1 });
        const frame = () => { const began = performance.now(); sand.step(); return performance.now() - began; };
        const times = Array.from({ length: 1500 }, frame).slice(1).sort((a, b) => a - b);
        return times.at(-1) - times[750];`),
      rival: (): number => 30,
    }),
  ),
  duel("refusal", "Refusing a vote among 12 states, in a new process", "3 s", 1, () => ({
    ours: (): number =>
      coldOutput(`const next = (cell) => [...Array(12).keys()].reduce((a, b) => (cell.count(b) > cell.count(a) ? b : a), cell.state);
        const began = performance.now();
        try { defineRule({ states: 12, next }); } catch { return performance.now() - began; }`),
    rival: (): number => 3000,
  })),
];
