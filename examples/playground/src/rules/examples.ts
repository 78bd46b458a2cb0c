import type { Edges } from "gridblast";
import bomberman from "./examples/bomberman.js?raw";
import cyclic from "./examples/cyclic.js?raw";
import epidemic from "./examples/epidemic.js?raw";
import fire from "./examples/fire.js?raw";
import sand from "./examples/sand.js?raw";
import sandpile from "./examples/sandpile.js?raw";
import scratch from "./examples/scratch.js?raw";
import wireworld from "./examples/wireworld.js?raw";

const GROUND = "#1c2130";

export interface Example {
  readonly name: string;
  readonly code: string;
  readonly colors: readonly string[];
  readonly weights: readonly number[];
  readonly edges: Exclude<Edges, "grow">;
  /** The state that a tap paints at first. */
  readonly brush: number;
  /** As in the Speed menu. */
  readonly speed: number;
  /** Pixels a cell, if it opens close up. */
  readonly scale?: number;
  /** A cell's first state, where it is not left to chance. */
  scene?(row: number, col: number): number | undefined;
}

/** A clock, whose pulses pass one diode and are stopped by another. */
const CIRCUIT: readonly string[] = [
  "..............33........",
  "..213.....33333.333333..",
  ".3...3...3....33......3.",
  ".3...3333.............3.",
  ".3...3...3....33......3.",
  "..333.....3333.3333333..",
  "..............33........",
  "........................",
];

function circuits(row: number, col: number): number | undefined {
  const band = Math.floor(row / CIRCUIT.length);
  const line = CIRCUIT[row % CIRCUIT.length];
  return Number(line[(col + band * 11) % line.length]) || undefined;
}

/** Rows of funnels. */
function funnels(row: number, col: number): number | undefined {
  const band = Math.floor(row / 256);
  const fromMiddle = Math.abs(((col + band * 192) % 384) - 192);
  const depth = 250 - (row % 256) - fromMiddle;
  return band > 0 && fromMiddle > 4 && fromMiddle < 150 && depth >= 0 && depth < 12 ? 1 : undefined;
}

export const EXAMPLES: Readonly<Record<string, Example>> = {
  fire: {
    name: "Forest fire",
    code: fire,
    colors: [GROUND, "#2f9e5b", "#ffb02e"],
    weights: [50, 50, 0.0001],
    edges: "wrap",
    brush: 2,
    speed: 4,
  },
  epidemic: {
    name: "Epidemic",
    code: epidemic,
    colors: [GROUND, "#ff5c4d", "#4f8fe6"],
    weights: [100, 0.001, 0],
    edges: "wrap",
    brush: 1,
    speed: 4,
  },
  wireworld: {
    name: "Wireworld",
    code: wireworld,
    colors: [GROUND, "#ffffff", "#4f8fe6", "#a8701a"],
    weights: [1, 0, 0, 0],
    edges: "dead",
    brush: 3,
    speed: -8,
    scale: 10,
    scene: circuits,
  },
  sand: {
    name: "Sand and water",
    code: sand,
    colors: [GROUND, "#8b95ad", "#f2c66d", "#4d9de0"],
    weights: [82, 0, 11, 7],
    edges: "alive",
    brush: 2,
    speed: 4,
    scene: funnels,
  },
  sandpile: {
    name: "Sandpile",
    code: sandpile,
    colors: [GROUND, "#4f8fe6", "#ffb02e", "#7a3fa8", "#ffffff", "#ffd9d4", "#ff8f85", "#ff5c4d"],
    weights: [0, 0, 0, 0, 1, 0, 0, 0],
    edges: "dead",
    brush: 7,
    speed: 0,
  },
  cyclic: { name: "Cyclic", code: cyclic, colors: [], weights: [], edges: "wrap", brush: 0, speed: 1, scale: 1 },
  bomberman: {
    name: "Bomberman with walls",
    code: bomberman,
    colors: [GROUND, "#b8453a", "#8f6a26", "#2f4f80", "#aab3c8"],
    weights: [85, 0, 0, 5, 10],
    edges: "dead",
    brush: 4,
    speed: -2,
    scale: 14,
    scene: (row, col) => (row % 2 === 1 && col % 2 === 1 ? 4 : undefined),
  },
  scratch: {
    name: "Start from scratch",
    code: scratch,
    colors: [],
    weights: [],
    edges: "wrap",
    brush: 1,
    speed: -8,
    scale: 3,
  },
};
