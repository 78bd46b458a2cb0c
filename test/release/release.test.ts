// Holds this build to what each release did, as recorded from its own build.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import * as files from "../../dist/files.js";
import * as wasm from "../../dist/index.js";
import * as parallel from "../../dist/parallel.js";
import * as reference from "../../dist/reference.js";
import { gridblast } from "../support/cli";
import * as first from "./observe.mjs";
import * as second from "./observe-dd65821.mjs";

const [FIRST, SECOND, THIRD] = ["0.1.0", "dd65821", "8e6ca74"].map((name) => `test/fixtures/release-${name}`);
const recordingOf = (release) => JSON.parse(readFileSync(`${release}/recording.json`, "utf8"));
const missingFrom = (found, names) => names.filter((name) => !found.includes(name));

const module = new WebAssembly.Module(readFileSync("dist/kernels.wasm"));
const ENGINES = [
  ["gridblast", wasm, []],
  ["gridblast/reference", reference, ["createEngine"]],
  ["an engine", wasm.createEngine(), ["createEngine"]],
  ["kernels.wasm", wasm.createEngine({ backend: "wasm", module }), ["createEngine"]],
];

describe.each([
  ["7564946", first, recordingOf(FIRST)],
  ["dd65821", second, recordingOf(SECOND)],
])("since %s,", (_, { namesOf, seededResultsOf, flagsOf, outputsOf }, recorded) => {
  it.each(ENGINES)("%s has every name, and gives the same results for seeds", (_, g, lacking) => {
    expect(missingFrom(namesOf(g, { files, parallel }), recorded.names)).toEqual(lacking);
    expect(seededResultsOf(g)).toEqual(recorded.seeded);
  });

  it("the commands have every flag, and give the same output", () => {
    expect(missingFrom(flagsOf(gridblast), recorded.flags)).toEqual([]);
    expect(outputsOf(gridblast)).toEqual(recorded.outputs);
  });
});

it.each(ENGINES)("%s writes and opens the released saves", (_, g) => {
  const { saves } = recordingOf(FIRST);
  expect(first.savesOf(g)).toEqual(saves);
  for (const { text, state } of saves) expect(first.stateOf(g, g.blokky.restore(text))).toEqual(state);
});

it("writes and opens the released files", () => {
  expect(second.filesOf(wasm, files)).toEqual(recordingOf(SECOND).files);
});

describe("what 8e6ca74 stored", () => {
  const { rules, saves, picture, steps } = recordingOf(THIRD);

  it.each(saves)("$name goes on as it did", ({ text, rule, after }) => {
    const simulation = wasm.life.open(text, { rule: rules[rule] });
    simulation.step(5);
    const { generation, edges, bounds } = simulation;
    expect({ generation, edges, bounds, rows: wasm.toRows(simulation.toBoard()) }).toEqual(after);
  });

  it("a save that only names its rule is never run under another of that name", () => {
    expect(() => wasm.life.open(saves.find(({ rule }) => rule === "borrowing").text)).toThrow(/only borrowed the name/);
  });

  it("a picture of signed cells, and steps that start as a header does, read back", () => {
    const rowsOf = (file) => wasm.toRows(files.readBoard(file, { onNote() {} }).board);
    expect([rowsOf(Buffer.from(picture.base64, "base64")), rowsOf(steps.text)]).toEqual([picture.rows, steps.rows]);
  });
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
const GIVEN_OUT = ["Engine", "Blokky", "BlokkyGame", "Bomberman", "FlowerField", "GardenGame", "Life", "Simulation"];

/** The types that CHANGELOG.md says have widened. */
function withOrderedChanges(name, text) {
  return name.includes("/fixtures/")
    ? text
        ?.replace('type BoardFormat = "', 'type BoardFormat = "asc" | "')
        .replace('type GridErrorCode = "', 'type GridErrorCode = "DIVERGED" | "')
        .replace(/(blokky";[^;]*version: 1)/, "$1 | 2")
        .replace("readonly format: 1;", "readonly format: 1 | 2;")
        .replace(
          "type Question = ",
          'type Question = Extract<import("../../../dist/index.js").Rule["questions"][0], { kind: "table" }> | ',
        )
    : text;
}

/** The arguments that a generic type is tried with. */
const ARGUMENTS = { BoardOf: "<Uint8Array>" };

it.each([
  [FIRST, "index", 30],
  [FIRST, "reference", 30],
  [SECOND, "index", 50],
  [SECOND, "reference", 50],
  [SECOND, "files", 5],
  [SECOND, "parallel", 1],
  [THIRD, "index", 50],
  [THIRD, "files", 5],
])("has types that a program for %s/%s compiles against", (release, entry, fewest) => {
  const names = typeNamesOf(`${release}/${entry}.d.ts`);
  const fits = (from, to, name, type = name + (ARGUMENTS[name] ?? "")) =>
    `export const ${from}${name} = (value: ${from}.${type}): ${to}.${type} => value;`;
  const code = [
    `import * as Old from "./${release}/${entry}.js";`,
    `import * as New from "./dist/${entry}.js";`,
    // A program's simulation comes from the release that it runs on.
    ...(entry === "parallel"
      ? [
          `import type { Simulation } from "./dist/index.js";`,
          "type Given<F> = F extends (old: never, ...rest: infer Rest) => infer Result ? (own: Simulation, ...rest: Rest) => Result : never;",
          "export const everyValue: { [Name in keyof typeof Old]: Given<(typeof Old)[Name]> } = New;",
        ]
      : ["export const everyValue: typeof Old = New;"]),
    ...names.filter((name) => !name.includes("Option")).map((name) => fits("New", "Old", name)),
    ...names.filter((name) => !GIVEN_OUT.includes(name)).map((name) => fits("Old", "New", name)),
  ].join("\n");
  const file = resolve("program.mts").replaceAll("\\", "/");
  const host = ts.createCompilerHost(COMPILER);
  host.readFile = (name) => (name === file ? code : withOrderedChanges(name, ts.sys.readFile(name)));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], COMPILER, host));
  expect(names.length).toBeGreaterThan(fewest);
  expect(ts.formatDiagnostics(faults, host)).toBe("");
});
