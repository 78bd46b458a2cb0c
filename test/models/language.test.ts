import { describe, expect, it } from "vitest";
import { defineModel } from "../../src/models/index";
import { errorOf } from "../support/boards";
import { BACK_ENDS, boardOf, rowsOf, start } from "../support/models";

const GRID = [
  [1, 2, 3],
  [4, 5, 6],
];

describe.each(BACK_ENDS)("$name", ({ options }) => {
  /** `u` after a generation. */
  function after(body, { edges = "zero", u = GRID, top = "" } = {}) {
    const text = `edges(${JSON.stringify(edges)}); let u = 0, v = 0; ${top}; function step() { ${body} }`;
    const simulation = start(text, u.length, u[0].length, { fields: { u: boardOf(u) }, ...options });
    simulation.step();
    return rowsOf(simulation.fields.u)
      .map((row) => row.join(" "))
      .join(" / ");
  }

  it.each([
    ["u = u.at(1, -1)", "zero", "0 4 5 / 0 0 0"],
    ["u = u.at(1, -1)", "nearest", "4 4 5 / 4 4 5"],
    ["u = u.at(1, -1)", "wrap", "6 4 5 / 3 1 2"],
    ["u = u.at(1, -1)", { rows: "wrap", cols: "zero" }, "0 4 5 / 0 1 2"],
    ["u = u.at(-31, 32)", "wrap", "6 4 5 / 3 1 2"],
    ["u = u.at(-31, 32)", "nearest", "3 3 3 / 3 3 3"],
    ["u = (u + 10).at(0, 1)", "zero", "12 13 0 / 15 16 0"],
    ["u = u.at(0, 1).at(0, -1)", "zero", "0 2 3 / 0 5 6"],
    ["u = col.at(0, 1) + 10 * row.at(1, 0)", "wrap", "11 12 10 / 1 2 0"],
    ["u = sum(1, 8)", "zero", "3 5 3 / 3 5 3"],
    ["u = sum(u, 4)", "zero", "6 9 8 / 6 12 8"],
    ['u = sum(u, "hex")', "zero", "11 15 8 / 6 13 10"],
    ["u = sum(u, { radius: 3 })", "zero", "20 19 18 / 17 16 15"],
    ["u = sum(u, [[0, 0], [0, 1], [0, 1]])", "zero", "5 8 3 / 14 17 6"],
    ["u = average(u, 4)", "zero", "1.5 2.25 2 / 1.5 3 2"],
    ["u = laplacian(u)", "nearest", "4 3 2 / -2 -3 -4"],
    ["u = sum(u, kernel([[0, 1, 10]]))", "zero", "21 32 3 / 54 65 6"],
    ["u = average(u, kernel(1, (dRow, dCol) => dRow === 1 && dCol === 0 ? 7 : 0))", "zero", "4 5 6 / 0 0 0"],
    ["u += 1; u = u.at(0, 1)", "wrap", "3 4 2 / 6 7 5"],
    ["const old = u; u = 0; u = old.at(0, 1)", "wrap", "2 3 1 / 5 6 4"],
    ["for (let i = 0; i < 3; i++) u += u.at(0, -1)", "zero", "1 5 12 / 4 17 33"],
    ["for (const [w, d] of [[1, 1], [10, -1]]) v += w * u.at(0, d); u = v", "zero", "2 13 20 / 5 46 50"],
    ["const w = [7, 8]; for (let i = w.length - 1; i >= 0; i -= 1) u += w[i] * i", "zero", "9 10 11 / 12 13 14"],
    [
      "u = 100 * rows + 10 * cols + evenRow + 2 * evenCol + 4 * evenGeneration + generation",
      "zero",
      "237 235 237 / 236 234 236",
    ],
    ["[u, v] = [v, u]; u -= v", "zero", "-1 -2 -3 / -4 -5 -6"],
    ["let sum = 2; { const sum = 5; u *= sum; } u += sum", "zero", "7 12 17 / 22 27 32"],
    ["const f = (x) => x + u; u = 1; u = f(u)", "zero", "2 2 2 / 2 2 2"],
    ["const twice = (x) => x - x; u = twice(random())", "zero", "0 0 0 / 0 0 0"],
    [
      "if (u > 4) { u = 0; u += 9; } else if (u > 2) u++; else { let t = u; if (u > 1) t *= 10; u = t; }",
      "zero",
      "1 20 4 / 5 9 9",
    ],
    ["if (u < 3) v = 1; u = v.at(0, -1)", "zero", "0 1 1 / 0 0 0"],
    ["if (u > 0) { v = u; u = u.at(0, 1); }", "zero", "2 3 0 / 5 6 0"],
    ["u = (u < 3) < 1", "zero", "0 0 1 / 1 1 1"],
  ])("%s, with %j edges", (body, edges, expected) => {
    expect(after(body, { edges })).toBe(expected);
  });

  it("starts every branch of an if from the values before it", () => {
    expect(after("if (u === 1) u = 2; else if (sum(u === 1, 4) > 0) u = 1;", { u: [[0, 0, 1, 0]] })).toBe("0 1 2 1");
  });

  it("gives a neighbour that call's draw", () => {
    expect(after("const x = random(); v = x; u = x.at(0, 1) === v.at(0, 1) && x !== random()")).toBe("1 1 1 / 1 1 1");
  });

  it("works out first values from the fields as the option left them", () => {
    const text = "const p = param(1); let a = 1, b = a * p + col; function step() {}";
    const { fields } = start(text, 2, 3, { fields: { a: boardOf(GRID) }, params: { p: 10 }, ...options });
    expect(rowsOf(fields.b)).toEqual([
      [10, 21, 32],
      [40, 51, 62],
    ]);
  });
});

