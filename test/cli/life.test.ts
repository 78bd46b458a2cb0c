import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { decode } from "fast-png";
import { describe, expect, it, vi } from "vitest";
import { gridblast, inTerminal, temporaryFolder } from "../support/cli";
import { wasm } from "../support/engines";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

describe.each(["wasm", "reference"])("life on %s", (engine) => {
  it.each([
    ["RLE", GLIDER, "--generations 400", GLIDER],
    [
      "RLE, as JSON",
      GLIDER,
      "--generations 400 --json",
      '{"generation":400,"population":5,"bounds":{"top":100,"left":100,"bottom":102,"right":102}}\n',
    ],
    ["gzipped RLE", gzipSync(GLIDER), "--generations 4", GLIDER],
    ["Life 1.06", "#Life 1.06\n0 0\n1 0\n2 0\n", "--generations 1", "x = 1, y = 3, rule = B3/S23\no$o$o!\n"],
    ["RLE with no header", "#C Blinker\n3o!", "--generations 1", "x = 1, y = 3, rule = B3/S23\no$o$o!\n"],
    [".cells", "!Blinker\nOOO", "--generations 1", "x = 1, y = 3, rule = B3/S23\no$o$o!\n"],
    [".cells with no comment", "OOO\n.", "--generations 1", "x = 1, y = 3, rule = B3/S23\no$o$o!\n"],
    ["a pattern that dies", "o!", "--generations 1 --json", '{"generation":1,"population":0,"bounds":null}\n'],
    [
      "a torus",
      "x = 3, y = 1, rule = B3/S23:T5,4\n3o!",
      "--generations 1",
      "x = 5, y = 4, rule = B3/S23:T5,4\n$2bo$2bo$2bo!\n",
    ],
    [
      "another rule and edges",
      GLIDER,
      "--generations 1 --rule /2/3 --edges dead",
      "x = 3, y = 3, rule = /2/3:P3,3\n.BA$2.B$3B!\n",
    ],
    ["a map", "#*1\n.O \n", "--generations 0", "x = 3, y = 2, rule = B3/S23:P3,2\n3o$bo!\n"],
    ["a map that starts with walls", "###\n# #\n", "--generations 0", "x = 3, y = 2, rule = B3/S23:P3,2\n3o$obo!\n"],
    [
      "a map of states",
      "2133\n.00.\n",
      "--generations 1 --rule wireworld",
      "x = 4, y = 2, rule = WireWorld:P4,2\nCBAC!\n",
    ],
    [
      "a map of dying states",
      "012\n#.3\n",
      "--generations 0 --rule /2/4",
      "x = 3, y = 2, rule = /2/4:P3,2\n.AB$A.C!\n",
    ],
    ["a map of digits", "010\n110\n", "--generations 0", "x = 3, y = 2, rule = B3/S23:P3,2\nbo$2o!\n"],
  ])("runs %s", (_, input, flags, stdout) => {
    expect(gridblast(`life --no-resume --engine ${engine} ${flags}`, input)).toEqual({ stdout, stderr: "", status: 0 });
  });
});

it("generates the library's soup, and gives one result on any number of threads", () => {
  const soup = wasm.life.create({ rows: 1100, cols: 4200 }, { density: 0.3, seed: 4, edges: "grow" });
  const { stdout } = gridblast("generate life --rows 1100 --cols 4200 --density 0.3 --seed 4");
  expect(stdout === `${wasm.life.format(soup)}\n`).toBe(true);
  soup.step(40);
  for (const threads of [1, 3]) {
    expect(
      gridblast(`life --no-resume --generations 40 --threads ${threads}`, stdout).stdout ===
        `${wasm.life.format(soup)}\n`,
    ).toBe(true);
  }
});

