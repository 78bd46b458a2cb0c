import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { decode } from "fast-png";
import { GifReader } from "omggif";
import { expect, it } from "vitest";
import { openModel } from "../../dist/models.js";
import { CLI, gridblast, shell, temporaryFolder } from "../support/cli";

const raster = (rows, x = 500) =>
  `ncols 2\nnrows 2\nxllcorner ${x}\nyllcorner 7\ncellsize 30\nNODATA_value -9999\n${rows}\n`;
const FILES = {
  "grow.js": "const rate = param(1); let map = 1, u = 0; function step() { u += rate * map; }",
  "root.js": "let u = 0; function step() { u = Math.sqrt(2 - generation); }",
  "typo.js": "let u = 0;\nfunction step() { u += uu; }",
  "map.asc": raster("0.5 1\n2 3"),
  "centres.asc": raster("1 1\n1 1", 515).replace("xllcorner", "xllcenter"),
  "holes.asc": raster("1 -9999\n2 3"),
  "moved.asc": raster("1 1\n1 1", 530),
  "wide.csv": "1.5,2,3\n4,5,6\n",
  "digits.txt": "012\n345\n",
  "dem one.tif": "II*\0\x08\0\0\0",
};

function inFolder() {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  return { cwd, run: (args) => gridblast(args, "", { cwd }), read: (name) => readFileSync(join(cwd, name)) };
}

it("prints each field's stats, as a table or as JSON", () => {
  const { run } = inFolder();
  expect(run("model grow.js --generations 2 --field map=wide.csv").stdout).toBe(
    "generation 2\nfield  min  max      mean   sum\nmap    1.5    6  3.583333  21.5\nu        3   12  7.166667    43\n",
  );
  const { stdout } = run(
    "model grow.js --generations 1 --rows 1 --cols 2 --param rate=-0.5 --field map=inf --seed 4 --json",
  );
  expect(JSON.parse(stdout)).toMatchObject({
    generation: 1,
    seed: 4,
    params: { rate: -0.5 },
    fields: { u: { min: -Infinity } },
  });
});

it("takes a raster's header through to the result, by way of a save too", () => {
  const { run, read } = inFolder();
  run("model grow.js --generations 1 --field map=map.asc --field u=centres.asc --out run.npz");
  run("model run.npz --generations 1 --param rate=2 --out u.asc");
  expect(`${read("u.asc")}`).toBe(raster("2.5 4\n7 10"));
});

it.each([
  ["--field map=holes.asc --no-data -1", "1,-1\n2,3\n"],
  ["--field map=digits.txt", "0,1,2\n3,4,5\n"],
])("reads %s", (options, cells) => {
  const { run, read } = inFolder();
  run(`model grow.js --generations 0 ${options} --show map --out map.csv`);
  expect(`${read("map.csv")}`.replaceAll(".0", "")).toBe(cells);
});

it("draws a picture, and a film with one range that it tells", () => {
  const { run, read } = inFolder();
  const { stderr } = run(
    "model grow.js --generations 4 --every 2 --field map=map.asc --colormap grey --out u.gif --stats s.csv",
  );
  const [gif, first] = [new GifReader(read("u.gif")), []];
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    const data = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(frame, data);
    first.push(data.at(-2));
  }
  expect([stderr, first]).toEqual(["The colours show u from 0 to 12.\n", [0, 128, 255]]);
  expect(`${read("s.csv")}`.split("\n").map((row) => row.split(",").at(-1))).toEqual(["u.sum", "0", "13", "26", ""]);
  run("model grow.js --generations 1 --field map=map.asc --range -1,0.5 --out u.png");
  expect([...decode(read("u.png")).data.subarray(0, 3)]).toEqual([0xfd, 0xe7, 0x25]);
});

it.each([
  ["model typo.js --rows 1 --cols 1", 1, "typo.js: line 2, column 24: uu is not defined"],
  ["model grow.js", 2, "give --rows and --cols"],
  ["model grow.js --rows 1 --cols 1 --param rat=1", 2, 'the nearest is "rate"'],
  ["model grow.js --rows 1 --cols 1 --param rate=0,5", 2, "Expected a number"],
  ["model grow.js --rows 1 --cols 1 --param rate=1 --param rate=2", 2, "gives rate twice"],
  ["model grow.js --rows 1 --cols 1 --show v --out v.png", 2, 'no field "v"'],
  ["model grow.js --rows 1 --cols 1 --out u.pgm", 2, "cannot hold a field's fractions"],
  ["model grow.js --rows 1 --cols 1 --out grow.js", 2, "would replace the model"],
  ["model grow.js --rows 1 --cols 1 --checkpoint-every 5", 2, ".npz"],
  ["model grow.js --field map=holes.asc", 1, "row 0, column 1 is empty; say what such cells become, as in --no-data 0"],
  ["model grow.js --field map=map.asc --field u=wide.csv", 1, "u (wide.csv) is 2×3, but map (map.asc) is 2×2"],
  ["model grow.js --field map=map.asc --field u=moved.asc", 1, "u (moved.asc) covers x 530 to 590"],
  [["model", "grow.js", "--field", "map=dem one.tif"], 1, "gdal_translate -of AAIGrid 'dem one.tif' 'dem one.asc'"],
  ["study grow.js --rows 1 --cols 1 --shard 1/2", 2, "--shard needs --seed"],
  ["study grow.js --rows 1 --cols 1 --shard 0/2 --seed 1", 2, "counted from 1"],
  ["study grow.js --field map=wide.csv --out wide.csv", 2, "a file of its own"],
])("refuses %s", (args, status, words) => {
  const result = inFolder().run([...(Array.isArray(args) ? args : args.split(" ")), "--generations", "1"]);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(words) });
});

