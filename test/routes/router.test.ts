import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boardOf, digits, errorOf, randomFrom } from "../support/boards";
import { ENGINES, wasm } from "../support/engines";
import { costOfMove, relaxed } from "../support/route-model";

const at = (row, col) => ({ row, col });
const spelt = (route) => route?.path.map(({ row, col }) => `${row}${col}`).join(" ");

describe.each(ENGINES)("on $name", ({ engine: { createRouter } }) => {
  it.each([
    ["01/10", [null, null, Math.SQRT2]],
    ["00/10", [2, Math.SQRT2, Math.SQRT2]],
    ["00/00", [Math.SQRT2, Math.SQRT2, Math.SQRT2]],
  ])("passes the corner of %s as corners allows", (rows, costs) => {
    const cost = (corners) =>
      createRouter(digits(rows), { through: 0, connectivity: 8, corners }).route(at(0, 0), at(1, 1))?.cost ?? null;
    expect([0, 1, 2].map(cost)).toEqual(costs);
  });

  it("goes round a swamp while that is cheaper, and pays for the cells that it enters", () => {
    const route = (costs) => createRouter(digits("210/000"), { costs }).route(at(0, 0), at(0, 2));
    expect(
      [route([1, 4, 9]), route({ 0: 1, 1: 2.5 }), route(new Map([[0, 2]])), route((value) => 1 + value)].map(
        (found) => [spelt(found), found.cost],
      ),
    ).toEqual([
      ["00 10 11 12 02", 4],
      ["00 01 02", 3.5],
      ["00 10 11 12 02", 8],
      ["00 01 02", 3],
    ]);
  });

  it("starts on a wall, ends on none, and comes as near as it can", () => {
    const { route } = createRouter(digits("10010"), { through: 0 });
    const found = [
      route(at(0, 0), at(0, 2)),
      route(at(0, 0), at(0, 0)),
      route(at(0, 1), at(0, 3)),
      route(at(0, 1), at(0, 4), { nearest: true }),
    ];
    expect(found.map(spelt)).toEqual(["00 01 02", "00", undefined, "01 02"]);
  });

  it("stops on the near side of a wall that it could walk round", () => {
    const { route } = createRouter(digits("0000/0100/0100/0000"), { through: 0 });
    expect(spelt(route(at(1, 3), at(1, 1), { nearest: true }))).toBe("13 12");
  });

  it("has its own copy, in which doors open and close", () => {
    const board = digits("010");
    const { route, set, field } = createRouter(board, { through: 0 });
    const before = field(at(0, 2));
    const costs = [0, 1, 1, 0].map((door) => {
      set(0, 1, door);
      return route(at(0, 0), at(0, 2))?.cost;
    });
    expect([costs, [...board.cells], before.next(at(0, 0))]).toEqual([[2, undefined, undefined, 2], [0, 1, 0], null]);
  });

  it("gives each cell's cost and first move", () => {
    const { costs, directions, next } = createRouter(digits("0190/0990"), { costs: [1, 3] }).field(
      [at(0, 1), at(0, 2)],
      { limit: 4 },
    );
    expect([[...costs], [...directions]]).toEqual([
      [3, 0, Infinity, Infinity, 4, Infinity, Infinity, Infinity],
      [2, -1, -1, -1, 0, -1, -1, -1],
    ]);
    expect([at(1, 0), at(0, 1), at(0, 3)].map(next)).toEqual([at(0, 0), null, null]);
  });

  const router = () => createRouter(digits("01"), { costs: (value) => 2 - value });
  it.each([
    [() => createRouter(digits("0"), { costs: [1, 0] }), /cost of 1 in costs must be a number above 0.*got 0/],
    [() => createRouter(digits("0"), { costs: { 0: -1 } }), /cost of 0 .* got -1/],
    [() => createRouter(digits("0"), { costs: () => Number.NaN }), /cost of 0 .* got NaN/],
    [() => createRouter(digits("0"), { costs: { "#": 1 } }), /costs names "#"/],
    [() => createRouter(digits("0"), { costs: [1], through: 0 }), /through .* or costs .* got both/],
    [() => createRouter(digits("0")), /got neither/],
    [() => createRouter(digits("0"), { through: 0, diagonalCost: 2.5 }), /diagonalCost/],
    [() => createRouter(digits("0"), { through: 0, corners: true }), /corners/],
    [() => router().route(at(0, 0), at(1, 0)), /goal at row 1, column 0 is not a place on the 1×2/],
    [() => router().route({ x: 0, y: 0 }, at(0, 0)), /row: y/],
    [() => router().field([at(0, 0), at(0, -1)]), /goals\[1] at row 0, column -1/],
    [() => router().field(at(0, 0), { limit: Number.NaN }), /limit/],
    [() => router().field(at(0, 0)).next(at(0, 2)), /not a place/],
    [() => router().set(0, 2, 0), /not a place/],
    [() => router().set(0, 0, 2), /cost of 2/],
  ])("refuses %s", (call, message) => {
    expect(errorOf(call)).toMatchObject({ code: "INVALID_ARGUMENT", message: expect.stringMatching(message) });
  });
});

it("refuses a map past its limit before taking memory for it", () => {
  const board = wasm.createBoard(12_000, 12_000);
  const before = process.memoryUsage().arrayBuffers;
  expect(errorOf(() => wasm.createRouter(board, { through: 0 })).code).toBe("TOO_LARGE");
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1e6);
});

