import { describe, expect, it, vi } from "vitest";
import { asDigits, boardOf, digits, range } from "../support/boards";
import { ENGINES } from "../support/engines";

const at = (row, col) => ({ row, col });
const places = (path) => path?.map(({ row, col }) => `${row}${col}`).join(" ") ?? null;

describe.each(ENGINES)("on $name", ({ engine: g }) => {
  describe.each([Uint8Array, Uint8ClampedArray, Buffer])("a board of %o", (Type) => {
    const make = () => ({ rows: 2, cols: 3, cells: Type.from([9, 200, 200, 255, 0, 200, 128]).subarray(1) });

    it("has values from 0 to 255 in every operation", () => {
      const board = make();
      expect(g.toRows(board)).toEqual([
        [200, 200, 255],
        [0, 200, 128],
      ]);
      expect(g.countCells(board, (value) => value > 127)).toBe(5);
      expect(asDigits(g.countNeighbors(board, 200))).toBe("222/322");
      expect([...g.labelRegions(board, { background: 200 }).sizes]).toEqual([3, 1, 1, 1]);
      expect([...g.distances(board, at(0, 0)).steps]).toEqual([0, 1, -1, -1, 2, -1]);
      expect([g.findRegion(board, 0, 0).size, g.floodFill(board, 0, 0, 254).size]).toEqual([3, 3]);
      expect([...board.cells]).toEqual([254, 254, 255, 0, 254, 128]);
    });

    it("keeps its type when copied or mapped", () => {
      const board = make();
      const [copy, mapped] = [g.cloneBoard(board), g.mapCells(board, (value) => 255 - value)];
      board.cells.fill(1);
      expect([copy.cells, mapped.cells]).toStrictEqual([
        Type.from([200, 200, 255, 0, 200, 128]),
        Type.from([55, 55, 0, 255, 55, 127]),
      ]);
    });
  });

  describe("a match", () => {
    it("is a number, a list or a function", () => {
      const board = digits("0123/4321");
      expect([3, [1, 4], Int8Array.of(0), [], (value) => value % 2].map((match) => g.countCells(board, match))).toEqual(
        [2, 3, 1, 0, 4],
      );
      expect(asDigits(g.countNeighbors(board, [0, 4], { connectivity: 4 }))).toBe("1100/1100");
      expect(g.labelRegions(board, { background: (value) => value > 1 }).labels.join("")).toBe("12000003");
    });

    it("is asked once for each value, not for each cell", () => {
      const match = vi.fn(() => true);
      g.floodFill(g.createBoard(300, 300), 0, 0, 1, { through: match });
      expect(match.mock.calls.flat()).toEqual(range(-128, 127));
    });
  });

  it("maps only the values that occur, in place or into another type", () => {
    const board = digits("110/.11");
    const mapping = vi.fn((value) => [7, 8, 9][value + 1]);
    expect([g.mapCells(board, mapping, { out: board }) === board, asDigits(board)]).toEqual([true, "998/799"]);
    expect(mapping.mock.calls.flat()).toEqual([-1, 0, 1]);
    expect(asDigits(g.mapCells(board, (value) => value > 8))).toBe("110/011");
    const out = { rows: 2, cols: 3, cells: new Uint8Array(6) };
    expect([...g.mapCells(board, (value) => value * 25, { out }).cells]).toEqual([225, 225, 200, 175, 225, 225]);
  });

  describe("through", () => {
    it("makes all that is open one region", () => {
      const map = g.parseGrid("..G..S..");
      expect([g.labelRegions(map).count, g.labelRegions(map, { through: (code) => code !== 35 }).count]).toEqual([
        5, 1,
      ]);
    });

    it("fills up to a border, even with a value that is open", () => {
      const board = digits("1291/3491/9911");
      expect(g.floodFill(board, 0, 0, 1, { through: (value) => value !== 9 }).size).toBe(4);
      expect(asDigits(board)).toBe("1191/1191/9911");
    });

    it("finds within a tolerance", () => {
      expect(asDigits(g.findRegion(digits("5462/8537"), 0, 0, { through: [4, 5, 6] }).mask)).toBe("111/010");
    });
  });

  it("measures each region", () => {
    const measures = g.measureRegions(digits("0110/1102/0002"), { background: 0 });
    expect(
      Object.fromEntries(Object.entries(measures).map(([name, list]) => [name, name === "count" ? list : [...list]])),
    ).toEqual({
      count: 2,
      sizes: [6, 4, 2],
      first: [0, 1, 7],
      top: [0, 0, 1],
      left: [0, 0, 3],
      bottom: [0, 1, 2],
      right: [0, 2, 3],
      meanRow: [0, 0.5, 1.5],
      meanCol: [0, 1, 3],
    });
    expect(g.measureRegions(g.createBoard(0, 4))).toMatchObject({
      count: 0,
      sizes: Uint32Array.of(0),
      meanCol: Float64Array.of(0),
    });
  });

  describe("distances", () => {
    const maze = () => digits("00010/11010/00010");

    it.each([
      [at(0, 0), {}, "012../..3../654..", 7, [2, 0, 6]],
      [at(0, 0), { connectivity: 8 }, "012../..2../433..", 7, [2, 0, 4]],
      [at(0, 0), { wrap: true }, "012.1/..3.2/123.2", 10, [1, 2, 3]],
      [at(0, 0), { limit: 2 }, "012../...../.....", 3, [0, 2, 2]],
      [at(0, 0), { limit: 0 }, "0..../...../.....", 1, [0, 0, 0]],
      [at(0, 0), { through: [0, 1] }, "01234/12345/23456", 15, [2, 4, 6]],
      [[at(2, 0), at(0, 0), at(1, 4), at(0, 0)], {}, "012.1/..3.0/012.1", 10, [1, 2, 3]],
      [at(1, 0), {}, "...../01.../.....", 2, [1, 1, 1]],
    ])("from %j with %j", (from, options, expected, reached, [row, col, steps]) => {
      const result = g.distances(maze(), from, options);
      expect([asDigits({ rows: 3, cols: 5, cells: result.steps }), result.reached, result.farthest]).toEqual([
        expected,
        reached,
        { row, col, steps },
      ]);
    });

    it("are those of a taxi or a king on open ground, and round a torus", () => {
      const out = new Int32Array(150 * 201);
      const around = (offset, size) => Math.min(Math.abs(offset), size - Math.abs(offset));
      for (const [options, formula] of [
        [{}, (y, x) => Math.abs(y) + Math.abs(x)],
        [{ connectivity: 8 }, (y, x) => Math.max(Math.abs(y), Math.abs(x))],
        [{ wrap: true }, (y, x) => around(y, 150) + around(x, 201)],
        [{ wrap: true, connectivity: 8 }, (y, x) => Math.max(around(y, 150), around(x, 201))],
      ]) {
        const { steps } = g.distances(g.createBoard(150, 201), at(20, 170), { ...options, out });
        expect(steps).toBe(out);
        expect(
          out.findIndex((value, index) => value !== formula(Math.floor(index / 201) - 20, (index % 201) - 170)),
        ).toBe(-1);
      }
    });

    it.each([
      [at(2, 0), {}, "00 01 02 12 22 21 20"],
      [at(2, 0), { connectivity: 8 }, "00 01 12 21 20"],
      [at(1, 4), { wrap: true }, "00 04 14"],
      [at(0, 0), {}, "00"],
      [at(0, 4), {}, null],
      [at(1, 0), {}, null],
      [at(1, 1), { through: [0, 1] }, "00 01 11"],
    ])("lead to %j with %j", (goal, options, expected) => {
      expect(places(g.findPath(maze(), at(0, 0), goal, options))).toBe(expected);
    });

    it("follow a snake to its end", () => {
      const snake = boardOf(201, 300, (row, col) => Number(row % 2 === 1 && col !== (row % 4 === 1 ? 299 : 0)));
      const { farthest } = g.distances(snake, at(0, 0));
      expect([farthest, g.findPath(snake, at(0, 0), farthest).length]).toEqual([
        { row: 200, col: 299, steps: 101 * 300 + 99 },
        101 * 300 + 100,
      ]);
    });
  });

  describe("fillImage", () => {
    const PIXELS = [
      [100, 100, 100, 255],
      [110, 90, 100, 250],
      [120, 100, 100, 255],
      [100, 100, 100, 244],
      [0, 0, 0, 0],
      [100, 100, 100, 255],
    ];
    const painted = (x, y, color, options) => {
      const data = Uint8ClampedArray.from(PIXELS.flat());
      const { size } = g.fillImage({ data, width: 3, height: 2 }, x, y, color, options);
      return [
        size,
        PIXELS.map((pixel, index) => Number(pixel.some((byte, channel) => byte !== data[4 * index + channel]))).join(
          "",
        ),
      ];
    };

    it("measures each channel from the start pixel, not from the last", () => {
      expect(painted(0, 0, "#f00")).toEqual([1, "100000"]);
      expect(painted(0, 0, "#f00", { tolerance: 10 })).toEqual([2, "110000"]);
      expect(painted(0, 0, "#f00", { tolerance: 11 })).toEqual([3, "110100"]);
      expect(painted(0, 0, "#f00", { tolerance: 10, connectivity: 8 })).toEqual([3, "110001"]);
      expect(painted(1, 1, "#f00", { tolerance: 255 })).toEqual([6, "111111"]);
    });

    it("ends when the paint is within the tolerance", () => {
      expect(painted(0, 0, [100, 100, 100], { tolerance: 20 })).toEqual([5, "011100"]);
    });

    it("writes red, green, blue and alpha, and returns the bounds as rows and columns", () => {
      const image = { data: new Uint8ClampedArray(8), width: 1, height: 2 };
      expect(g.fillImage(image, 0, 1, "#01020380")).toEqual({
        size: 2,
        bounds: { top: 0, left: 0, bottom: 1, right: 0 },
      });
      expect([...image.data]).toEqual([1, 2, 3, 128, 1, 2, 3, 128]);
    });
  });
});

it.each(ENGINES)("on $name, a value that the board cannot hold matches nothing", ({ engine: g }) => {
  const signed = { rows: 1, cols: 3, cells: Int8Array.of(-1, 0, -1) };
  const bytes = { ...signed, cells: Uint8Array.of(255, 0, 255) };
  expect([g.countCells(signed, 255), g.countCells(bytes, [-1, 0]), g.countCells(bytes, 255)]).toEqual([0, 1, 2]);
  expect([...g.countNeighbors(signed, 255).cells]).toEqual([0, 0, 0]);
  expect(g.labelRegions(bytes, { background: -1 }).count).toBe(3);
});
