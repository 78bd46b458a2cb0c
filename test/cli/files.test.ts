import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { gridblast, shell, temporaryFolder } from "../support/cli";
import { codes, latin1, npyFile, opened, pngFile } from "../support/files";

const ARENA = "type octile\nheight 3\nwidth 4\nmap\n.@T.\n.@@.\n....\n";
const ISLANDS = [
  [1, 1, 0],
  [1, 1, 0],
  [0, 0, 1],
];

/** Runs a command with `--out`, and gives the file's bytes beside what was printed. */
function written(args, input, name) {
  const cwd = temporaryFolder();
  const result = gridblast(`${args} --out ${name}`, input, { cwd });
  expect(result).toMatchObject({ status: 0 });
  return { ...result, file: readFileSync(join(cwd, name)) };
}

it.each([
  ["regions --background 0", "1,1,0\n1,1,0\n0,0,1\n", "2 regions; the largest has 4 cells\n"],
  ["regions --background 0", pngFile(ISLANDS), "2 regions; the largest has 4 cells\n"],
  ["regions --background 0,-1 --background 200 --json", "0,200,7\n", '{"count":1,"sizes":[2,1]}\n'],
  ["regions --background @ --background T --json", ARENA, '{"count":1,"sizes":[4,8]}\n'],
  ["regions --walls . --engine reference", ARENA, "1 region; the largest has 4 cells\n"],
  ["regions --cols 3 --background . --connectivity 8", ".O\nO\n..O\n", "2 regions; the largest has 2 cells\n"],
  ["regions --background . --connectivity 8", ".O\nO\n..O\n", "2 regions; the largest has 2 cells\n"],
  ["regions --cols 3 --background X", "XXX\nX\nXXX\n", "1 region; the largest has 2 cells\n"],
  ["regions --cols 3 --background x", "x x\nx\n", "1 region; the largest has 3 cells\n"],
  ["regions", "████\n█  █\n████\n", "2 regions; the largest has 10 cells\n"],
  ["regions --background █", "████\n█  █\n████\n", "1 region; the largest has 2 cells\n"],
  ["regions --format text", "1,1\n", "3 regions; the largest has 1 cell\n"],
  [
    "regions --background 0 --stats",
    "1 1 0\n1 1 0\n0 0 1",
    "label,size,top,left,bottom,right,meanRow,meanCol\n1,4,0,0,1,1,0.5,0.5\n2,1,2,2,2,2,2,2\n",
  ],
  [
    "regions --stats --json",
    "aa",
    '{"count":1,"sizes":[0,2],"top":[0,0],"left":[0,0],"bottom":[0,0],"right":[0,1],"meanRow":[0,0],"meanCol":[0,0.5]}\n',
  ],
  ["fill --at 0,0 --with 200", "1;1;0\n0;1;0", "200,200,0\n0,200,0\n"],
  ["fill --at 0,0 --with -3", npyFile("<i8", "1, 3", [1, 1, 0]), "-3,-3,0\n"],
  ["fill --at 0,0 --with 5", "[[1,0]]", "[[5,0]]\n"],
  ["fill --at 0,0 --with x", "2 5 3\n..O..\n.O...\n", "xxO..\nxO...\n"],
  ["fill --at 0,1 --with ░", "█ █\n█  ", "█░█\n█░░\n"],
  ["fill --at 0,0 --with ░ --walls #", ".a#b", "░░#b\n"],
  ["fill --at 0,3 --with x --walls @", ARENA, "type octile\nheight 3\nwidth 4\nmap\nx@xx\nx@@x\nxxxx\n"],
  ["fill --at 0,1 --with O", "x = 3, y = 1, rule = B36/S23:T3,1\nobo!", "x = 3, y = 1, rule = B36/S23:T3,1\n3o!\n"],
  ["distances --from 0,0", ARENA, "reached 8 cells; the farthest is 0,3, at 7 steps\n"],
  ["distances --from 0,0 --walls @ --json", ARENA, '{"reached":9,"farthest":{"row":0,"col":2,"steps":8}}\n'],
  ["distances --from 0,0 --from 0,5 --limit 1 --out -", "......", "0,1,-1,-1,1,0\n"],
  ["path --from 0,0 --to 0,3", ARENA, "type octile\nheight 3\nwidth 4\nmap\n*@T*\n*@@*\n****\n"],
  ["path --from 0,0 --to 0,2 --walls #", "S*G\n###", "ooo\n###\n"],
  ["path --from 0,0 --to 1,1 --connectivity 8", "0,1\n1,0", "2,1\n1,2\n"],
  ["path --from 0,0 --to 0,1", "!Pattern\n..O", "**O\n"],
  ["path --from 0,0 --to 0,2 --wrap --json", ".#.", '{"steps":1,"path":[[0,0],[0,2]]}\n'],
  ["path --from 0,0 --to 0,2 --json", ".#.", '{"steps":null,"path":null}\n'],
  ["life --no-resume --generations 1", "0,0,0\n1,1,1\n0,0,0", "x = 3, y = 3, rule = B3/S23:P3,3\nbo$bo$bo!\n"],
  ["life --no-resume --generations 0", "#█\n", "x = 2, y = 1, rule = B3/S23:P2,1\no!\n"],
  ["flowers", "1 2\n*.\n2 2\n..\n.*\n0 0\n", "Field #1:\n*1\n\nField #2:\n11\n1*\n"],
  ["flowers", "1 3\r\n*..\r\n\r\n0 0", "Field #1:\n*10\n"],
  ["flowers", "*..\n...\n     \n", "*1.\n11.\n"],
  ["flowers", "*. \n.. \n", "*1\n11\n"],
  ["flowers", "*·\n·· \n   \n", "*1\n11\n"],
  ["flowers --cols 3", "*. \n.. \n", "*1 \n11 \n"],
  ["flowers", "*  \n*  \n", "*2 \n*2 \n"],
  ["regions", "10 \n00 \n", "2 regions; the largest has 3 cells\n"],
  ["regions --header", "0,1,2,3\n1,1,0,0\n", "2 regions; the largest has 2 cells\n"],
  ["regions --no-header", "0,1,2,3\n1,1,0,0\n", "5 regions; the largest has 3 cells\n"],
  ["convert --out -", "0.1,1234.56789012345\n-2,1e300\n", "0.1,1234.56789012345\n-2,1e+300\n"],
  ["flowers", "1 2\n*.  \n \n", "*1\n"],
  [
    "blokky --json",
    "1.0,1E+00\n2.00,0",
    '{"board":["11","20"],"level":1,"score":0,"remaining":4,"status":"playing"}\n',
  ],
])("%s (%#)", (args, input, stdout) => {
  expect(gridblast(args, input)).toEqual({ stdout, stderr: "", status: 0 });
});