it.each([1, 2])("jumps along %i rows that are longer than a jump", (rows) => {
  const { route, set } = wasm.createRouter(wasm.createBoard(rows, 100_000), { through: 0, connectivity: 8 });
  expect(route(at(0, 99_999), at(0, 1)).path.length).toBe(99_999);
  set(0, 70_000, 1);
  expect(route(at(0, 1), at(0, 99_999))?.cost).toEqual(
    rows === 1 ? undefined : expect.closeTo(99_996 + 2 * Math.SQRT2, 6),
  );
});

const COSTS = [
  [1],
  [0.1, 0.1],
  [1, 2, 5],
  [1, 1.001, 1.002],
  [3, 0.3, 900],
  [1e-3, 1, 1e4],
  [1e-9, 1, 1e20],
  [1, 1 + Math.SQRT2, Math.SQRT2],
];

/** Walls are 9. Patches and rare odd cells leave room for jumps. */
function randomMap(random, kinds) {
  const [rows, cols] = [1 + random(random(2) ? 36 : 9), 1 + random(random(4) ? 36 : 9)];
  const [walls, odd, patch] = [[0, 3, 15, 35][random(4)], [0, 1, 1, 400][random(4)], [2, 5, 99, 99][random(4)]];
  const patches = boardOf(rows, cols, () => random(kinds));
  return boardOf(rows, cols, (row, col) => {
    if (random(100) < walls) return 9;
    return random(600) < odd ? random(kinds) : patches.cells[Math.floor(row / patch) * cols + Math.floor(col / patch)];
  });
}

function expectNear(found, wanted, share) {
  if (found !== wanted && !(Math.abs(found - wanted) <= wanted * share && wanted < Infinity))
    expect(found).toBe(wanted);
}

it.each([
  { connectivity: 4 },
  { connectivity: 4, corners: 2, diagonalCost: 2 },
  ...[0, 1, 2].flatMap((corners) =>
    [1, Math.SQRT2, 1.5, 1.99, 2].map((diagonalCost) => ({ connectivity: 8, corners, diagonalCost })),
  ),
])("agrees with a naive relaxation under %j", (rules) => {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const random = randomFrom(seed);
      const options = { ...rules, costs: COSTS[random(COSTS.length)] };
      const board = randomMap(random, options.costs.length);
      const { rows, cols } = board;
      const router = wasm.createRouter(board, options);
      const place = () => at(random(rows), random(cols));
      const indexOf = ({ row, col }) => row * cols + col;
      const costOfPath = (path) =>
        path.slice(1).reduce((sum, to, step) => sum + costOfMove(board, options, path[step], to), 0);
      for (let round = 0; round < 3; round++) {
        const start = place();
        const best = relaxed(board, options, [start], "from");
        for (let query = 0; query < 8; query++) {
          const goal = place();
          const nearest = query % 2 === round % 2;
          const route = router.route(start, goal, { nearest });
          const gap = (index) => (Math.floor(index / cols) - goal.row) ** 2 + ((index % cols) - goal.col) ** 2;
          const least = nearest
            ? best.reduce((low, cost, index) => (cost < Infinity ? Math.min(low, gap(index)) : low), Infinity)
            : 0;
          expectNear(route?.cost ?? Infinity, Math.min(...best.filter((_, index) => gap(index) === least)), 1e-10);
          if (!route) continue;
          expect([route.path[0], gap(indexOf(route.path.at(-1)))]).toEqual([start, least]);
          expectNear(costOfPath(route.path), route.cost, 1e-10);
        }

        if (board.cells[indexOf(start)] !== 9) {
          const { costs } = router.field(start, { outward: true });
          for (const [index, cost] of best.entries()) expectNear(costs[index], cost, 1e-6);
        }

        const goals = Array.from({ length: 1 + random(3) }, place);
        const limit = random(2) ? Infinity : 0.01234 + random(20);
        const field = router.field(goals, { limit });
        const wanted = relaxed(board, options, goals, "to");
        for (const [index, cost] of wanted.entries()) {
          const here = at(Math.floor(index / cols), index % cols);
          const next = field.next(here);
          expectNear(field.costs[index], cost <= limit ? cost : Infinity, 1e-6);
          expectNear(
            next ? costOfMove(board, options, here, next) + wanted[indexOf(next)] : 0,
            field.costs[index] < Infinity ? cost : 0,
            1e-10,
          );
        }

        // Single cells, or a whole wall that cuts the map in two.
        const { row, col } = place();
        const isWall = random(3) === 0;
        for (let count = isWall ? rows : random(12); count-- > 0; ) {
          const changed = isWall ? at(count, col) : random(2) ? place() : at(row, random(cols));
          const value = isWall || random(2) ? 9 : random(options.costs.length);
          board.cells[indexOf(changed)] = value;
          router.set(changed.row, changed.col, value);
        }
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 40) },
  );
});

it("refuses a cost that a field could not hold, and holds all that it takes", () => {
  const corridor = digits("0".repeat(100));
  for (const cost of [1e39, 1e37, Number.MAX_VALUE, 1e-50]) {
    for (const costs of [{ 0: cost }, () => cost]) {
      expect(errorOf(() => wasm.createRouter(corridor, { costs }))).toMatchObject({
        code: "INVALID_ARGUMENT",
        message: expect.stringMatching(/cost of 0 .* to 1.7e\+36/),
      });
    }
  }
  const router = wasm.createRouter(corridor, { costs: (value) => [1.7e36, 1e39][value] });
  expect(errorOf(() => router.set(0, 5, 1)).code).toBe("INVALID_ARGUMENT");
  expect(router.field({ row: 0, col: 0 }).costs[99] / 1.7e36).toBeCloseTo(99);
});
