import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { SHARED_MEMORY, useChromium } from "../support/browser";
import { SOUND } from "../support/smoke.mjs";

const workspace = mkdtempSync(join(tmpdir(), "gridblast-"));
const tarball = join(workspace, `gridblast-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`);
const open = useChromium();

// Without the variables that `npm run` sets, which would point a nested npm at this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const tool = (name) => resolve("node_modules/.bin", name);

/** The working tree as a repository of its own, so that uncommitted changes are tested too. */
function gitUrl() {
  const repository = join(workspace, "repository");
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

beforeAll(() => void run(".", "npm", "pack", "--pack-destination", workspace));
afterAll(() => rmSync(workspace, { recursive: true }));

it("is clean under publint and attw", () => {
  expect(run(".", tool("publint"), "run", tarball, "--strict")).toContain("All good");
  expect(run(".", tool("attw"), tarball, "--exclude-entrypoints", "kernels.wasm")).toContain("No problems found");
});

it("has no script that installing its tarball would run", () => {
  const { scripts } = JSON.parse(run(".", "tar", "-xOf", tarball, "package/package.json"));
  expect(Object.keys(scripts).filter((name) => /^((pre|post)?install|prepare)$/.test(name))).toEqual([]);
  expect(readFileSync("README.md", "utf8")).toContain(`npm install ../gridblast/${basename(tarball)}`);
});

describe("installed from a git URL", () => {
  const app = join(workspace, "app");
  const write = (file, text) => writeFileSync(join(app, file), text);
  const node = (file) => JSON.parse(run(app, process.execPath, file));

  beforeAll(() => {
    mkdirSync(app);
    write("package.json", "{}");
    run(app, "npm", "install", "--engine-strict", "--allow-git=root", "--prefer-offline", "--no-audit", gitUrl());
    cpSync("test/support/smoke.mjs", join(app, "smoke.mjs"));
    cpSync("test/support/parallel-smoke.mjs", join(app, "parallel-smoke.mjs"));
    const start = 'import * as gridblast from "gridblast";\nimport { smoke } from "./smoke.mjs";\n';
    write("print.mjs", `${start}console.log(JSON.stringify(smoke(gridblast)));`);
    write("worker.js", `${start}postMessage(smoke(gridblast));`);
    write(
      "page.js",
      `${start}const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => { globalThis.outcome = [smoke(gridblast), data]; };`,
    );
    write("index.html", '<!doctype html><script type="module" src="./page.js"></script>');
  });

  it("has just the files of the tarball, so that all below holds for that too", () => {
    run(workspace, "tar", "-xf", tarball);
    expect(run(workspace, "diff", "-r", "package", join(app, "node_modules/gridblast"))).toBe("");
  });

  it("works through import, require and npx", () => {
    write(
      "print.cjs",
      'import("./smoke.mjs").then(({ smoke }) => console.log(JSON.stringify(smoke(require("gridblast")))));',
    );
    write(
      "others.cjs",
      `const module_ = new WebAssembly.Module(require("node:fs").readFileSync(require.resolve("gridblast/kernels.wasm")));
      const engines = [require("gridblast/reference"), require("gridblast").createEngine({ backend: "wasm", module: module_ })];
      console.log(JSON.stringify(engines.map((engine) => engine.activeBackend())));`,
    );
    write("garden.txt", "*.");
    expect([node("print.mjs"), node("print.cjs"), node("others.cjs")]).toEqual([SOUND, SOUND, ["reference", "wasm"]]);
    expect(run(app, "npx", "--no", "gridblast", "flowers", "garden.txt")).toBe("*1\n");
  });

  it("reads and writes files through import and require", () => {
    write(
      "files.cjs",
      `Promise.all([require("gridblast/files"), import("gridblast/files")]).then(([first, second]) => {
        const { board, format } = second.readBoard(first.writeBoard(first.readBoard("1,2").board, "png"));
        console.log(JSON.stringify([format, ...board.cells]));
      });`,
    );
    expect(node("files.cjs")).toEqual(["png", 1, 2]);
  });

  it("runs on Wasm under Jest with jsdom", () => {
    const { outputFiles } = esbuild.buildSync({ entryPoints: ["test/support/smoke.mjs"], format: "cjs", write: false });
    write("smoke.cjs", outputFiles[0].text);
    write(
      "jsdom.test.js",
      `test("smoke", () => {
        expect([typeof document, typeof TextDecoder]).toEqual(["object", "undefined"]);
        expect(require("./smoke.cjs").smoke(require("gridblast"))).toEqual(${JSON.stringify(SOUND)});
        expect(require("gridblast/reference").flowerField.annotate(["*·"])).toEqual(["*1"]);
        for (const encoding of ["utf8", "utf16le"]) {
          expect([...require("gridblast").parseGrid(Buffer.from("\\ufeff#.", encoding)).cells]).toEqual([35, 46]);
        }
      });`,
    );
    const jsdom = resolve("node_modules/jest-environment-jsdom");
    expect(JSON.parse(run(app, tool("jest"), "--json", "--no-cache", "--env", jsdom)).numPassedTests).toBe(1);
  });

  it.each(["es2022,dom", "es2022"])("has types for both module formats, with the libraries %s", (lib) => {
    const code = `
      import { type Board, createBoard, createEngine, floodFill, GridError, toRGBA } from "gridblast";
      import { blokky } from "gridblast/reference";
      import { life } from "gridblast/reference";
      import { stepParallel } from "gridblast/parallel";
      export const stepped: Promise<void> = stepParallel(life.create({ rows: 1, cols: 1 }, { density: 1 }), 1, { threads: 2 });
      import { readBoard, writeBoard } from "gridblast/files";
      export const filled: number = floodFill(readBoard(writeBoard(createBoard(1, 1), "npy")).board, 0, 0, 1).size;
      const board: Board = createBoard(2, 2);
      import { defineModel, simulateModel, study } from "gridblast/models";
      const model = defineModel("let u = 0; function step() {}");
      export const shared: Promise<void> = stepParallel(simulateModel(board, { model, fields: { u: board } }));
      export const means = study(board, { model, generations: 1 }).then(([row]) => row.diverged ? 0 : row["u.mean"]);
      export const size: number = floodFill(board, 0, 0, 1, { connectivity: 8 }).size + blokky.createGame({ board }).score;
      export const others = [createEngine().bomberman, GridError, toRGBA(board).data];
      // @ts-expect-error
      floodFill(board, 0, 0, 1, { connectivity: 6 });`;
    for (const file of ["typed.mts", "typed.cts"]) write(file, code);
    expect(
      run(app, tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--lib", lib, "typed.mts", "typed.cts"),
    ).toBe("");
  });

  it.each([
    ["Vite", (outDir) => vite.build({ root: app, logLevel: "error", build: { outDir } })],
    [
      "esbuild",
      async (outdir) => {
        await esbuild.build({
          absWorkingDir: app,
          entryPoints: ["page.js", "worker.js"],
          bundle: true,
          format: "esm",
          outdir,
        });
        cpSync(join(app, "index.html"), join(outdir, "index.html"));
      },
    ],
  ])("runs in a page and a Worker after %s with no configuration", async (bundler, bundle) => {
    await bundle(join(app, bundler));
    const page = await open(join(app, bundler));
    expect(await (await page.waitForFunction("globalThis.outcome")).jsonValue()).toEqual([SOUND, SOUND]);
  });

  it("steps in parallel through import and require, and across the two", () => {
    const ways = ["require", "import"].flatMap((first) => ["require", "import"].map((second) => [first, second]));
    const outcomes = ways.map(([first, second]) => {
      write(
        "parallel.cjs",
        `Promise.all([${first}("gridblast"), ${second}("gridblast/parallel"), import("./parallel-smoke.mjs")])
          .then(([g, p, { parallelSmoke }]) => parallelSmoke(g, p, require("node:worker_threads")))
          .then((outcome) => console.log(JSON.stringify(outcome)));`,
      );
      return node("parallel.cjs");
    });
    expect(outcomes).toEqual(Array(4).fill({ agrees: true, workers: 2, isResponsive: true }));
  });

  it.each([
    ["with", SHARED_MEMORY, 2],
    ["without", {}, 0],
  ])(
    "steps in parallel in a Vite bundle, and from its Worker, %s cross-origin isolation",
    async (word, headers, workers) => {
      const root = join(app, `parallel-${word}`);
      const start = `import * as g from "gridblast"; import * as p from "gridblast/parallel";
      import { parallelSmoke } from "../parallel-smoke.mjs";\n`;
      mkdirSync(root);
      writeFileSync(join(root, "index.html"), '<!doctype html><script type="module" src="./page.js"></script>');
      writeFileSync(join(root, "worker.js"), `${start}parallelSmoke(g, p, globalThis).then(postMessage);`);
      writeFileSync(
        join(root, "page.js"),
        `${start}parallelSmoke(g, p, globalThis).then((first) => {
        const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
        worker.onmessage = ({ data }) => { globalThis.outcome = [first, data]; };
      });`,
      );
      await vite.build({ root, logLevel: "error" });
      const page = await open(join(root, "dist"), { headers });
      const outcome = await (await page.waitForFunction("globalThis.outcome")).jsonValue();
      expect([outcome, page.warnings]).toEqual([Array(2).fill({ agrees: true, workers, isResponsive: true }), []]);
    },
  );

  it("makes a study on two threads in a Vite bundle, with no cross-origin isolation, to the bits of Node's", async () => {
    const root = join(app, "study");
    const text = JSON.stringify(readFileSync("examples/models/ising.js", "utf8"));
    const start = `import { defineModel, study } from "gridblast/models";
      const options = { model: defineModel(${text}), runs: 200, generations: 2000, seed: 1, threads: 2 };
      const sums = (await study({ rows: 32, cols: 32 }, options)).map((row) => row["spin.sum"]);`;
    const counted =
      "let answers = 0; const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');";
    const counting = `Object.defineProperty(MessagePort.prototype, "onmessage", {
      set(listener) { set.call(this, (event) => { answers += Array.isArray(event.data?.readings); listener(event); }); } });`;
    mkdirSync(root);
    writeFileSync(join(root, "index.html"), '<!doctype html><script type="module" src="./page.js"></script>');
    writeFileSync(join(root, "page.js"), `${counted}${counting}${start} globalThis.outcome = [sums, answers > 0];`);
    write("study.mjs", `${start} console.log(JSON.stringify(sums));`);
    await vite.build({ root, logLevel: "error" });
    const page = await open(join(root, "dist"));
    const outcome = await (await page.waitForFunction("globalThis.outcome")).jsonValue();
    expect([outcome, page.warnings]).toEqual([[node("study.mjs"), true], []]);
  });

  it("bundles with no top-level await, and with no Wasm in the reference", async () => {
    const bundleOf = async (entry) => {
      const stdin = { contents: `export * from "${entry}";`, resolveDir: app };
      // This format refuses top-level await, and the browser platform refuses `node:` imports.
      return (await esbuild.build({ stdin, bundle: true, format: "iife", globalName: "g", write: false }))
        .outputFiles[0].text;
    };
    const wasm = /AGFzbQ|WebAssembly/;
    expect([wasm.test(await bundleOf("gridblast")), wasm.test(await bundleOf("gridblast/reference"))]).toEqual([
      true,
      false,
    ]);
  });
});