it.each([
  ["life", GLIDER, 2, /--generations/],
  ["life --generations 1 --rule B9/S2", GLIDER, 2, /counts 9 neighbours/],
  ["life --generations 1 --rule Nobody", GLIDER, 2, /"Nobody" is not built in; put Nobody.rule/],
  ["life --generations 1 --rule none.rule", GLIDER, 1, /cannot read none.rule: no such file/],
  ["life --generations 1 --rule none.mjs", GLIDER, 1, /cannot read none.mjs: no such file/],
  ["life --generations 1 --rule WireWorld", "0124\n0000\n", 1, /found "4", expected a state of WireWorld/],
  ["life --generations 1 --rule /2/3", "013\n000\n", 1, /found "3", expected a state of \/2\/3/],
  ["life --generations 1 --edges round", GLIDER, 2, /dead, alive, wrap, grow/],
  ["life --generations 1 --rule B0/S", GLIDER, 1, /B0/],
  ["life --generations 1 --json --out x.png", GLIDER, 2, /\.png/],
  ["life --generations 1 --edges wrap", "x = 99999999, y = 99999999\n!", 1, /standard input: .*past the limit/],
  ["life --generations 1 --method hash --edges wrap", GLIDER, 1, /only for the endless plane.*--method/],
  [
    "life --generations 1",
    gzipSync(GLIDER).subarray(0, 20),
    1,
    /standard input: .* cannot be unpacked: unexpected end/,
  ],
  ["life --generations 1", "x = 1, y = 1, rule = /2/3\nC!", 1, /line 2, column 1/],
  ["life --generations 1", "", 1, /found no pattern/],
  ["generate life --rows 200000 --cols 200000", "", 1, /past the limit/],
])("%s refuses by name", (command, input, status, message) => {
  expect(gridblast(command, input)).toEqual({ stdout: "", stderr: expect.stringMatching(message), status });
});

