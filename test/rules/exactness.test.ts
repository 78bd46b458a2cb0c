// The oracle is the rule's own function, called for each cell.

import { describe, expect, it, vi } from "vitest";
import { bomberman, defineRule, EMPTY, mapCells, simulate } from "../../src";
import { Search } from "../../src/rules/minimise";
import { ruleCodeFor } from "../../src/simulation/tiles/compile";
import { boardOf, copyOf, noise, randomFrom, range } from "../support/boards";
import { limitedEngine } from "../support/engines";
import { censusOf, differenceOf, padded } from "../support/life-model";
import { oracle, randomDefinition } from "../support/rule-model";
import { SWEEPS, WatchedRuntime } from "../support/sweeps";

const SEED = Number(process.env.SEED ?? 20261226);
const BOUNDED = ["dead", "alive", "wrap"];

function countsOf({ cells }, states) {
  const counts = Array(states).fill(0);
  for (const state of cells) counts[state]++;
  return counts;
}

/** Holds each way of running a rule to the oracle, after each of some steps. A step may be an edit, `[row, col, state]`. */
function follow(definition, given, steps, { margin = 0, ...options }) {
  const { states, next, words = next, rule = defineRule({ states, next }) } = definition;
  // A torus needs an even side for the parity that its rule reads.
  const side = (length, parity) =>
    length + (options.edges === "wrap" && rule.questions.some(({ kind }) => kind === parity) ? length % 2 : 0);
  const start = boardOf(
    side(given.rows, "evenRow"),
    side(given.cols, "evenCol"),
    (row, col) => given.cells[(row % given.rows) * given.cols + (col % given.cols)],
  );
  const view = { top: 0 - margin, left: 0 - margin, bottom: start.rows + margin - 1, right: start.cols + margin - 1 };
  let [board, generation] = [padded(start, margin), options.generation ?? 0];
  const boards = steps.map((step) => {
    if (step.length) {
      board = copyOf(board);
      board.cells[(step[0] + margin) * board.cols + step[1] + margin] = step[2];
      return board;
    }
    board = oracle(board, step, definition, { ...options, generation, origin: -margin });
    generation += step;
    return board;
  });
  for (const { name, runtime, limits } of SWEEPS) {
    const simulation = limitedEngine(runtime, limits).simulate(start, { rule, method: "tiles", ...options });
    for (const [index, step] of steps.entries()) {
      if (step.length) simulation.set(...step);
      else simulation.step(step);
      const where = `${name}, ${start.rows}×${start.cols}, ${JSON.stringify(options)}, step ${index} of ${steps}: ${words}`;
      expect(differenceOf(simulation.toBoard(view), boards[index]), where).toBe("");
      const { population, bounds, counts } = simulation;
      const expected = countsOf(boards[index], states).fill(0, 0, options.edges === "grow" ? 1 : 0);
      expect({ population, bounds, counts }, where).toEqual({
        ...censusOf(boards[index], 0 - margin),
        counts: expected,
      });
    }
  }
}

const soupOf = (rows, cols, states, seed) => noise(rows, cols, [0, 1, states - 1, ...range(0, states - 1)], seed);

