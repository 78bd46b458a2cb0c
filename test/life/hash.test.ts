// HashLife against tiles, which test/life/exactness.test.ts holds to a model.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as wasm from "../../dist/index.js";
import { stepParallel } from "../../dist/parallel.js";
import * as reference from "../../dist/reference.js";
import { digits, errorOf, noise, randomFrom, range } from "../support/boards";
import { differenceOf } from "../support/life-model";

const SEED = Number(process.env.SEED ?? 20261227);
const { life } = wasm;
const module = new WebAssembly.Module(readFileSync("dist/kernels.wasm"));
const GLIDER = digits("010/001/111");
const GUN = readFileSync("examples/glider-gun.rle");
const MOST = Number.MAX_SAFE_INTEGER;

const universeOf = (simulation) =>
  simulation[Object.getOwnPropertySymbols(Object.getPrototypeOf(simulation))[0]]().universe;
const isOnHash = (simulation) => universeOf(simulation).tree !== undefined;

function ruleFrom(random) {
  const counts = (least, most) =>
    range(least, most)
      .filter(() => random(3) === 0)
      .join("");
  const table = Uint8Array.from({ length: 64 }, (_, at) => random(256) & random(256) & (at === 0 ? 127 : 255));
  return [
    "B3/S23",
    "B3/S23",
    `B3${counts(4, 8)}/S${counts(0, 8)}`,
    `B2${"aceikn"[random(6)]}3-${"acijq"[random(5)]}/S12-${"aceikn"[random(6)]}3`,
    `B2${counts(3, 6)}/S${counts(0, 6)}H`,
    `MAP${Buffer.from(table).toString("base64")}`,
  ][random(6)];
}

/** Takes simulations through the same steps and edits. The first is the one to agree with. */
function follow(random, makers, between = () => {}) {
  const [rule, start] = [ruleFrom(random), noise(1 + random(50), 1 + random(50), [0, 1], random(1000))];
  const simulations = [
    (options) => life.create(start, { ...options, method: "tiles" }),
    ...makers.map((make) => (options) => make(start, options)),
  ].map((make) => make({ rule, edges: "grow" }));
  for (let turn = 0; turn < 8; turn++) {
    const [generations, row, col, state] = [
      [1, 7, 8, 9, 16, 1 + random(40)][random(6)],
      random(90) - 30,
      random(90) - 30,
      random(2),
    ];
    const patch = noise(1 + random(40), 1 + random(40), [0, state], turn);
    const view = { top: row - random(99), left: col - random(99), bottom: row + random(99), right: col + random(99) };
    const size = { width: 1 + random(60), height: 1 + random(60) };
    const [expected, ...others] = simulations.map((simulation, index) => {
      if (turn % 3 === 1) simulation.paste(patch, row, col);
      if (turn % 3 === 2) simulation.set(row, col, state);
      simulation.step(generations);
      if (index > 0) between(simulation, turn);
      const { generation, population, counts, bounds } = simulation;
      const pictures = [size, { ...size, view }].map((options) =>
        Buffer.from(simulation.toRGBA(options).data).toString("base64"),
      );
      return [
        simulation.toBoard(),
        simulation.toBoard(view),
        {
          generation,
          population,
          counts,
          bounds,
          pictures,
          cell: simulation.get(row, col),
          text: life.format(simulation),
        },
      ];
    });
    for (const [whole, part, facts] of others) {
      expect(facts, `${rule}, turn ${turn}`).toEqual(expected[2]);
      expect(differenceOf(whole, expected[0]) + differenceOf(part, expected[1])).toBe("");
    }
  }
}

