import { describe, expect, it } from "vitest";
import { defineBlockRule, defineRule, fromRows, life, simulate, toRows } from "../../src";
import { boardOf, noise, range } from "../support/boards";
import { limitedEngine } from "../support/engines";
import { differenceOf } from "../support/life-model";
import { drawOf } from "../support/rule-model";
import { SWEEPS } from "../support/sweeps";

/** The function called on each block, as docs/rules.md describes it. */
function oracle({ rows, cols, cells }, generations, { next }, { edges, seed, generation }) {
  const wrap = (place, length) => (edges === "wrap" ? (place + length) % length : place);
  for (let now = generation; now < generation + generations; now++) {
    const after = new Int8Array(cells.length);
    for (let top = -(now % 2); top < rows; top += 2) {
      for (let left = -(now % 2); left < cols; left += 2) {
        const places = range(0, 3).map((k) => [wrap(top + (k >> 1), rows), wrap(left + (k & 1), cols)]);
        const indices = places.map(([y, x]) => (y >= 0 && y < rows && x >= 0 && x < cols ? y * cols + x : -1));
        let draws = 0;
        const chance = (p) => drawOf(seed, now, ...places[0], draws++) < Math.round(p * 2 ** 32);
        const before = indices.map((index) => cells[index] ?? Number(edges === "alive"));
        for (const [k, state] of next(before, { chance, evenGeneration: now % 2 === 0 }).entries())
          after[indices[k]] = state;
      }
    }
    cells = after;
  }
  return { rows, cols, cells };
}

const STIR = {
  states: 3,
  next: ([a, b, c, d], block) => (block.chance(0.3) ? [c, a, d, b] : block.chance(0.5) ? [b, a, d, c] : [a, b, c, d]),
};
const MANY_CHANCES = {
  states: 4,
  next: ([a, b, c, d], block) => (block.chance((1 + a + 2 * d) / 11) ? [d, a, b, c] : [a, c, b, d]),
};
const PAST_GATES = {
  states: 9,
  next: ([a, b, c, d], block) => {
    const turn = (a * a + 3 * b * c + d * d * d + Number(block.evenGeneration)) % 7;
    return turn > 2 && block.chance(turn / 7) ? [d, c, a, b] : turn === 1 ? [b, d, c, a] : [a, b, c, d];
  },
};
const ALL = Object.entries({ STIR, MANY_CHANCES, PAST_GATES }).map(([name, definition]) => [
  name,
  definition,
  defineBlockRule(definition),
]);

describe.each(ALL)("%s", (_, definition, rule) => {
  const soup = (rows, cols) => noise(rows, cols, range(0, definition.states - 1), rows);

  it.each([
    ["wrap", 2, 2],
    ["wrap", 6, 22],
    ["wrap", 4, 32],
    ["wrap", 44, 250],
    ["dead", 7, 9],
    ["alive", 43, 231],
  ])("is its function on each block, with %s edges on %i×%i", (edges, rows, cols) => {
    const options = { edges, seed: 9, generation: 2 ** 32 - 3 };
    const generations = rows > 40 ? 4 : 19;
    const expected = oracle(soup(rows, cols), generations, definition, options);
    for (const { name, runtime, limits } of SWEEPS) {
      const simulation = limitedEngine(runtime, limits).simulate(soup(rows, cols), { rule, ...options });
      for (const step of [1, generations - 1]) simulation.step(step);
      expect(differenceOf(simulation.toBoard(), expected), name).toBe("");
    }
  });

  it("loses nothing that it only moves", () => {
    const simulation = simulate(soup(100, 300), { rule, edges: "wrap", seed: 1 });
    const { counts } = simulation;
    simulation.step(50);
    expect(simulation.counts).toEqual(counts);
    expect(simulation.toBoard()).not.toEqual(soup(100, 300));
  });
});

it("begins its blocks at even places in an even generation, and at odd ones in an odd one", () => {
  const rule = defineBlockRule({ states: 2, next: (cells) => cells.reverse() });
  const ball = simulate(fromRows([[1]]), { rule, edges: "grow" });
  ball.step(1000);
  expect(ball.bounds).toEqual({ top: 1000, left: 1000, bottom: 1000, right: 1000 });
  const late = simulate(fromRows([[1]]), { rule, edges: "grow", generation: 1 });
  late.step(3);
  expect(late.bounds.top).toBe(-3);
});

it("keeps what walks at random on the plane", () => {
  const walkers = simulate(noise(30, 30, [0, 1, 2], 1), { rule: ALL[0][2], edges: "grow", seed: 2 });
  const { counts } = walkers;
  walkers.step(400);
  expect([walkers.counts, walkers.bounds.top < 0]).toEqual([counts, true]);
});

it("refuses a torus with an odd side, even where only its draws are shared", () => {
  const rule = defineBlockRule({ states: 2, next: (_, block) => Array(4).fill(block.chance(0.5)) });
  const odd = simulate({ rows: 4, cols: 5 }, { rule, edges: "wrap" });
  expect(() => odd.step()).toThrow(/even number of cols/);
});

it("is data of format 2 where it draws, which JSON and a save carry", () => {
  const [, , rule] = ALL[0];
  const start = boardOf(6, 6, (y, x) => (y * x) % 3);
  const [direct, stored] = [rule, JSON.parse(JSON.stringify(rule))].map((rule) =>
    simulate(start, { rule, edges: "wrap", seed: 4 }),
  );
  const opened = life.open(life.save(direct));
  for (const simulation of [direct, stored, opened]) simulation.step(9);
  expect([stored, opened].map((simulation) => toRows(simulation.toBoard()))).toEqual(
    Array(2).fill(toRows(direct.toBoard())),
  );
  expect([rule.format, defineBlockRule({ states: 2, next: (cells) => cells.reverse() }).format]).toEqual([2, 1]);
  expect(() => simulate(start, { rule: { ...rule, format: 1 } })).toThrow(/damaged/);
});

let calls = 0;
it.each([
  [() => 1, /next gave 1 when a is 0, b is 0, c is 0, d is 0; expected an array of four states from 0 to 1/],
  [([a, b, c]) => [a, b, c], /next gave \[0, 0, 0\] when/],
  [
    ([a, b, c, d], block) => [a + (block.chance(0.5) ? b : 0), b, c, d],
    /gave \[2, 1, 0, 0\] when a is 1, .*block.chance\(0.5\) is true/,
  ],
  [() => {}, /lack its return/],
  [(cells, block) => (block.evenRow ? cells : cells), /a block has no "evenRow", only chance, evenGeneration/],
  [(cells) => (Math.random() < 1e-9 ? cells.reverse() : cells), /Math.random.*write block.chance\(p\)/],
  [() => [calls++ % 2, 0, 0, 0], /gave both \[0, 0, 0, 0\] and \[1, 0, 0, 0\]/],
])("refuses %s", (next, message) => {
  expect(() => defineBlockRule({ states: 2, next })).toThrow(
    expect.objectContaining({ code: "INVALID_ARGUMENT", message: expect.stringMatching(message) }),
  );
});

it("refuses more states than it can ask about, and says so", () => {
  expect(() => defineBlockRule({ states: 33, next: (cells) => cells })).toThrow(/from 2 to 32/);
  const next = (cells, block) => (block.chance(0.5) ? cells : cells.reverse());
  expect(() => defineBlockRule({ states: 32, next })).toThrow(/each chance may double that/);
});

it("is what a function of four cells is pointed to", () => {
  expect(() => defineRule({ states: 2, next: ([a, b, c, d]) => [d, c, b, a] })).toThrow(/defineBlockRule/);
});
