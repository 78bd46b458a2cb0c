import { expect, it } from "vitest";
import { readBoard, writeBoard } from "../../src/files";
import { errorOf } from "../support/boards";
import { npyFile, opened } from "../support/files";

const TYPES = { int8: Int8Array, uint8: Uint8Array, int32: Int32Array, float32: Float32Array };

it.each(["npy", "png", "pnm", "csv", "json", "map", "rle", "text"])("as fixes the type of %s", (format) => {
  const file = writeBoard({ rows: 2, cols: 2, cells: Int8Array.of(35, 46, 46, 64) }, format);
  for (const [as, Cells] of Object.entries(TYPES))
    expect(readBoard(file, { as }).board.cells).toEqual(Cells.of(35, 46, 46, 64));
});

it.each(["npy", "csv", "json"])("reads back the labels that it wrote as %s", (format) => {
  const values = [-(2 ** 31), 256, 0, 2 ** 31 - 1, -9999, 255, -1, 1000, 7, 128, 256, 256];
  for (const cols of [1, 2, 12]) {
    const board = { rows: 12 / cols, cols, cells: Int32Array.from(values) };
    expect(readBoard(writeBoard(board, format), { as: "int32" }).board).toEqual(board);
    expect(errorOf(() => readBoard(writeBoard(board, format))).message).toMatch(/as: "int32"/);
  }
});

it.each(["npy", "csv"])("reads back the floats that it wrote as %s", (format) => {
  const values = [Infinity, 0.1, Math.SQRT2, 3e9, 1e-40, -Infinity, Number.NaN, 3.4e38, -7, 256, 16777216, 0];
  for (const cols of [1, 2, 12]) {
    for (const first of values.keys()) {
      const board = {
        rows: 12 / cols,
        cols,
        cells: Float32Array.from(values, (_, index) => values[(first + index) % 12]),
      };
      expect(readBoard(writeBoard(board, format), { as: "float32", onNote: expect.unreachable }).board).toEqual(board);
    }
  }
});

it("reads words in Fortran order", () => {
  expect(opened(npyFile(">f8", "1, 2, 2", [1, 300, -2, 4], "True"), { as: "int32" }).rows).toEqual([
    [1, -2],
    [300, 4],
  ]);
});

it.each([
  ["1,200", "int8", /column 1 holds 200, expected -128 to 127, since as is "int8"/],
  ["1,-1", "uint8", /column 1 holds -1, expected 0 to 255/],
  ["1,2147483648", "int32", /found "2147483648", expected a whole number of 32 bits/],
  [npyFile("<u4", "1, 1", [2 ** 31]), "int32", /holds 2147483648/],
  [npyFile("<f4", "1, 1", [0.5]), "int32", /holds 0.5, expected a whole number of 32 bits$/],
  ["1,2", "float", /as must be "int8" or/],
])("refuses what does not fit: %#", (file, as, message) => {
  expect(errorOf(() => readBoard(file, { as })).message).toMatch(message);
});
