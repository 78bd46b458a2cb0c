import { describe, expect, it } from "vitest";
import { asDigits, digits, errorOf } from "../support/boards";
import { ENGINES } from "../support/engines";

const bytes = (...cells) => ({ rows: 1, cols: cells.length, cells: Uint8Array.from(cells) });
const words = (...cells) => ({ rows: 1, cols: cells.length, cells: Int32Array.from(cells) });

describe.each(ENGINES)("on $name", ({ engine: g }) => {
  it("crops to the same array type", () => {
    expect(asDigits(g.cropBoard(digits("123/456/789"), { top: 1, left: 0, bottom: 2, right: 1 }))).toBe("45/78");
    for (const make of [bytes, words])
      expect(g.cropBoard(make(1, 200, 3), { top: 0, left: 1, bottom: 0, right: 2 })).toEqual(make(200, 3));
  });

  it("pastes a part, also one that lies on the board's own memory", () => {
    const board = digits("123/456/789");
    g.pasteBoard(board, { rows: 2, cols: 2, cells: board.cells.subarray(1, 5) }, 1, 1);
    g.pasteBoard(board, bytes(0, 0), 0, 0);
    expect(asDigits(board)).toBe("003/423/745");
  });

  it("combines two boards, asking once about each pair as its board has it", () => {
    const asked = [];
    const result = g.combineCells(
      bytes(200, 200, 7, 200),
      digits(".1.."),
      (x, y) => asked.push(`${x} ${y}`) && (y < 0 ? x : true),
    );
    expect([result, asked.sort()]).toEqual([bytes(200, 1, 7, 200), ["200 -1", "200 1", "7 -1"]]);
  });

  it("lets a combination use the library, and changes nothing if it fails", () => {
    const [a, b] = [1, 2].map((seed) => g.randomBoard(100, 100, { values: [0, 1, 2], seed }));
    const sums = a.cells.map((x, index) => x + b.cells[index]);
    expect(g.combineCells(a, b, (x, y) => g.mapCells(a, () => x + y).cells[0]).cells).toEqual(sums);
    const before = b.cells.slice();
    expect(errorOf(() => g.combineCells(a, b, (x, y) => 100 * x + y, { out: b })).message).toMatch(
      /new value for 2 and 0 .* got 200/,
    );
    expect(b.cells).toEqual(before);
  });

  it("maps labels and steps to a signed board", () => {
    const asked = [];
    const result = g.mapCells(
      words(-1, 3, 2 ** 31 - 1, 3, -9999, -9999, 0),
      (value) => asked.push(value) && Math.sign(value),
    );
    expect([result.cells, asked.length]).toEqual([Int8Array.of(-1, 1, 1, 1, -1, -1, 0), 5]);
    expect(g.mapCells(words(5, 0), (label) => 51 * label, { out: bytes(1, 1) })).toEqual(bytes(255, 0));
  });

  it.each([
    [{}, "11000/11000/00000/00000"],
    [{ radius: 3, shape: "diamond" }, "11110/11100/11000/10000"],
    [{ radius: 3, shape: "disc" }, "11110/11100/11100/10000"],
    [{ radius: Infinity, shape: "disc" }, "11111/11111/11111/11111"],
  ])("dilates a corner by %j", (options, expected) => {
    expect(asDigits(g.dilate(digits("70000/00000/00000/00000"), 7, options))).toBe(expected);
  });

  it("erodes nothing from the edge", () => {
    expect(asDigits(g.erode(digits("1111/1111/1110"), 1))).toBe("1111/1100/1100");
  });

  it("measures straight lines", () => {
    expect([...g.distanceTransform(digits("10000/00000/00000/00000"), 1).subarray(15)]).toEqual(
      [9, 10, 13, 18, 25].map((square) => Math.fround(Math.sqrt(square))),
    );
    expect([...g.distanceTransform(digits("00"), 1), ...g.distanceTransform(g.createBoard(0, 3), 1)]).toEqual([
      Infinity,
      Infinity,
    ]);
  });

  it("draws floats as greys, or by a palette", () => {
    const board = { rows: 1, cols: 4, cells: Float32Array.of(1, 1.5, 3, Infinity) };
    const reds = (palette) => [...g.toRGBA(board, { palette }).data.filter((_, index) => index % 4 === 0)];
    expect([reds(), reds((value) => (value < 2 ? [value * 10, 0, 0] : undefined))]).toEqual([
      [0, 64, 255, 27],
      [10, 15, 255, 27],
    ]);
  });

  it("shows each state in its true share when sampled, on a checkerboard too", () => {
    const share = (simulation, state, width) => {
      const { data } = simulation.toRGBA({ width, sample: true, palette: (value) => [value, 0, 0] });
      return data.filter((red, index) => index % 4 === 0 && red === state).length / (data.length / 4);
    };
    const rule = g.defineRule({ states: 3, next: (cell) => +(cell.evenRow === cell.evenCol) });
    const soup = g.simulate({ rows: 512, cols: 512 }, { rule, weights: [80, 12, 8], seed: 1 });
    expect([share(soup, 1, 128), share(soup, 2, 128)]).toEqual([expect.closeTo(0.12, 1.7), expect.closeTo(0.08, 1.7)]);
    soup.step();
    expect([share(soup, 1, 128), share(soup, 1, 2)]).toEqual([expect.closeTo(0.5, 1.7), 0.5]);
  });

  const shared = new Int8Array(16);
  it.each([
    [() => g.cropBoard(digits("12"), { top: 0, left: 0, bottom: 0, right: 2 }), /view.right/],
    [
      () => g.pasteBoard(digits("12"), digits("12"), 0, 1),
      /1×2 board at row 0, column 1 does not fit rows 0 to 0 and columns 0 to 1/,
    ],
    [() => g.pasteBoard(digits("12"), digits("1"), -1, 0), /does not fit/],
    [
      () => g.pasteBoard(digits("12"), bytes(1, 200), 0, 0),
      /column 1 holds 200, expected a value that the board's Int8Array can hold/,
    ],
    [() => g.combineCells(digits("12"), digits("1/2"), Math.max), /of one size, got 1×2 and 2×1/],
    [() => g.combineCells(digits("1"), words(1), Math.max), /b has Int32Array cells; mapCells/],
    [() => g.mapCells(words(300), Number), /new value for 300/],
    [
      () =>
        g.mapCells({ rows: 1, cols: 4, cells: new Int32Array(shared.buffer) }, Number, {
          out: { rows: 1, cols: 4, cells: shared.subarray(0, 4) },
        }),
      /out partly overlaps/,
    ],
    [() => g.dilate(digits("1"), 1, { radius: -1 }), /radius/],
    [() => g.erode(digits("1"), 1, { shape: "circle" }), /"square" or "diamond" or "disc"/],
    [
      () =>
        g.distanceTransform({ rows: 1, cols: 4, cells: shared.subarray(0, 4) }, 1, {
          out: new Float32Array(shared.buffer),
        }),
      /out overlaps the board/,
    ],
  ])("refuses %s", (call, message) => {
    expect(errorOf(call).message).toMatch(message);
  });
});
