import { expect, it } from "vitest";
import { readBoard, writeBoard } from "../../src/files";
import { errorOf } from "../support/boards";

const PLACE = "xllcorner 100.5\nyllcorner -7\ncellsize 30\n";
const gridOf = (noData, cells, place = PLACE) =>
  `ncols 3\nnrows 1\n${place}${noData ? `NODATA_value ${noData}\n` : ""}${cells}\n`;
const FLOAT_MIN = "-3.4028234663852886e+38";

it.each([
  [gridOf("-9999", "1 0 2"), undefined],
  [gridOf("255", "1 255 2"), undefined],
  [gridOf("", "1 0 2", "xllcenter 0.5\nyllcenter 1e-7\ndx 2\ndy 3\n"), undefined],
  [gridOf("-9999", "1 -9999 300"), "int32"],
  [gridOf(FLOAT_MIN, `0.1 ${FLOAT_MIN} 2`), "float32"],
  [gridOf("nan", "0.1 nan 2"), "float32"],
])("writes back %j", (text, as) => {
  const { board, format, raster } = readBoard(text, { as });
  expect(Buffer.from(writeBoard(board, format, { raster })).toString()).toBe(text);
});

it.each([
  ["-9999", "nan 1 null", "int32", -9999],
  ["-1", "NaN 1 -1", undefined, -1],
  ["null", "null 1 nan", "int32", -9999],
  ["", "nan 1 -9999", "int32", -9999],
  ["-3.40282e+38", "-3.40282e+38 1 -3.4028200e38", "int32", -9999],
  ["-1e30", "nan 1 -1e30", "float32", Math.fround(-1e30)],
])("under the no-data value %j, the empty cells of %j hold raster.noData", (stated, cells, as, noData) => {
  const { board, raster } = readBoard(gridOf(stated, cells), { as, onNote: expect.unreachable });
  expect([[...board.cells], raster]).toEqual([
    [noData, 1, noData],
    { xllcorner: 100.5, yllcorner: -7, cellsize: 30, noData },
  ]);
});

it("reads a grid that is called a table", () => {
  expect(readBoard(gridOf("", "1 0\n2"), { format: "csv" })).toMatchObject({
    format: "asc",
    board: { rows: 1, cols: 3 },
  });
});

const board = { rows: 1, cols: 1, cells: Int8Array.of(1) };

it.each([
  [() => readBoard(gridOf("nan", "nan -9999 1"), { as: "int32" }), /holds -9999, expected another/],
  [() => readBoard(gridOf("", "1 2 3", "cellsize 3m\n")), /"3m" for cellsize, expected a number/],
  [() => readBoard("1 2 3", { format: "asc" }), /no header of an Esri grid/],
  [() => writeBoard(board, "asc", { raster: { cellSize: 2 } }), /the nearest is "cellsize"/],
  [() => writeBoard(board, "asc", { raster: { xllcorner: "1\nnrows 9" } }), /raster.xllcorner must be a finite number/],
])("refuses by name: %#", (call, message) => {
  expect(errorOf(call).message).toMatch(message);
});
