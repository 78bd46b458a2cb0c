import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as reference from "../../dist/reference.js";
import { errorOf } from "../support/boards";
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
