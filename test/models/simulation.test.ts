import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import * as built from "../../dist/models.js";
import { stepParallel } from "../../dist/parallel.js";
import { writeAnimation } from "../../src/files/index";
import { toRGBA } from "../../src/index";
import { defineModel, simulateModel } from "../../src/models/index";
import { errorOf, same } from "../support/boards";
import { bitsOf, boardOf, example, KERNELS, rowsOf, start } from "../support/models";

const model = defineModel(
  'edges("wrap"); const rate = param(0.1, 0, 1); let map = 1, u = 0; function step() { u += rate * map; }',
);

it("has its settings to read, and takes new parameters as it runs", () => {
  const simulation = start(model, 2, 3, {
    seed: 9,
    generation: 4,
    params: { rate: 2 },
    edges: { rows: "zero", cols: "wrap" },
  });
  simulation.step(2);
  simulation.setParams({ rate: 0.25 });
  simulation.step();
  expect(simulation).toMatchObject({
    model,
    size: { rows: 2, cols: 3 },
    edges: { rows: "zero", cols: "wrap" },
    seed: 9,
    generation: 7,
    params: { rate: 0.25 },
  });
  expect(simulation.fields.u.stats).toEqual({ min: 4.25, max: 4.25, mean: 4.25, sum: 25.5 });
});

it.each([Int8Array, Uint8Array, Int16Array, Int32Array, Float32Array, Float64Array, Array])(
  "copies a board of %o, and takes its size",
  (Cells) => {
    const map = { rows: 1, cols: 2, cells: Cells.from([3, 100]) };
    const { fields } = simulateModel(map, { model, fields: { map, u: 7 } });
    map.cells[0] = 0;
    expect([rowsOf(fields.map), rowsOf(fields.u)]).toEqual([[[3, 100]], [[7, 7]]]);
  },
);

it("gets, sets, pastes and crops a field, whose boards are the caller's own", () => {
  const simulation = start(model, 2, 3, { params: { rate: 1 } });
  const { map, u } = simulation.fields;
  map.set(0, 0, 0.5);
  map.paste(boardOf([[8, 9]]), 1, 1);
  const before = u.toBoard();
  simulation.step(2);
  expect([u.get(0, 0), u.toBoard({ top: 1, left: 1, bottom: 1, right: 2 })]).toEqual([
    1,
    { rows: 1, cols: 2, cells: Float32Array.of(16, 18) },
  ]);
  expect(before.cells).toEqual(new Float32Array(6));
});

it.each([
  [{ params: { rat: 1 } }, 'no parameter "rat"; the nearest is "rate"'],
  [{ params: { u: 1 } }, "one of its fields"],
  [{ params: { rate: Number.NaN } }, "the parameter rate must be a number"],
  [{ params: { rate: "1" } }, "the parameter rate must be a number"],
  [{ params: new Map() }, "params must be an object"],
  [{ fields: { height: 1 } }, "it has map, u"],
  [{ fields: { u: 1e39 } }, "32 bits"],
  [{ fields: { u: boardOf([[1, 2]]) } }, "the field u is 1×2, but the grid is 2×1"],
  [{ fields: { u: boardOf([[1], [Number.NaN]]) } }, "the field u at row 1, column 0"],
  [{ fields: { u: [[1], [2]] } }, "{ rows, cols, cells }"],
  [{ edges: "dead" }, "edges must be"],
  [{ edges: { rows: "wrap" } }, "edges.cols must be"],
  [{ model: "let u = 0" }, "what defineModel gave"],
  [{ backend: "gpu" }, "backend must be"],
  [{ module: 5 }, "module must be"],
  [{ parameters: {} }, 'no option "parameters"'],
])("refuses %o", (options, words) => {
  expect(errorOf(() => start(model, 2, 1, options)).message).toContain(words);
});

it("changes nothing in a call that it refuses", () => {
  const simulation = start(model, 2, 2);
  const { u } = simulation.fields;
  const calls = [
    () => simulation.setParams({ rate: 5, other: 1 }),
    () => simulation.step(-1),
    () => u.set(0, 0, Number.NaN),
    () => u.set(2, 0, 1),
    () => u.paste(boardOf([[1, Number.NaN]]), 0, 0),
    () => u.paste(boardOf([[1, 1]]), 0, 1),
  ];
  for (const call of calls) expect(errorOf(call).code).toBe("INVALID_ARGUMENT");
  expect([simulation.generation, simulation.params, u.stats.max]).toEqual([0, { rate: 0.1 }, 0]);
});

