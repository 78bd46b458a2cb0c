import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { asDigits, boardOf, digits, noise, same } from "../support/boards";
import { ENGINES } from "../support/engines";

describe.each(ENGINES)("on $name", ({ name, engine }) => {
  const { createBoard, cloneBoard, fromRows, toRows, countNeighbors, floodFill, findRegion, labelRegions } = engine;

  it("is the engine that runs", () => {
    expect(engine.activeBackend()).toBe(name);
  });

  describe("boards", () => {
    it("are made, copied and converted", () => {
      expect(toRows(createBoard(2, 3, { fill: -7 }))).toEqual([
        [-7, -7, -7],
        [-7, -7, -7],
      ]);
      const board = fromRows([
        [1, -128],
        [127, 0],
      ]);
      const copy = cloneBoard(board);
      board.cells[0] = 5;
      expect(copy).toEqual({ rows: 2, cols: 2, cells: Int8Array.of(1, -128, 127, 0) });
      expect([engine.EMPTY, engine.FLOWER, engine.MAX_CELLS]).toEqual([-1, 9, 2147483647]);
    });

    it.each([
      [0, 0],
      [0, 5],
      [5, 0],
    ])("may be %i×%i", (rows, cols) => {
      const board = createBoard(rows, cols);
      expect(countNeighbors(board, 0, { wrap: true })).toEqual(board);
      expect(labelRegions(board)).toEqual({ count: 0, labels: new Int32Array(0), sizes: Uint32Array.of(0) });
      expect(engine.bomberman.advance(board, 99)).toBe(99);
      expect(engine.flowerField.threeBV(board)).toBe(0);
      expect(engine.randomBoard(rows, cols, { values: [1] })).toEqual(board);
      expect(engine.formatGrid(board)).toBe(rows === 5 ? "\n\n\n\n" : "");
      expect(engine.toRGBA(board).data).toHaveLength(0);
      expect(engine.blokky.restore(engine.blokky.createGame({ board }).toJSON()).board).toEqual(board);
    });

    it("may come from another realm", () => {
      const cells = runInNewContext("Int8Array.of(1, 0, 1)");
      expect(asDigits(countNeighbors({ rows: 1, cols: 3, cells }, 1))).toBe("020");
    });
  });

  describe("countNeighbors", () => {
    it.each([
      [{}, "0100/1111/0010"],
      [{ connectivity: 4 }, "0100/1001/0010"],
      [{ wrap: true }, "1112/2112/2111"],
      [{ connectivity: 4, wrap: true }, "0102/1001/2010"],
    ])("counts with %o", (options, expected) => {
      expect(asDigits(countNeighbors(digits("1000/0000/0001"), 1, options))).toBe(expected);
    });

    it("counts every offset on a torus, even when they reach one cell", () => {
      expect(asDigits(countNeighbors(digits("1"), 1, { wrap: true }))).toBe("8");
      expect(asDigits(countNeighbors(digits("10"), 1, { wrap: true }))).toBe("26");
      expect(asDigits(countNeighbors(digits("10/00"), 1, { wrap: true }))).toBe("02/24");
    });

    it("counts in place through a second handle on shared memory", () => {
      const cells = new Int8Array(new SharedArrayBuffer(6));
      cells.set([1, 1]);
      const board = { rows: 2, cols: 3, cells };
      countNeighbors(board, 1, { out: structuredClone(board) });
      expect(asDigits(board)).toBe("111/221");
    });

    it.each([-700, -1, 1, 700])(
      "counts from the board as it was, into a second handle that lies %i cells off",
      (shift) => {
        const input = noise(600, 700, [0, 1]);
        const memory = new SharedArrayBuffer(602 * 700);
        const board = { ...input, cells: new Int8Array(memory, 700, 600 * 700) };
        const out = { ...input, cells: new Int8Array(structuredClone(memory), 700 + shift, 600 * 700) };
        board.cells.set(input.cells);
        same(countNeighbors(board, 1, { out }).cells.slice(), countNeighbors(input, 1).cells);
      },
    );

    it("writes to out, which may be the board", () => {
      const board = digits("110/000");
      expect(countNeighbors(board, 1, { out: board })).toBe(board);
      expect(asDigits(board)).toBe("111/221");
    });
  });

  describe("floodFill", () => {
    it.each([
      [{}, "7710/7101/1010", 3, { top: 0, left: 0, bottom: 1, right: 1 }],
      [{ connectivity: 8 }, "7717/7171/1717", 7, { top: 0, left: 0, bottom: 2, right: 3 }],
      [{ wrap: true }, "7717/7101/1717", 6, { top: 0, left: 0, bottom: 2, right: 3 }],
    ])("fills with %o", (options, expected, size, bounds) => {
      const board = digits("0010/0101/1010");
      expect(floodFill(board, 0, 0, 7, options)).toEqual({ size, bounds });
      expect(asDigits(board)).toBe(expected);
    });

    it("ends when filling with the value already there", () => {
      const board = createBoard(200, 200, { fill: 4 });
      expect(floodFill(board, 5, 5, 4).size).toBe(40_000);
      expect(board.cells.every((cell) => cell === 4)).toBe(true);
    });

    it("overflows nothing on 4096² of one value", () => {
      const board = createBoard(4096, 4096);
      expect(floodFill(board, 2000, 7, 1)).toEqual({
        size: 4096 ** 2,
        bounds: { top: 0, left: 0, bottom: 4095, right: 4095 },
      });
      expect(board.cells.includes(0)).toBe(false);
    });
  });

  describe("findRegion", () => {
    it("gives a mask of just the bounds, and changes nothing", () => {
      const board = digits("0000/0110/0100/0001");
      const { mask, ...region } = findRegion(board, 2, 1);
      expect(region).toEqual({ size: 3, bounds: { top: 1, left: 1, bottom: 2, right: 2 } });
      expect([asDigits(mask), asDigits(board)]).toEqual(["11/10", "0000/0110/0100/0001"]);
    });

    it("does not join the end of a row to the start of the next", () => {
      for (const [row, col] of [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ])
        expect(findRegion(digits("12/21"), row, col).size).toBe(1);
    });
  });

  describe("labelRegions", () => {
    it.each([
      ["12/21", {}, "1234", [0, 1, 1, 1, 1]],
      ["12/21", { connectivity: 8 }, "1221", [0, 2, 2]],
      ["505/555/070", {}, "121111345", [0, 5, 1, 1, 1, 1]],
      ["505/555/070", { background: 0 }, "101111020", [3, 5, 1]],
      ["101/000/101", { background: 0, wrap: true }, "101000101", [5, 4]],
      ["100/000/001", { background: 0, wrap: true }, "100000002", [7, 1, 1]],
      ["100/000/001", { background: 0, wrap: true, connectivity: 8 }, "100000001", [7, 2]],
    ])("labels %s with %o", (text, options, labels, sizes) => {
      const result = labelRegions(digits(text), options);
      expect([result.count, result.labels.join(""), [...result.sizes]]).toEqual([sizes.length - 1, labels, sizes]);
    });

    it("labels the board as it was, into a second handle on its own memory", () => {
      const memory = new SharedArrayBuffer(16);
      const cells = new Int8Array(memory, 4, 4);
      cells.set([1, 2, 2, 2]);
      const { labels } = labelRegions({ rows: 2, cols: 2, cells }, { out: new Int32Array(structuredClone(memory)) });
      expect([...labels]).toEqual([1, 2, 2, 2]);
    });

    it("finds 160,400 regions on a 400×401 checkerboard", () => {
      const out = new Int32Array(160_400);
      const { count, labels } = labelRegions(
        boardOf(400, 401, (row, col) => (row + col) % 2),
        { out },
      );
      expect([count, labels === out, out[160_399]]).toEqual([160_400, true, 160_400]);
    });
  });
});
