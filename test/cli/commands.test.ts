import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { gridblast, temporaryFolder } from "../support/cli";
import { reference } from "../support/engines";

const COMMANDS = [
  "bomberman",
  "flowers",
  "fill",
  "regions",
  "distances",
  "path",
  "convert",
  "life",
  "blokky",
  "generate",
  "bench",
];

describe.each(["wasm", "reference"])("with --engine %s", (engine) => {
  it.each([
    ["bomberman", "1 2 3\nO.", "..\n"],
    ["bomberman - --seconds 1000000001 --timers", "1 3 2\nO..", "2..\n"],
    ["bomberman --replay --seconds 2", "O.", "second 0\nO.\nsecond 1\nO.\nsecond 2\nOO\n"],
    ["flowers", " .·· *\r\n", " .··1*\n"],
    ["flowers --cols 3 --blank ·", "*\n\n", "*1·\n11·\n"],
    ["flowers", "", ""],
    ["fill --at 0,0 --with ~", ".#.\n#.#", "~#.\n#.#\n"],
    ["fill --at 0,0 --with ~ --connectivity 8", ".#.\n#.#", "~#~\n#~#\n"],
    ["fill --at 0,0 --with ~ --wrap", ".#.\n#.#", "~#~\n#.#\n"],
    ["regions", "aab\nbbb", "2 regions; the largest has 4 cells\n"],
    ["regions --background a", "aa", "0 regions\n"],
    ["regions --json --background # --wrap", ".#.\n###\n#x#", '{"count":2,"sizes":[6,2,1]}\n'],
    ["blokky --moves 0,0", "RRG\nRBG", "..1\n.21\nlevel 1\nscore 27\nremaining 3\nstatus playing\n"],
    [
      "blokky --rules samegame --header --json",
      "1 2\n3 4",
      '{"board":["34"],"level":1,"score":0,"remaining":2,"status":"lost"}\n',
    ],
    [
      "blokky --no-header --json",
      "1 2\n3 4",
      '{"board":["12","34"],"level":1,"score":0,"remaining":4,"status":"lost"}\n',
    ],
  ])("%s", (args, input, stdout) => {
    expect(gridblast(`${args} --engine ${engine}`, input)).toEqual({ stdout, stderr: "", status: 0 });
  });

  it("generates what the library does from the same seed", () => {
    const generate = (game) => gridblast(`generate ${game} --rows 5 --cols 40 --seed 9 --engine ${engine}`).stdout;
    const drawn = (values) => reference.randomBoard(5, 40, { values, weights: [0.85, 0.15], seed: 9 });
    expect(reference.bomberman.parse(generate("bomberman"))).toEqual({ board: drawn([-1, 3]), seconds: 3 });
    expect(reference.flowerField.parse(generate("flowers"))).toEqual(drawn([0, 9]));
    expect(reference.blokky.parse(generate("blokky"))).toEqual(
      reference.blokky.createGame({ rows: 5, cols: 40, colors: 3, seed: 9 }).board,
    );
  });
});

it("deals a Blokky board from the seed when there is no input", () => {
  const { stdout, stderr } = gridblast("blokky --seed 4 --json");
  const { board } = JSON.parse(stdout);
  expect(stderr).toMatch(/dealt from seed 4/);
  expect(board.join("\n")).toBe(reference.blokky.format(reference.blokky.createGame({ seed: 4 }).board));
});

it("takes undo, redo and next among Blokky's moves", () => {
  const { stdout } = gridblast(["blokky", "--json", "--moves", " 0, 0 undo", "--moves", "redo  next"], "000");
  expect(JSON.parse(stdout)).toMatchObject({ level: 2, score: 13, remaining: 3 });
});

it("compares the engines", () => {
  const { size, results } = JSON.parse(gridblast("bench --size 64 --json").stdout);
  expect([size, results.length]).toEqual([64, 3]);
  for (const { wasmMs, referenceMs, speedup } of results) expect(speedup).toBe(referenceMs / wasmMs);
});

