import { describe, expect, it } from "vitest";
import { wordAt } from "../../src/operations/random/generator";
import { drawKey } from "../../src/rules/chance";
import { errorOf, randomFrom, range, same } from "../support/boards";
import { BACK_ENDS, bitsOf, rowsOf, start } from "../support/models";

const ODD = [
  0,
  -0,
  1,
  -1,
  0.5,
  -0.5,
  2,
  -2,
  3,
  -3,
  2.5,
  -2.5,
  0.49999997,
  8388609,
  1e-40,
  1e-30,
  1e30,
  -1e30,
  Infinity,
  -Infinity,
].map(Math.fround);
const NAN_MARK = 12345.5;

/** An expression of `x` and `y` for each pair. A field may hold no NaN, so one goes in and comes out as a mark. */
function valuesOf(expression, pairs, options) {
  const [a, b] = [0, 1].map((side) => ({
    rows: 1,
    cols: pairs.length,
    cells: pairs.map((pair) => (Number.isNaN(pair[side]) ? NAN_MARK : (pair[side] ?? 0))),
  }));
  const text = `let a = 0, b = 0, result = 0;
    function step() {
      const [x, y] = [a === ${NAN_MARK} ? 0 / 0 : a, b === ${NAN_MARK} ? 0 / 0 : b];
      result = ${expression};
      if (result !== result) result = ${NAN_MARK};
    }`;
  const simulation = start(text, 1, pairs.length, { fields: { a, b }, ...options });
  simulation.step();
  return rowsOf(simulation.fields.result)[0].map((value) => (value === NAN_MARK ? Number.NaN : value));
}

const random = randomFrom(5);
const between = (low, high) => () => Math.fround(low + ((high - low) * random(2 ** 26)) / 2 ** 26);
const anySize = (most) => () => Math.fround(10 ** between(-most, most)());
const signed = (draw) => () => (random(2) ? draw() : -draw());