describe("random rules", () => {
  it.each([
    [
      "of near neighbours, over seams",
      24,
      (random) => [1, 1 + random(90), [1 + random(300), 223, 225, 450][random(4)]],
    ],
    ["of offsets out to 10", 18, (random) => [2 + random(9), 1 + random(60), 1 + random(260)]],
    [
      "on thin boards",
      40,
      (random) => [1 + random(10), 1 + random(random(2) ? 4 : 20), 1 + random(random(2) ? 4 : 20)],
    ],
    ["on wide boards", 6, (random) => [1 + random(10), 1 + random(5), [2015, 2017, 4100][random(3)]]],
    ["on tall boards", 6, (random) => [1 + random(10), [100, 500, 1030][random(3)], 1 + random(9)]],
  ])("%s", (title, runs, shapeOf) => {
    const random = randomFrom(SEED + title.length);
    const strays = [];
    for (let run = 0; run < runs; run++) {
      for (const { runtime } of SWEEPS) runtime.ran?.clear();
      const [radius, rows, cols] = shapeOf(random);
      const states = [2, 2, 3, 4, 5, 8, 14, 33, 128][random(9)];
      const generation = [0, 7, 2 ** 32 - 3, 2 ** 52 + 1][random(4)];
      const steps = [1, 1 + random(3), rows * cols > 3000 ? 2 : 17];
      const options = { edges: BOUNDED[run % 3], seed: random(2 ** 16) * 65_537, generation };
      follow(randomDefinition(random, { states, radius }), soupOf(rows, cols, states, run), steps, options);
      if (SWEEPS.some(({ runtime, way }) => way && `${[...runtime.ran]}` !== way)) strays.push(run);
    }
    // A few rules are too long to be compiled, and a few leave an empty board asleep.
    expect(strays.length).toBeLessThanOrEqual(runs / 10);
  });

  it("on the endless plane", () => {
    const random = randomFrom(SEED);
    for (let run = 0; run < 12; run++) {
      const states = [2, 3, 6][random(3)];
      const definition = randomDefinition(random, { states, radius: 1 + random(10), keepsEmpty: true });
      const options = { edges: "grow", seed: run, generation: run, margin: 22 };
      follow(definition, soupOf(1 + random(30), 1 + random(30), states, run), [3, 18], options);
    }
  });
});

const next3x3 = (table) => (cell) =>
  table[range(0, 8).reduce((bits, k) => 2 * bits + cell.at(Math.floor(k / 3) - 1, (k % 3) - 1), 0)];
const CYCLE = (around) => (cell) =>
  cell.count((cell.state + 1) % 14, around) > (around === 8) ? (cell.state + 1) % 14 : cell.state;

it.each([
  ["a random 3×3 table", 2, next3x3(noise(1, 512, [0, 1], 3).cells)],
  [
    "a random table of five cells and 6 states",
    6,
    (cell) =>
      (((6 * cell.state + cell.at(0, 1)) ** 2 * (1 + cell.at(1, 0)) + cell.at(0, -1) * cell.at(-1, 0)) % 31) % 6,
  ],
  ["a cycle of 14 states", 14, CYCLE(4)],
  ["a cycle that needs two of eight", 14, CYCLE(8)],
  [
    "the commonest neighbour",
    4,
    (cell) => range(1, 3).reduce((best, s) => (cell.count(s) > cell.count(best) ? s : best), 0),
  ],
  ["a square of radius 10", 2, (cell) => cell.count(1, { radius: 10 }) % 3 === 1],
  ["a square of radius 6, for any", 128, (cell) => (cell.count(77, { radius: 6 }) > 0 ? cell.state : 127 - cell.state)],
  ["a disc of radius 10", 3, (cell) => cell.count(2, { radius: 10, shape: "disc" }) % 3],
  ["a chance for each count", 3, (cell) => (cell.chance(1 - 0.8 ** cell.count(1)) ? 1 : cell.chance(0.5) ? 2 : 0)],
  ["a draw for each neighbour", 2, (cell) => range(1, cell.count(1)).some(() => cell.chance(0.2))],
  ["one state for all", 5, () => 3],
])("follows %s", (_, states, next) => {
  for (const edges of BOUNDED) follow({ states, next }, soupOf(45, 230, states, 1), [1, 2], { edges, seed: 5 });
});

const scramble = (number) => Math.imul(Math.imul(number + 1, 0x2c1b3c6d) >>> 9, 0x297a2d39) >>> 8;
const potts = (propose) => (cell) => {
  if ((cell.evenRow === cell.evenCol) !== cell.evenGeneration) return cell.state;
  const proposal = propose(cell);
  const loss = cell.count(cell.state, 4) - cell.count(proposal, 4);
  return loss <= 0 || cell.chance(Math.exp(-loss)) ? proposal : cell.state;
};

