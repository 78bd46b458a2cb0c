// Each example against something that is known apart from any engine.
import { expect, it } from "vitest";
import { range } from "../support/boards";
import { example, rowsOf, start } from "../support/models";

function run(name, rows, cols, generations, options) {
  const simulation = start(example(name), rows, cols, options);
  simulation.step(generations);
  return simulation.fields;
}

const boardFrom = (rows, cols, valueAt) => ({
  rows,
  cols,
  cells: Float64Array.from({ length: rows * cols }, (_, at) => valueAt(Math.floor(at / cols), at % cols)),
});
const peakOf = (values) => values.indexOf(Math.max(...values));

it("heat: keeps its sum, and a point's variance grows by twice the diffusivity", () => {
  const point = boardFrom(101, 101, (row, col) => Number(row === 50 && col === 50));
  const cells = rowsOf(run("heat", 101, 101, 100, { fields: { heat: point } }).heat);
  expect(cells.reduce((sum, row, at) => sum + (at - 50) ** 2 * row.reduce((a, b) => a + b), 0)).toBeCloseTo(
    2 * 0.2 * 100,
    2,
  );
  expect(run("heat", 101, 101, 9000, { fields: { heat: point } }).heat.stats.sum).toBeCloseTo(1, 3);
});

it("Gray-Scott: a stirred dish settles at the steady state", () => {
  const [feed, kill] = [0.06, 0.05];
  const { food } = run("gray-scott", 4, 4, 2000, { params: { feed, kill }, fields: { food: 0.3, catalyst: 0.4 } });
  expect(food.stats.mean).toBeCloseTo((1 - Math.sqrt(1 - (4 * (feed + kill) ** 2) / feed)) / 2, 5);
});

it("wave: a pulse travels at the map's speed", () => {
  const surface = boardFrom(1, 400, (_, col) => Math.exp(-(((col + 0.5) / 12) ** 2)));
  expect(peakOf(rowsOf(run("wave", 1, 400, 500, { fields: { speed: 0.4, surface } }).surface)[0])).toBeCloseTo(
    200,
    -0.5,
  );
});

it("Ising: has Onsager's magnetisation", () => {
  const simulation = start(example("ising"), 256, 256, { params: { temperature: 2 } });
  simulation.step(400);
  const means = range(1, 50).map(() => simulation.step(20) ?? simulation.fields.spin.stats.mean);
  expect(Math.abs(means.reduce((a, b) => a + b) / 50 - (1 - Math.sinh(2 / 2) ** -4) ** (1 / 8))).toBeLessThan(0.001);
});

it("Lenia: a cell grows by the bell of its ring's weighted mean", () => {
  const valueAt = (row, col) => 0.15 + 0.1 * Math.sin(row * row + 3 * col);
  const shell = (r) => (r > 0 && r < 1 ? Math.exp(4 - 1 / (r * (1 - r))) : 0);
  const ring = range(-13, 13).flatMap((y) =>
    range(-13, 13).map((x) => [shell(Math.hypot(y, x) / 13), valueAt(20 + y, 20 + x)]),
  );
  const mean =
    ring.reduce((sum, [weight, value]) => sum + weight * value, 0) / ring.reduce((sum, [weight]) => sum + weight, 0);
  const { life } = run("lenia", 40, 40, 1, { fields: { life: boardFrom(40, 40, valueAt) } });
  expect(life.get(20, 20)).toBeCloseTo(
    valueAt(20, 20) + 0.1 * (2 * Math.exp(-(((mean - 0.15) / 0.017) ** 2) / 2) - 1),
    5,
  );
});

it("fluid: a shear wave decays at the viscosity's rate", () => {
  const speed = (row) => 0.01 * Math.sin((2 * Math.PI * row) / 64);
  const ways = {
    n: [9, 0],
    s: [9, 0],
    still: [9 / 4, 0],
    w: [9, -1],
    e: [9, 1],
    nw: [36, -1],
    ne: [36, 1],
    sw: [36, -1],
    se: [36, 1],
  };
  const fields = Object.fromEntries(
    Object.entries(ways).map(([name, [parts, dCol]]) => [
      name,
      boardFrom(64, 1200, (row) => (1 + 3 * dCol * speed(row)) / parts),
    ]),
  );
  // Nothing from the inlet reaches the middle in this time.
  const flow = run("fluid", 64, 1200, 500, { params: { viscosity: 0.1, inflow: 0 }, fields: { ...fields, wall: 0 } });
  const found = Object.entries(ways).reduce((sum, [name, [, dCol]]) => sum + dCol * flow[name].get(16, 600), 0);
  expect(found / (0.01 * Math.exp(-0.1 * ((2 * Math.PI) / 64) ** 2 * 500))).toBeCloseTo(1, 2);
});