describe.each(BACK_ENDS)("$name", ({ options }) => {
  const pairs = [...ODD, Number.NaN].flatMap((x) => [...ODD, Number.NaN].map((y) => [x, y]));

  it.each([
    ["x + y", (x, y) => x + y],
    ["x / y", (x, y) => x / y],
    ["x / 4", (x) => x / 4],
    ["-x", (x) => -x],
    ["!x", (x) => +!x],
    ["x && y", (x, y) => x && y],
    ["x || y", (x, y) => x || y],
    ["x >= y", (x, y) => +(x >= y)],
    ["x != y", (x, y) => +(x !== y)],
    ["x < 0 || y > 1", (x, y) => +(x < 0 || y > 1)],
    ["x ? y : 0", (x, y) => (x ? y : 0)],
    ["Math.min(x, y)", Math.min],
    ["Math.max(x, y)", Math.max],
    ["Math.max(0, x)", (x) => Math.max(0, x)],
    ["Math.min(0, x)", (x) => Math.min(0, x)],
    ["Math.min(x, 1, y)", (x, y) => Math.min(x, 1, y)],
    ["x ** 2", (x) => x * x],
    ["x ** 0", () => 1],
    ...["abs", "floor", "ceil", "round", "trunc", "sign", "sqrt"].map((name) => [`Math.${name}(x)`, Math[name]]),
  ])("gives JavaScript's own %s, rounded to 32 bits", (expression, truth) => {
    expect(valuesOf(expression, pairs, options)).toEqual(pairs.map((pair) => Math.fround(truth(...pair))));
  });

  it("gives exact remainders", () => {
    const more = range(1, 4000).map((index) =>
      index % 2 ? [signed(anySize(6))(), signed(anySize(6))()] : [random(2 ** 24), 1 + random(300)],
    );
    const cases = [...pairs.filter(([x, y]) => !(Math.abs(x / y) > 2 ** 46 && y !== 0 && Number.isFinite(x))), ...more];
    expect(valuesOf("x % y", cases, options)).toEqual(cases.map(([x, y]) => x % y));
  });

  it.each([
    ["Math.exp(x)", Math.exp, between(-86, 88.7)],
    ["Math.exp(x)", Math.exp, signed(anySize(1))],
    ["Math.log(x)", Math.log, anySize(38)],
    ["Math.log(x)", Math.log, between(0.99, 1.01)],
    ["Math.tanh(x)", Math.tanh, signed(anySize(3))],
    ["Math.atan2(x, y)", Math.atan2, signed(anySize(2)), signed(anySize(2))],
    ["Math.hypot(x, y)", Math.hypot, signed(anySize(37)), signed(anySize(37))],
    ["x ** y", Math.pow, anySize(3), between(-12, 12)],
    ["x ** 0.5", Math.sqrt, anySize(30)],
    ["x ** -3", (x) => x ** -3, signed(anySize(10))],
  ])("has %s within a relative 2e-6", (expression, truth, x, y = () => 0) => {
    const cases = range(1, 5000).map(() => [x(), y()]);
    const errors = valuesOf(expression, cases, options).map(
      (value, index) => Math.abs(value / truth(...cases[index]) - 1) || 0,
    );
    expect(Math.max(...errors)).toBeLessThan(2e-6);
  });

  it.each(["sin", "cos"])("has %s within 2e-7, up to a million", (name) => {
    const cases = range(1, 5000).map(() => [signed(anySize(6))()]);
    const errors = valuesOf(`Math.${name}(x)`, cases, options).map((value, index) =>
      Math.abs(value - Math[name](cases[index][0])),
    );
    expect(Math.max(...errors)).toBeLessThan(2e-7);
  });

  it.each([
    ["Math.exp(x)", Math.exp],
    ["Math.log(x)", Math.log],
    ["Math.tanh(x)", Math.tanh],
    ["Math.atan2(x, y)", Math.atan2],
    ["x ** y", Math.pow],
  ])("agrees with JavaScript on %s of zeros, infinities and NaN", (expression, truth) => {
    const cases = pairs.filter((pair) => !(Math.abs(truth(...pair)) < 1e-37 && truth(...pair) !== 0));
    for (const [index, value] of valuesOf(expression, cases, options).entries()) {
      const expected = Math.fround(truth(...cases[index]));
      if (expected && Number.isFinite(expected)) expect(value / expected, `${cases[index]}`).toBeCloseTo(1, 5);
      else expect(value, `${cases[index]}`).toBe(expected);
    }
  });

  it("keeps whole numbers exact", () => {
    expect(
      valuesOf(
        "x ** y",
        [
          [3, 15],
          [-2, 23],
          [2, -3],
          [10, 7],
        ],
        options,
      ),
    ).toEqual([14348907, -8388608, 0.125, 1e7]);
    expect(
      valuesOf(
        "Math.hypot(x, y)",
        [
          [5, 12],
          [0, 13],
          [0, 0],
        ],
        options,
      ),
    ).toEqual([13, 13, 0]);
    expect(
      valuesOf(
        "Math.exp(x) + Math.cos(y)",
        [
          [0, 0],
          [-100, 0],
        ],
        options,
      ),
    ).toEqual([2, 1]);
    expect(valuesOf("Math.exp(x)", [[-88], [-1e9]], options)).toEqual([0, 0]);
  });

  it("draws the generator's word for the seed, call, generation and place, rounded down", () => {
    const generation = 2 ** 33 + 5;
    const simulation = start("let a = random(), b = 0; function step() { b = random(); }", 3, 9, {
      seed: 77,
      generation,
      ...options,
    });
    simulation.step(2);
    for (const [name, key] of [
      ["a", drawKey(77, generation, 0)],
      ["b", drawKey(77, generation + 1, 1)],
    ]) {
      const expected = range(0, 2).map((row) =>
        range(0, 8).map((col) => {
          const word = wordAt(
            { offset: wordAt(key, row), salt: wordAt({ offset: key.salt, salt: key.offset }, row) },
            col,
          );
          return (word - (word % 2 ** Math.max(0, 8 - Math.clz32(word)))) / 2 ** 32;
        }),
      );
      expect(rowsOf(simulation.fields[name])).toEqual(expected);
    }
  });

  it("turns numbers below 2^-126 into 0 at every 16th generation", () => {
    const simulation = start("let u = 1e-37, kept = 1e-40; function step() { u *= 0.75; }", 1, 1, options);
    simulation.step(15);
    expect(simulation.fields.u.get(0, 0) / (1e-37 * 0.75 ** 15)).toBeCloseTo(1, 4);
    simulation.step();
    expect([simulation.fields.u.get(0, 0), simulation.fields.kept.get(0, 0)]).toEqual([0, Math.fround(1e-40)]);
  });

  it.each([
    ["stays", "u = Math.min(9, u + 0 * Math.sqrt(20 - generation - (row === 2 && col === 5)))"],
    ["would be gone a generation later", "u = generation === 20 && row === 2 && col === 5 ? 0 / 0 : 1"],
  ])("stops just before a NaN that %s, and can go on", (_, line) => {
    const text = `let age = 0, u = 1; function step() { age += 1; ${line}; }`;
    const simulation = start(text, 4, 7, options);
    const { code, message } = errorOf(() => simulation.step(500));
    expect([code, simulation.generation, simulation.fields.age.stats.mean]).toEqual(["DIVERGED", 20, 20]);
    expect(message).toMatch(
      /^u gets a NaN at generation 21, in row 2, column 5\. The simulation is whole at generation 20/,
    );
    expect(errorOf(() => simulation.step()).message).toBe(message);
  });

  it("allows infinities, and a NaN on the side that is not taken", () => {
    const simulation = start("let u = col - 1; function step() { if (u >= 0) u = 1 / Math.sqrt(u); }", 1, 3, options);
    simulation.step();
    expect(rowsOf(simulation.fields.u)).toEqual([[-1, Infinity, 1]]);
  });

  it("refuses a first value of NaN", () => {
    expect(errorOf(() => start("let u = Math.log(1 - col); function step() {}", 1, 3, options)).message).toMatch(
      /^u gets a NaN as its first value, in row 0, column 2/,
    );
    expect(errorOf(() => start("let u = 0 / 0; function step() {}", 1, 3, options)).code).toBe("DIVERGED");
  });

  it("adds up stats in doubles", () => {
    const { fields } = start("let u = col === 0 ? 2 ** 30 : row - 1; function step() {}", 3, 9001, options);
    expect(fields.u.stats).toEqual({ min: -1, max: 2 ** 30, sum: 3 * 2 ** 30, mean: 2 ** 30 / 9001 });
  });
});

