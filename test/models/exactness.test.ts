import fc from "fast-check";
import { expect, it } from "vitest";
import { defineModel } from "../../src/models/index";
import { same } from "../support/boards";
import { bitsOf, example, KERNELS, start, withSmallTiles } from "../support/models";

const pick = fc.constantFrom;
const offset = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -2, max: 2 }) },
  { weight: 1, arbitrary: pick(-32, 17, 5) },
);
const AROUND = [
  "4",
  "8",
  '"hex"',
  '{ radius: 3, shape: "disc" }',
  "{ radius: 2 }",
  "[[0, 0], [1, -3]]",
  "kernel([[1, 2, -3]])",
  "bump",
];
const UNARY = "abs floor ceil round trunc sign sqrt exp log sin cos tanh".split(" ");
const LEAVES =
  "a b c a b c a b map p t row col rows cols generation evenGeneration random() 0 1 -0 2 0.3 -1.5 1e-38 1e30".split(
    " ",
  );

const { expression } = fc.letrec((tie) => {
  const of = (make, ...parts) => fc.tuple(...parts).map((values) => make(...values));
  const x = tie("expression");
  return {
    expression: fc.oneof(
      { maxDepth: 3, depthSize: "large" },
      pick(...LEAVES).map((leaf) => `(${leaf})`),
      of((a, op, b) => `(${a} ${op} ${b})`, x, pick(..."+ - * + - * / % ** < <= > >= === !== && ||".split(" ")), x),
      of((a, op, b) => `(${a} ${op} ${b})`, x, pick("+", "-", "*"), x),
      of((op, a) => `(${op}${a})`, pick("-", "!"), x),
      of((test, a, b) => `(${test} ? ${a} : ${b})`, x, x, x),
      of((name, a) => `Math.${name}(${a})`, pick(...UNARY), x),
      of((name, a, b) => `Math.${name}(${a}, ${b})`, pick("min", "max", "atan2", "hypot"), x, x),
      of((a, dRow, dCol) => `${a}.at(${dRow}, ${dCol})`, x, offset, offset),
      of((name, a, around) => `${name}(${a}, ${around})`, pick("sum", "sum"), x, pick(...AROUND)),
      x.map((a) => `laplacian(${a})`),
    ),
  };
});

// Most results are tamed, so that most runs go on; the rest test that all agree on where a NaN comes.
const assignment = fc
  .tuple(pick("a", "b", "c", "t"), expression, fc.nat(9), offset, offset)
  .map(([name, value, kind, dRow, dCol]) =>
    kind === 0 ? `${name} = ${value};` : `${name} = tame(${value})${kind < 3 ? `.at(${dRow}, ${dCol})` : ""};`,
  );
const statement = fc.oneof(
  assignment,
  assignment,
  fc
    .tuple(expression, assignment, expression, assignment)
    .map(([a, yes, b, no]) => `if (${a} > 0) ${yes} else if (${b}) ${no}`),
);
const kind = pick("zero", "nearest", "wrap");
const side = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 70 }));

const textOf = (statements) => `
  edges("zero");
  const p = param(0.7);
  const tame = (x) => (Math.abs(x) < 1e6 ? x : 0.5);
  const bump = kernel(4, (y, x) => Math.max(0, 4 - Math.hypot(y, x)));
  let map = Math.floor(3 * random()), a = random() - 0.5, b = average(random() + a, 8), c = map.at(1, -1);
  function step() {
    let t = 1;
    ${statements.join("\n")}
    c += t / 8;
  }`;

function outcomeOf(simulation, steps) {
  let message = "";
  try {
    for (const generations of steps) simulation.step(generations);
  } catch (error) {
    if (error.code !== "DIVERGED") throw error;
    message = error.message;
  }
  return [message, simulation.generation, bitsOf(simulation), Object.values(simulation.fields).at(-1).stats];
}

it("gives random models the same bits on every back end, with any tiles, edges and split of the steps", () => {
  const tiled = [withSmallTiles(500), withSmallTiles(30_000), withSmallTiles(4000, KERNELS)];
  let whole = 0;
  fc.assert(
    fc.property(
      fc.array(statement, { minLength: 1, maxLength: 4 }),
      fc.record({ rows: side, cols: side }),
      fc.record({ edges: fc.record({ rows: kind, cols: kind }), generation: pick(0, 13), seed: fc.nat() }),
      fc.array(fc.nat(4), { minLength: 1, maxLength: 3 }),
      (statements, { rows, cols }, options, steps) => {
        const model = defineModel(textOf(statements));
        const total = steps.reduce((sum, generations) => sum + generations);
        const expected = outcomeOf(start(model, rows, cols, { ...options, backend: "reference" }), [total]);
        if (!expected[0]) whole++;
        same(outcomeOf(start(model, rows, cols, { ...options, backend: "wasm" }), steps), expected);
        same(outcomeOf(start(model, rows, cols, { ...options, module: KERNELS }), [total]), expected);
        for (const begin of tiled) same(outcomeOf(begin(model, rows, cols, options), [total]), expected);
      },
    ),
  );
  expect(whole).toBeGreaterThan(fc.readConfigureGlobal().numRuns / 2);
});

it.each([
  "heat",
  "gray-scott",
  "wave",
  "ising",
  "lenia",
  "fluid",
  "shallow-water",
  "snowflake",
  "hodgepodge",
  "epidemic",
  "wildfire",
  "nowak-may",
])("gives the example %s the same bits on every back end", (name) => {
  const generations = name === "lenia" ? 2 : 19;
  const begin = [
    (...args) => start(...args, { backend: "reference" }),
    start,
    withSmallTiles(40_000),
    withSmallTiles(40_000, KERNELS),
  ];
  const [expected, ...others] = begin.map((each) => outcomeOf(each(example(name), 62, 110), [generations]));
  expect(expected.slice(0, 2)).toEqual(["", generations]);
  for (const other of others) same(other, expected);
});

it("interprets a model that is too long to compile, to the same bits", () => {
  const text = "let u = random(); function step() { for (let i = 0; i < 30000; i++) u = u * 0.999 + col; }";
  same(outcomeOf(start(text, 3, 70), [1]), outcomeOf(start(text, 3, 70, { backend: "reference" }), [1]));
});
