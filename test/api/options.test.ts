import { afterEach, expect, it, vi } from "vitest";
import { asDigits, digits } from "../support/boards";
import { wasm as g, reference } from "../support/engines";

const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
const warnings = () => warn.mock.calls.map(([message]) => message);
afterEach(() => warn.mockClear());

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

it.each(Object.entries(CALLS))("%s warns once of each misspelt option, and of no other", (caller, [call, options]) => {
  call(options);
  expect(warnings()).toEqual([]);
  const names = Object.keys(options);
  const misspelt = (name) => `${name[0]}${name}`;
  const withTypos = { ...options, ...Object.fromEntries(names.map((name) => [misspelt(name), 1])) };
  call(withTypos);
  call(withTypos);
  expect(warnings()).toEqual(
    names.map(
      (name) => `gridblast: ${caller} has no option "${misspelt(name)}", and ignores it; the nearest is "${name}"`,
    ),
  );
});

it("ignores the option, and warns once across engines", () => {
  for (const { floodFill } of [g, reference]) expect(floodFill(board(), 0, 0, 2, { conectivity: 8 }).size).toBe(1);
  expect(warnings()).toEqual([expect.stringMatching(/"conectivity".*"connectivity"/)]);
});

it("finds the name that was cut short, and prints no control character", () => {
  g.labelRegions(board(), { conn: 8, "backgroun\x1b": 0 });
  expect(warnings()).toEqual([
    expect.stringMatching(/"connectivity"$/),
    expect.stringMatching(/"backgroun\\u\{1b\}".*"background"$/),
  ]);
});

it("goes by sense, and lists the options when none is near", () => {
  const place = { row: 0, col: 0 };
  g.life.step(board(), 1, { wrap: true, colour: 1 });
  g.findPath(board(), place, place, { diagonal: true, walls: 1, edges: "wrap" });
  g.life.create({ rows: 1, cols: 1 }, { weights: [1, 1] });
  expect(warnings().map((text) => text.split("; ")[1])).toEqual([
    'the nearest is "edges"',
    expect.stringMatching(/^it takes { rule, edges/),
    ...["connectivity", "through", "wrap", "density"].map((name) => `the nearest is "${name}"`),
  ]);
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

it("warns of a board in the place of options, and deals as released", () => {
  expect(g.blokky.createGame(digits("000/111")).board).toMatchObject({ rows: 2, cols: 3 });
  const out = board();
  g.countNeighbors(board(), 1, out);
  expect(asDigits(out)).toBe("10/01");
  expect(warnings()).toEqual([
    "gridblast: blokky.createGame got a board where its options belong; pass { board }",
    "gridblast: countNeighbors got a board where its options belong; it takes { connectivity, wrap, out }",
  ]);
});

it("warns of an array in the place of options", () => {
  expect(asDigits(g.createBoard(1, 2, [5]))).toBe("00");
  expect(g.labelRegions(board(), new Int32Array(4)).count).toBe(4);
  expect(warnings()).toEqual(Array(2).fill(expect.stringMatching(/got an array where its options belong/)));
});