it("folds constants to the bits that cells get", () => {
  const formula = (x) =>
    `Math.exp(${x}) * Math.sin(${x}) + Math.log(${x}) ** ${x} / Math.atan2(${x}, -1) % Math.tanh(${x})`;
  const [, folded, worked] = bitsOf(
    start(`let x = 2.7, a = ${formula("2.7")}, b = ${formula("x")}; function step() {}`),
  );
  same(folded, worked);
});

it("makes draws that are even, and independent across calls, cells and generations", () => {
  const simulation = start(
    `edges("wrap"); let last = random(), mean = 0, rare = 0, calls = 0, across = 0, down = 0, time = 0;
    function step() {
      const x = random(), z = x - 0.5;
      [mean, rare, calls, across, down, time, last] = [x, x < 0.001, z * (random() - 0.5), z * z.at(0, 1), z * z.at(1, 0), z * (last - 0.5), x];
    }`,
    1000,
    1000,
  );
  simulation.step(2);
  const { mean, rare, calls, across, down, time } = simulation.fields;
  // Four standard errors each.
  expect(Math.abs(mean.stats.mean - 0.5)).toBeLessThan(0.0012);
  expect(Math.abs(rare.stats.sum - 1000)).toBeLessThan(127);
  for (const product of [calls, across, down, time]) expect(Math.abs(product.stats.mean)).toBeLessThan(0.00034);
});
