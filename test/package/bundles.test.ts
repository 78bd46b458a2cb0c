import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, describe, expect, it } from "vitest";
import * as gridblast from "../../dist/index.js";

/** In KB, minified and gzipped, for a bundle of that export alone with its fallback. */
const BUDGETS = {
  EMPTY: 0.2,
  FLOWER: 0.2,
  MAX_CELLS: 0.2,
  GridError: 0.5,
  cloneBoard: 1.5,
  fromRows: 1.5,
  createBoard: 2,
  toRows: 2.5,
  cropBoard: 2,
  pasteBoard: 4,
  combineCells: 10,
  dilate: 10,
  erode: 10,
  distanceTransform: 10,
  toRGBA: 5,
  activeBackend: 4.5,
  countCells: 7,
  mapCells: 9,
  randomBoard: 8,
  formatGridBytes: 11,
  formatGrid: 12,
  countNeighbors: 10,
  parseGrid: 15,
  labelRegions: 13,
  measureRegions: 13,
  distances: 18,
  findPath: 18,
  createRouter: 20,
  fillImage: 17,
  floodFill: 17,
  findRegion: 17,
  bomberman: 20,
  flowerField: 39,
  defineRule: 8,
  defineBlockRule: 9,
  simulate: 58,
  life: 88,
  blokky: 47,
};

const app = mkdtempSync(join(tmpdir(), "gridblast-"));
const entry = join(app, "entry.js");
mkdirSync(join(app, "node_modules"));
symlinkSync(resolve("."), join(app, "node_modules/gridblast"), "junction");
afterAll(() => rmSync(app, { recursive: true }));

const BUNDLERS = {
  async esbuild() {
    const options = { entryPoints: [entry], bundle: true, minify: true, format: "esm", write: false };
    return (await esbuild.build(options)).outputFiles[0].text;
  },
  async Vite() {
    const build = { write: false, rolldownOptions: { input: entry } };
    return (await vite.build({ root: app, logLevel: "error", build })).output[0].code;
  },
};

it("has a budget for every export but the one that holds them all", () => {
  expect([...Object.keys(BUDGETS), "createEngine"].sort()).toEqual(Object.keys(gridblast).sort());
});

describe.each(Object.entries(BUNDLERS))("under %s", (_, bundle) => {
  const bundleOf = (name, from = "gridblast") => {
    writeFileSync(entry, `import { ${name} } from "${from}"; globalThis.kept = [${name}];`);
    return bundle();
  };

  it.each(Object.entries(BUDGETS))("%s takes under %d KB", async (name, budget) => {
    expect(gzipSync(await bundleOf(name)).length / 1000).toBeLessThan(budget);
  });

  it("stepParallel takes under 10 KB, and no Wasm", async () => {
    const code = await bundleOf("stepParallel", "gridblast/parallel");
    expect([gzipSync(code).length < 10_000, code.includes("AGFzbQ")]).toEqual([true, false]);
  });

  it("simulateModel takes under 90 KB, and nothing else holds its parser", async () => {
    const code = await bundleOf("defineModel, simulateModel", "gridblast/models");
    const others = [
      await bundleOf("createEngine"),
      await bundleOf("readBoard", "gridblast/files"),
      await bundleOf("stepParallel", "gridblast/parallel"),
    ];
    expect(gzipSync(code).length).toBeLessThan(90_000);
    expect([code, ...others].map((each) => each.includes("ecmaVersion"))).toEqual([true, false, false, false]);
  });

  it("simulate with defineRule takes under 63 KB, and no pattern reader", async () => {
    const code = await bundleOf("simulate, defineRule");
    expect([gzipSync(code).length < 63_000, code.includes("cell.chance"), /CXRLE|@TABLE/.test(code)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("readBoard takes under 55 KB, and the root has none of it", async () => {
    const code = await bundleOf("readBoard", "gridblast/files");
    expect([gzipSync(code).length < 55_000, code.includes("fortran_order"), code.includes("node:")]).toEqual([
      true,
      true,
      false,
    ]);
    expect(await bundleOf("createEngine")).not.toMatch(/fortran_order|IDAT/);
  });

  it("an operation bundled alone holds one Wasm module, and runs on it", async () => {
    const code = await bundleOf("countNeighbors");
    const [host, warnings] = [{}, []];
    host.console = { warn: (message) => warnings.push(message) };
    new Function("globalThis", code)(host);
    expect([...host.kept[0]({ rows: 1, cols: 3, cells: Int8Array.of(1, 0, 1) }, 1).cells]).toEqual([0, 2, 0]);
    expect([code.match(/AGFzbQ/g).length, warnings]).toEqual([1, []]);
  });
});
