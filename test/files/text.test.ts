import { describe, expect, it, vi } from "vitest";
import { readBoard, writeBoard } from "../../src/files";
import { digits, errorOf, range } from "../support/boards";
import { codes, latin1, opened } from "../support/files";

const TABLE = [
  [1, 0, 12],
  [-1, 3, 0],
];
const GLIDER = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];
const MAP = "type octile\nheight 2\nwidth 3\nmap\n.@T\n..@\n";

const RASTER = "ncols 3\nnrows 2\nxllcorner 0.5\nyllcorner -7\ncellsize 1\n";

const SAVED = {
  "as it is": (text) => text,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "with a byte-order mark": (text) => `\ufeff${text}`,
  "as UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "between empty lines": (text) => `\n${text}\n\n`,
  "above a line of spaces": (text) => `${text}\n        \n`,
};

describe.each(Object.entries(SAVED))("saved %s,", (_, save) => {
  it.each([
    ["csv", "1,0,12\n-1,3,0", TABLE],
    ["csv", "1;0;12;\n-1;3;0;", TABLE],
    ["csv", "1\t0\t12\n-1\t3\t0", TABLE],
    ["csv", "  1  0 12\n -1  3  0", TABLE],
    ["csv", '"1", "0", "12"\n"-1", "3", "0"', TABLE],
    ["csv", "1.0,0.00,1.2E+01\n-1.,+3,-0e5", TABLE],
    ["csv", "sep=;\n1,0;0,0;12,0\n-1,0;3,0;0,0", TABLE],
    ["csv", "Level 1\n# by hand\na,b,c\n1,0,12\n-1,3,0", TABLE],
    ["csv", ",,,\n,1,0,12\n,-1,3,0\n,,,", TABLE],
    ["csv", "2 3\n1 0 12\n-1 3 0", TABLE],
    ["csv", "# 2 3\n1 0 12\n-1 3 0", TABLE],
    ["csv", "# 2,3\n1,0,12\n-1,3,0", TABLE],
    ["csv", "Column 1,Column 2,Column 3\n1,0,12\n-1,3,0", TABLE],
    ["csv", '"x 1"\t"Col 2"\t"3rd one"\n1\t0\t12\n-1\t3\t0', TABLE],
    ["csv", "1 0 12;\n-1 3 0;", TABLE],
    ["asc", `${RASTER}1 0 12 -1 3 0`, TABLE],
    ["asc", `${RASTER}NODATA_value -1\n 1 0\n 12 -1\n 3 0`, TABLE],
    ["asc", "Heights\nNROWS\t2\nNCOLS\t3\nXLLCENTER 0,5\nDX 2\n1,0 0,0 12,0\n-1,0 3,0 0,0", TABLE],
    ["asc", "ncols 3 nrows 2 cellsize 1 1 0 12 -1 3 0", TABLE],
    ["asc", `${RASTER}zunits m\n# heights\n1,0,12\n-1,3,0`, TABLE],
    ["csv", "x 0\tx 1\tx 2\n1\t0\t12\n-1\t3\t0", TABLE],
    ["asc", "ncols,3,\nnrows,2,\n1,0,12\n-1,3,0", TABLE],
    [
      "csv",
      "1 1 0\n0 0 1",
      [
        [1, 1, 0],
        [0, 0, 1],
      ],
    ],
    ["csv", "1.000e+00\n2.000e+00", [[1], [2]]],
    ["json", "[[1, 0, 12],\n [-1, 3.0, 0]]", TABLE],
    ["json", '["010",\n"001", "111"]', GLIDER],
    ["json", '[["0","1","0"],[false,false,true],[1,1,1]]', GLIDER],
    ["map", MAP, codes(".@T", "..@")],
    ["map", "Arena\ntype octile\nwidth 3 \nheight 1\nmap\n.@T  ", codes(".@T")],
    ["rle", "#N Glider\nx = 3, y = 3\nbo$2bo$\n3o!", GLIDER],
    ["rle", "bo$2bo$3o!", GLIDER],
    ["cells", "!Glider\n.O.\n..O\nOOO", GLIDER],
    ["cells", ".O\n..O\nOOO", GLIDER],
    ["text", ".O.\n..O", codes(".O.", "..O")],
    [
      "csv",
      "Level 1\n1 0\n0 1",
      [
        [1, 0],
        [0, 1],
      ],
    ],
    [
      "csv",
      "1,2\n3,4",
      [
        [1, 2],
        [3, 4],
      ],
    ],
    ["csv", "0.0\n100", [[0], [100]]],
    ["csv", `${"# a remark\n".repeat(200)}1,0,12\n-1,3,0`, TABLE],
    [
      "csv",
      `${" 1 10 ".repeat(900)}\n${"10  1 ".repeat(900)}`,
      [1, 10].map((n) => range(0, 1799).map((i) => (i % 2 ? 11 - n : n))),
    ],
    ["text", "#####\n1 0 1\n0 1 0\n0 0 0", codes("#####", "1 0 1", "0 1 0", "0 0 0")],
    ["text", "111 111\n1*1 1*1\n111 111", codes("111 111", "1*1 1*1", "111 111")],
    ["text", "!...\n..*.", codes("!...", "..*.")],
    ["text", "P1##\n#..#", codes("P1##", "#..#")],
    ["text", "010 \n110 ", codes("010", "110")],
    ["text", "010\t\n110", codes("010", "110")],
    ["text", "#..  \n..#  ", codes("#..", "..#")],
    ["text", "O..\n..O ", codes("O..", "..O")],
    ["text", "#..\n   ", codes("#..")],
    ["text", "#. \n#  ", codes("#. ", "#  ")],
    ["text", "ab \ncd ", codes("ab ", "cd ")],
    ["text", "2 3\n*. \n.. ", codes("*. ", ".. ")],
    ["text", "010\n110", codes("010", "110")],
    ["text", "111\n1 1\n111", codes("111", "1 1", "111")],
    ["text", "###\n1,2\n###", codes("###", "1,2", "###")],
    ["text", "..$\n.$!", codes("..$", ".$!")],
    ["text", "[][]\n[]  ", codes("[][]", "[]  ")],
    ["text", "P1#\nBM.", codes("P1#", "BM.")],
    ["text", "2 5 3\nO....\n...O.", codes("O....", "...O.")],
    ["text", "My garden\n2 3\n*\n *", codes("*  ", " * ")],
    ["text", "2 3 2\nRGR\nGGR", codes("RGR", "GGR")],
  ])("reads %s: %j", (format, text, rows) => {
    expect(opened(save(text))).toEqual({ format, rows, notes: [] });
  });
});

