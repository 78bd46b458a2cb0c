import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import * as reference from "../../dist/reference.js";
import { defaultRuntime } from "../../src/runtime/default";
import { digits, errorOf } from "../support/boards";
import { wasm } from "../support/engines";
import { inFreshNode } from "../support/node";

const kernelBytes = readFileSync("dist/kernels.wasm");

it("has the same names in both entry points and in an engine", () => {
  const names = Object.keys(reference).sort();
  expect(Object.keys(wasm).sort()).toEqual([...names, "createEngine"].sort());
  expect(Object.keys(wasm.createEngine()).sort()).toEqual(names);
});

it("makes an engine on either backend, or from the raw module", () => {
  const module = new WebAssembly.Module(kernelBytes);
  const engines = [{}, { backend: "wasm" }, { backend: "reference" }, { module }].map((options) =>
    wasm.createEngine(options),
  );
  expect(engines.map(({ activeBackend }) => activeBackend())).toEqual(["wasm", "wasm", "reference", "wasm"]);
  for (const { flowerField } of engines) expect(flowerField.annotate(["* "])).toEqual(["*1"]);
  expect(errorOf(() => wasm.createEngine({ backend: "gpu" })).code).toBe("INVALID_ARGUMENT");
});

it("refuses any other module, even another build of the kernels", () => {
  const otherBuild = Uint8Array.from(kernelBytes);
  otherBuild[otherBuild.length - 1] ^= 1;
  const empty = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  for (const module of [new WebAssembly.Module(otherBuild), new WebAssembly.Module(empty), kernelBytes, null]) {
    expect(errorOf(() => wasm.createEngine({ module })).code).toBe("UNAVAILABLE");
  }
});

it("touches no Wasm until the first call that needs it", () => {
  const { result } = inFreshNode(`
    const real = WebAssembly;
    let uses = 0;
    Object.defineProperty(globalThis, "WebAssembly", { get: () => (uses++, real) });
    const { createBoard, countNeighbors } = await import("gridblast");
    const board = createBoard(2, 2);
    const before = uses;
    countNeighbors(board, 0);
    console.log(JSON.stringify([before, uses > 0]));`);
  expect(result).toEqual([0, true]);
});

it("names no command-line flag in the library", () => {
  expect(readFileSync("dist/index.js", "utf8").match(/[ ("`]--(?!expose)[a-z]{3,}\b(?![[.])|command line/g)).toBeNull();
});

it("knows a GridError from any entry point and module format", () => {
  const { result } = inFreshNode(`
    const require = (await import("node:module")).createRequire(process.cwd() + "/");
    const names = ["gridblast", "gridblast/reference"];
    const entries = [...names.map(require), ...(await Promise.all(names.map((name) => import(name))))];
    const errors = entries.map((entry) => { try { entry.createBoard(-1, 1); } catch (error) { return error; } });
    console.log(JSON.stringify(errors.flatMap((error) => entries.map((entry) => error instanceof entry.GridError))));`);
  expect(result).toEqual(Array(16).fill(true));
});

it("keeps all that an engine made on that engine, and the top-level exports on theirs", () => {
  const engine = wasm.createEngine({ backend: "reference" });
  const run = vi.spyOn(defaultRuntime, "run");
  const board = engine.randomBoard(70, 70, { values: [0, 0, 0, 1], seed: 1 });
  const game = engine.blokky.createGame({ board: engine.createBoard(70, 70), levels: 2 }).clone();
  const uses = [game.groupAt(0, 0), game.moves(), game.toJSON(), game.click(0, 0), game.nextLevel(), game.moves()];
  uses.push([...engine.bomberman.replay(board, 2)], [...engine.bomberman.events(board, 2)]);
  uses.push(engine.flowerField.createGame({ rows: 70, cols: 70, flowers: 1, seed: 1 }).reveal(0, 0));
  const router = engine.createRouter(board, { through: 0 });
  uses.push(
    router.set(0, 0, 0),
    router.route({ row: 0, col: 0 }, { row: 69, col: 69 }),
    router.field({ row: 0, col: 0 }),
  );
  const glider = engine.life.open("bo$2bo$3o!", { memory: 2 ** 20 });
  for (const simulation of [glider, engine.life.create(digits("010/001/111"), { edges: "grow" })]) {
    simulation.step(2 ** 20);
    simulation.paste(engine.randomBoard(99, 99, { values: [0, 1], seed: 1 }), 0, 0);
    for (let steps = 0; steps < 5; steps++) simulation.step(4);
    uses.push(
      simulation.counts,
      simulation.toRGBA({ width: 9 }),
      simulation.toBoard({ top: 0, left: 0, bottom: 9, right: 9 }),
    );
  }
  expect([run.mock.calls.length, uses.length]).toEqual([0, 18]);
  errorOf(() => engine.countCells(null));
  expect(wasm.activeBackend()).toBe("wasm");
  wasm.countCells(board, 0);
  expect(run).toHaveBeenCalledOnce();
  run.mockRestore();
});