it("keeps the rows and the checkpoint from before a NaN", () => {
  const { run, read } = inFolder();
  const { status, stderr } = run(
    "model root.js --rows 1 --cols 1 --generations 9 --stats s.csv --checkpoint-every 2 --out run.npz",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("u gets a NaN at generation 4")]);
  expect([`${read("s.csv")}`.split("\n").at(-2), openModel(read("run.npz")).generation]).toEqual(["3,0,0,0,0", 2]);
});

it("keeps the rows of a film that diverges", () => {
  const { run, read } = inFolder();
  const { status } = run("model root.js --rows 1 --cols 1 --generations 9 --stats s.csv --out u.gif");
  expect([status, `${read("s.csv")}`.split("\n").length]).toEqual([1, 6]);
});

it("refuses at once a run that would pass the last generation", () => {
  expect(inFolder().run("model root.js --rows 1 --cols 1 --generations 20000000 --stats -")).toMatchObject({
    status: 1,
    stdout: "",
  });
});

it("writes a study's table, of which the shards are the parts", () => {
  const { run } = inFolder();
  const study = "study grow.js --rows 1 --cols 1 --generations 2 --param rate=0.1:0.3:3 --runs 2 --seed 8";
  const [header, ...rows] = run(study).stdout.trimEnd().split("\n");
  expect(header).toBe("rate,run,seed,generation,map.min,map.max,map.mean,map.sum,u.min,u.max,u.mean,u.sum,diverged");
  expect(rows.map((row) => row.slice(0, 9))).toEqual(
    ["0.1", "0.2", "0.3"].flatMap((rate) => [`${rate},0,8,2`, `${rate},1,9,2`]),
  );
  const shards = [1, 2, 3, 4, 5, 6, 7].map((part) => run(`${study} --shard ${part}/7`).stdout.trimEnd().split("\n"));
  expect([new Set(shards.map(([first]) => first)), shards.flatMap((lines) => lines.slice(1))]).toEqual([
    new Set([header]),
    rows,
  ]);
});

/** Runs a command until it has written a file, and then sends it a signal. */
const killed = (args, file, signal) =>
  `"${process.execPath}" "${CLI}" ${args} & until [ -s ${file} ] || ! kill -0 $!; do sleep 0.02; done; sleep 0.1; kill -${signal} $!; wait`;

it.runIf(process.platform !== "win32")("goes on from the checkpoint of a run that was killed, to the same bits", () => {
  const { cwd, run, read } = inFolder();
  const start = `model ${resolve("examples/models/gray-scott.js")} --rows 96 --cols 96 --seed 1`;
  shell(killed(`${start} --generations 100000000 --checkpoint-every 1000 --out run.npz`, "run.npz", "KILL"), cwd);
  const { generation } = openModel(read("run.npz"));
  run("model run.npz --generations 77 --out run.npz");
  run(`${start} --generations ${generation + 77} --out whole.npz`);
  expect(read("run.npz").equals(read("whole.npz"))).toBe(true);
});

it.runIf(process.platform !== "win32")("writes a long run's rows before it ends", () => {
  const { cwd, read } = inFolder();
  shell(
    killed(
      "study grow.js --rows 64 --cols 64 --generations 999999000 --every 1000 --runs 2 --out table.csv",
      "table.csv",
      "TERM",
    ),
    cwd,
  );
  expect(`${read("table.csv")}`.split("\n")[2]).toMatch(/^1,0,\d+,1000,/);
});

it.runIf(process.platform !== "win32")("keeps the whole rows of a study that is stopped", () => {
  const { cwd, read } = inFolder();
  shell(
    killed(
      "study grow.js --rows 64 --cols 64 --generations 1000 --runs 100000000 --out table.csv",
      "table.csv",
      "TERM",
    ),
    cwd,
  );
  const rows = `${read("table.csv")}`.split("\n").slice(1);
  expect([rows.pop(), rows.length > 0]).toEqual(["", true]);
  expect(rows.filter((row, run) => !row.startsWith(`1,${run},`) || !row.endsWith(",4096000,false"))).toEqual([]);
});