it.each([
  ["1,2\n3,x", /line 2, column 3: found "x", .* row 1, column 1/],
  [`${RASTER}1 0 1`, /promises 6 cells \(2×3\), but it holds 3$/],
  [`${RASTER}1 0 1\n1 0 1\n7`, /line 8: found "7" after the 2×3 cells/],
  [`${RASTER}1 0 1 1 -9999 1`, /row 1, column 1 holds "-9999", .* as: "int32"/],
  [`${RASTER}1 0 1 1 2.5 1`, /row 1, column 1 holds "2.5"/],
  ["ncols 2\ncellsize 1\n1 0", /header has no nrows/],
  ["ncols 40000\nnrows 40000\n1 0", /cut short/],
  ["ncols 99999\nnrows 99999\n1 0", /past the limit/],
  ["1 2 3; 4 5 6", /found "1 2 3"/],
  ["1,2 3\n4,5,6\n7,8,9", /found "2 3"/],
  ["0xff,0xfe\n3,4\n5,6", /found "0xff"/],
  ["1 000,2,0\n3 000,4,0", /found "1 000"/],
  ["1,x,3\n4,5,6", /line 1, column 3: found "x"/],
  ["NaN,NaN\n1,2", /line 1, column 1: found "NaN"/],
  ["about 1,2,3\n4,5,6", /line 1, column 1: found "about 1"/],
  ["[[NaN, 1]]", /not JSON/],
  ["grid = [[0, 1]]", /not JSON/],
  ["#N/A,1\n1,2", /found "#N\/A"/],
  ["True,False\nFalse,False", /found "True"/],
  ["1,2\n3,1.5", /found "1.5"/],
  ["1,5;2\n3;4", /found "1,5"/],
  ["1,1.0000000000000000001", /found "1.0000/],
  ["1,1e999", /found "1e999"/],
  ["1,256", /found "256", expected a whole number from -128 to 127, or from 0 to 255/],
  ["-1,0\n0,200", /found "200", .* another cell is below 0/],
  ["1,,3\n4,5,6", /found a blank, .* row 0, column 1/],
  ["1,2,3\n4,5", /line 2: found 2 cells, expected 3 cells as on line 1$/],
  ["1,2,3\n4", /line 2: found 1 cell/],
  ["3 4\n1 2 3 4\n1 2 3 4", /ends after 2 rows, but the header on line 1 says 3/],
  [",0,1\n0,5,6\n1,7,8", /index=False/],
  [",a,b\n0,5,6\n1,7,8", /line 1: the rows seem to be numbered/],
  ['"","V1"\n"1",5\n"2",7', /seem to be numbered/],
  ["   0  1\n0  5  6\n1  7  8\n2  0  0", /seem to be numbered/],
  [`${range(0, 299)}\n${Array(300).fill(0)}`, /found "256", .* If the rows or columns are numbered/],
  [".,.,.\n1,1,2\n1,2,2", /line 1, column 1: found "."/],
  ["X,X,X\n1,1,2", /line 1, column 1: found "X"/],
  ["S . .\n1 1 20\n1 1 20", /line 1, column 1: found "S"/],
  ["1,0,10\n#,0,1\n0,1,0", /line 2, column 1: found "#"/],
  ["wall,floor\nfloor,floor", /found "wall"/],
  ["[[1,2],[3]]", /row 1 has 1 cell, expected 2/],
  ["[[1,2],[3,", /cut short or damaged/],
  ["[[1,null]]", /row 0, column 1 holds null/],
  ['["01","0x"]', /row 1, column 1 holds "x"/],
  ["[1,2]", /row 0 is 1, expected an array/],
  ['{"rows": 1}', /JSON object/],
  [MAP.slice(0, -2), /line 6: found 2 cells, expected 3 cells as the header on line 4 says$/],
  [MAP.slice(0, -4), /ends after 1 row/],
  [MAP.slice(0, 20), /cut short/],
  [`${MAP}...`, /more than the 2 rows/],
  [MAP.replace("2", "two"), /line 2: found "height two", expected "height" and a whole number/],
  [MAP.replace("2", "999999999"), /past the limit/],
  ["x = 3, y = 3\nbo$2b", /cut short/],
  ["3 5 3\nO....\n...O.", /ends after 2 rows/],
  ["#Life 1.06\n0 1", /Life 1.05 or 1.06/],
  ["   \n..\n..", /Line 1 has only spaces/],
  ["██\n█", /line 2: found 1 cell, expected 2/],
])("refuses %j", (text, message) => {
  expect(errorOf(() => readBoard(text)).message).toMatch(message);
});

it.each([
  ["1,0\n1,1\n\n0,0\n0,1", /the first on line 3, part the rows into 2 groups/],
  ["0,1,2\n1,1,0", /line 1 \("0,1,2"\) was read as a row; if it only numbers the columns/],
  ["0,1\n5,7\n9,3", /only numbers the columns/],
  ["0,1,2\n5,6,7\n0,1,2", /only numbers the columns/],
  ["# 0 1\n1 0 12\n0 0 1", /line 1 .* was skipped as a title/],
  ["2 2\n1 0\n0 1", /if it is the board's size/],
  ["1,x\n4,5,6", /line 1 .* was skipped as a title/],
  ["Level,1\n4,5,6", /line 1 .* was skipped as a title/],
  ["0,1,2,3\n9,1,0,3", /only numbers the columns/],
  ["0,5\n1,5\n2,0\n3,1", /only numbers the rows/],
  ["3 2\n101\n010", /line 1 \("3 2"\) was read as a row; if it is the board's size/],
  ["2,3\n#.#\n.#.", /the board's size/],
  ['"#","."\n".","#"', /as many commas/],
  ["1|1|0\n1|0|0", /the bars between cells/],
  ["11\n1\n10", /one column of numbers; if each digit is a cell/],
  ["# . .\n. . #", /the spaces between cells were read as cells too, so a row has 5/],
  ["#,.\n.,#", /the commas between cells/],
  ["Maze one\n########\n#......#", /line 1 \("Maze one"\) was read as a row; if it is a title/],
  ["O...\n..", /line 2 is short/],
])("names its doubt about %j", (text, note) => {
  expect(opened(text).notes).toEqual([expect.stringMatching(note)]);
});

describe("a first row that counts up from 0", () => {
  const PANDAS = "0,1,2,3\n1,0,2,0\n0,0,1,1";

  it.each([PANDAS, PANDAS.replaceAll(",", ";"), '"0","1","2","3"\n1.0,0.0,0.0,1.0', `A mask\n${PANDAS}`])(
    "is refused in %j",
    (text) => {
      expect(errorOf(() => readBoard(text))).toMatchObject({
        code: "PARSE",
        option: "header",
        message: expect.stringMatching(/set header/),
      });
    },
  );

  it.each([
    [PANDAS, true, "1020/0011"],
    [PANDAS, false, "0123/1020/0011"],
    [`A mask\n${PANDAS}`, true, "1020/0011"],
    [`site,north,year,2024\n${PANDAS}`, true, "1020/0011"],
    ["a,b\n1,0\n0,1", true, "10/01"],
    ["7,8\n1,0", true, "10"],
    ["0.0,1,2,3\n1,0,2,0", undefined, "0123/1020"],
    ["0,1,2,3\n1,2,3,4", undefined, "0123/1234"],
    ["0,1,2,3\n1,2,1,2\n2,1,0,1", undefined, "0123/1212/2101"],
  ])("in %j, with header %s, gives %s", (text, header, cells) => {
    const rows = cells.split("/").map((row) => [...row].map(Number));
    expect(opened(text, { header })).toMatchObject({ format: "csv", rows });
  });
});

// A regular expression that backtracks over these runs into the test's time limit.
it.each([
  "x = 1@y",
  "[]@0\n.",
  "P1@P\n.",
  "1,@2\n3",
  "\x93NUMPY\x01\0\xff\xff'descr':'|u1','fortran_order':False,'shape':(@@",
])("gets through runs of blanks in %j", (text) => {
  for (const length of [2000, 300_000]) {
    expect(errorOf(() => opened(latin1(text.replaceAll("@", " ".repeat(length))))).code).toBe("PARSE");
  }
});

it("warns of a doubt unless it is given somewhere else to say it", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  readBoard("#,.\n.,#");
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^gridblast: the commas/)]]);
  warn.mockRestore();
});