const inStep = (line) => `edges("wrap");\nconst rate = param(1); let speed = 0, u = 0;\nfunction step() {\n${line}\n}`;

it.each([
  ["u = sped;", 5, "sped is not defined; write speed"],
  ["u = exp(u);", 5, "write Math.exp"],
  ["u = x;", 5, "write col"],
  ["u = window.fetch;", 5, "window is not defined"],
  ["u = constructor;", 5, "constructor is not defined"],
  ["if (false) u = nothing;", 16, "nothing is not defined"],
  ["const f = () => eval(1);", 17, "eval is not defined"],
  ["u = Math.random();", 5, "write random()"],
  ["u = Math.tan(u);", 5, "write Math.sin(x) / Math.cos(x)"],
  ["u = Math.flor(u);", 5, "write Math.floor"],
  ["u = u.constructor;", 7, "a number has no .constructor"],
  ["u = u[i + 1];", 5, "write u.at(dRow, dCol)"],
  ["u = 0 < u < 1;", 5, "write a < x && x < b"],
  ["u = u ^ 2;", 5, "write ** for a power"],
  ["u = -u ** 2;", 8, "write -(x ** 2)"],
  ["u = 2 − u;", 7, "use plain ASCII"],
  ["u = 0,5;", 7, "this value is not used"],
  ["u = (0,5);", 6, "write 0.5 for a half"],
  ["u = 2(u + 1);", 5, "write * to multiply"],
  ["u = random;", 1, "call it, as in random()"],
  ["u = random(5);", 5, "this call has 1 argument"],
  ['u = "ill";', 1, "const SICK = 1"],
  ["u = 1e39;", 5, "largest 32-bit float"],
  ["u = null;", 5, "null is not a number"],
  ["if (u = 1) u = 2;", 5, "write === to compare"],
  ["while (u > 0) u -= 1;", 1, "write for (let i = 0"],
  ["return u;", 1, "assign to the fields"],
  ["var t = 1;", 1, "write let or const"],
  ["let t;", 5, "write let t = 0"],
  ["let t = [1];", 5, "write const"],
  ["u = t; const t = 1;", 5, "t is used before it has a value"],
  ["rate = 2;", 1, "setParams"],
  ["row = 2;", 1, "row cannot change"],
  ["u.at(0, 1) = 2;", 1, "a cell changes only its own values"],
  ["u[1] = 2;", 1, "a cell changes only its own values"],
  ["u = u.at(0, 33);", 5, "from -32 to 32"],
  ["u = u.at(0, rate);", 5, "an offset must be a constant"],
  ["u = [1, 2][u];", 5, "an index must be a constant"],
  ["u = [1, 2][2];", 12, "its indices are 0 to 1"],
  ["for (let i = 0; i < rate; i++) u += 1;", 1, "a loop's test must be a constant"],
  ["u = sum(u, 6);", 5, 'around must be 4, 8, "hex"'],
  ["u = sum(u, { raduis: 2 });", 5, 'the nearest is "radius"'],
  ["u = sum(u, kernel([[1, 1]]));", 12, "a kernel needs a centre"],
  ["u = sum(u, kernel(1, (y, x) => 1 / Math.hypot(y, x)));", 12, "weight at (0, 0) is Infinity"],
  ["u = average(u, kernel([[0.1, 0.2, -0.3]]));", 5, "use sum"],
  ["const f = (x) => { return x; };", 11, "one expression"],
  ["const t = param(1);", 11, "at the top level"],
  ["if (u > 0) { u = 1; speed = u.at(0, 1); }", 29, "this branch has changed u"],
  ["if (u > 0) { u = 1; const t = 2 * u; if (speed) speed = laplacian(t); }", 57, "this branch has changed u"],
  ["if (u > 0) { if (speed) u = 1; speed = sum(u, 4); }", 40, "this branch has changed u"],
  ["/* 🌱 */ u = sped;", 13, "sped"],
])("refuses %s at its place, with what to write", (line, column, words) => {
  const error = errorOf(() => defineModel(inStep(line)));
  expect([error.code, error.line, error.column, error.message]).toEqual([
    "PARSE",
    4,
    column,
    expect.stringContaining(words),
  ]);
});