it.each([
  [
    "flowers",
    "* . .\n. . .\n",
    "*1. .\n11. .\n",
    /^standard input: the spaces between cells were read as cells too, so a row has 5/,
  ],
  ["regions --cols 2", "#\n..\n", /^3 regions/, /padded with spaces, which are counted too/],
  ["regions --walls x", "#.", /^1 region/, /no cell is one of --walls; the cells hold "#", "."/],
  ["flowers", "1 1\n*\n1 1\n.\n", "Field #1:\n*\n\nField #2:\n0\n", /do not end with "0 0"/],
  [
    "blokky --rules samegame",
    "0 0 1 1\n1 1 0 0\n\n2 2 1 1\n0 0 1 1\n",
    /^0011\n1100\n2211\n0011\n/,
    /2 groups, which were read as one board of 4 rows/,
  ],
  ["bomberman --seconds 0", "O.\n..\n\n.O\n", "O.\n..\n.O\n", /2 groups/],
  ["generate flowers --rows 1 --cols 2 --density 0 --colors 5", "", "..\n", /--colors does nothing for flowers/],
  [
    "generate blokky --rows 1 --cols 2 --colors 1 --density 0 --seconds 3",
    "",
    "00\n",
    /--density does nothing.*\n--seconds does nothing/,
  ],
  ["path --from 0,0 --to 0,2", "S.G", "S.G\n", /no path from 0,0 to 0,2 through cells of "S" alone; --walls/],
  ["life --generations 0", pngFile([[0, 255]]), /\nbo!\n$/, /cells of 255 were read as alive/],
  ["life --generations 0", ARENA, /\n!\n$/, /none is alive/],
])("%s names its doubt (%#)", (args, input, stdout, note) => {
  const expected = typeof stdout === "string" ? stdout : expect.stringMatching(stdout);
  expect(gridblast(args, input)).toEqual({ stdout: expected, stderr: expect.stringMatching(note), status: 0 });
});