it.each([
  ["1,2", { format: "text" }, codes("1,2")],
  ["10\n20", { format: "csv" }, [[10], [20]]],
  [
    ".O\nO.",
    { format: "cells" },
    [
      [0, 1],
      [1, 0],
    ],
  ],
  ["3 3\n###", { format: "text" }, codes("3 3", "###")],
  ["1 1\n1 1", { cols: 3 }, codes("1 1", "1 1")],
  [".O\nO", { cols: 3 }, codes(".O ", "O  ")],
  ["#.  \n.#", { cols: 2 }, codes("#.", ".#")],
  [MAP, { cols: 3 }, codes(".@T", "..@")],
])("reads %j with %j", (text, options, rows) => {
  expect(opened(text, options)).toMatchObject({ rows, notes: [] });
});

it.each([MAP, "1,2,3\n4,5,6", "!Name\n.O.", "x = 3, y = 1\n3o!"])("never pads %j into a text map", (text) => {
  expect(errorOf(() => readBoard(text, { cols: 14 })).message).toMatch(/but cols is 14; leave cols out/);
});

describe("characters past ASCII", () => {
  it.each([
    [
      "█ █\n░█.\n",
      [
        [128, 32, 128],
        [129, 128, 46],
      ],
    ],
    [
      "🌲⬜️e\u0301\n👍🏽🌲🇳🇴\n",
      [
        [128, 129, 130],
        [131, 128, 132],
      ],
    ],
  ])("in %j are numbered from 128, and written back", (text, rows) => {
    const { board, characters } = readBoard(text);
    expect([opened(text).rows, Buffer.from(writeBoard(board, "text", { characters })).toString()]).toEqual([
      rows,
      text,
    ]);
  });

  it("may be of 256 kinds with the others, and no more", () => {
    const text = `${String.fromCharCode(...range(0x4e00, 0x4e00 + 253))}.#\n`;
    const { board, characters } = readBoard(text);
    expect([new Set(board.cells).size, Buffer.from(writeBoard(board, "text", { characters })).toString()]).toEqual([
      256,
      text,
    ]);
    expect(errorOf(() => readBoard(`█${text}`)).message).toMatch(/line 1, column 255: .* 256 kinds/);
  });
});

