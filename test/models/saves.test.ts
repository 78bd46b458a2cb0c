import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { readBoard, writeBoard } from "../../src/files/index";
import { openModel } from "../../src/models/index";
import { errorOf, same } from "../support/boards";
import { BACK_ENDS, bitsOf, example, rowsOf, start } from "../support/models";

const fire = () =>
  start(example("wildfire"), 20, 31, { seed: 7, params: { eastWind: -0 }, edges: { rows: "wrap", cols: "zero" } });
const SAVE = fire().save();

function withManifest(changes, files = {}) {
  const entries = unzipSync(SAVE);
  const manifest = { ...JSON.parse(strFromU8(entries["model.json"])), ...changes };
  return zipSync({ ...entries, "model.json": strToU8(JSON.stringify(manifest)), ...files });
}

it.each(BACK_ENDS)("goes on from a save to the bits of an unbroken run, when $name", ({ options }) => {
  const [broken, whole] = [fire(), fire()];
  broken.step(7);
  const opened = openModel(broken.save(), options);
  opened.step(13);
  whole.step(20);
  same(
    [bitsOf(opened), opened.params, opened.edges, opened.save()],
    [bitsOf(whole), whole.params, whole.edges, whole.save()],
  );
});

it("holds an array for each field, and takes new parameters", () => {
  const entries = unzipSync(SAVE);
  expect(Object.keys(entries)).toEqual(["model.json", "elevation.npy", "fuel.npy", "burning.npy", "burnt.npy"]);
  same(readBoard(entries["elevation.npy"], { as: "float32" }).board, fire().fields.elevation.toBoard());
  expect(openModel(SAVE.slice().buffer, { params: { spread: 1 } }).params).toEqual({
    spread: 1,
    eastWind: -0,
    cellSize: 30,
  });
});

it("keeps infinities, and opens an archive that was packed again", () => {
  const simulation = start("const p = param(1); let µ = -1 / col; function step() {}", 1, 2, {
    params: { p: Infinity },
  });
  const opened = openModel(zipSync(unzipSync(simulation.save()), { level: 9 }));
  expect([opened.params.p, rowsOf(opened.fields.µ)]).toEqual([Infinity, [[-Infinity, -1]]]);
});

it("names a copied model's fields by its text", () => {
  const copy = { text: "let w = 0, v = 1; function step() {}", fields: ["v", "w"], params: {} };
  expect(openModel(start(copy).save()).fields.v.get(0, 0)).toBe(1);
});

it("opens version 1, and goes on as it did when that was written", () => {
  const [first, later] = ["0", "40"].map((generation) =>
    openModel(readFileSync(`test/fixtures/model-v1-at-${generation}.npz`)),
  );
  first.step(40);
  same(bitsOf(first), bitsOf(later));
  expect(later).toMatchObject({ seed: 7, generation: 40, size: { rows: 10, cols: 12 } });
});

const cells = (rows, cols, value) =>
  writeBoard({ rows, cols, cells: new Float32Array(rows * cols).fill(value) }, "npy");

it.each([
  ["a newer one", withManifest({ version: 2 }), "PARSE", "it is newer, so update gridblast"],
  ["another program's", withManifest({ format: "other" }), "PARSE", "not gridblast's"],
  ["plain arrays", zipSync({ "u.npy": cells(1, 1, 0) }), "PARSE", "has no model.json"],
  ["a text", strToU8("let u = 0"), "PARSE", "no .npz archive"],
  ["a vast size", withManifest({ rows: 1e6, cols: 1e6 }), "TOO_LARGE", "past the limit"],
  ["a size that its fields lack", withManifest({ rows: 20_000, cols: 20_000 }), "PARSE", "elevation is 20×31"],
  [
    "a field that unpacks to too much",
    withManifest({}, { "fuel.npy": new Uint8Array(1e6) }),
    "PARSE",
    "too long for a 20×31 grid",
  ],
  ["a NaN", withManifest({}, { "fuel.npy": cells(20, 31, Number.NaN) }), "PARSE", "fuel at row 0, column 0"],
  ["a missing field", withManifest({ text: "let other = 0; function step() {}" }), "PARSE", "no other.npy"],
  [
    "a parameter that is no number",
    withManifest({ params: { spread: { toString: 1 } } }),
    "PARSE",
    "params does not hold",
  ],
  ["a raster that is none", withManifest({ raster: null }), "PARSE", "raster does not hold"],
  ["a missing seed", withManifest({ seed: undefined }), "PARSE", "no seed"],
  ["a missing parameter", withManifest({ params: {} }), "PARSE", "the parameter spread"],
])("refuses %s", (_, bytes, code, words) => {
  expect(errorOf(() => openModel(bytes))).toMatchObject({ code, message: expect.stringContaining(words) });
});

it("refuses a save that is cut anywhere, and misreads none with a changed byte", () => {
  const simulation = start("const p = param(3); let u = col; function step() {}", 2, 3);
  const bytes = simulation.save();
  for (let at = 0; at < bytes.length; at++) {
    expect(errorOf(() => openModel(bytes.subarray(0, at))).code).toBe("PARSE");
    try {
      same(openModel(bytes.with(at, bytes[at] ^ 1)).save(), bytes);
    } catch (error) {
      expect(error.code).toBe("PARSE");
    }
  }
});