it("fluid: the post sheds vortices at a Strouhal number near 0.2", () => {
  const simulation = start(example("fluid"), 96, 240, { params: { viscosity: 0.012 } });
  simulation.step(7000);
  const swirls = range(1, 300).map(() => simulation.step(10) ?? simulation.fields.swirl.get(48, 90));
  const rises = range(1, 299).filter((at) => swirls[at - 1] < 0 && swirls[at] >= 0);
  const period = (10 * (rises.at(-1) - rises[0])) / (rises.length - 1);
  expect(Math.abs(12 / (0.1 * period) - 0.19)).toBeLessThan(0.03);
});

it("shallow water: keeps its volume, and a ripple goes at the root of gravity times depth", () => {
  const [before, after] = [0, 2000].map((generations) => run("shallow-water", 64, 96, generations).depth.stats);
  expect([after.sum / before.sum, after.min]).toEqual([expect.closeTo(1, 5), 0]);
  const depth = boardFrom(1, 300, (_, col) => 0.4 + 0.001 * Math.exp(-(((col + 0.5) / 10) ** 2)));
  expect(
    peakOf(rowsOf(run("shallow-water", 1, 300, 1000, { params: { drag: 0 }, fields: { ground: 0, depth } }).depth)[0]),
  ).toBeCloseTo(200, -0.7);
});

it("snowflake: has six equal arms, and makes no water of its own", () => {
  const { water } = run("snowflake", 161, 161, 600);
  const arms = [
    [0, 1],
    [1, 1],
    [1, 0],
    [0, -1],
    [-1, -1],
    [-1, 0],
  ].map(([dRow, dCol]) => range(1, 80).findIndex((far) => water.get(80 + far * dRow, 80 + far * dCol) < 1));
  expect(arms).toEqual(Array(6).fill(arms[0]));
  expect(arms[0]).toBeGreaterThan(15);
  expect(run("snowflake", 41, 41, 200, { params: { deposit: 0 }, edges: "wrap" }).water.stats.sum).toBeCloseTo(
    1 + 0.4 * (41 * 41 - 1),
    1,
  );
});

it("hodgepodge: follows the machine's rule in whole numbers", () => {
  let cells = rowsOf(run("hodgepodge", 12, 13, 0).state);
  for (let generation = 0; generation < 60; generation++) {
    cells = cells.map((line, row, all) =>
      line.map((state, col) => {
        const around = range(0, 8).flatMap((at) =>
          at === 4 ? [] : all[(row + 11 + Math.floor(at / 3)) % 12][(col + 12 + (at % 3)) % 13],
        );
        const [sick, ill] = [around.filter((x) => x > 0).length, around.filter((x) => x === 200).length];
        if (state === 0) return Math.floor((sick - ill) / 3) + Math.floor(ill / 3);
        return state === 200 ? 0 : Math.min(200, Math.floor(around.reduce((a, b) => a + b, state) / (sick + 1)) + 28);
      }),
    );
  }
  expect(rowsOf(run("hodgepodge", 12, 13, 60).state)).toEqual(cells);
});

it("epidemic: reaches Kermack and McKendrick's final size, and loses nobody", () => {
  const { recovered, susceptible } = run("epidemic", 8, 8, 2000, { fields: { people: 1, infected: 1e-5 } });
  // The root of 1 - z = exp(-2 z).
  expect([recovered.stats.mean, recovered.stats.mean + susceptible.stats.mean]).toEqual([
    expect.closeTo(0.7968, 3),
    expect.closeTo(1, 4),
  ]);
});

it("wildfire: on flat ground is bond percolation, with its threshold at a half", () => {
  const share = (spread) =>
    run("wildfire", 200, 200, 600, { params: { spread, eastWind: 0 }, fields: { elevation: 0 } }).burnt.stats.mean;
  expect([share(0.42) < 0.05, share(0.6) > 0.9]).toEqual([true, true]);
});

it("wildfire: runs uphill and downwind", () => {
  const elevation = boardFrom(101, 101, (row) => 5 * row);
  const { burnt } = run("wildfire", 101, 101, 60, { params: { spread: 0.5, eastWind: 0.5 }, fields: { elevation } });
  const quarter = (top, left) =>
    burnt.toBoard({ top, left, bottom: top + 49, right: left + 49 }).cells.reduce((a, b) => a + b);
  expect(quarter(51, 0)).toBeGreaterThan((3 * (quarter(0, 0) + quarter(0, 51) + quarter(51, 51))) / 2);
});

it("Nowak-May: cooperators settle near 12 ln 2 - 8", () => {
  expect(Math.abs(run("nowak-may", 400, 400, 300).cooperates.stats.mean - (12 * Math.LN2 - 8))).toBeLessThan(0.02);
});