describe("writeBoard", () => {
  const words = { rows: 2, cols: 2, cells: Int32Array.of(-(2 ** 31), 1000, 0, 2 ** 31 - 1) };

  it.each([
    [words, "csv", "-2147483648,1000\n0,2147483647\n"],
    [words, "json", "[[-2147483648,1000],\n [0,2147483647]]\n"],
    [digits("1/2"), "csv", "1.0\n2\n"],
    [digits("010/110"), "rle", "x = 3, y = 2, rule = B3/S23\nbo$2o!\n"],
    [digits("012"), "rle", "x = 3, y = 1, rule = 23/3/3\n.AB!\n"],
    [digits("01/00"), "cells", "!Name: board\n.O\n..\n"],
    [digits("01"), "pnm", "P5\n2 1\n255\n\0\x01"],
    [readBoard(MAP).board, "map", MAP],
    [{ rows: 2, cols: 3, cells: Buffer.from("1 3abc") }, "text", "2 3\n1 3\nabc\n"],
  ])("writes %# as %s", (board, format, text) => {
    expect(Buffer.from(writeBoard(board, format)).toString()).toBe(text);
  });

  it.each([
    [digits("0."), "png", /row 0, column 1 holds -1/],
    [digits("0."), "pnm", /holds -1/],
    [digits("0."), "rle", /holds -1/],
    [digits("02"), "cells", /holds 2/],
    [digits("01"), "map", /holds 0/],
    [{ rows: 1, cols: 1, cells: Uint8Array.of(200) }, "text", /holds 200/],
    [{ rows: 0, cols: 3, cells: new Int8Array(0) }, "json", /cannot keep the size of a 0×3/],
    [words, "png", /use npy, json, asc or csv/],
    [digits("0"), "jpg", /format must be/],
    [[[1]], "csv", /fromRows/],
  ])("refuses %# as %s", (board, format, message) => {
    expect(errorOf(() => writeBoard(board, format)).message).toMatch(message);
  });
});
