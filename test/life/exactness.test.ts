import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as builtReference from "../../dist/reference.js";
import { boardOf, copyOf, noise, outcomeOf, randomFrom, range } from "../support/boards";
import { differential } from "../support/differential";
import { limitedEngine, plainRuntime, VARIANTS, wasm } from "../support/engines";
import { CONWAY, censusOf, differenceOf, modelStep, padded, randomRule, ruleFrom } from "../support/life-model";
import { SMALL_TILES, WatchedRuntime } from "../support/sweeps";

const SEED = Number(process.env.SEED ?? 20261225);
const BOUNDED = ["dead", "alive", "wrap"];

const eager = new WatchedRuntime({ isEager: true });
const module = new WebAssembly.Module(readFileSync("dist/kernels.wasm"));
const LIVES = [
  { name: "Wasm", life: wasm.life },
  { name: "Wasm on small tiles and dirty memory", life: limitedEngine(VARIANTS[1].runtime, SMALL_TILES).life },
  { name: "Wasm with compiled rules", life: limitedEngine(eager, SMALL_TILES).life },
  { name: "kernels.wasm", life: wasm.createEngine({ module }).life },
  { name: "the reference on small tiles", life: limitedEngine(plainRuntime, SMALL_TILES).life },
];

const soupFor = (rows, cols, { states }, seed) =>
  noise(rows, cols, [0, 0, 0, 1, 1, states - 1, Math.min(2, states - 1)], seed);

/** Holds a simulation on each engine to the model through some steps and edits. */
function follow(
  start,
  rule,
  edges,
  script,
  margin = edges === "grow" ? script.reduce((sum, n) => sum + (n.at ? 0 : n), 0) : 0,
) {
  const simulations = LIVES.map(({ life }) => life.create(start, { rule: rule.name, edges, method: "tiles" }));
  const view = { top: 0 - margin, left: 0 - margin, bottom: start.rows + margin - 1, right: start.cols + margin - 1 };
  let expected = padded(start, margin);
  for (const [index, action] of script.entries()) {
    if (action.at) {
      const [row, col] = action.at;
      const { rows, cols, cells } = action.board;
      for (const simulation of simulations) {
        if (cells.length === 1) simulation.set(row, col, cells[0]);
        else simulation.paste(action.board, row, col);
      }
      for (let y = 0; y < rows; y++) {
        expected.cells.set(cells.subarray(y * cols, (y + 1) * cols), (row + y + margin) * expected.cols + col + margin);
      }
    } else {
      for (const simulation of simulations) simulation.step(action);
      expected = modelStep(expected, action, rule, edges);
    }
    const census = censusOf(expected, 0 - margin);
    for (const [which, simulation] of simulations.entries()) {
      const where = `${LIVES[which].name}: ${rule.name} on ${start.rows}×${start.cols}, ${edges}, action ${index}`;
      expect(differenceOf(simulation.toBoard(view), expected), where).toBe("");
      expect({ population: simulation.population, bounds: simulation.bounds }, where).toEqual(census);
    }
  }
}

it("compiles each rule in the engine that is meant to", () => {
  LIVES[2].life.create({ rows: 9, cols: 9 }, { rule: "B2/S12345678", density: 0.5, seed: 1 }).step();
  expect([...eager.ran]).toEqual(["compiled"]);
});

