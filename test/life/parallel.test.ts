import { describe, expect, it } from "vitest";
import { defineRule, life, simulate } from "../../dist/index.js";
import { stepParallel } from "../../dist/parallel.js";
import * as reference from "../../dist/reference.js";
import { insideOf } from "../../src/simulation/inside";
import { errorOf } from "../support/boards";
import { differenceOf } from "../support/life-model";
import { inFreshNode } from "../support/node";

const SIZE = { rows: 1500, cols: 4100 };
const soup = (options) => life.create(SIZE, { density: 0.4, seed: 3, ...options });

function expectWhole(simulation, options) {
  const expected = soup(options);
  expected.step(simulation.generation);
  expect([simulation.bounds, differenceOf(simulation.toBoard(), expected.toBoard())]).toEqual([expected.bounds, ""]);
}

describe.each([1, 2, 3, 4, 7, 64])("on %i threads", (threads) => {
  it.each([
    { edges: "grow", rule: "B2/S" },
    { edges: "wrap", rule: "B3/S23" },
    { edges: "alive", rule: "345/2/4" },
    { edges: "dead", rule: "B013/S2V" },
  ])("gives what step gives under %j", async (options) => {
    const simulation = soup(options);
    await stepParallel(simulation, options.edges === "grow" ? 150 : 33, { threads });
    simulation.step(2);
    await stepParallel(simulation, undefined, { threads });
    expect(simulation.generation).toBe(options.edges === "grow" ? 153 : 36);
    expectWhole(simulation, options);
  });
});

it("walks a rule that is too large for gates on other threads", async () => {
  const next = (cell) =>
    cell.chance((1 + cell.state * 128 + cell.at(0, 1)) / 20_000)
      ? cell.at(0, 1)
      : (cell.state * cell.at(0, 1) + 1) % 128;
  const options = { rule: defineRule({ states: 128, next }), weights: Array(128).fill(1), seed: 1 };
  const [shared, alone] = [0, 1].map(() => simulate({ rows: 1000, cols: 2000 }, options));
  await stepParallel(shared, 2, { threads: 2 });
  alone.step(2);
  expect(differenceOf(shared.toBoard(), alone.toBoard())).toBe("");
  expect(insideOf(shared).universe.beginRound(3).share().ruleCode.next.leavesOpen).toBe(true);
});

it("runs several simulations at once, and one on the reference", async () => {
  const blinker = reference.life.create(reference.fromRows([[1, 1, 1]]), { edges: "grow" });
  const simulations = [soup(), soup()];
  await Promise.all([...simulations, blinker].map((simulation) => stepParallel(simulation, 101, { threads: 2 })));
  for (const simulation of simulations) expectWhole(simulation);
  expect(blinker.bounds).toEqual({ top: -1, left: 1, bottom: 1, right: 1 });
});

it("refuses other use while it runs", async () => {
  const simulation = soup();
  const run = stepParallel(simulation, 40, { threads: 2 });
  const uses = [
    () => simulation.step(),
    () => simulation.get(0, 0),
    () => simulation.set(0, 0, 1),
    () => simulation.paste(reference.createBoard(1, 1), 0, 0),
    () => simulation.toBoard(),
    () => simulation.toRGBA(),
    () => simulation.population,
    () => simulation.bounds,
    () => life.format(simulation),
  ];
  expect(uses.map((use) => errorOf(use).code)).toEqual(uses.map(() => "INVALID_ARGUMENT"));
  await expect(stepParallel(simulation, 1)).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
  expect(errorOf(uses[0]).code).toBe("INVALID_ARGUMENT");
  await run;
  expectWhole(simulation);
});

it.each([1, 2])("on %i threads, tells its progress, and stays whole after an abort", async (threads) => {
  const simulation = soup();
  const controller = new AbortController();
  const told = [];
  const onProgress = (...progress) => told.push(progress) === 2 && controller.abort("enough");
  await expect(stepParallel(simulation, 1e9, { threads, onProgress, signal: controller.signal })).rejects.toBe(
    "enough",
  );
  expect([told[0][0] > 0, told[1]]).toEqual([true, [simulation.generation, 1e9]]);
  await expect(stepParallel(simulation, 5, { signal: controller.signal })).rejects.toBe("enough");
  await stepParallel(simulation, 5, { threads, onProgress });
  expect([told.at(-1), simulation.generation]).toEqual([[5, 5], told[1][0] + 5]);
  expectWhole(simulation);
});

it.each([
  [[{}, 1], /simulate, life or simulateModel made/],
  [[undefined, 1], /simulate, life or simulateModel made/],
  [[soup(), -1], /generations/],
  [[soup(), 1, { threads: 0 }], /threads/],
  [[soup(), 1, { signal: true }], /AbortSignal/],
  [[soup(), 1, { onProgress: 1 }], /a function/],
])("rejects bad arguments %#", async (args, message) => {
  await expect(stepParallel(...args)).rejects.toMatchObject({
    code: "INVALID_ARGUMENT",
    message: expect.stringMatching(message),
  });
});

