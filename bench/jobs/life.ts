// These are too large for the reference engine, so rivals are checked against Wasm.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cloneBoard, type Life, life, type Simulation } from "../../dist/index.js";
import { baselineEngine } from "../baseline";
import type { Contender, Contenders, Contest, Job } from "../contender";
import { golly, PATTERNS } from "../peers/golly";
import { automatonStep } from "../peers/packages";
import { bitPackedLife } from "../plain/life";
import { MAIN } from "./sizes";

const SOUP_GENERATIONS = 500;
const GUN_GENERATIONS = 30_000;
/** Of the patterns that bench/patterns.ts times, one whose lead over Golly is about their mean. */
const BREEDER: string = join(PATTERNS, "HashLife/metacatacryst.mc");
const CONWAY = "B3/S23";
const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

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

/** On this checkout, and on the baseline if there is one and it knows the rule. */
function ours(start: (life: Life) => Simulation, generations: number): Contenders {
  const wasm = simulating(() => start(life), generations);
  const old = baselineEngine()?.life;
  try {
    return old && start(old) ? { wasm, baseline: simulating(() => start(old), generations) } : { wasm };
  } catch {
    return { wasm };
  }
}

/** On the endless plane, where Golly is quickest. The JavaScript rivals have dead edges, which is less work. */
function soup(size: number, rule: string): Contest {
  const start = (life: Life): Simulation =>
    life.create({ rows: size, cols: size }, { edges: "grow", rule, density: 0.4, seed: 1 });
  const QuickLife = golly(life.formatBytes(start(life)), SOUP_GENERATIONS, "QuickLife");
  const contenders = { ...ours(start, SOUP_GENERATIONS), QuickLife };
  if (rule !== CONWAY) return { contenders };
  const board = start(life).toBoard();
  const after = (generations: number): Int8Array => {
    const own = cloneBoard(board);
    life.step(own, generations);
    return own.cells;
  };
  return {
    contenders: {
      ...contenders,
      "plain JS": { ...bitPackedLife(board, SOUP_GENERATIONS), expected: after(SOUP_GENERATIONS) },
      "cellular-automata": { ...automatonStep(board), calls: 1 / SOUP_GENERATIONS, expected: after(1) },
    },
  };
}

function bosco(size: number): Contest {
  const start = (life: Life): Simulation =>
    life.create({ rows: size, cols: size }, { edges: "wrap", rule: BOSCO, density: 0.4, seed: 1 });
  const rival = golly(life.formatBytes(start(life)), SOUP_GENERATIONS, "Larger than Life");
  return { contenders: { ...ours(start, SOUP_GENERATIONS), "Larger than Life": rival } };
}

/** A turn under another rule makes HashLife forget the last run. */
function forget(): void {
  life.open("o!", { rule: "B2/S", method: "hash" }).step();
}

function breeder(power: number): Contest {
  const file = readFileSync(BREEDER);
  const start = (): Simulation => {
    forget();
    return life.open(file);
  };
  return { contenders: { wasm: simulating(start, 2 ** power), HashLife: golly(file, 2 ** power, "HashLife") } };
}

function gun(): Contest {
  const pattern = life.parse(readFileSync(new URL("../../examples/glider-gun.rle", import.meta.url)));
  const start = (own: Life): Simulation => {
    forget();
    return own.create(pattern.board, pattern);
  };
  const HashLife = golly(life.formatBytes(start(life)), GUN_GENERATIONS, "HashLife");
  const QuickLife = golly(life.formatBytes(start(life)), GUN_GENERATIONS, "QuickLife");
  return { contenders: { ...ours(start, GUN_GENERATIONS), QuickLife, HashLife } };
}

export const LIFE_JOBS: readonly Job[] = [
  ...[CONWAY, "B3678/S34678", "B357/S1358", "B3/S2-i34q", "B2/S34H"].map(
    (rule): Job => ({ name: `life ${rule}`, sizes: [MAIN], setUp: (size) => soup(size, rule) }),
  ),
  { name: "life Bosco", sizes: [1024], setUp: bosco },
  { name: "life breeder", sizes: existsSync(BREEDER) ? [26] : [], setUp: breeder },
  // The gun's own width: it grows from there.
  { name: "life gun", sizes: [36], setUp: gun },
];
