import { expect, it } from "vitest";
import { defineModel, simulateModel, study } from "../../dist/models.js";
import { example } from "../support/models";
import { inFreshNode } from "../support/node";

const SIZE = { rows: 32, cols: 32 };
const line = defineModel("const a = param(1), b = param(2), c = param(7); let u = 0; function step() { u += a * b; }");

it("runs every combination in order, the last given varying quickest", async () => {
  const table = await study(SIZE, {
    model: line,
    params: { b: [1, 10], a: Float64Array.of(2, 3) },
    runs: 2,
    seed: 2 ** 32 - 1,
    generations: 5,
  });
  expect(table[0]).toEqual({
    a: 2,
    b: 1,
    c: 7,
    run: 0,
    seed: 2 ** 32 - 1,
    generation: 5,
    "u.min": 10,
    "u.max": 10,
    "u.mean": 10,
    "u.sum": 10_240,
  });
  expect(table.map((row) => [row["u.mean"], row.run, row.seed % 10].join())).toEqual(
    [10, 15, 100, 150].flatMap((mean) => [`${mean},0,5`, `${mean},1,0`]),
  );
});

it.each([{ threads: 1 }, { threads: 3 }, { backend: "reference", runs: 1, generations: 20 }])(
  "gives what each simulation gives alone, with %j",
  async (options) => {
    const model = example("ising");
    const spin = { ...SIZE, cells: Int8Array.from({ length: 1024 }, (_, at) => (at % 7 ? 1 : -1)) };
    const settings = { model, fields: { spin }, generation: 3 };
    const told = [];
    const onProgress = (...counts) => told.push(counts);
    const table = await study(SIZE, {
      ...settings,
      params: { temperature: [2, 3] },
      runs: 40,
      seed: 5,
      generations: 1500,
      onProgress,
      ...options,
    });
    for (const { temperature, seed, generation, ...row } of table) {
      const alone = simulateModel(SIZE, { ...settings, params: { temperature }, seed });
      alone.step(generation - 3);
      expect([seed, row["spin.sum"]]).toEqual([5 + row.run, alone.fields.spin.stats.sum]);
    }
    expect(told.at(-1)).toEqual([2 * (options.runs ?? 40), table.length]);
  },
);

it("has a row at the start and after each so many generations, and marks a run that diverges", async () => {
  const model = defineModel(
    "const end = param(0); let u = Math.sqrt(end); function step() { u = Math.sqrt(end - generation - 1); }",
  );
  const table = await study(SIZE, { model, params: { end: [9, 3, 2, -1] }, generations: 5, every: 2 });
  expect(table.map(({ end, generation, diverged }) => `${end}@${generation}${diverged ? "!" : ""}`).join(" ")).toBe(
    "9@0 9@2 9@4 3@0 3@2 3@3! 2@0 2@2! -1@0!",
  );
});

it.each([
  [{ generations: undefined }, "generations must be"],
  [{ params: { a: [] } }, "at least one"],
  [{ params: { a: [1, Number.NaN] } }, "the parameter a"],
  [{ params: { d: [1] } }, 'no parameter "d"'],
  [{ model: defineModel("const seed = param(1); let u = 0; function step() {}") }, 'its own column "seed"'],
  [{ runs: 1e9 }, "a table of 1000000000 rows"],
  [{ onProgress: () => JSON.parse("{") }, "JSON"],
])("rejects %j", async (options, words) => {
  await expect(study(SIZE, { model: line, generations: 1, ...options })).rejects.toThrow(words);
});

it("finishes what a lost thread leaves, with no row twice", () => {
  const { result } = inFreshNode(`import threads from "node:worker_threads";
    import { defineModel, study } from "gridblast/models";
    const workers = [];
    threads.Worker = class extends threads.Worker { constructor(...args) { super(...args); workers.push(this); } };
    const options = { model: defineModel("let u = 0; function step() { u += random(); }"), runs: 6, generations: 60000, every: 1000, seed: 1 };
    const onProgress = (done) => done > 0 && workers[0].terminate();
    const tables = [await study({ rows: 64, cols: 64 }, { ...options, threads: 2, onProgress }), await study({ rows: 64, cols: 64 }, { ...options, threads: 1 })];
    console.log(JSON.stringify([workers.length, tables[0].length, JSON.stringify(tables[0]) === JSON.stringify(tables[1])]));`);
  expect(result).toEqual([1, 366, true]);
});

it("stops its threads at a signal, even inside a run, and lets the process end", () => {
  const { result } = inFreshNode(`import { defineModel, study } from "gridblast/models";
    const model = defineModel("let u = 0; function step() { u += random(); }");
    const running = study({ rows: 99, cols: 99 }, { model, runs: 4, threads: 3, generations: 1e12, signal: AbortSignal.timeout(300) });
    console.log(JSON.stringify(await running.catch(({ name }) => name)));`);
  expect(result).toBe("TimeoutError");
});
