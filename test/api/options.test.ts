import { expect, it } from "vitest";
import { asDigits, digits, errorOf } from "../support/boards";
import { wasm as g } from "../support/engines";

function refusalOf(call) {
  const { code, message } = errorOf(call);
  expect(code).toBe("INVALID_ARGUMENT");
  return message;
}

const board = () => digits("10/01");
const random = { values: [1], weights: [1], seed: 1 };
const around = { connectivity: 8, wrap: true };

/** Each function that takes options, with all that it takes. */
const CALLS = {
  createEngine: [(o) => g.createEngine(o), { backend: "wasm", module: undefined }],
  createBoard: [(o) => g.createBoard(1, 1, o), { fill: 1 }],
  randomBoard: [(o) => g.randomBoard(1, 1, o), random],
  parseGrid: [(o) => g.parseGrid("a", o), { cols: 1 }],
  toRGBA: [(o) => g.toRGBA(board(), o), { palette: [], view: undefined, width: 1, height: 1, out: undefined }],
  countNeighbors: [(o) => g.countNeighbors(board(), 1, o), { ...around, out: board() }],
  floodFill: [(o) => g.floodFill(board(), 0, 0, 2, o), { ...around, through: 1 }],
  findRegion: [(o) => g.findRegion(board(), 0, 0, o), around],
  labelRegions: [(o) => g.labelRegions(board(), o), { ...around, background: 0, out: new Int32Array(4) }],
  measureRegions: [(o) => g.measureRegions(board(), o), { ...around, background: 0, through: undefined }],
  mapCells: [(o) => g.mapCells(board(), Number, o), { out: board() }],
  distances: [
    (o) => g.distances(board(), { row: 0, col: 0 }, o),
    { ...around, through: 1, limit: 1, out: new Int32Array(4) },
  ],
  findPath: [(o) => g.findPath(board(), { row: 0, col: 0 }, { row: 1, col: 1 }, o), { ...around, through: 1 }],
  fillImage: [
    (o) => g.fillImage({ width: 1, height: 1, data: new Uint8Array(4) }, 0, 0, 1, o),
    { tolerance: 1, connectivity: 8 },
  ],
  "bomberman.format": [(o) => g.bomberman.format(board(), o), { timers: true }],
  "bomberman.formatBytes": [(o) => g.bomberman.formatBytes(board(), o), { timers: true }],
  "bomberman.advance": [(o) => g.bomberman.advance(board(), 1, o), { from: 1 }],
  "bomberman.replay": [(o) => g.bomberman.replay(board(), 1, o), { from: 1 }],
  "flowerField.parse": [(o) => g.flowerField.parse("*", o), { cols: 1 }],
  "flowerField.hints": [(o) => g.flowerField.hints(board(), o), { out: board() }],
  "flowerField.format": [(o) => g.flowerField.format(board(), o), { blank: "." }],
  "flowerField.formatBytes": [(o) => g.flowerField.formatBytes(board(), o), { blank: "." }],
  "flowerField.createGame": [
    (o) => g.flowerField.createGame(o),
    { rows: 2, cols: 2, flowers: 1, seed: 1, board: undefined },
  ],
  "life.step": [(o) => g.life.step(board(), 1, o), { rule: "B3/S23", edges: "wrap" }],
  "life.create": [
    (o) => g.life.create({ rows: 1, cols: 1 }, o),
    { rule: "B3/S23", edges: "wrap", density: 1, seed: 1 },
  ],
  "a simulation's size": [(o) => g.life.create(o), { rows: 1, cols: 1 }],
  "life.create of a board": [(o) => g.life.create(board(), o), { rule: "B3/S23", edges: "wrap" }],
  "life.format": [(o) => g.life.format(board(), o), { rule: "B3/S23", edges: "wrap" }],
  "a simulation's toRGBA": [(o) => g.life.create(board()).toRGBA(o), { palette: [], width: 1 }],
  "blokky.parse": [(o) => g.blokky.parse("1", o), { header: false }],
  "blokky.createGame": [
    (o) => g.blokky.restore(g.blokky.createGame(o).toJSON()),
    { rules: "blokky", rows: 2, cols: 2, level: 1, levels: 1, colors: 2, seed: 1, board: board(), endPenalty: true },
  ],
};

