import { describe, expect, it, vi } from "vitest";
import { defineRule, life, randomBoard, simulate } from "../../src";
import { asDigits, digits, errorOf, range } from "../support/boards";
import { inFreshNode } from "../support/node";

const SHIFT = { states: 3, next: (cell) => cell.at(0, -1) };

const { random } = Math;
const lightning = () => Math.random() < 1e-9;

function attempt(call) {
  try {
    return call();
  } catch {
    return false;
  }
}

function endless(cell) {
  let draws = 0;
  while (cell.chance(0.5)) draws++;
  return draws % 2;
}

describe("defineRule", () => {
  it.each([
    [
      "no return",
      (cell) => (cell.state === 1 && cell.count(1) === 3 ? undefined : 0),
      /undefined when cell.state is 1, cell.count\(1\) is 3; does a path lack its return/,
    ],
    [
      "a state out of range",
      (cell) => cell.state + 1,
      /next gave 3 when cell.state is 2; expected a state from 0 to 2/,
    ],
    ["half a state", (cell) => cell.count(1, 4) / 2, /next gave 0.5 when cell.count\(1, 4 cells\) is 1/],
    ["a promise", async () => 0, /next gave .* before it used the cell/],
    ["Math.random", (cell) => (cell.state === 1 && Math.random() < 0.2 ? 2 : 0), /cell.state is 1.*cell.chance\(p\)/],
    ["a rare Math.random, through a helper", (cell) => (cell.state === 1 && lightning() ? 2 : 0), /called Math.random/],
    ["a Math.random that changes nothing", () => Math.floor(Math.random()), /called Math.random/],
    ["a Math.random whose refusal is caught", () => Number(attempt(lightning)), /called Math.random/],
    [
      "a generator of one's own",
      (cell) => (cell.state === 1 && random() < 0.2 ? 2 : 0),
      /gave both . and .*cell.chance/,
    ],
    ["one before a question", (cell) => (random() < 0.5 ? cell.at(0, 1) : cell.at(1, 0)), /two ways.*cell.chance/],
    [
      "a chance in a match",
      (cell) => cell.count((state) => state === 1 && cell.chance(0.1)) > 0,
      /cannot draw.*1 - \(1 - p\)/,
    ],
    ["a name that a cell lacks", (cell) => cell.row % 2 === 0, /no "row", only state, count, at/],
    ["an offset past 10", (cell) => cell.at(11, 0), /from -10 to 10.*got \(11, 0\)/],
    ["a radius past 10", (cell) => cell.count(1, { radius: 11 }) > 0, /radius/],
    ["six neighbours", (cell) => cell.count(1, 6) > 0, /"hex"/],
    ["a chance in percent", (cell) => cell.chance(30), /from 0 to 1/],
    ["a count of nothing", (cell) => cell.count() > 0, /a match/],
  ])("teaches about %s", (_, next, message) => {
    expect(errorOf(() => defineRule({ states: 3, next }))).toMatchObject({
      code: "INVALID_ARGUMENT",
      message: expect.stringMatching(message),
    });
  });

  it.each([
    ["a loop of draws", endless, /give each loop a bound/],
    [
      "a loop that waits for the cell",
      (cell) => {
        while (cell.state === 1);
        return 0;
      },
      /give each loop a bound/,
    ],
    [
      "too many situations",
      (cell) => range(-10, 10).reduce((sum, k) => sum + cell.at(0, k), 0) % 3,
      /more than 1048576 situations, .*; count cells.*gridblast\/models/,
    ],
  ])("refuses %s", (_, next, message) => {
    expect(errorOf(() => defineRule({ states: 3, next }))).toMatchObject({
      code: "TOO_LARGE",
      message: expect.stringMatching(message),
    });
  });

  it.each([
    [undefined, /\{ states, next \}/],
    [{ ...SHIFT, states: 1 }, /states/],
    [{ ...SHIFT, states: 129 }, /states/],
    [{ states: 2 }, /next must be a function/],
    [{ ...SHIFT, name: "a\nb" }, /name/],
  ])("refuses the definition %j", (definition, message) => {
    expect(errorOf(() => defineRule(definition)).message).toMatch(message);
  });

  it("passes on what next throws, but not from a situation that cannot occur", () => {
    const error = new TypeError("mine");
    const failing = (isFault) => ({
      states: 3,
      next(cell) {
        if (isFault(cell)) throw error;
        return 0;
      },
    });
    expect(() => defineRule(failing((cell) => cell.count(1) === 8))).toThrow(error);
    expect(
      defineRule(failing((cell) => cell.count(1) + cell.count(2) > 8 || cell.count(1, 4) > cell.count(1))).states,
    ).toBe(3);
  });

  it("never calls next afterwards, and refuses a cell that was kept", () => {
    let [kept, calls] = [undefined, 0];
    const rule = defineRule({
      states: 2,
      next(cell) {
        [kept, calls] = [cell, calls + 1];
        return !cell.state;
      },
    });
    calls = 0;
    const simulation = simulate(digits("01"), { rule });
    simulation.step();
    expect([asDigits(simulation.toBoard()), calls]).toEqual(["10", 0]);
    expect(errorOf(() => kept.state).message).toMatch(/only during the call/);
  });
});

