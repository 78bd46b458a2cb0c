import { describe, expect, it, onTestFinished, vi } from "vitest";
import { GridError } from "../../src/index";
import { Scratch } from "../../src/runtime/scratch";
import { boardOf, noise, randomFrom, range, same, TOPOLOGIES } from "../support/boards";
import { differential } from "../support/differential";
import { reference, VARIANTS, wasm } from "../support/engines";

const placeOf = ({ rows, cols }, n) => ({ row: (n * 7 + (rows >> 1)) % rows, col: (n * 13 + (cols >> 1)) % cols });
const values = [0, 0, 0, 0, 0, 1, 1];

/** Gives a count of the searches from now on that go over to the scalar BFS. Each of them starts once, with `reach`. */
function scalarSearches() {
  let count = 0;
  const { started } = Scratch.prototype;
  const spy = vi.spyOn(Scratch.prototype, "started").mockImplementation(function (binary) {
    const wasm = started.call(this, binary) ?? this.start(binary);
    return wasm.reach ? { ...wasm, reach: (...args) => ++count && wasm.reach(...args) } : wasm;
  });
  onTestFinished(() => spy.mockRestore());
  return () => count;
}

differential(
  "distances",
  (engine, board, n) => {
    const from = range(0, n % 3).map((k) => placeOf(board, n + 5 * k));
    const through = from.map(({ row, col }) => board.cells[row * board.cols + col]);
    const out = new Int32Array(board.cells.length).fill(77);
    return engine.distances(board, from, {
      ...TOPOLOGIES[n % 4],
      through,
      limit: n % 5 === 4 ? n % 70 : undefined,
      out,
    });
  },
  { values, optionSets: 5 },
);

differential(
  "findPath",
  (engine, board, n) => engine.findPath(board, placeOf(board, n), placeOf(board, 3 * n + 4), TOPOLOGIES[n % 4]),
  { values },
);

describe.each(TOPOLOGIES)("on boards of many blocks, with %j", (topology) => {
  const { engine } = VARIANTS[1];

  it.each([
    [640, 1280],
    [577, 1029],
    [3, 5000],
    [130, 64],
  ])("agrees on %i×%i, and each path is a shortest walk", (rows, cols) => {
    const random = randomFrom(rows);
    const board = noise(rows, cols, topology.connectivity === 4 ? [0, 0, 0, 0, 0, 1, 1] : [0, 1]);
    const open = range(1, 3000)
      .map(() => ({ row: random(rows), col: random(cols) }))
      .filter(({ row, col }) => board.cells[row * cols + col] === 0);
    for (const from of [[open[0]], [open[1]], open]) {
      const found = engine.distances(board, from, topology);
      const { steps, ...rest } = reference.distances(board, from, topology);
      expect([{ ...found, steps: found.steps.findIndex((value, index) => value !== steps[index]) }]).toEqual([
        { ...rest, steps: -1 },
      ]);
      if (from.length > 1) continue;
      const path = engine.findPath(board, from[0], found.farthest, topology);
      same(path, reference.findPath(board, from[0], found.farthest, topology));
      expect(path.map(({ row, col }) => steps[row * cols + col])).toEqual(range(0, found.farthest.steps));
      const moves = path.slice(1).map(({ row, col }, k) => [Math.abs(row - path[k].row), Math.abs(col - path[k].col)]);
      const isMove = ([y, x]) =>
        [y === rows - 1 && topology.wrap ? 1 : y, x === cols - 1 && topology.wrap ? 1 : x].every(
          (d, _, [a, b]) => d <= 1 && (topology.connectivity === 8 || a + b === 1),
        );
      expect(moves.filter((move) => !isMove(move))).toEqual([]);
    }
  });

  it("agrees along diagonals through the corners of tiles and blocks", () => {
    const board = boardOf(192, 192, (row, col) => Number(row !== col && row + col !== 191 && row !== 0));
    for (const from of [
      { row: 0, col: 0 },
      { row: 191, col: 0 },
    ])
      same(engine.distances(board, from, topology), reference.distances(board, from, topology));
  });
});

it("searches a board too thin for blocks", () => {
  const board = boardOf(2, 600_000, () => 0);
  const { farthest } = wasm.distances(board, { row: 0, col: 5 });
  expect([farthest, wasm.findPath(board, farthest, { row: 1, col: 599_990 }).length]).toEqual([
    { row: 1, col: 599_999, steps: 599_995 },
    10,
  ]);
});

it("still searches and measures when scratch memory cannot be had", () => {
  const board = noise(40, 50, values);
  const results = (engine) => [
    engine.distances(board, placeOf(board, 0)),
    engine.findPath(board, placeOf(board, 0), placeOf(board, 3), { through: [0, 1] }),
    engine.measureRegions(board),
  ];
  const reserve = vi.spyOn(Scratch.prototype, "reserve").mockImplementation(() => {
    throw new GridError("TOO_LARGE", "full");
  });
  same(results(wasm), results(reference));
  expect(reserve).toHaveBeenCalledTimes(3);
  reserve.mockRestore();
});

/** A picture with one pixel for each cell, in which near values are near colours. It starts `offset` bytes into its buffer. */
function pictureOf({ rows, cols, cells }, offset) {
  const data = new Uint8ClampedArray(offset + cells.length * 4).subarray(offset);
  for (let index = 0; index < cells.length; index++)
    data.fill(128, 4 * index, 4 * index + 4)[4 * index + (index % 7 === 0 ? index % 4 : 0)] = cells[index] + 128;
  return { data, width: cols, height: rows };
}