// Where a draw's top bits equal a picked threshold's, a walk decides. These boards have several such cells a generation.
it.each([
  [
    "a chance for each of 64 states",
    64,
    (cell) => (cell.chance((cell.state + 0.3) / 65) ? (cell.state + 1) % 64 : cell.state),
  ],
  [
    "chances that differ only in their low bits",
    8,
    (cell) => (cell.chance(0.25 + cell.state / 2 ** 14) ? cell.at(0, 1) : 0),
  ],
  ["small chances", 8, (cell) => (cell.chance((1 + cell.state) / 2 ** 14) ? 7 - cell.state : cell.state)],
  [
    "400 chances",
    20,
    (cell) => (cell.chance((1 + cell.state * 20 + cell.at(1, -1)) / 401) ? cell.at(1, -1) : cell.state),
  ],
  ["a Potts model", 8, potts((cell) => 4 * cell.chance(0.5) + 2 * cell.chance(0.5) + cell.chance(0.5))],
  [
    "one whose draws both propose and accept",
    5,
    potts((cell) => (cell.state + (range(1, 3).find((k) => cell.chance(1 / (5 - k))) ?? 4)) % 5),
  ],
  [
    "a table past gates",
    7,
    (cell) => scramble([cell.state, cell.at(0, 1), cell.at(-1, 0), cell.at(2, -3), cell.at(1, 0)].join("") * 1) % 7,
  ],
  [
    "counts, chances and parities past gates",
    40,
    (cell) => {
      const mixed = scramble(cell.state + 40 * cell.at(-1, 1) + 1600 * cell.count((state) => state % 3 === 1, 4));
      const parity = [() => cell.evenRow, () => cell.evenCol, () => cell.evenGeneration][mixed % 3]();
      return parity && cell.chance((mixed % 1000) / 1000) ? mixed % 40 : cell.state;
    },
  ],
])("follows %s", (_, states, next) => {
  const soup = (rows, cols) => noise(rows, cols, range(0, states - 1), cols);
  const rule = defineRule({ states, next });
  for (const edges of BOUNDED) follow({ states, next, rule }, soup(44, 230), [1, 2], { edges, seed: 5 });
  follow({ states, next, rule }, soup(90, 6), [17], { edges: "wrap", seed: 6, generation: 2 ** 32 - 5 });
});

it("walks a rule that is too large for gates in Wasm, and lets empty space sleep", () => {
  const next = (cell) => (cell.state + cell.at(0, -1) === 0 ? 0 : scramble(cell.state * 128 + cell.at(0, -1)) % 128);
  const rule = defineRule({ states: 128, next });
  const { next: sweep, flatRule } = ruleCodeFor(
    rule,
    { rowBytes: 32, lines: 42, planes: 7 },
    { cells: 0, live: 0 },
    true,
  );
  expect([sweep.leavesOpen, sweep.steps.length < 1000, flatRule.length > 128 * 128]).toEqual([true, true, true]);
  follow({ states: 128, next, rule }, soupOf(9, 9, 128, 1), [3, 17], { edges: "grow", margin: 22 });
});

it("gives 64 chances no more random planes than 8", () => {
  const planesFor = (chances) => {
    const rule = defineRule({ states: 64, next: (cell) => cell.chance((1 + (cell.state % chances)) / 67) });
    return ruleCodeFor(rule, { rowBytes: 32, lines: 42, planes: 6 }, { cells: 0, live: 0 }, true).next.randomPlanes
      .length;
  };
  expect(planesFor(64)).toBe(planesFor(8));
});

it("spreads searching and compiling over the frames of an animation", () => {
  const rule = defineRule({
    states: 4,
    next: (cell) => scramble(cell.state + 4 * cell.at(0, 1) + 16 * cell.at(1, 1) + 64 * cell.count(0, [[1, 0]])) % 4,
  });
  const turn = vi.spyOn(Search.prototype, "turn");
  const frames = range(1, 100).map(() => {
    turn.mockClear();
    const { next } = ruleCodeFor(rule, { rowBytes: 256, lines: 392, planes: 2 }, { cells: 2 ** 21, live: 0 }, true);
    return { turns: turn.mock.calls.length, isCompiled: "module" in next };
  });
  turn.mockRestore();
  const turns = frames.map(({ turns }) => turns);
  expect(Math.max(...turns)).toBeLessThan(turns.reduce((sum, count) => sum + count) / 2);
  expect([frames[8].isCompiled, frames[99].isCompiled]).toEqual([false, true]);
});