it.each([
  [".o.\n..o\nooo\n", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
  [".A$2.A$3A!", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
  ["bx$2bx$3x\n!\nby me", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
  ["#N GUN\n.O....\n..O...\nOOO...\n", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
  ["!--\n.O.\n..O\nOOO\n", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
  ["####\nX = 3, Y = 3\nbo$2bo$3o!", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
  ["#..S#\n#O e#\n#...G\n", "x = 5, y = 3, rule = B3/S23:P5,3\no3bo$2o2bo$o!"],
  ["#.S#\n!..a\n", "x = 4, y = 2, rule = B3/S23:P4,2\no2bo!"],
  ["#S..\n.O..\n", "x = 4, y = 2, rule = B3/S23:P4,2\no$bo!"],
  [`${".".repeat(4096)}#\n`, "x = 4097, y = 1, rule = B3/S23:P4097,1\n4096bo!"],
])("tells a pattern from a map by all of the text (%#)", (input, rle) => {
  expect(gridblast("life --no-resume --generations 0", input)).toEqual({ stdout: `${rle}\n`, stderr: "", status: 0 });
});

it("reads any text as a map once it has a width", () => {
  const { stdout } = gridblast("life --no-resume --generations 0 --cols 4", "# a\n.O\n");
  expect(stdout).toBe("x = 4, y = 2, rule = B3/S23:P4,2\no$bo!\n");
});

it.each(["--resume", "--no-resume"])("keeps solid edges under %s", (flag) => {
  const once = gridblast(`life --generations 1 --edges alive ${flag}`, "000\n000\n000\n").stdout;
  expect(once).toMatch(/\nbo\$obo\$bo!\n$/);
  expect(wasm.life.open(gridblast("life --generations 1", once).stdout).edges).toBe("alive");
});

it.each([
  ["the plane", "#CXRLE Pos=-7,9 Gen=31\n#N Glider\n#O Richard Guy\n", GLIDER],
  ["a grid", "#CXRLE Pos=-2,-1 Gen=5\n#C gridblast edges=alive seed=3\n", "x = 4, y = 2, rule = B3/S23:P4,2\n$2bo!\n"],
])("convert keeps the place, generation and comments of a pattern on %s", (_, heading, body) => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "b.rle"), heading + body);
  gridblast("convert b.rle --out b.rle", "", { cwd });
  expect(readFileSync(join(cwd, "b.rle"), "utf8")).toBe(heading + body);
});

it("convert keeps a pattern where it lies on its grid", () => {
  const { stdout } = gridblast("convert --out -", "#CXRLE Pos=0,0 Gen=2\nx = 1, y = 1, rule = B3/S23:T4,2\no!");
  expect(stdout).toBe("#CXRLE Pos=-2,-1 Gen=2\nx = 4, y = 2, rule = B3/S23:T4,2\n$2bo!\n");
});

it.each([
  ["a.rle", "#CXRLE Pos=0,0 Gen=0\n%#C gridblast edges=alive\nx = 1, y = 1, rule = B3/S23:P1,1\no!\n"],
  ["a.mc", "[M2] (golly 5.0)\n#R B3/S23\n%**$**$\n4 0 0 0 1\n"],
])("keeps the comments of %s each time that it writes over it", (name, text) => {
  const [cwd, comments] = [temporaryFolder(), "#N Name\n#O Zoë\n#C A note\n"];
  writeFileSync(join(cwd, name), text.replace("%", comments));
  for (const generation of [1, 2]) {
    gridblast(`life ${name} --generations 1 --out ${name}`, "", { cwd });
    const written = readFileSync(join(cwd, name), "utf8");
    expect([written.split(comments).length, wasm.life.open(written).generation]).toEqual([2, generation]);
    expect(written.match(/#C gridblast|#R/g)).toHaveLength(1);
  }
});

it("says that a rule of two states has none for a map's other digits", () => {
  expect(gridblast("life --generations 0", "0120\n0210\n").stderr).toMatch("digits from 2 up were read as dead");
  expect(gridblast("life --generations 0", "0110\n0110\n").stderr).toBe("");
});

it("writes over its own input, and draws a picture", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "a.rle"), "3o!");
  gridblast("life a.rle --generations 1 --out a.rle", "", { cwd: folder });
  gridblast("life a.rle --generations 0 --out a.png", "", { cwd: folder });
  const { width, height } = decode(readFileSync(join(folder, "a.png")));
  expect([readFileSync(join(folder, "a.rle"), "utf8"), width, height]).toEqual([
    "#CXRLE Pos=1,-1 Gen=1\nx = 1, y = 3, rule = B3/S23\no$o$o!\n",
    48,
    144,
  ]);
});

it("goes on from what it wrote, at any extent", () => {
  const cwd = temporaryFolder();
  const run = (args, input) => gridblast(`life ${args}`, input, { cwd }).stdout;
  run("--generations 100000 --out r.rle", "b2o$2o$bo!");
  expect(JSON.parse(run("r.rle --generations 1 --json"))).toMatchObject({ generation: 100_001, population: 116 });
  run("--generations 400 --out g.rle", GLIDER);
  run("g.rle --generations 4000000000000 --out g.mc");
  writeFileSync(join(cwd, "g.mc.gz"), gzipSync(readFileSync(join(cwd, "g.mc"))));
  expect([run("g.rle --generations 4 --no-resume --json"), run("g.mc.gz --generations 0")]).toEqual([
    '{"generation":4,"population":5,"bounds":{"top":1,"left":1,"bottom":3,"right":3}}\n',
    `#CXRLE Pos=1000000000100,1000000000100 Gen=4000000000400\n${GLIDER}`,
  ]);
});

it.runIf(process.platform === "linux").each(["tiles", "hash"])(
  "shows a bar on a long run of %s, and clears it on Ctrl-C",
  async (method) => {
    const soup = join(temporaryFolder(), "soup.rle");
    gridblast(`generate life --rows 2000 --cols 2000 --seed 1 --out ${soup}`);
    const terminal = inTerminal(`gridblast life ${soup} --generations 999999999 --method ${method}`);
    await vi.waitFor(() => expect(terminal.text).toMatch(/░ 0% [\d,]+ generations/), 30_000);
    terminal.type("\x03");
    expect([await terminal.status, terminal.text.endsWith("\x1b[K")]).toEqual([130, true]);
  },
);