it.each(COMMANDS)("has an example in the help of %s", (command) => {
  expect(gridblast(`${command} --help`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Example:\n  gridblast ${command}`),
  });
});

it.each([
  ["bomberman", "1 2 3\nOx", 1, /^gridblast: standard input: line 2, column 2: found "x"/],
  ["bomberman", "99999999 99999999 3\nO.", 1, /line 1: .*width limit/],
  ["bomberman --replay", "99999 99999 3\nO.", 1, /line 1: .*limit/],
  ["flowers examples/map.txt", "", 1, /examples\/map.txt: line 1/],
  ["flowers", "*  \n*\n", 1, /--cols/],
  ["flowers nowhere\x1b[2J.txt", "", 1, /cannot read nowhere\\u\{1b\}\[2J.txt: no such file/],
  ["regions examples", "", 1, /cannot read examples: it is a directory/],
  ["fill --at 5,0 --with x", "..", 1, /not a place on the 1×2 board/],
  ["flowers --out nowhere/x.txt", "*", 1, /cannot write nowhere\/x.txt: no such file/],
  ["flowers --out examples", "*", 1, /it is a directory/],
  ["blokky --moves 0,2", "001", 1, /move 1 \(0,2\): that cell is empty or has no like neighbour/],
  ["blokky --moves 9,9", "001", 1, /move 1 \(9,9\): .*not a place/],
  ["blokky", "1 2\n3 4", 1, /--header or --no-header/],
  ["blokky -", "", 1, /no rows/],
  ["bomberman", "O.", 2, /--seconds is needed/],
  ["bomberman --seconds 1.5", "", 2, /whole number/],
  ["bomberman --engine gpu", "", 2, /wasm, reference/],
  ["bomberman --replay --out x.png", "", 2, /cannot name a .png/],
  ["flowers --blank ab", "", 2, /one printable character/],
  ["flowers a b", "", 2, /too many arguments/],
  ["fill --with x", "", 2, /--at/],
  ["fill --at 1 --with x", "", 2, /ROW,COL/],
  ["regions --connectivity 6", "", 2, /4 or 8/],
  ["blokky --rows 1 --cols 1", "", 2, /two cells/],
  ["blokky --rows 3", "00", 2, /one was given/],
  ["blokky --moves up", "", 2, /"up"/],
  ["generate chess --rows 1 --cols 1", "", 2, /bomberman, flowers, blokky/],
  ["generate flowers --rows 1 --cols 99999999999", "", 2, /67108864/],
  ["\x1b[2J", "", 2, /unknown command '\\u\{1b\}/],
])("refuses %j", (args, input, status, message) => {
  const result = gridblast(args, input);
  expect(result).toEqual({ stdout: "", stderr: expect.stringMatching(message), status });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

describe("pictures", () => {
  function picture(args, input) {
    const file = join(temporaryFolder(), "out.PNG");
    expect(gridblast([...args.split(" "), "--out", file], input)).toEqual({ stdout: "", stderr: "", status: 0 });
    const { width, height, data } = decode(readFileSync(file));
    const pixels = new Uint32Array(Uint8Array.from(data).buffer);
    return { size: [width, height], at: (x, y) => pixels[Math.floor(y * height) * width + Math.floor(x * width)] };
  }

  it.each([
    ["bomberman --seconds 0", "O.O"],
    ["flowers", "* *"],
    ["fill --at 0,1 --with x", "#.#"],
    ["blokky", "010"],
  ])("enlarges a tiny board for %s", (args, input) => {
    const { size, at } = picture(args, input);
    expect([size, at(0.1, 0.5) === at(0.9, 0.5), at(0.1, 0.5) === at(0.5, 0.5)]).toEqual([[144, 48], true, false]);
  });

  it("colours regions by label, not by character", () => {
    const { at } = picture("regions", "a.a");
    expect(new Set([0.1, 0.5, 0.9].map((x) => at(x, 0.5))).size).toBe(3);
  });

  it("shrinks a streamed board evenly", () => {
    const { size, at } = picture(
      "bomberman --seconds 0",
      `${"O".repeat(1000)}\n`.repeat(5000) + `${".".repeat(1000)}\n`.repeat(15000),
    );
    expect([
      size,
      at(0.5, 0) === at(0.5, 0.245),
      at(0.5, 0.255) === at(0.5, 0.999),
      at(0.5, 0) === at(0.5, 0.5),
    ]).toEqual([[102, 2048], true, true, false]);
  });
});
