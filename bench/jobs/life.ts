// These are too large for the reference engine, so rivals are checked against Wasm.
import { readFileSync } from "node:fs";
import { cloneBoard, life, type Simulation } from "../../dist/index.js";
import type { Contender, Contest, Job } from "../contender";
import { golly } from "../peers/golly";
import { automatonStep } from "../peers/packages";
import { bitPackedLife } from "../plain/life";
import { MAIN } from "./sizes";

const SOUP_GENERATIONS = 500;
const GUN_GENERATIONS = 30_000;
const CONWAY = "B3/S23";

/** Its result is the population. */
function simulating(start: () => Simulation, generations: number): Contender {
  let simulation: Simulation;
  return {
    prepare(): void {
      simulation = start();
    },
    run: (): void => void simulation.step(generations),
    result: (): Int32Array => Int32Array.of(simulation.population),
  };
}

/** On the endless plane, where Golly is quickest. The JavaScript rivals have dead edges, which is less work. */
function soup(size: number, rule: string): Contest {
  const start = (): Simulation =>
    life.create({ rows: size, cols: size }, { edges: "grow", rule, density: 0.4, seed: 1 });
  const wasm = simulating(start, SOUP_GENERATIONS);
  const QuickLife = golly(life.formatBytes(start()), SOUP_GENERATIONS, "QuickLife");
  if (rule !== CONWAY) return { contenders: { wasm, QuickLife } };
  const board = start().toBoard();
  const after = (generations: number): Int8Array => {
    const own = cloneBoard(board);
    life.step(own, generations);
    return own.cells;
  };
  return {
    contenders: {
      wasm,
      "plain JS": { ...bitPackedLife(board, SOUP_GENERATIONS), expected: after(SOUP_GENERATIONS) },
      "cellular-automata": { ...automatonStep(board), calls: 1 / SOUP_GENERATIONS, expected: after(1) },
      QuickLife,
    },
  };
}

function gun(): Contest {
  const pattern = life.parse(readFileSync(new URL("../../examples/glider-gun.rle", import.meta.url)));
  const start = (): Simulation => life.create(pattern.board, pattern);
  const HashLife = golly(life.formatBytes(start()), GUN_GENERATIONS, "HashLife");
  const QuickLife = golly(life.formatBytes(start()), GUN_GENERATIONS, "QuickLife");
  return { contenders: { wasm: simulating(start, GUN_GENERATIONS), QuickLife, HashLife } };
}

export const LIFE_JOBS: readonly Job[] = [
  ...[CONWAY, "B3678/S34678", "B357/S1358"].map(
    (rule): Job => ({ name: `life ${rule}`, sizes: [MAIN], setUp: (size) => soup(size, rule) }),
  ),
  // The gun's own width: it grows from there.
  { name: "life gun", sizes: [36], setUp: gun },
];