it("refuses what is past its limits", () => {
  const clock = "let u = 0; function step() { u = generation; }";
  const late = start(clock, 1, 1, { generation: 2 ** 24 - 1 });
  const calls = [
    () => start(model, 2 ** 15, 2 ** 15 + 1),
    () => start(model, 1, 2 ** 24 + 1),
    () => start(example("fluid"), 2 ** 14, 2 ** 14),
    () => late.step(2),
  ];
  for (const call of calls) expect(errorOf(call).code).toBe("TOO_LARGE");
  late.step();
  expect(late.fields.u.get(0, 0)).toBe(2 ** 24 - 1);
});

it("refuses a parity only where its side is odd and wraps", () => {
  const text = 'edges("wrap"); let u = 0; function step() { u = evenRow; }';
  expect(errorOf(() => start(text, 3, 4)).message).toContain("an even number of rows, and this has 3");
  expect([start(text, 4, 3).size.rows, start(text, 3, 4, { edges: { rows: "zero", cols: "wrap" } }).size.rows]).toEqual(
    [4, 3],
  );
});

describe("pictures", () => {
  const pixelsOf = ({ data }) => Buffer.from(data).toString("hex").match(/.{8}/g);
  const floats = { rows: 1, cols: 5, cells: Float32Array.of(-1, 0, 0.5, 1, Infinity) };

  it("draws a field in viridis, from its least value to its greatest", () => {
    expect(pixelsOf(start("let u = 5 + col; function step() {}", 1, 3).fields.u.toRGBA())).toEqual([
      "440154ff",
      "21908cff",
      "fde725ff",
    ]);
  });

  it("blends colours across a range, and holds what is past it at the ends", () => {
    expect(pixelsOf(toRGBA(floats, { range: [0, 1], colormap: ["#f00", "#0000ff00"] }))).toEqual([
      "ff0000ff",
      "ff0000ff",
      "7f00807f",
      "0000ff00",
      "1b2a55ff",
    ]);
  });

  it("puts a palette's colours before the map's", () => {
    expect(pixelsOf(toRGBA(floats, { colormap: "coolwarm", palette: { 0: "#000" } })).slice(0, 2)).toEqual([
      "3b4cc0ff",
      "000000ff",
    ]);
  });

  it.each([
    [{}, "000000 808080 ffffff"],
    [{ range: [0, 1], colormap: "magma" }, "000004 fcfdbf fcfdbf"],
  ])("gives all of a GIF's frames one range, with %j", (options, colors) => {
    const gif = new GifReader(
      writeAnimation(
        [0, 1, 2].map((value) => ({ rows: 1, cols: 1, cells: Float32Array.of(value) })),
        options,
      ),
    );
    const colorOf = (frame) => {
      const data = new Uint8Array(4);
      gif.decodeAndBlitFrameRGBA(frame, data);
      return pixelsOf({ data })[0].slice(0, 6);
    };
    expect([0, 1, 2].map(colorOf).join(" ")).toBe(colors);
  });

  it.each([
    [floats, { colormap: "jet" }, '"grey", "viridis", "magma", "coolwarm"'],
    [floats, { range: [1, 0] }, "the lower first"],
    [{ rows: 1, cols: 1, cells: Int8Array.of(1) }, { colormap: "magma" }, "for Float32Array cells"],
  ])("refuses options that it cannot follow", (board, options, words) => {
    expect(errorOf(() => toRGBA(board, options)).message).toContain(words);
  });
});

describe("stepParallel", () => {
  const begin = (name, options) =>
    built.simulateModel({ rows: 700, cols: 900 }, { model: example(name), seed: 3, ...options });

  it.each([
    ["wildfire", 2, {}],
    ["gray-scott", 3, { module: KERNELS }],
  ])("gives %s the bits of step on %i threads", async (name, threads, options) => {
    const [shared, alone] = [begin(name, options), begin(name)];
    const running = stepParallel(shared, 35, { threads });
    expect(errorOf(() => shared.setParams({})).message).toContain("await it first");
    await running;
    shared.step(2);
    alone.step(37);
    same(bitsOf(shared), bitsOf(alone));
  });

  it("stops just before a NaN", async () => {
    const text = "let u = 0; function step() { u += Math.sqrt(21 - generation - (row === 600)); }";
    const simulation = built.simulateModel({ rows: 700, cols: 900 }, { model: built.defineModel(text) });
    await expect(stepParallel(simulation, 99, { threads: 2 })).rejects.toThrow("generation 22, in row 600, column 0");
    expect(simulation.generation).toBe(21);
  });
});
