// Holds this build to what commit 7564946 released, as recorded from its own build.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import * as wasm from "../../dist/index.js";
import * as reference from "../../dist/reference.js";
import { CLI } from "../support/cli";
import { flagsOf, namesOf, outputsOf, savesOf, seededResultsOf, stateOf } from "./observe.mjs";

const RELEASE = "test/fixtures/release-0.1.0";
const recorded = JSON.parse(readFileSync(`${RELEASE}/recording.json`, "utf8"));
const missingFrom = (found, names) => names.filter((name) => !found.includes(name));

describe.each([
  ["gridblast", wasm, []],
  ["gridblast/reference", reference, ["createEngine"]],
  ["an engine", wasm.createEngine(), ["createEngine"]],
  [
    "kernels.wasm",
    wasm.createEngine({ backend: "wasm", module: new WebAssembly.Module(readFileSync("dist/kernels.wasm")) }),
    ["createEngine"],
  ],
])("%s", (_, g, lacking) => {
  it("has every released name", () => {
    expect(missingFrom(namesOf(g), recorded.names)).toEqual(lacking);
  });

  it("gives the released results for seeds", () => {
    expect(seededResultsOf(g)).toEqual(recorded.seeded);
  });

  it("writes and opens the released saves", () => {
    expect(savesOf(g)).toEqual(recorded.saves);
    for (const { text, state } of recorded.saves) expect(stateOf(g, g.blokky.restore(text))).toEqual(state);
  });
});

it("has every released flag", () => {
  expect(missingFrom(flagsOf(CLI), recorded.flags)).toEqual([]);
});

it("prints what the released commands printed", () => {
  expect(outputsOf(CLI)).toEqual(recorded.outputs);
});

const COMPILER = { strict: true, noEmit: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] };

function typeNamesOf(file) {
  const program = ts.createProgram([file], COMPILER);
  const checker = program.getTypeChecker();
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .filter((symbol) => checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Type)
    .map(({ name }) => name);
}

/** These only come from the library, so they may gain members. Programs write values of every other type. */
const GIVEN_OUT = ["Engine", "Blokky", "BlokkyGame", "Bomberman", "FlowerField", "GardenGame"];

it.each(["index", "reference"])("has types in %s that a released program compiles against", (entry) => {
  const names = typeNamesOf(`${RELEASE}/${entry}.d.ts`);
  const fits = (from, to, name) => `export const ${from}${name} = (value: ${from}.${name}): ${to}.${name} => value;`;
  const code = [
    `import * as Old from "./${RELEASE}/${entry}.js";`,
    `import * as New from "./dist/${entry}.js";`,
    "export const everyValue: typeof Old = New;",
    ...names.filter((name) => !name.includes("Option")).map((name) => fits("New", "Old", name)),
    ...names.filter((name) => !GIVEN_OUT.includes(name)).map((name) => fits("Old", "New", name)),
  ].join("\n");
  const file = resolve("program.mts").replaceAll("\\", "/");
  const host = ts.createCompilerHost(COMPILER);
  host.readFile = (name) => (name === file ? code : ts.sys.readFile(name));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], COMPILER, host));
  expect(names.length).toBeGreaterThan(30);
  expect(ts.formatDiagnostics(faults, host)).toBe("");
});
