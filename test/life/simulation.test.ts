import { describe, expect, it, vi } from "vitest";
import * as reference from "../../dist/reference.js";
import { nextState } from "../../src/life/bytes/plain";
import { DEAD } from "../../src/rules/rule";
import { WasmRuntime } from "../../src/runtime/wasm";
import { STEP_TILE } from "../../src/simulation/tiles/kernels";
import { asDigits, digits, errorOf, noise, range, same } from "../support/boards";
import { limitedEngine, wasm } from "../support/engines";

const GLIDER = digits("010/001/111");
const reds = ({ data }) => data.filter((_, index) => index % 4 === 0).join("");
const palette = (state) => [state, 0, 0];

describe.each([
  { name: "wasm", engine: wasm },
  { name: "reference", engine: reference },
])("life on $name", ({ engine: { life, randomBoard, createBoard, toRGBA } }) => {
  const onPlane = (text) => life.create(life.parse(text).board, { edges: "grow" });
  const stepped = (text, generations, options) => {
    const board = digits(text);
    life.step(board, generations, options);
    return asDigits(board);
  };

  it("leaves 116 cells of the R-pentomino at generation 1103", () => {
    const simulation = onPlane("b2o$2o$bo!");
    simulation.step(1103);
    expect([simulation.generation, simulation.population]).toEqual([1103, 116]);
  });

  it("loses Diehard at generation 130, and no sooner", () => {
    const simulation = onPlane("6bo$2o$bo3b3o!");
    simulation.step(129);
    expect(simulation.population).toBe(2);
    simulation.step();
    expect([simulation.population, simulation.bounds, simulation.toBoard()]).toEqual([0, null, createBoard(0, 0)]);
  });

  it.each([
    ["a blinker", "000/111/000", 1, {}, "010/010/010"],
    ["no generations", "000/111/000", 0, {}, "000/111/000"],
    ["a blinker across a wrapped edge", "11001/00000/00000/00000", 1, { edges: "wrap" }, "10000/10000/00000/10000"],
    ["births along solid edges, but not in corners", "000/000/000", 1, { edges: "alive" }, "010/101/010"],
    ["B0", "000/000", 1, { rule: "B0/S" }, "111/111"],
    ["B0, which strobes", "000/000", 18, { rule: "B0/S" }, "000/000"],
    ["four neighbours", "000/010/000", 1, { rule: "B1/SV" }, "010/101/010"],
    ["Brian's Brain", "0000/0110/0000", 2, { rule: "/2/3" }, "0220/1001/0220"],
    ["a cell that dies slowly", "1", 126, { rule: "//127" }, "0"],
    ["a cell that is nearly dead", "1", 8, { rule: "//127" }, "9"],
    ["one cell as all its own neighbours", "1", 5, { rule: "B/S8", edges: "wrap" }, "1"],
  ])("steps %s", (_, start, generations, options, expected) => {
    expect(stepped(start, generations, options)).toBe(expected);
  });

  it("skips ahead once nothing changes, or only with a period that divides 16", () => {
    const simulation = onPlane("3o5b2o$8b2o!");
    simulation.step(Number.MAX_SAFE_INTEGER);
    expect([simulation.generation, simulation.bounds]).toEqual([
      Number.MAX_SAFE_INTEGER,
      { top: -1, left: 1, bottom: 1, right: 9 },
    ]);
    expect(errorOf(() => simulation.step()).code).toBe("INVALID_ARGUMENT");
  });

  it.each(["dead", "grow"])("makes the soup that randomBoard would, with %s edges", (edges) => {
    for (const [rows, cols, density] of [
      [1, 1, 1],
      [70, 5000, 0.4],
      [1500, 33, 0.01],
    ]) {
      const soup = life.create({ rows, cols }, { density, seed: 9, edges, rule: rows > 1000 ? "/2/3" : undefined });
      const expected = randomBoard(rows, cols, { values: [0, 1], weights: [1 - density, density], seed: 9 });
      expect(
        Buffer.from(soup.toBoard({ top: 0, left: 0, bottom: rows - 1, right: cols - 1 }).cells).equals(
          Buffer.from(expected.cells),
        ),
      ).toBe(true);
    }
  });

  it("holds an empty 131,072² in no memory, and runs a glider in its far corner", () => {
    const simulation = life.create({ rows: 131_072, cols: 131_072 }, { edges: "wrap" });
    simulation.paste(GLIDER, 131_069, 131_069);
    simulation.step(20);
    expect([simulation.bounds, simulation.get(2, 3)]).toEqual([{ top: 2, left: 2, bottom: 4, right: 4 }, 1]);
  });

  it("keeps the starting board's coordinates on the plane, and copies the board", () => {
    const board = digits("000/011/011");
    const simulation = life.create(board, { edges: "grow", rule: "s23/b3" });
    board.cells.fill(0);
    simulation.paste(GLIDER, -2_000_000_000, 2_000_000_000);
    simulation.set(-5, -7, 1);
    expect([simulation.rule, simulation.edges, simulation.get(-5, -7), simulation.get(9e8, 9e8)]).toEqual([
      "B3/S23",
      "grow",
      1,
      0,
    ]);
    simulation.step(4);
    expect(simulation.bounds).toEqual({ top: -1_999_999_999, left: 1, bottom: 2, right: 2_000_000_003 });
    expect(asDigits(simulation.toBoard({ top: -1, left: -1, bottom: 1, right: 1 }))).toBe("000/000/001");
    expect(errorOf(() => simulation.toBoard()).code).toBe("TOO_LARGE");
    expect(life.format(simulation)).toBe(
      "x = 2000000003, y = 2000000002, rule = B3/S23\n2000000001bo$2000000002bo$2000000000b3o1999999998$2o$2o!",
    );
  });

  it("stays whole when a glider reaches the end of the plane", () => {
    const simulation = life.create({ rows: 0, cols: 0 }, { edges: "grow", method: "tiles" });
    simulation.paste(GLIDER, 0, 2 ** 31 - 200);
    expect(errorOf(() => simulation.step(1e6)).code).toBe("TOO_LARGE");
    expect([simulation.population, simulation.bounds.top]).toEqual([5, simulation.generation / 4]);
    expect(simulation.bounds.right).toBeLessThan(2 ** 31);
  });

  it("takes byte boards, and boards with no cells", () => {
    const board = { rows: 3, cols: 3, cells: Buffer.from([0, 0, 0, 1, 1, 1, 0, 0, 0]) };
    for (const generations of [1, 4]) life.step(board, generations);
    expect([asDigits(board), life.create(board).population]).toEqual(["010/010/010", 3]);
    for (const edges of ["dead", "alive", "wrap", "grow"]) {
      const simulation = life.create(createBoard(0, 5), { edges });
      simulation.step(40);
      expect([simulation.population, simulation.toRGBA().data.length, simulation.toBoard().rows]).toEqual([0, 0, 0]);
    }
  });

  it("draws each cell as toRGBA does when zoomed in", () => {
    const board = noise(30, 40, [0, 1, 2, 3]);
    for (const options of [
      {},
      { width: 93 },
      { view: { top: 3, left: 5, bottom: 9, right: 30 }, height: 20, palette },
    ]) {
      same(life.create(board, { rule: "345/2/4" }).toRGBA(options), toRGBA(board, options));
    }
  });

  it("shows any life under a pixel when zoomed out", () => {
    const simulation = life.create({ rows: 3000, cols: 9000 }, { rule: "/2/3" });
    for (const [row, col, state] of [
      [0, 999, 1],
      [999, 1000, 2],
      [1000, 8999, 1],
      [2999, 4000, 1],
    ])
      simulation.set(row, col, state);
    expect(reds(simulation.toRGBA({ width: 9, palette }))).toBe("120000000" + "000000001" + "000010000");
    const view = { top: 999, left: 0, bottom: 1000, right: 8999 };
    expect(reds(simulation.toRGBA({ view, width: 2, height: 4, palette }))).toBe("20200101");
  });

  it("shows in each pixel a state that a cell under it has, and dead only if all are", () => {
    const board = noise(300, 2100, [...Array(60).fill(0), 2, 3, 4, 6]);
    const { data } = life.create(board, { rule: "/2/7" }).toRGBA({ width: 300, height: 60, palette });
    const wrong = range(0, 60 * 300 - 1).filter((pixel) => {
      const corner = 5 * Math.floor(pixel / 300) * 2100 + 7 * (pixel % 300);
      const live = range(0, 34)
        .map((n) => board.cells[corner + 2100 * Math.floor(n / 7) + (n % 7)])
        .filter(Boolean);
      return live.length > 0 ? !live.includes(data[4 * pixel]) : data[4 * pixel] !== 0;
    });
    expect(wrong).toEqual([]);
  });

  it("keeps a lone cell visible at any place and scale", () => {
    for (const place of range(0, 40).map((n) => (n * 997) % 2500)) {
      const simulation = life.create({ rows: 1, cols: 2500 });
      simulation.set(0, place, 1);
      const pixels = reds(simulation.toRGBA({ width: 7 + place, height: 1, palette }));
      expect([pixels.indexOf("1"), pixels.lastIndexOf("1")]).toEqual(
        Array(2).fill(Math.floor((place * (7 + place)) / 2500)),
      );
    }
  });

  it("refuses bad input by name, and changes nothing", () => {
    const board = digits("0110/1120");
    const simulation = life.create(GLIDER);
    for (const [call, code, message] of [
      [() => life.step(board), "INVALID_BOARD", /row 1, column 2 holds 2, expected 0 or 1; mapCells/],
      [() => life.step(board, 50), "INVALID_BOARD", /holds 2/],
      [() => life.step(digits("0."), 0), "INVALID_BOARD", /holds -1/],
      [
        () => life.create({ rows: 1, cols: 1, cells: Uint8Array.of(255) }, { rule: "/2/3" }),
        "INVALID_BOARD",
        /holds 255, expected a state from 0 to 2/,
      ],
      [() => life.create([[0]]), "INVALID_BOARD", /fromRows/],
      [() => life.format(board), "INVALID_BOARD", /holds 2/],
      [() => simulation.paste(digits("12"), 0, 0), "INVALID_BOARD", /holds 2/],
      [() => life.step(GLIDER, 1, { edges: "grow" }), "INVALID_ARGUMENT", /life.create/],
      [() => life.step(GLIDER, -1), "INVALID_ARGUMENT", /generations/],
      [() => life.step(GLIDER, 1, { edges: "torus" }), "INVALID_ARGUMENT", /"wrap"/],
      [() => life.step(GLIDER, 1, { rule: 23 }), "INVALID_ARGUMENT", /rule must be a string/],
      [() => life.create(GLIDER, { rule: "B03/S23", edges: "grow" }), "INVALID_ARGUMENT", /B0/],
      [() => life.create({ rows: 2, cols: 2 }, { density: 40 }), "INVALID_ARGUMENT", /density/],
      [() => life.create({ rows: 2, cols: 0.5 }), "INVALID_ARGUMENT", /cols/],
      [() => life.format(simulation, { rule: "B36/S23" }), "INVALID_ARGUMENT", /simulation's own/],
      [() => simulation.get(3, 0), "INVALID_ARGUMENT", /not a place/],
      [() => simulation.set(0, 0, 2), "INVALID_ARGUMENT", /state/],
      [() => simulation.paste(GLIDER, 1, 0), "INVALID_ARGUMENT", /does not fit/],
      [() => simulation.toBoard({ top: -1, left: 0, bottom: 0, right: 0 }), "INVALID_ARGUMENT", /view.top/],
      [() => life.create({ rows: 131_073, cols: 131_072 }), "TOO_LARGE", /17179869184 cells/],
      [() => life.create({ rows: 131_072, cols: 131_072 }, { rule: "/2/3" }), "TOO_LARGE", /8589934592 cells/],
      [() => life.create({ rows: 2e9, cols: 2 }, { density: 0.5 }), "TOO_LARGE", /limit of 3072 MiB/],
      [() => simulation.toRGBA({ width: 1e6 }), "TOO_LARGE", /pixels/],
    ]) {
      expect(errorOf(call)).toMatchObject({ code, message: expect.stringMatching(message) });
    }
    expect([asDigits(board), asDigits(simulation.toBoard())]).toEqual(["0110/1120", "010/001/111"]);
  });
});

it("stays whole at the generation reached when the plane outgrows its limit", () => {
  const options = { rule: "B1/S1", edges: "grow", method: "tiles" };
  const cramped = limitedEngine(new WasmRuntime(), { bytes: 200_000 }).life.create(digits("1"), options);
  expect(errorOf(() => cramped.step(5000)).code).toBe("TOO_LARGE");
  const { generation } = cramped;
  expect(errorOf(() => cramped.step(5000)).code).toBe("TOO_LARGE");
  const roomy = wasm.life.create(digits("1"), options);
  roomy.step(generation);
  expect([generation > 100, cramped.generation, wasm.life.format(cramped)]).toEqual([
    true,
    generation,
    wasm.life.format(roomy),
  ]);
});

it("lets go of the tiles that a glider leaves", () => {
  const simulation = limitedEngine(new WasmRuntime(), { bytes: 200_000 }).life.create(GLIDER, {
    edges: "grow",
    method: "tiles",
  });
  simulation.step(80_000);
  expect(simulation.bounds.top).toBe(20_000);
});

it("visits no tile for still life, and none for blinkers between visits of one even length", () => {
  const runtime = new WasmRuntime();
  const run = vi.spyOn(runtime, "run");
  const simulation = limitedEngine(runtime).life.create({ rows: 9000, cols: 9000 });
  const visitsIn = (generations) => {
    run.mockClear();
    simulation.step(generations);
    return run.mock.calls.filter(([kernel]) => kernel === STEP_TILE).length;
  };
  simulation.paste(digits("11/11"), 100, 100);
  expect([1, 1, 7, 100].map(visitsIn)).toEqual([1, 0, 0, 0]);
  simulation.paste(digits("111"), 5200, 5200);
  expect([1, 1, 2, 2, 160, 16].map(visitsIn)).toEqual([1, 1, 1, 0, 1, 0]);
});

it("gives each state its next", () => {
  const rule = { births: 0b100, survivals: 0b1000, states: 4, neighbors: 8 };
  expect([DEAD, 1, 2, 3].map((state) => [2, 3].map((count) => nextState(rule, state, count)))).toEqual([
    [1, 0],
    [2, 1],
    [3, 3],
    [0, 0],
  ]);
});