it.each([
  ["let u = 0;", [1, 11], "the model has no step"],
  ["", [1, 1], "the model has no step"],
  ["function step() {}", [1, 1], "the model has no field"],
  ["let u = 0;\r\nfunction step() {\r\n  u = laplacian(u);\r\n}", [3, 7], 'edges("nearest")'],
  ["edges(wrap);", [1, 7], 'write "wrap" in quotes'],
  ["const step = () => {};", [1, 7], "write function step()"],
  ['edges("dead");', [1, 7], '"nearest" or "zero" or "wrap"'],
  ['edges("wrap"); edges("zero");', [1, 16], "given twice"],
  ["let u = 0; const t = [2 * u];", [1, 18], "cannot read a field or draw"],
  ["const t = random();", [1, 7], "cannot read a field or draw"],
  ["let p = param(1);", [1, 5], "write const p = param"],
  ["const p = param(1, 2);", [1, 7], "param(value, min, max)"],
  ["let u = v, v = 0;", [1, 9], "v is used before it has a value"],
  ["let u = 0; u = 1;", [1, 12], "move this into step"],
  ["let u = 0; function step(cell) {}", [1, 12], "step takes nothing"],
  ["function helper() {}", [1, 1], "write a helper as const"],
  ["let u = 0; function step() {\n", [1, 29], "close each bracket"],
  ["let u = 0, u = 1;", [1, 12], "already been declared"],
  ['import "fs";', [1, 1], "no import"],
])("refuses the text %j", (text, place, words) => {
  const error = errorOf(() => defineModel(text));
  expect([error.code, [error.line, error.column], error.message]).toEqual([
    "PARSE",
    place,
    expect.stringContaining(words),
  ]);
});

it.each([
  ["a long text", `${inStep("")}${" ".repeat(100_000)}`],
  ["a long loop", inStep("for (let i = 0; i < 1e9; i++) u += 1;")],
  ["a loop with no end", inStep("for (let i = 0; i < 1; i += 0) {}")],
  ["nested loops", inStep("for (let i = 0; i < 200; i++) for (let j = 0; j < 200; j++) u = u * u + 1;")],
  ["calls that double", inStep("const f = (x, n) => (n ? f(f(x, n - 1), n - 1) : x + 1); u = f(u, 40);")],
  ["calls with no end", inStep("const f = (x) => f(x); u = f(u);")],
  ["arrays that double", `const f = (x, n) => (n ? f([x, x], n - 1) : x), list = f(1, 60); ${inStep("")}`],
  ["many wide sums", inStep("for (let i = 0; i < 60000; i++) u = sum(u, { radius: 32 });")],
  [
    "many kernels",
    `const r = [${"1,".repeat(65)}], table = [${"r,".repeat(65)}]; ${inStep("for (let i = 0; i < 60000; i++) { const k = kernel(table); }")}`,
  ],
  [
    "wide patterns",
    `const a = [${"1,".repeat(2000)}]; ${inStep(`for (let i = 0; i < 60000; i++) { const [${",".repeat(1999)}b] = a; }`)}`,
  ],
  ["deep brackets", inStep(`u = ${"(".repeat(40_000)}u${")".repeat(40_000)};`)],
  ["a deep sum", inStep(`u = ${"u + ".repeat(2000)}u;`)],
])("refuses %s as too large", (_, text) => {
  expect(errorOf(() => defineModel(text)).code).toBe("TOO_LARGE");
});

it("gives plain data, from a string or from bytes as editors save them", () => {
  const text =
    "const a = param(0.037, -0.1, 1 / 8), b = param(2.269185314); // µ\nlet u = 0, __proto__ = 1; function step() {}";
  const expected = {
    text,
    fields: ["u", "__proto__"],
    params: { a: { value: 0.037, min: -0.1, max: 0.125 }, b: { value: 2.269185314 } },
  };
  for (const source of [text, Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, "utf16le")])
    expect(defineModel(source)).toEqual(expected);
  expect(
    Object.entries(start(JSON.parse(JSON.stringify(expected))).fields).map(([name, field]) => [name, field.get(0, 0)]),
  ).toEqual([
    ["u", 0],
    ["__proto__", 1],
  ]);
});

it("keeps a text's control characters out of its messages", () => {
  expect(errorOf(() => defineModel("let u = \x1b[2J")).message).toContain("\\u{1b}");
});