it.each([
  ["regions", "0,1,2,3\n1,1,0,0\n", 1, /may only number the columns.*--header or --no-header/],
  ["convert --out -", "1,500\t2,250\n3\t4\n", 1, /the comma in "1,500" may part thousands or mark decimals/],
  ["convert --out -", '"1,500","2,250"\n3,4\n', 1, /the comma in "1,500"/],
  ["convert --out -", "0.5,9007199254740993\n", 1, /found "9007199254740993"/],
  ["convert --out -", "0.5,1e400\n", 1, /found "1e400"/],
  ["regions", "1,300\n", 1, /found "300", expected .* column 1\n$/],
  ["regions", latin1("\xff\xd8\xff\xe0\0\x10JFIF"), 1, /this is a JPEG picture; save it as PNG\n/],
  ["flowers", pngFile(ISLANDS), 1, /this is a PNG picture, but this command reads only its game's text/],
  ["bomberman", latin1("\x1f\x8b\x08\0\0"), 1, /gzip/],
  ["blokky", ARENA, 1, /this is a Moving AI map/],
  [
    "regions --cols 11",
    ARENA,
    1,
    /header says 4 columns|with 4 columns, but cols is 11; leave cols out \(--cols on the command line\)/,
  ],
  ["regions --format npy", "1,2", 1, /not a NumPy array/],
  ["regions --cols 67108864", "ab\n".repeat(40), 1, /line 32: a 32×67108864 board is past the limit/],
  ["fill --at 0,0 --with x", "1,2", 2, /takes numbers .* give --format text/],
  ["fill --at 0,0 --with ab", "..", 2, /one character/],
  ["fill --at 0,0 --with 200", "-1,2", 1, /holds -1, so it cannot take 200/],
  ["distances --from 0,1 --walls @", ARENA, 1, /the start 0,1 is on a wall \("@"\)/],
  ["path --from 0,0 --to 9,9", ARENA, 1, /not a place on the 3×4 board/],
  ["life --generations 1", "0,1,2", 1, /row 0, column 2 holds 2, expected a state of B3\/S23/],
  ["flowers", "1 1\n*\n1 2\n.x\n0 0", 1, /line 4, column 2/],
  ["flowers", "1 1\n*\n0 0\n1 1\n*", 1, /line 4: found more/],
  ["flowers --out x.jpg", "*", 2, /Cannot write a .jpg file/],
  ["convert --out x.npy.GZ", "1,2", 2, /Cannot write a .gz file/],
  ["regions --stats --out x.npy", "1,2", 2, /cannot name a .npy/],
  ["regions --out x.pgm", "1,2", 2, /cannot hold labels or steps/],
  ["convert --out x.rle", ARENA, 1, /one kind of live cell/],
  ["convert --out x.pbm", "1,2", 1, /column 1 holds 2, expected 0 or 1/],
  ["convert --out x.npy", "", 1, /is empty/],
  ["convert", "1,2", 2, /--out/],
])("%s refuses by name (%#), and leaves no file", (args, input, status, message) => {
  const cwd = temporaryFolder();
  expect(gridblast(args, input, { cwd })).toMatchObject({ stderr: expect.stringMatching(message), status });
  expect(shell("ls -A", cwd).stdout).toBe("");
});

describe("--out", () => {
  it.each([
    [
      "convert",
      "1,1,0\n1,1,0\n0,0,1",
      ["npy", "png", "pgm", "pbm", "csv", "tsv", "json", "rle", "cells", "txt"],
      ISLANDS,
    ],
    ["convert", "##.\n##.\n..#", ["rle", "cells"], ISLANDS],
    ["convert", "!x\nOO\nOO\n..O", ["txt", "map"], codes("OO.", "OO.", "..O")],
    ["convert", ARENA, ["npy", "txt"], codes(".@T.", ".@@.", "....")],
    ["regions --background 0", "1,0,1", ["npy", "csv", "json"], [[1, 0, 2]]],
    ["distances --from 0,0", "..#", ["npy", "txt"], [[0, 1, -1]]],
    ["life --generations 1", "3o!", ["npy", "cells"], [[1], [1], [1]]],
    ["flowers", "*.·", ["csv"], [[9, 1, 0]]],
    ["bomberman --seconds 1", "O.", ["json"], [[2, -1]]],
    ["bomberman --seconds 1", "O.", ["cells"], [[1, 0]]],
  ])("%s (%#) writes the format that the name asks for", (args, input, extensions, rows) => {
    const formats = { pgm: "pnm", pbm: "pnm", tsv: "csv", txt: expect.any(String) };
    for (const extension of extensions) {
      const expected = { format: formats[extension] ?? extension, rows, notes: [] };
      expect(opened(written(args, input, `out.${extension}`).file)).toEqual(expected);
    }
  });

  it("writes PBM and TSV as themselves", () => {
    expect(["a.pbm", "a.tsv"].map((name) => written("convert", "1,0", name).file.toString("latin1"))).toEqual([
      "P4\n2 1\n\x80",
      "1\t0\n",
    ]);
  });

  it("says what numbers a map's characters became, and that a rule is left behind", () => {
    expect(written("convert", "█.", "a.npy").stderr).toMatch(/"█" as 128\n$/);
    expect(written("convert", "01", "a.csv").stderr).toMatch(/"0" as 48, "1" as 49/);
    expect(written("convert", "x = 1, y = 1, rule = B36/S23\no!", "a.cells").stderr).toMatch(/B36\/S23/);
  });

  it("leaves the summary of distances on standard output, unless --json can go in the file", () => {
    const json = '{"reached":2,"farthest":{"row":0,"col":1,"steps":1}}\n';
    const [steps, report] = ["a.csv", "a.json"].map((name) => written("distances --from 0,0 --json", "..", name));
    expect([steps.stdout, `${steps.file}`, report.stdout, `${report.file}`]).toEqual([json, "0,1\n", "", json]);
  });

  it.each(["distances --from 0,0", "path --from 0,0 --to 0,1"])("draws a picture for %s", (args) => {
    const { width, data } = decode(written(args, "0,0,0,1", "a.png").file);
    const colorAt = (col) => `${data.subarray(col * 48 * 4, col * 48 * 4 + 4)}`;
    expect([width, new Set([0, 2, 3].map(colorAt)).size]).toEqual([192, 3]);
  });
});

it("lets a file's name settle one column of numbers", () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "a.csv"), "10\n20\n");
  expect(gridblast("convert a.csv --out -", "", { cwd })).toEqual({ stdout: "10.0\n20\n", stderr: "", status: 0 });
});

