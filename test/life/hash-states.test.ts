// HashLife under rules of more than two states. Tiles are the oracle, and are held to the rule's function elsewhere.
import { describe, expect, it } from "vitest";
import { defineRule, fromRows, life, simulate } from "../../src";
import { digits, noise, randomFrom, range } from "../support/boards";
import { ENGINES } from "../support/engines";
import { differenceOf } from "../support/life-model";

const scramble = (number) => Math.imul(Math.imul(number + 1, 0x2c1b3c6d) >>> 9, 0x297a2d39) >>> 8;
const RULES = [
  ...["WireWorld", "/2/3", "12/34/100", "B36/S23History"].map((name) => life.rule(name)),
  defineRule({
    name: "one that reads only a corner and a side",
    states: 128,
    next: (cell) =>
      cell.at(-1, 1) === 0 ? cell.at(0, -1) >> 1 : scramble(cell.at(-1, 1) * 128 + cell.at(0, -1)) % 128,
  }),
];
const factsOf = (simulation) => [simulation.population, simulation.counts, simulation.bounds, life.format(simulation)];

describe.each(ENGINES)("on $name", ({ name, engine }) => {
  it.each(RULES)("$name gives what tiles give, through steps and edits", (rule) => {
    const random = randomFrom(rule.states);
    const soup = (rows, cols) => noise(rows, cols, [0, 0, 1, 1, rule.states - 1, random(rule.states)], rows);
    const start = soup(21, 37);
    const [hash, tiles] = [
      engine.simulate(start, { rule, edges: "grow", method: "hash", memory: 1 }),
      simulate(start, { rule, edges: "grow", method: "tiles" }),
    ];
    for (const generations of name === "wasm" ? [1, 2, 3, 16, 45, 300] : [1, 2, 13]) {
      const [row, col, state, patch] = [random(60) - 30, random(60) - 30, random(rule.states), soup(5, 19)];
      for (const simulation of [hash, tiles]) {
        simulation.step(generations);
        simulation.paste(patch, col, row);
        simulation.set(row, col, state);
        simulation.set(col, row + 1, 0);
      }
      expect(differenceOf(hash.toBoard(), tiles.toBoard())).toBe("");
      expect([hash.get(row, col), ...factsOf(hash)]).toEqual([tiles.get(row, col), ...factsOf(tiles)]);
    }
  });

  it("carries each state to generation 2⁵⁰", () => {
    const rule = defineRule({ states: 9, next: (cell) => cell.at(-1, -1) });
    const rain = engine.simulate(fromRows([range(1, 8)]), { rule, edges: "grow" });
    rain.step(2 ** 50);
    expect([rain.bounds.left, [...rain.toBoard().cells], rain.counts]).toEqual([
      2 ** 50,
      range(1, 8),
      [0, ...Array(8).fill(1)],
    ]);
  });
});

it("takes turns with simulations under other rules", () => {
  const starts = RULES.map((rule) => [noise(20, 20, range(0, 2), 1), rule]).concat([
    [digits("011/110/010"), life.rule("B3/S23")],
  ]);
  const [hashed, tiled] = ["hash", "tiles"].map((method) =>
    starts.map(([board, rule]) => simulate(board, { rule, method, edges: "grow" })),
  );
  for (let turn = 0; turn < 3; turn++) for (const simulation of [...hashed, ...tiled]) simulation.step(20);
  expect(hashed.map(factsOf)).toEqual(tiled.map(factsOf));
});

it("copies a tree to a rule of more states, and of fewer", () => {
  const two = life.create(digits("011/110/010"), { edges: "grow", method: "hash" });
  const seven = life.create(two, { rule: "LifeHistory", method: "hash" });
  expect(life.create(seven, { rule: "B3/S23" }).toBoard()).toEqual(two.toBoard());
  for (const simulation of [two, seven]) simulation.step(100);
  expect([seven.counts[1], seven.counts[2] > 0]).toEqual([two.population, true]);
});

it("shows in each shrunken pixel a state that lies under it, and a dead one only if all are", () => {
  const board = noise(192, 192, [...Array(300).fill(0), 1, 2, 3], 4);
  const simulation = life.create(board, { rule: "WireWorld", edges: "grow", method: "hash" });
  const view = { top: 0, left: 0, bottom: 191, right: 191 };
  for (const side of [3, 12, 24]) {
    const width = 192 / side;
    const { data } = simulation.toRGBA({ view, width, palette: (state) => [state, 0, 0] });
    for (let pixel = 0; pixel < width * width; pixel++) {
      const corner = Math.floor(pixel / width) * side * 192 + (pixel % width) * side;
      const under = range(0, side * side - 1).map((k) => board.cells[corner + Math.floor(k / side) * 192 + (k % side)]);
      expect(under.some(Boolean) ? under.filter(Boolean) : [0]).toContain(data[4 * pixel]);
    }
  }
});