describe("a rule as data", () => {
  const rule = defineRule({
    states: 3,
    name: "mine",
    next: (cell) => (cell.count(1, 4) > 1 && cell.chance(0.5) ? 2 : cell.at(0, -1)),
  });
  const run = (given) => {
    const simulation = simulate({ rows: 9, cols: 9 }, { rule: given, weights: [1, 1, 1], seed: 1 });
    simulation.step(3);
    return [simulation.rule, simulation.toBoard()];
  };

  it("survives a message, and JSON", () => {
    for (const copy of [structuredClone(rule), JSON.parse(JSON.stringify(rule))]) expect(run(copy)).toEqual(run(rule));
  });

  it("is refused with any one number changed", () => {
    const text = JSON.stringify(rule);
    for (const { 0: digit, index } of text.matchAll(/\d/g)) {
      const damaged = JSON.parse(text.slice(0, index) + (1 + (Number(digit) % 9)) + text.slice(index + 1));
      expect(errorOf(() => run(damaged)).message).toMatch(/damaged/);
    }
  });

  it.each([
    [SHIFT, /pass it to defineRule/],
    ["B3/S23", /life.rule/],
    [undefined, /defineRule/],
    [{}, /damaged/],
  ])("is not %j", (given, message) => {
    expect(errorOf(() => run(given)).message).toMatch(message);
  });
});

describe("simulate", () => {
  const rule = defineRule(SHIFT);

  it("starts from randomBoard's cells for the same weights and seed, or from zeros", () => {
    const options = { weights: [5, 0.5, 2], seed: 4 };
    expect(simulate({ rows: 30, cols: 70 }, { rule, ...options }).toBoard()).toEqual(
      randomBoard(30, 70, { values: [0, 1, 2], ...options }),
    );
    expect(simulate({ rows: 3, cols: 7 }, { rule, seed: 4, generation: 9 })).toMatchObject({
      counts: [21, 0, 0],
      states: 3,
      seed: 4,
      generation: 9,
      rule: "custom",
      edges: "dead",
    });
  });

  it("copies a simulation, with its place and generation, under its own rule or another", () => {
    const original = life.create(digits("010/001/111"), { edges: "grow" });
    original.step(4000);
    const [same, shifted] = [simulate(original), simulate(original, { rule })];
    same.step(4);
    shifted.step(5);
    expect(
      [original, same, shifted].map(({ generation, bounds, counts }) => [generation, bounds.top, bounds.left, counts]),
    ).toEqual([
      [4000, 1000, 1000, [0, 5]],
      [4004, 1001, 1001, [0, 5]],
      [4005, 1000, 1005, [0, 5, 0]],
    ]);
    expect(errorOf(() => simulate(original, { edges: "wrap" })).message).toMatch(/grown past/);
  });

  it.each([
    [() => simulate(digits("3"), { rule }), /holds 3/],
    [() => simulate({ rows: 1, cols: 1 }, { rule, weights: [1, 1] }), /an array of 3/],
    [() => simulate(digits("1"), { rule, seed: -1 }), /seed/],
    [() => simulate(digits("1"), { rule, generation: 0.5 }), /generation/],
    [() => life.create(simulate(digits("2"), { rule }), { rule: "B3/S23" }), /cells in state 2/],
    [
      () =>
        simulate(digits("1"), { rule: defineRule({ states: 2, next: (cell) => cell.chance(1e-9) }), edges: "grow" }),
      /empty space/,
    ],
    [
      () => simulate(digits("1"), { rule: defineRule({ states: 2, next: (cell) => !cell.evenRow }), edges: "grow" }),
      /empty space/,
    ],
  ])("refuses by name (%#)", (call, message) => {
    expect(errorOf(call).message).toMatch(message);
  });

  it("gives life.step the seed 0", () => {
    const [coin, board] = [defineRule({ states: 2, next: (cell) => cell.chance(0.5) }), digits("0".repeat(64))];
    const seeded = simulate(board, { rule: coin, seed: 0 });
    seeded.step();
    life.step(board, 1, { rule: coin, generation: 0 });
    expect(board).toEqual(seeded.toBoard());
  });

  it("writes RLE that reads back under its rule", () => {
    const many = defineRule({ states: 128, name: "my rule: 2", next: (cell) => cell.state });
    const simulation = simulate({ rows: 20, cols: 90 }, { rule: many, weights: Array(128).fill(1), edges: "wrap" });
    const text = life.format(simulation);
    expect(life.parse(text, { rule: many })).toEqual({ board: simulation.toBoard(), rule: many.name, edges: "wrap" });
    expect(errorOf(() => life.parse(text)).message).toMatch(/"my_rule__2" is not a known name/);
  });
});