describe.runIf(process.platform === "linux")("past a limit,", () => {
  it("padding is refused before it is made", () => {
    const peak = resolve("test/support/peak-memory.mjs");
    const { stderr } = shell(`yes ab | head -n 40 | NODE_OPTIONS="--import ${peak}" gridblast regions --cols 67108864`);
    expect(Number(/past the limit.*\npeak (\d+) MiB/.exec(stderr)[1])).toBeLessThan(200);
  });

  it.each([
    ["printf 'P5 99999 99999 255\\n'", /past the limit/],
    ["printf '\\x1f\\x8b\\x08'", /gzip/],
    ["true", /binary data/],
  ])("an endless file after %s is refused by its start", (start, message) => {
    expect(shell(`(${start}; cat /dev/zero) | gridblast regions`).stderr).toMatch(message);
  });
});

it("applies Moving AI's terrain, unless --walls is given", () => {
  const map = "type octile\nheight 2\nwidth 5\nmap\n.G.S.\nWOT@@\n";
  const steps = (args) => JSON.parse(gridblast(`path --from 0,0 --json ${args}`, map).stdout).steps;
  expect(["--to 0,4", "--to 1,0", "--to 1,0 --walls @", "--to 0,4 --walls S@"].map(steps)).toEqual([4, null, 1, null]);
  expect(gridblast("distances --from 0,0", map).stdout).toMatch(/^reached 5 cells/);
  expect(["0,0", "1,3"].map((at) => gridblast(`fill --at ${at} --with x`, map).stdout.slice(-12))).toEqual([
    "xxxxx\nWOT@@\n",
    ".G.S.\nWOTxx\n",
  ]);
});

it("keeps a black-and-white picture the same as PBM, and points to --shades", () => {
  const oneBit = pngFile([[1, 0, 1]], { depth: 1 });
  for (const [args, picture] of [
    ["", oneBit],
    [" --shades", oneBit],
    ["", pngFile([[255, 0, 255]])],
    ["", "P1 3 1 010"],
  ])
    expect(written(`convert${args}`, picture, "out.pbm").file).toEqual(latin1("P4\n3 1\n\x40"));
  // The blank one of a batch of masks.
  expect(written("convert", pngFile([[0, 0, 0]]), "out.pbm").file).toEqual(latin1("P4\n3 1\n\0"));
  expect(written("convert", oneBit, "out.csv").stderr).toMatch(/white was read as 1.*--shades/);
  expect(`${written("convert --shades", oneBit, "out.csv").file}`).toBe("255,0,255\n");
});

it("converts labels", () => {
  expect(`${written("convert", npyFile("<i4", "1, 2", [300, -1]), "out.csv").file}`).toBe("300,-1\n");
});