it("runs Conway's rule on its own sweep, however it is written", () => {
  const runtime = new WatchedRuntime();
  const rule = defineRule({ states: 2, next: (cell) => ((8 - cell.count(0)) | cell.state) === 3 });
  limitedEngine(runtime)
    .simulate(soupOf(9, 9, 2, 1), { rule })
    .step();
  expect([...runtime.ran]).toEqual(["conway"]);
});

it("compiles a rule once its run is long, and goes on without if the host refuses", () => {
  const warn = vi.spyOn(console, "warn").mockReturnValue();
  const run = (isRefused) => {
    const runtime = new WatchedRuntime();
    const rule = defineRule({ states: 2, next: (cell) => cell.count(1) % 2 });
    const simulation = limitedEngine(runtime).simulate({ rows: 512, cols: 512 }, { rule, weights: [1, 1], seed: 1 });
    simulation.step();
    const first = [...runtime.ran];
    if (isRefused)
      vi.spyOn(WebAssembly, "Module").mockImplementation(
        class {
          constructor() {
            throw new Error("no");
          }
        },
      );
    simulation.step(400);
    return [first, [...runtime.ran], runtime.backend(), simulation.population];
  };
  const [compiled, refused] = [run(false), run(true)];
  expect(compiled.slice(0, 3)).toEqual([["interpreted"], ["interpreted", "compiled"], "wasm"]);
  expect(refused).toEqual([["interpreted"], ["interpreted"], "wasm", compiled[3]]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/could not be compiled \(Error: no\)/)]]);
  vi.restoreAllMocks();
});

describe("quiet areas", () => {
  const blank = boardOf(90, 460, () => 0);

  it.each([
    ["a rare spark in empty space", 2, (cell) => cell.state === 0 && cell.chance(0.00002)],
    ["a slow decay of still cells", 3, (cell) => (cell.state > 0 && cell.chance(0.02) ? cell.state - 1 : cell.state)],
    ["a slow growth, drawn before it looks", 3, (cell) => (cell.chance(0.03) && cell.at(-3, 5) > 0 ? 1 : cell.state)],
    ["a move in odd generations", 3, (cell) => (cell.evenGeneration ? cell.state : cell.at(-1, -2))],
    ["a move of ten cells", 3, (cell) => cell.at(-10, -10)],
  ])("wake for %s", (_, states, next) => {
    const edits = [
      [2, 150, 1],
      [28, 300, states - 1],
      [59, 455, 1],
      [89, 0, 1],
    ];
    follow({ states, next }, blank, [16, ...edits, 1, 1, 16, 16, ...edits, 7], { edges: "wrap", seed: 3 });
  });

  it("sleep where no draw or generation could change a cell", () => {
    const next = (cell) => (cell.chance(0.5) && cell.evenGeneration && cell.count(2) > 0 ? 0 : cell.state);
    for (const { runtime, limits } of SWEEPS) {
      const simulation = limitedEngine(runtime, limits).simulate(
        boardOf(2, 2, (y, x) => (x + y ? 1 : 2)),
        { rule: defineRule({ states: 3, next }), edges: "grow" },
      );
      simulation.step(2 ** 50);
      expect(simulation.counts).toEqual([0, 0, 1]);
    }
  });
});

it("gives bomberman.advance's boards from Bomberman as a rule", () => {
  // A state is the seconds that a bomb has left.
  const rule = defineRule({
    states: 4,
    next(cell) {
      if (cell.state === 1 || cell.count(1, 4) > 0) return 0;
      return cell.state > 0 ? cell.state - 1 : cell.evenGeneration ? 0 : 3;
    },
  });
  const start = bomberman.parse(
    `40 300 1\n${range(0, 39)
      .map((y) =>
        range(0, 299)
          .map((x) => ((x * x + 7 * y * x + y) % 11 ? "." : "O"))
          .join(""),
      )
      .join("\n")}`,
  ).board;
  const asStates = (board) => mapCells(board, (timer) => (timer === EMPTY ? 0 : timer));
  const simulation = simulate(asStates(start), { rule });
  for (let second = 1; second <= 12; second++) {
    const board = copyOf(start);
    bomberman.advance(board, second);
    simulation.step();
    expect(differenceOf(simulation.toBoard(), asStates(board)), `second ${second}`).toBe("");
  }
});