describe.each([
  ["Wasm", wasm, 30],
  ["kernels.wasm", wasm.createEngine({ module }), 4],
  ["the reference", reference, 5],
])("on %s,", (name, { life }, runs) => {
  const hashed = (source, options) => life.create(source, { edges: "grow", method: "hash", ...options });

  it("HashLife equals tiles under random rules, steps and edits, however little it may remember", () => {
    const random = randomFrom(SEED + name.length);
    for (let run = 0; run < runs; run++)
      follow(random, [(start, options) => hashed(start, { ...options, memory: run % 2 ? 1 : undefined })]);
  });

  it("auto equals tiles across switches either way", () => {
    const random = randomFrom(SEED);
    const switching = (simulation) => universeOf(simulation)[isOnHash(simulation) ? "toTiles" : "toHash"](1e9);
    for (let run = 0; run < runs / 3; run++) follow(random, [life.create], switching);
  });

  it("the R-pentomino keeps 116 cells to generation 2⁵⁰, and is drawn and saved there", () => {
    const simulation = life.open("b2o$2o$bo!");
    simulation.step(2 ** 50);
    // Its six gliders go a cell in four generations, from where they are at generation 20,000.
    const early = wasm.life.open("b2o$2o$bo!", { method: "tiles" });
    early.step(20_000);
    const [{ top, left, bottom, right }, gone] = [early.bounds, (2 ** 50 - 20_000) / 4];
    expect([simulation.population, simulation.bounds]).toEqual([
      116,
      { top: top - gone, left: left - gone, bottom: bottom + gone, right: right + gone },
    ]);
    expect(simulation.toRGBA({ width: 9, height: 9 })).toEqual(early.toRGBA({ width: 9, height: 9 }));
    expect(life.open(life.save(simulation, { format: "mc" }))).toMatchObject({
      generation: 2 ** 50,
      population: 116,
      bounds: simulation.bounds,
    });
  });

  it("a gun adds five cells every 30 generations, for ever", () => {
    const gun = life.open(GUN, { method: "hash" });
    gun.step(30 * 1e13);
    expect(gun.population).toBe(36 + 5e13);
    for (const call of [
      () => gun.toBoard(),
      () => life.format(gun),
      () => life.save(gun),
      () => wasm.simulate(gun, { method: "tiles" }),
    ])
      expect(errorOf(call).code).toBe("TOO_LARGE");
  });

  it("places reach ±(2⁵³ − 1), and a glider that would pass them leaves it whole", () => {
    const simulation = life.create(GLIDER, { edges: "grow" });
    for (const [row, col] of [
      [MOST, -MOST],
      [-MOST, MOST],
    ]) {
      simulation.set(row, col, 1);
      expect([simulation.get(row, col), simulation.get(row - Math.sign(row), col)]).toEqual([1, 0]);
    }
    expect([simulation.bounds, simulation.population]).toEqual([
      { top: -MOST, left: -MOST, bottom: MOST, right: MOST },
      7,
    ]);
    expect(errorOf(() => simulation.paste(GLIDER, MOST - 1, 0)).message).toMatch(/does not fit/);
    simulation.paste(GLIDER, 0, MOST - 99);
    expect(errorOf(() => simulation.step(1000)).code).toBe("TOO_LARGE");
    expect([simulation.population, simulation.bounds.right]).toEqual([10, MOST - 97 + simulation.generation / 4]);
  });
});

it("forgets and goes on, in a soup that is larger than its memory", () => {
  const [tiled, ...others] = [
    { method: "tiles" },
    { method: "hash", memory: 1 },
    { method: "hash", memory: 2 ** 21 },
  ].map((options) => {
    const soup = life.create({ rows: 600, cols: 600 }, { edges: "grow", density: 0.4, seed: 1, ...options });
    soup.step(300);
    return soup.toBoard();
  });
  for (const board of others) expect(differenceOf(board, tiled)).toBe("");
});

it("counts past 2⁵³ to the nearest double", () => {
  // Three full quarters and the same again, from a leaf of 63 cells: adding doubles would round at each level.
  const lines = ["[M2]", "********$".repeat(8), `${"********$".repeat(7)}*******$`];
  for (let level = 4; level <= 40; level++) {
    const [full, nearly] = [lines.length - 2, lines.length - 1];
    lines.push(`${level} ${full} ${full} ${full} ${full}`, `${level} ${nearly} ${nearly} ${nearly} ${full}`);
  }
  lines.push(`41 ${lines.length - 1} 0 0 0`);
  expect(life.open(lines.join("\n")).population).toBe(Number(4n ** 40n - 3n ** 37n));
});