it.each(Object.entries(CALLS))("%s refuses each misspelt option, and no other", (caller, [call, options]) => {
  call({ ...options, unheardOf: undefined });
  for (const name of Object.keys(options)) {
    const misspelt = `${name[0]}${name}`;
    expect(refusalOf(() => call({ ...options, [misspelt]: 1 }))).toBe(
      `${caller} has no option "${misspelt}"; the nearest is "${name}"`,
    );
  }
});

const place = { row: 0, col: 0 };

it.each([
  [() => g.labelRegions(board(), { conn: 8 }), /"connectivity"$/],
  [() => g.labelRegions(board(), { "backgroun\x1b": 0 }), /"backgroun\\u\{1b\}".*"background"$/],
  [() => g.life.step(board(), 1, { wrap: true }), /the nearest is "edges"$/],
  [() => g.life.step(board(), 1, { colour: 1 }), /it takes { rule, edges/],
  [() => g.findPath(board(), place, place, { costs: { 1: 5 } }), /it takes { through, connectivity, wrap }$/],
  [() => g.findPath(board(), place, place, { diagonal: true }), /"connectivity"$/],
  [() => g.findPath(board(), place, place, { walls: 1 }), /"through"$/],
  [() => g.findPath(board(), place, place, { edges: "wrap" }), /"wrap"$/],
  [() => g.life.create({ rows: 1, cols: 1 }, { weights: [1, 1] }), /"density"$/],
  [() => g.blokky.createGame(board()), /got a board where its options belong; pass { board }$/],
  [() => g.countNeighbors(board(), 1, board()), /got a board where .* { connectivity, wrap, out }$/],
  [() => g.createBoard(1, 2, [5]), /got an array where its options belong/],
  [() => g.labelRegions(board(), new Int32Array(4)), /got an array where its options belong/],
])("hints by spelling or by sense, or lists the options: %#", (call, message) => {
  expect(refusalOf(call)).toMatch(message);
});

it("changes nothing when it refuses, the second time too", () => {
  const cells = board();
  for (const _ of [1, 2]) refusalOf(() => g.floodFill(cells, 0, 0, 2, { conectivity: 8 }));
  expect(asDigits(cells)).toBe("10/01");
});

it("takes a parsed pattern as options", () => {
  const text = "x = 3, y = 3, rule = B36/S23:T3,3\n$3o!";
  const pattern = g.life.parse(text);
  const made = [
    g.life.create(pattern.board, pattern),
    g.life.create({ rows: 3, cols: 3 }, pattern),
    g.life.open(text, pattern),
  ];
  expect(made.map(({ rule, edges }) => `${rule} ${edges}`)).toEqual(Array(3).fill("B36/S23 wrap"));
  g.life.step(pattern.board, 1, pattern);
  expect(g.life.format(pattern.board, pattern)).toMatch(/:T3,3\n3o\$3o\$3o!/);
});

it.each([
  [() => g.countCells(g.life.create(board()), 1), /got a simulation; pass simulation.toBoard\(\)/],
  [() => g.toRGBA(g.life.create(board())), /simulation.toBoard/],
  [() => g.findPath(board(), { x: 0, y: 1 }, { x: 0, y: 0 }), /start must be .* write { row: y, col: x }/],
  [() => g.distances(board(), [{ x: 0, y: 1 }]), /from\[0] must be .* write { row: y, col: x }/],
  [() => g.floodFill(board(), { x: 0, y: 1 }, 2), /pass y, x/],
  [() => g.life.create(board(), { edges: "grow" }).get({ row: 0, col: 1 }), /pass them apart/],
  [() => g.toRGBA(board(), { view: { x: 0, y: 0, width: 1, height: 1 } }), /top, left, bottom, right/],
])("says what to write instead: %#", (call, message) => {
  expect(call).toThrow(message);
});