differential(
  "fillImage",
  (engine, board, n) => {
    const image = pictureOf(board, n % 5);
    const { row, col } = placeOf(board, n);
    return [
      engine.fillImage(image, col, row, [129, 128, n & 255, 128], {
        tolerance: [1, 0, 255, 100][n % 4],
        connectivity: n % 3 ? 4 : 8,
      }),
      image,
    ];
  },
  { values: [0, 0, 0, 0, 0, 1, -1, 3] },
);

it.each([
  ["a whole board", 4096, 4095, 4096 ** 2],
  ["30 steps of a huge one", 16384, 15, 256 * 1024],
])("finds a path across %s in under a byte of scratch memory a cell", (_, side, goal, most) => {
  const reserve = vi.spyOn(Scratch.prototype, "reserve");
  expect(wasm.findPath(wasm.createBoard(side, side), { row: 0, col: 0 }, { row: goal, col: goal })).toHaveLength(
    2 * goal + 1,
  );
  const greatest = reserve.mock.calls.reduce((end, [next]) => Math.max(end, next), 0);
  reserve.mockRestore();
  expect([greatest > 0, greatest < most]).toEqual([true, true]);
});

it.each([
  [40, 700],
  [20, 70_000],
])("counts steps that lie far apart in one tile, on a snake of %i×%i", (rows, cols) => {
  const snake = boardOf(rows, cols, (row, col) => Number(row % 2 === 1 && col !== (row % 4 === 1 ? cols - 1 : 0)));
  const { steps } = wasm.distances(snake, { row: 0, col: 0 });
  const expected = (row, col) => (row >> 1) * (cols + 1) + (row % 2 ? cols : row % 4 ? cols - 1 - col : col);
  expect(
    steps.findIndex((value, at) => value !== (snake.cells[at] ? -1 : expected(Math.floor(at / cols), at % cols))),
  ).toBe(-1);
});

it.each([{}, { connectivity: 8 }, { wrap: true }, { limit: 1500 }, { limit: 7000 }])(
  "goes cell by cell along corridors, and through the halls between them, under %j",
  (options) => {
    // Winding corridors and halls in turn, inside a wall.
    const board = boardOf(500, 301, (row, col) => {
      const isRim = row === 499 && col % 2 === 0;
      return +(isRim || (row % 125 < 24 && row % 2 === 1 && col !== (row % 4 === 1 ? 300 : 0)));
    });
    const start = { row: 0, col: 0 };
    const searches = scalarSearches();
    for (const { engine } of VARIANTS)
      same(engine.distances(board, start, options), reference.distances(board, start, options));
    expect(searches()).toBe(options.wrap || options.limit === 1500 ? 0 : VARIANTS.length);
  },
);

it("goes cell by cell through mazes of every narrow width", () => {
  const searches = scalarSearches();
  const widths = [...range(33, 50), ...range(253, 259)];
  for (const cols of widths) {
    const board = boardOf(201, cols, (row, col) => +(row % 2 === 1 && col !== (row % 4 === 1 ? cols - 1 : 0)));
    const [start, goal] = [0, 200].map((row) => ({ row, col: 0 }));
    const options = { connectivity: cols % 3 === 0 ? 8 : 4 };
    const resultsOn = (engine) => [
      engine.distances(board, start, options),
      engine.findPath(board, start, goal, options),
    ];
    same(resultsOn(wasm), resultsOn(reference));
  }
  expect(searches()).toBe(2 * widths.length);
  vi.restoreAllMocks();
});

it.each([4, 8])(
  "goes cell by cell to the end of a corridor, to its middle, and to a cell walled off, with %i neighbours",
  (connectivity) => {
    const board = boardOf(
      303,
      301,
      (row, col) => +(row % 2 === 1 && (row === 301 || col !== (row % 4 === 1 ? 300 : 0))),
    );
    const searches = scalarSearches();
    const pathsOn = (engine) =>
      [300, 150, 302].map((row) => engine.findPath(board, { row: 0, col: 0 }, { row, col: 7 }, { connectivity }));
    const paths = pathsOn(wasm);
    // Two rows down take 302 moves, or 300 when both corners are cut.
    expect(paths.map((path) => path?.length)).toEqual(
      connectivity === 4 ? [150 * 302 + 8, 75 * 302 + 294, undefined] : [150 * 300 + 8, 75 * 300 + 294, undefined],
    );
    same(paths, pathsOn(reference));
    expect(searches()).toBe(3);
  },
);

it.each([4, 8])("goes cell by cell over the edges and corners of a torus, with %i neighbours", (connectivity) => {
  // A corridor with walls all round, rolled so that the edges cut it at its turns, along it and across it.
  const [rows, cols] = [202, 101];
  const isWall = (row, col) => row === 201 || col === 100 || (row % 2 === 1 && col !== (row % 4 === 1 ? 99 : 0));
  const searches = scalarSearches();
  const rolls = range(0, 4).flatMap((down) => [0, 1, 50, 99, 100].map((across) => [down, across]));
  const options = { connectivity, wrap: true };
  for (const [down, across] of rolls) {
    const board = boardOf(rows, cols, (row, col) => +isWall((row + down) % rows, (col + across) % cols));
    const ends = [
      [0, 0],
      [200, 99],
    ].map(([row, col]) => ({ row: (row + rows - down) % rows, col: (col + cols - across) % cols }));
    for (const [start, goal] of [ends, [...ends].reverse()]) {
      const resultsOn = (engine) => [
        engine.distances(board, start, options),
        engine.findPath(board, start, goal, options),
      ];
      const results = resultsOn(wasm);
      // 101 rows of 99 moves, and 100 turns of two more, which cost nothing when both corners are cut.
      expect(results[0].farthest).toEqual({ ...goal, steps: 101 * 99 + (connectivity === 4 ? 200 : 0) });
      same(results, resultsOn(reference));
    }
  }
  expect(searches()).toBe(4 * rolls.length);
  vi.restoreAllMocks();
});