describe("auto", () => {
  it("takes HashLife for a gun, and tiles again once a soup is pasted on it", () => {
    const { board, rule } = life.parse(GUN);
    const simulation = life.create(board, { rule, edges: "grow" });
    const after = (generations) => {
      simulation.step(generations);
      return isOnHash(simulation);
    };
    expect([after(30), after(30_000), after(30_000)]).toEqual([false, true, true]);
    simulation.paste(noise(1500, 1500, [0, 1]), -2000, 0);
    expect(after(500)).toBe(false);
  });

  it("takes HashLife where tiles would outgrow their plane", () => {
    const simulation = life.create({ rows: 0, cols: 0 }, { edges: "grow" });
    simulation.paste(GLIDER, 0, 2 ** 31 - 20);
    for (let turn = 0; turn < 100; turn++) simulation.step(4);
    expect(simulation.bounds.left).toBe(2 ** 31 + 80);
  });
});

it.each(["hash", "auto", "tiles"])("gives a copy of %s cells of its own", (method) => {
  const original = life.open(GUN, { method });
  if (method !== "tiles") for (const state of [1, 0]) original.set(10, 480 * 2 ** 25, state);
  original.step(300);
  const copies = [
    life.create(original),
    reference.life.create(original),
    life.create(original, { method: "tiles" }),
    wasm.simulate(original),
  ];
  original.paste(digits("11/11"), -9, -9);
  for (const copy of copies) copy.step(30);
  expect([original, ...copies].map(({ generation, population }) => [generation, population])).toEqual([
    [300, 90],
    ...copies.map(() => [330, 91]),
  ]);
});

it("stops within one long leap, and goes on from a whole generation; and two rules that run at once both end", async () => {
  const start = (rule, method) =>
    life.create({ rows: 500, cols: 500 }, { rule, method, edges: "grow", density: 0.4, seed: 1 });
  const [stopped, other] = [start("B3/S23", "hash"), start("B36/S23", "hash")];
  const signal = { aborted: false, reason: new Error("enough") };
  const onProgress = (done) => {
    signal.aborted = done > 0;
  };
  await expect(stepParallel(stopped, 2 ** 40, { signal, onProgress })).rejects.toThrow("enough");
  await Promise.all([stepParallel(stopped, 600 - stopped.generation), stepParallel(other, 600)]);
  for (const simulation of [stopped, other]) {
    const tiled = start(simulation.rule, "tiles");
    tiled.step(600);
    expect(differenceOf(simulation.toBoard(), tiled.toBoard())).toBe("");
  }
});

it.each([
  [{ method: "hash" }, /only for the endless plane/],
  [{ method: "hash", edges: "grow", rule: "Bosco" }, /3×3/],
  [
    { method: "hash", edges: "grow", rule: wasm.defineRule({ states: 2, next: (cell) => cell.state && cell.evenRow }) },
    /parity/,
  ],
  [{ method: "quick" }, /"auto" or "tiles" or "hash"/],
  [{ memory: 0 }, /memory/],
])("refuses by name (%#)", (options, message) => {
  expect(errorOf(() => life.create(GLIDER, options))).toMatchObject({
    code: "INVALID_ARGUMENT",
    message: expect.stringMatching(message),
  });
});

it.each([0, 2 ** 31 - 300])(
  'takes a glider from column %i past 2³¹ under "auto", however little it may remember',
  (col) => {
    const simulation = wasm.life.create({ rows: 0, cols: 0 }, { edges: "grow", memory: 1000 });
    simulation.paste(digits("010/001/111"), 0, col);
    simulation.step(2 ** 42);
    expect([simulation.population, simulation.bounds.left]).toEqual([5, col + 2 ** 40]);
  },
);

it("takes a defined rule of two states to generation 2⁵⁰, through simulate", () => {
  const rule = wasm.defineRule({ states: 2, next: (cell) => cell.at(-1, 1) });
  for (const options of [{}, { method: "hash", memory: 2 ** 20 }]) {
    const simulation = wasm.simulate(digits("11/01"), { rule, edges: "grow", ...options });
    simulation.step(2 ** 50);
    expect([simulation.population, simulation.bounds.top, simulation.bounds.left]).toEqual([3, 2 ** 50, -(2 ** 50)]);
  }
  expect(errorOf(() => wasm.simulate(digits("1"), { rule, method: "hash" })).option).toBe("method");
});