describe("every engine", () => {
  it("agrees with the model at widths around each multiple of 8 and 128", () => {
    const random = randomFrom(SEED);
    const seams = [96, 128, 224, 256, 352, 384, 448, 480, 512, 992, 1024, 2016, 2048, 4032];
    const widths = [...range(1, 42), ...range(6, 32).flatMap((n) => [8 * n - 1, 8 * n, 8 * n + 1])];
    for (const cols of [...widths, ...seams.flatMap((seam) => [seam - 1, seam, seam + 1])]) {
      for (const edges of BOUNDED) {
        const rule = random(2) ? CONWAY : randomRule(random);
        const start = soupFor(cols > 300 ? 3 + random(3) : 1 + random(20), cols, rule, cols);
        for (const generations of [1 + random(3), 4 + random(16)]) {
          const expected = modelStep(start, generations, rule, edges);
          for (const { name, life } of LIVES) {
            const board = copyOf(start);
            life.step(board, generations, { rule: rule.name, edges });
            expect(differenceOf(board, expected), `${name}: ${rule.name} ${cols} ${edges} ${generations}`).toBe("");
          }
        }
      }
    }
  });

  it("agrees for generation counts around the length of a round, across seams between rows", () => {
    for (const [index, rows] of [15, 16, 17, 40, 41, 81, 1025].entries()) {
      for (const edges of BOUNDED) {
        follow(soupFor(rows, 20, CONWAY, index), CONWAY, edges, [0, 1, 15, 16, 17, 31, 32, 33, 2]);
      }
    }
  });

  it.each([...BOUNDED, "grow"])("agrees over random rules with %s edges", (edges) => {
    const random = randomFrom(SEED + edges.length);
    for (let run = 0; run < 12; run++) {
      const rule = randomRule(random, { allowsB0: edges !== "grow" });
      follow(soupFor(1 + random(100), 1 + random(500), rule, run), rule, edges, [1 + random(20), 16]);
    }
  });

  it("follows a rule on each of the 512 neighbourhoods, in odd and even rows and in any column", () => {
    const random = randomFrom(SEED);
    const single = range(0, 8).flatMap((n) => [ruleFrom([n], []), ruleFrom([], [n])]);
    const patches = boardOf(
      16 * 3,
      32 * 3,
      (y, x) => ((Math.floor(y / 3) * 32 + Math.floor(x / 3)) >> ((y % 3) * 3 + (x % 3))) & 1,
    );
    for (const rule of [CONWAY, ...single, ...range(1, 40).map(() => randomRule(random))]) {
      for (const margin of [0, 1]) follow(padded(patches, margin), rule, "dead", [1]);
    }
  });

  it("follows Conway's rule on each of the 4,096 blocks of four rows that a step reads", () => {
    const blocks = boardOf(
      64 * 4,
      64 * 3,
      (y, x) => ((Math.floor(y / 4) * 64 + Math.floor(x / 3)) >> ((y % 4) * 3 + (x % 3))) & 1,
    );
    for (const margin of [0, 1]) follow(padded(blocks, margin), CONWAY, "dead", [1]);
  });

  const glider = (flipRows, flipCols) =>
    boardOf(3, 3, (y, x) => [0, 1, 0, 0, 0, 1, 1, 1, 1][(flipRows ? 2 - y : y) * 3 + (flipCols ? 2 - x : x)]);
  const BLINKER = boardOf(1, 3, () => 1);
  const BLOCK = boardOf(2, 2, () => 1);
  const PENTADECATHLON = boardOf(1, 10, () => 1);

  it.each([...BOUNDED, "grow"])("wakes quiet areas for gliders, edits and other step sizes, with %s edges", (edges) => {
    const random = randomFrom(SEED + edges.length);
    const [rows, cols] = [85, 460];
    const near = (seams, size) => Math.max(0, Math.min(size, seams[random(seams.length)] + random(24) - 12));
    for (let run = 0; run < 2; run++) {
      const script = range(1, 8).flatMap(() => [
        ...range(1, 3).map(() => ({
          at: [near([0, 28, 56, rows], rows - 3), near([0, 153, 230, 306, cols], cols - 10)],
          board: [glider(random(2), random(2)), BLINKER, BLOCK, PENTADECATHLON, boardOf(1, 1, () => 1)][random(5)],
        })),
        [1, 2, 3, 16, 32, 48, 37][random(7)],
        [1, 16, 16][random(3)],
      ]);
      follow(
        boardOf(rows, cols, () => 0),
        CONWAY,
        edges,
        script,
        edges === "grow" ? 110 : 0,
      );
    }
  });

  it.each([0, 1, 2, 3])("sends a glider round a torus, and far over the plane, in direction %i", (direction) => {
    const { life } = LIVES[direction];
    const [up, back] = [direction & 1, direction >> 1];
    const torus = life.create({ rows: 120, cols: 480 }, { edges: "wrap" });
    torus.paste(glider(up, back), 50, 200);
    const start = torus.toBoard();
    torus.step(4 * 480);
    expect(differenceOf(torus.toBoard(), start)).toBe("");

    const plane = life.create(glider(up, back), { edges: "grow", method: "tiles" });
    plane.step(4 * 700);
    const [top, left] = [up ? -700 : 700, back ? -700 : 700];
    expect([plane.bounds, plane.toBoard()]).toEqual([
      { top, left, bottom: top + 2, right: left + 2 },
      glider(up, back),
    ]);
  });
});

it("gives the same large soup on both engines, over many tiles", () => {
  for (const [rule, edges] of [
    ["B3/S23", "grow"],
    ["B3678/S34678", "wrap"],
    ["345/2/4", "alive"],
  ]) {
    const [found, expected] = [wasm, builtReference].map(({ life }) => {
      const simulation = life.create(
        { rows: 700, cols: 2300 },
        { rule, edges, density: 0.4, seed: 1, method: "tiles" },
      );
      simulation.step(18);
      return simulation.toBoard();
    });
    expect(differenceOf(found, expected)).toBe("");
  }
});

differential(
  "life.step",
  (engine, board, n) => {
    const rule = ["B3/S23", "345/2/4", "B013/S24V", "B0/S8", "12/34/127V"][n % 5];
    return outcomeOf(() => engine.life.step(board, 1 + (n & 1), { rule, edges: BOUNDED[n % 3] }));
  },
  { values: [0, 0, 1], optionSets: 5 },
);