/** Runs a script that has `soup`, `isWhole` and a list of the `workers` started. It must end by itself. */
function withWorkers(code, flags = []) {
  return inFreshNode(
    `import threads from "node:worker_threads";
    import { life } from "gridblast";
    import { stepParallel } from "gridblast/parallel";
    const workers = [];
    threads.Worker = class extends threads.Worker { constructor(...args) { super(...args); workers.push(this); } };
    const soup = () => life.create({ rows: 4096, cols: 4096 }, { density: 0.4, seed: 1 });
    const isWhole = (simulation) => {
      const expected = soup();
      expected.step(simulation.generation);
      return Buffer.from(simulation.toBoard().cells).equals(Buffer.from(expected.toBoard().cells));
    };
    const simulation = soup();
    console.log(JSON.stringify(await (async () => { ${code} })()));`,
    { flags },
  );
}

it("starts the threads asked for, uses them again, and holds the process by none", () => {
  const { result } = withWorkers(`
    for (const count of [1, 3, 2]) await stepParallel(simulation, 20, { threads: count });
    return [workers.length, isWhole(simulation), process.getActiveResourcesInfo().filter((name) => /Timeout|MessagePort/.test(name))];`);
  expect(result).toEqual([3, true, []]);
});

it("serves many runs at once from one pool", () => {
  const { result } = withWorkers(`
    const simulations = Array.from({ length: 12 }, soup);
    await Promise.all(simulations.map((each, index) => stepParallel(each, 33 + index, { threads: 2 + (index % 2) })));
    return [workers.length, (await import("node:os")).availableParallelism(), simulations.every(isWhole)];`);
  expect(result[0]).toBeLessThanOrEqual(Math.max(3, result[1]));
  expect([result[0] >= 3, result[2]]).toEqual([true, true]);
});

it("lets go of simulations that were dropped", () => {
  const { result } = withWorkers(`
    let most = 0;
    for (let run = 0; run < 40; run++) {
      const large = life.create({ rows: 16384, cols: 16384 });
      for (let row = 0; row < 16384; row += 127) for (let col = 0; col < 16384; col += 997) large.set(row, col, 1);
      await stepParallel(large, 1, { threads: 2 });
      most = Math.max(most, process.memoryUsage.rss());
    }
    return [workers.length > 0, most];`);
  expect(result[0]).toBe(true);
  expect(result[1]).toBeLessThan(700e6);
});

it("rejects when a worker is lost, stays whole, and goes on", () => {
  const { result } = withWorkers(`
    const outcomes = [];
    for (const delay of [3, 8, 21]) {
      await stepParallel(simulation, 16, { threads: 2 });
      setTimeout(() => workers.at(-1).terminate(), delay);
      outcomes.push(await stepParallel(simulation, 1e9, { threads: 2 }).catch((error) => error.code));
    }
    return [outcomes, isWhole(simulation)];`);
  expect(result).toEqual([Array(3).fill("UNAVAILABLE"), true]);
});

/** Has each worker run `code` before ours, as a module that NODE_OPTIONS preloads does. */
const preloading = (code) =>
  `threads.Worker = class extends threads.Worker {
    constructor(source, options) { super(${JSON.stringify(code)} + source, options); }
  };`;

it("takes no other message from a worker for the end of a round", () => {
  const chatter = `{ const { parentPort } = require("node:worker_threads"); for (let i = 0; i < 50; i++) parentPort.postMessage(0); }`;
  const { result } = withWorkers(`
    ${preloading(chatter)}
    await stepParallel(simulation, 200, { threads: 2 });
    return [workers.length, isWhole(simulation)];`);
  expect(result).toEqual([2, true]);
});

it("goes on without threads that never start", () => {
  const { result, stderr } = withWorkers(`
    ${preloading("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);")}
    const every = setInterval;
    globalThis.setInterval = (tick) => every(tick, 5);
    await stepParallel(simulation, 40, { threads: 2 });
    return [simulation.generation, isWhole(simulation)];`);
  expect([result, stderr]).toEqual([[40, true], expect.stringMatching(/no thread could be started \(no answer/)]);
});

it.each([
  ["shared memory", "delete globalThis.SharedArrayBuffer", /^$/],
  [
    "threads",
    "threads.Worker = class { constructor() { throw new Error('refused'); } }",
    /no thread could be started \(refused\)/,
  ],
])("without %s, runs here in slices that let timers fire", (_, sabotage, warning) => {
  const { result, stderr } = withWorkers(`
    ${sabotage};
    let ticks = 0;
    const timer = setInterval(() => ticks++, 1);
    await stepParallel(simulation, 400, { threads: 2 });
    clearInterval(timer);
    return [workers.length, ticks > 2, isWhole(simulation)];`);
  expect([result, stderr]).toEqual([[0, true, true], expect.stringMatching(warning)]);
});