describe("Math.random", () => {
  it("is left as it was, after a rule and after a refusal", () => {
    const before = Object.getOwnPropertyDescriptor(Math, "random");
    defineRule(SHIFT);
    errorOf(() => defineRule({ states: 2, next: lightning }));
    expect(Object.getOwnPropertyDescriptor(Math, "random")).toStrictEqual(before);
  });

  it("may be named by a function that never calls it", () => {
    expect(defineRule({ states: 2, next: (cell) => (cell.state > 5 ? Math.random() : 1) }).states).toBe(2);
  });

  it("is still found by asking again where Math is frozen", () => {
    const { result } = inFreshNode(`import { defineRule } from "gridblast";
      Object.freeze(Math);
      const outcome = (next) => { try { return defineRule({ states: 2, next }).states; } catch ({ code }) { return code; } };
      console.log(JSON.stringify([outcome((cell) => cell.state), outcome(() => Math.random() < 0.5)]));`);
    expect(result).toEqual([2, "INVALID_ARGUMENT"]);
  });
});

describe("too many situations", () => {
  const upTo = (length) => [...Array(length).keys()];
  const vote = (states) => (cell) =>
    upTo(states).reduce((best, s) => (cell.count(s) > cell.count(best) ? s : best), cell.state);

  it.each([
    [12, vote(12), /takes \d+ counts or more; take fewer counts/],
    [
      6,
      (cell) => upTo(9).reduce((sum, k) => sum + cell.at(0, k), 0) % 6,
      /reads \d cells or more; count cells with cell.count/,
    ],
    [2, (cell) => upTo(30).filter(() => cell.chance(0.3)).length > 9, /draws \d+ chances or more; draw fewer/],
  ])("are foreseen, with advice that fits: %i states", (states, next, advice) => {
    const counted = vi.fn(next);
    expect(() => defineRule({ states, next: counted })).toThrow(
      expect.objectContaining({ code: "TOO_LARGE", message: expect.stringMatching(advice) }),
    );
    expect(counted.mock.calls.length).toBeLessThan(50_000);
  });

  it("are not seen in a rule at the limit, or in a lopsided one below it", () => {
    const sum = (cell, length) => upTo(length).reduce((total, k) => total + cell.at(0, k), 0);
    expect(defineRule({ states: 32, next: (cell) => sum(cell, 4) % 32 }).nodes.length).toBe(97);
    expect(
      defineRule({ states: 4, next: (cell) => (cell.at(1, 0) + cell.at(2, 0) === 0 ? sum(cell, 8) % 4 : 0) }).states,
    ).toBe(4);
  });
});
