// V8 ends a process whose heap is full. Each call here would fill a small one, and must return or throw instead.
import { expect, it } from "vitest";
import { shell } from "../support/cli";
import { inFreshNode } from "../support/node";

function outcome(code, flags = []) {
  const script = `import * as g from "gridblast";
    const blocks = (rows, cols) => g.createBoard(rows, cols, { fill: 1 });
    const filled = (length, text) => Buffer.alloc(length, text);
    try { console.log(JSON.stringify((() => { ${code} })())); }
    catch (error) { console.log(JSON.stringify(error instanceof g.GridError ? error.code : String(error))); }`;
  return inFreshNode(script, { flags: ["--max-old-space-size=64", ...flags] }).result;
}

it.each([
  ["a list of moves", "g.blokky.createGame({ rows: 4096, cols: 4096, colors: 4, seed: 1 }).moves()"],
  [
    "a path",
    `const snake = blocks(2049, 2048);
    for (let row = 1; row < 2049; row += 2) snake.cells.fill(0, row * 2048 + (row % 4 === 1 ? 0 : 1), (row + 1) * 2048 - (row % 4 === 1 ? 1 : 0));
    g.findPath(snake, { row: 0, col: 0 }, { row: 2048, col: 0 })`,
  ],
  ["nested arrays", "g.toRows(blocks(4096, 4096))"],
  ["nested arrays of one cell", "g.toRows(blocks(4e6, 1))"],
  ["a string", "g.bomberman.format(blocks(10000, 10000))"],
  ["a string of wide characters", "g.flowerField.format(g.createBoard(6000, 6000), { blank: '█' })"],
  ["an array of strings", "g.flowerField.annotate(Array(3e6).fill('* . '))"],
  ["a save of many rows", "g.blokky.createGame({ board: blocks(8e6, 2) }).toJSON()"],
  ["a save of one row", "g.blokky.createGame({ board: blocks(1, 4e7) }).toJSON()"],
  [
    "a save to open",
    "g.blokky.restore(Buffer.concat([filled(1, '['), filled(3e7, '[],'), filled(1, '0'), filled(1, ']')]))",
  ],
  [
    "a long history",
    `const game = g.blokky.createGame({ rules: "samegame", board: { rows: 1, cols: 2e7, cells: new Int8Array(2e7).map((_, at) => (at >> 1) & 1) } });
    for (let col = 2e7 - 1; col > 0; col -= 2) game.click(0, col);`,
  ],
])("refuses %s that would not fit", (_, code) => {
  expect(outcome(code)).toBe("TOO_LARGE");
});

it.each([
  [
    "lists the moves that do fit",
    "return g.blokky.createGame({ rows: 1600, cols: 1600, colors: 4, seed: 1 }).moves().length > 4e5",
    true,
  ],
  ["makes the nested arrays that do fit", "return g.toRows(blocks(2200, 2200)).length", 2200],
  [
    "draws from a long list of values",
    "return g.randomBoard(1, 1, { values: new Int8Array(12e6).fill(7) }).cells[0]",
    7,
  ],
  [
    "writes spaced numbers that do fit",
    "return g.blokky.format(g.createBoard(3500, 3500, { fill: 10 })).length",
    3 * 3500 ** 2 - 1,
  ],
  [
    "opens a save of many rows",
    "return g.blokky.restore(JSON.stringify(g.blokky.createGame({ board: blocks(5e5, 2) }))).remaining",
    1e6,
  ],
  ["fills a tall board", "return g.floodFill(blocks(25e6, 9), 0, 0, 2, { wrap: true }).size", 225e6],
  [
    "removes a group of millions of runs",
    `const board = blocks(4096, 4096);
    for (let at = 4097; at < board.cells.length; at += 2) board.cells[at] = 2;
    return g.blokky.createGame({ board }).click(0, 0).removed`,
    4096 + 4095 * 2048,
  ],
])("%s", (_, code, expected) => {
  expect(outcome(code)).toBe(expected);
});

it("does not count garbage against a result, and switches no flag of V8's to be rid of it", () => {
  const code = `process.getBuiltinModule("v8").setFlagsFromString = () => process.exit(1);
    let sum = 0;
    for (let n = 0; n < 9; n++) sum += (() => g.toRows(blocks(1800, 1800)).length)();
    return sum;`;
  expect(outcome(code)).toBe(9 * 1800);
});

it("reads a row of more fields than the heap could hold as strings", () => {
  expect(outcome("return g.blokky.parse(filled(3e7 + 1, '1,')).cols")).toBe(15_000_001);
});

it("keeps a Blokky move in under 100 bytes, on the heap and off it", () => {
  const code = `const used = () => { gc(); const { heapUsed, arrayBuffers } = process.memoryUsage(); return heapUsed + arrayBuffers; };
    const game = g.blokky.createGame({ rows: 700, cols: 700, colors: 5, seed: 1 });
    const before = used();
    let moves = 0;
    for (let at = 0; at < 700 * 700; at++) if (game.click(Math.floor(at / 700), at % 700)) moves++;
    return [moves > 50000, (used() - before) / moves < 100, game.canUndo];`;
  expect(outcome(code, ["--expose-gc"])).toEqual([true, true, true]);
});

it.runIf(process.platform === "linux")("prints a Blokky board of more rows than the heap could list", () => {
  const command = "NODE_OPTIONS=--max-old-space-size=64 gridblast blokky --rows 6000000 --cols 2 --seed 1 --json";
  const { stdout } = shell(`${command} </dev/null | tr , '\\n' | wc -l`);
  expect(Number(stdout)).toBe(6_000_004);
});
