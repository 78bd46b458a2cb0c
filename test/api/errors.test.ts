import { describe, expect, it } from "vitest";
import { digits, errorOf } from "../support/boards";
import { ENGINES } from "../support/engines";

describe.each(ENGINES)("errors on $name", ({ engine: g }) => {
  const memory = Int8Array.of(3, 1, 1, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  const board = { rows: 2, cols: 2, cells: memory.subarray(0, 4) };
  const shifted = { rows: 2, cols: 2, cells: memory.subarray(1, 5) };
  const bytes = { rows: 2, cols: 2, cells: new Uint8Array(memory.buffer, 0, 4) };
  const image = { width: 2, height: 2, data: new Uint8ClampedArray(memory.buffer) };
  const corner = { row: 0, col: 0 };
  const detached = (array) => {
    structuredClone(array, { transfer: [array.buffer] });
    return array;
  };
  const transferred = (game) => {
    game.click?.(0, 0);
    detached((game.board ?? game.view).cells);
    return game;
  };
  const pair = () => g.blokky.createGame({ board: digits("1122") });
  const CASES = {
    INVALID_BOARD: [
      [() => g.cloneBoard({ rows: 0, cols: 0, cells: detached(new Int8Array(4)) }), /got a detached Int8Array/],
      [() => transferred(pair()).click(0, 3), /detached/],
      [() => transferred(pair()).moves(), /detached/],
      [() => transferred(pair()).undo(), /detached/],
      [() => transferred(g.flowerField.createGame({ board })).reveal(0, 0), /detached/],
      [() => g.cloneBoard(null), /board must be \{ rows, cols, cells \}.*got null/],
      [() => g.toRows([[1]]), /fromRows/],
      [() => g.countNeighbors({ ...board, rows: 3 }, 0), /length 6 \(3×2\), got an Int8Array of length 4/],
      [() => g.floodFill({ ...board, cells: new Int16Array(4) }, 0, 0, 1), /got an Int16Array/],
      [() => g.bomberman.tick(bytes, 1), /got a Uint8Array/],
      [() => g.blokky.createGame({ board: bytes }), /got a Uint8Array/],
      [() => g.flowerField.createGame({ board: bytes }), /got a Uint8Array/],
      [() => g.flowerField.hints(board, { out: bytes }), /got a Uint8Array/],
      [() => g.countCells([[1]], 1), /fromRows/],
      [() => g.bomberman.tick({ ...board, rows: -2, cols: -2 }, 1), /board.rows/],
      [() => g.bomberman.replay({}, 1), /board.rows/],
      [() => g.fromRows([[1, 2], [3]]), /row 1 must be of length 2/],
      [() => g.fromRows([[1, 128]]), /row 0, column 1.*got 128/],
      [() => g.fromRows([[0.5]]), /got 0.5/],
      [() => g.fromRows(["12"]), /row 0 must be an array/],
    ],
    INVALID_ARGUMENT: [
      [() => g.createBoard(1.5, 2), /rows.*got 1.5/],
      [() => g.createBoard(2, -1), /cols.*got -1/],
      [() => g.createBoard(2, 2, 7), /options must be an object, got 7/],
      [() => g.createBoard(2, 2, { fill: 200 }), /fill.*-128 to 127, got 200/],
      [() => g.randomBoard(2, 2), /options/],
      [() => g.randomBoard(2, 2, { values: [] }), /values/],
      [() => g.randomBoard(2, 2, { values: [1], weights: [1, 2] }), /as long as values/],
      [() => g.randomBoard(2, 2, { values: [1], weights: [Number.NaN] }), /weights\[0\]/],
      [() => g.randomBoard(2, 2, { values: [1], weights: [0] }), /sum of weights/],
      [() => g.randomBoard(2, 2, { values: [1], seed: 2 ** 32 }), /seed/],
      [() => g.floodFill(board, 2, 0, 1), /row 2, column 0 is not a place on the 2×2 board/],
      [() => g.floodFill(board, 0, "1", 1), /column "1"/],
      [() => g.floodFill(board, 0, 0, 128), /value/],
      [() => g.floodFill(board, 0, 0, 1, { connectivity: 6 }), /4 or 8, got 6/],
      [() => g.findRegion(g.createBoard(0, 3), 0, 0), /no cells/],
      [() => g.findRegion(board, 0, 0, { wrap: 1 }), /true or false/],
      [() => g.countNeighbors(board, 1, { out: g.createBoard(1, 4) }), /must be 2×2.*got 1×4/],
      [() => g.countNeighbors(board, 1, { out: shifted }), /partly overlaps/],
      [() => g.flowerField.hints(board, { out: new Int8Array(4) }), /out must be a board/],
      [() => g.labelRegions(board, { out: new Int32Array(3) }), /length 4/],
      [() => g.labelRegions(board, { out: new Int32Array(memory.buffer) }), /overlaps/],
      [() => g.labelRegions(board, { background: 300 }), /background/],
      [() => g.parseGrid(detached(new Uint8Array(4))), /got a detached Uint8Array/],
      [() => g.blokky.parse(detached(new Uint8Array(4))), /detached/],
      [() => g.blokky.restore(detached(new Uint8Array(4))), /detached/],
      [() => g.toRGBA(board, { width: 0, height: 0, out: detached(new Uint8ClampedArray(4)) }), /detached/],
      [() => g.floodFill(bytes, 0, 0, -1), /value must be an integer from 0 to 255/],
      [() => g.countCells(board, 256), /match must be an integer from -128 to 255/],
      [() => g.countCells(bytes, [1, 256]), /match\[1\]/],
      [() => g.countCells(board, "#"), /a number, an array of numbers or a function, got "#"/],
      [() => g.mapCells(board, { 1: 2 }), /a function/],
      [() => g.mapCells(board, (value) => value * 50, { out: board }), /new value for 3.*got 150/],
      [() => g.mapCells(board, () => undefined, { out: board }), /new value for 0.*got undefined/],
      [() => g.mapCells(board, (value) => value, { out: shifted }), /partly overlaps/],
      [() => g.floodFill(board, 0, 0, 5, { through: 1 }), /row 0, column 0 holds 3, which is not open/],
      [() => g.findRegion(board, 0, 0, { through: [] }), /not open/],
      [() => g.labelRegions(board, { through: 1, background: 0 }), /both through and background/],
      [() => g.measureRegions(board, { through: 1, background: 0 }), /both through and background/],
      [() => g.distances(board, []), /one or more/],
      [() => g.distances(board, [0, 0]), /from\[0\] must be \{ row, col \}, got 0/],
      [() => g.distances(board, [corner, { row: 1, col: 1 }]), /row 1, column 1 holds 0, which is not open/],
      [() => g.distances(board, corner, { limit: -1 }), /limit/],
      [() => g.distances(board, corner, { out: new Int32Array(memory.buffer) }), /overlaps/],
      [() => g.findPath(board, corner, { row: 2, col: 0 }), /not a place/],
      [() => g.findPath(board, corner), /goal must be/],
      [() => g.findPath(board, corner, corner, { through: 1 }), /not open/],
      [() => g.fillImage(image, 0.5, 0, "#fff"), /x 0.5, y 0 is not a pixel/],
      [() => g.fillImage(image, 0, 0, "red"), /color must be/],
      [() => g.fillImage(image, 0, 0, 0, { tolerance: 256 }), /tolerance/],
      [() => g.fillImage({ ...image, width: 3 }, 0, 0, 0), /24 bytes/],
      [() => g.parseGrid(5), /string or a Uint8Array/],
      [() => g.parseGrid("a", { cols: -1 }), /cols/],
      [
        () =>
          g.formatGrid(
            g.fromRows([
              [65, 66],
              [67, 10],
            ]),
          ),
        /row 1, column 1 holds 10/,
      ],
      [() => g.bomberman.tick(board, 0), /second/],
      [() => g.bomberman.events(board, 1.5), /second/],
      [() => g.bomberman.replay(board, -1), /seconds/],
      [() => g.bomberman.advance(board, Number.MAX_SAFE_INTEGER, { from: 1 }), /seconds/],
      [() => g.bomberman.solve(1, "O."), /array of strings/],
      [() => g.flowerField.format(board, { blank: "ab" }), /one printable character/],
      [() => g.flowerField.format(board, { blank: "\x1b" }), /"\\u\{1b\}"/],
      [() => g.flowerField.createGame({ rows: 2, cols: 2, flowers: 4 }), /flowers.*0 to 3/],
      [() => g.flowerField.createGame({ board, flowers: 1 }), /both/],
      [() => g.flowerField.createGame({ board }).reveal(0, 2), /not a place/],
      [() => g.blokky.createGame({ rules: "chess" }), /"blokky" or "samegame"/],
      [() => g.blokky.createGame({ rules: "constructor" }), /rules/],
      [() => g.blokky.createGame({ rows: 1, cols: 1 }), /two cells/],
      [() => g.blokky.createGame({ level: 8 }), /level.*1 to 7/],
      [() => g.blokky.createGame({ colors: 128 }), /colors/],
      [() => g.blokky.createGame({ board: g.fromRows([[0, 127]]) }), /column 1 holds 127/],
      [() => g.blokky.format(g.fromRows([[-2]])), /holds -2/],
      [() => g.blokky.createGame().click(6, 0), /not a place/],
      [() => g.blokky.createGame().nextLevel(), /"levelComplete".*"playing"/],
      [() => g.toRGBA(board, { view: { top: 0, left: 0, bottom: 2, right: 1 } }), /view.bottom/],
      [() => g.toRGBA(board, { palette: ["red"] }), /colour for 0.*"red"/],
      [() => g.toRGBA(board, { out: new Uint8ClampedArray(4) }), /length 16/],
    ],
    TOO_LARGE: [
      [() => g.createBoard(46341, 46341), /2147483647 cells/],
      [() => g.randomBoard(2 ** 31, 1, { values: [1] }), /limit/],
      [() => g.blokky.createGame({ rows: 1e5, cols: 1e5 }), /limit/],
      [() => g.flowerField.createGame({ rows: 1e5, cols: 1e5, flowers: 1 }), /limit/],
      [() => g.flowerField.parse("*", { cols: 2 ** 31 }), /limit/],
      [() => g.toRows(g.createBoard(2e9, 0)), /read its cells/],
      [() => g.toRGBA(board, { width: 1e5 }), /pixels/],
      [() => g.bomberman.format(g.createBoard(40000, 40000)), /formatBytes/],
      [() => g.formatGrid(g.createBoard(2 ** 31 - 1, 0)), /formatGridBytes/],
    ],
  };

  for (const [code, cases] of Object.entries(CASES)) {
    it.each(cases.map(([call, message]) => [String(call).slice(6, 110), call, message]))(
      `${code}: %s`,
      (_, call, message) => {
        const before = memory.slice();
        const error = errorOf(call);
        expect([error.code, error.name, error instanceof Error]).toEqual([code, "GridError", true]);
        expect(error.message).toMatch(message);
        expect(memory).toEqual(before);
      },
    );
  }

  it("does not take other errors for its own", () => {
    class Special extends g.GridError {}
    expect([new Error("x"), null, { code: "PARSE" }].some((value) => value instanceof g.GridError)).toBe(false);
    expect(errorOf(() => g.floodFill(digits("0"), 1, 1, 1)) instanceof Special).toBe(false);
    expect(new Special("PARSE", "x") instanceof g.GridError).toBe(true);
  });
});
