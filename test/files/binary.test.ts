import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { readBoard, writeBoard } from "../../src/files";
import { boardOf, errorOf, randomFrom, range, same } from "../support/boards";
import { latin1, npyFile, opened, pngAround, pngChunk, pngFile, SAMPLE_TYPES } from "../support/files";
import { inFreshNode } from "../support/node";

const FIXTURES = "test/fixtures/files";
const FIXTURE_BOARD = boardOf(5, 19, (row, col) => (7 * (row * 19 + col)) % 13);

it.each(readdirSync(FIXTURES).filter((name) => name !== "README.md"))("reads %s", (name) => {
  same(readBoard(readFileSync(`${FIXTURES}/${name}`), { onNote() {} }).board, FIXTURE_BOARD);
});

describe("npy", () => {
  it("writes the bytes that NumPy does", () => {
    same(Buffer.from(writeBoard(FIXTURE_BOARD, "npy")), readFileSync(`${FIXTURES}/numpy-int8.npy`));
  });

  it.each(SAMPLE_TYPES.filter((type) => type !== "b1"))("reads %s in either order and endianness", (type) => {
    const last = type === "i1" ? -128 : type[0] === "u" ? 255 : -7;
    for (const end of "<>") {
      expect(opened(npyFile(end + type, "2, 3", [1, 2, 3, 4, 127, last])).rows).toEqual([
        [1, 2, 3],
        [4, 127, last],
      ]);
      expect(opened(npyFile(end + type, "2, 3", [1, 2, 3, 4, 127, last], "True")).rows).toEqual([
        [1, 3, 127],
        [2, 4, last],
      ]);
    }
  });

  it("takes any byte but 0 as true", () => {
    expect(opened(npyFile("|b1", "2, 2", [255, 2, 0, 1], "True")).rows).toEqual([
      [1, 0],
      [1, 1],
    ]);
  });

  it.each(["2, 3, 1", "1, 2, 3", "2, 1, 3", "1, 2, 3, 1"])("drops the spare axes of (%s)", (shape) => {
    expect(opened(npyFile("|u1", shape, range(1, 6))).rows).toEqual([range(1, 3), range(4, 6)]);
  });

  it("gives signed cells where they fit, on memory of their own", () => {
    const file = npyFile("|u1", "1, 2", [0, 127]);
    const { cells } = readBoard(file).board;
    file.fill(9);
    same(
      [cells, readBoard(npyFile("<i4", "1, 2", [0, 128])).board.cells],
      [Int8Array.of(0, 127), Uint8Array.of(0, 128)],
    );
  });
});

describe("png", () => {
  it("reads every depth, filter and size, interlaced or not", () => {
    const side = fc.integer({ min: 1, max: 21 });
    fc.assert(
      fc.property(side, side, fc.constantFrom(1, 2, 4, 8), fc.nat(), (rows, cols, depth, seed) => {
        const random = randomFrom(seed);
        const pixels = range(1, rows).map(() => range(1, cols).map(() => random(2 ** depth)));
        const options = { depth, interlace: random(2), firstFilter: random(5) };
        same(opened(pngFile(pixels, { ...options, type: 3 * random(2) })).rows, pixels);
        const [type, channels] = [
          [2, (v) => [v, v, v]],
          [4, (v) => [v, 255]],
          [6, (v) => [v, v, v, 255]],
        ][random(3)];
        same(
          opened(
            pngFile(
              pixels.map((row) => row.map(channels)),
              { ...options, depth: 8, type },
            ),
          ).rows,
          pixels,
        );
      }),
    );
  });

  it("numbers colours as they appear", () => {
    const row = [
      [9, 9, 9],
      [255, 0, 0],
      [9, 9, 9],
      [0, 0, 1],
    ];
    expect(opened(pngFile([row], { type: 2 })).rows).toEqual([[0, 1, 0, 2]]);
  });

  const palette = (...entries) =>
    pngChunk(
      "PLTE",
      entries.flatMap((entry) => (entry.length ? entry : [entry, entry, entry])),
    );
  it.each([
    [
      "greys with clear ones, on white",
      [
        [9, 255],
        [9, 0],
        [0, 51],
      ],
      { type: 4 },
      [9, 255, 204],
    ],
    [
      "a clear pixel of any colour as white",
      [
        [0, 0, 0, 255],
        [255, 0, 0, 0],
      ],
      { type: 6 },
      [0, 255],
    ],
    [
      "a drawing in white on black",
      [
        [255, 255],
        [255, 0],
        [255, 51],
      ],
      { type: 4 },
      [255, 0, 51],
    ],
    [
      "a clear colour as white",
      [
        [9, 9, 9],
        [7, 7, 7],
      ],
      { type: 2, chunks: [pngChunk("tRNS", [0, 7, 0, 7, 0, 7])] },
      [9, 255],
    ],
    [
      "more shades than could be numbered",
      range(0, 299).map((n) => [n >> 8, n & 255]),
      { type: 4 },
      range(0, 299).map((n) => 255 - (n & 255)),
    ],
    ["a small palette of greys as those", [0, 1, 0], { type: 3, depth: 1, chunks: [palette(255, 0)] }, [255, 0, 255]],
    [
      "a small palette with a clear entry",
      [0, 1],
      { type: 3, depth: 4, chunks: [palette([9, 0, 0], 40), pngChunk("tRNS", [0])] },
      [255, 40],
    ],
    [
      "a small palette of colours as its indices",
      [1, 0],
      { type: 3, depth: 2, chunks: [palette(255, [9, 0, 0])] },
      [1, 0],
    ],
  ])("reads %s", (_, row, options, expected) => {
    expect(opened(pngFile([row], options))).toMatchObject({ rows: [expected], notes: [] });
  });

  it("keeps the indices of an 8-bit palette of greys", () => {
    expect(opened(pngFile([[0, 1]], { type: 3, chunks: [palette(255, 0)] })).rows).toEqual([[0, 1]]);
  });

  it("takes 256 colours, and names the pixel with one more", () => {
    const row = (count) => [range(0, count - 1).map((n) => [n & 255, n >> 8, 3])];
    expect(opened(pngFile(row(256), { type: 2 })).rows).toEqual([range(0, 255)]);
    expect(errorOf(() => readBoard(pngFile(row(257), { type: 2 }))).message).toMatch(/row 0, column 256 has a 257th/);
  });

  it("says that only the first picture of an animation was read", () => {
    expect(opened(pngFile([[1]], { chunks: [pngChunk("acTL", [0, 0, 0, 2, 0, 0, 0, 0])] })).notes).toEqual([
      expect.stringMatching(/animated/),
    ]);
  });

  it.each([0, 6])("leaves spare data after the last line, packed at level %i", (level) => {
    const lines = Uint8Array.from({ length: 300_000 }, (_, index) => index % 7);
    expect(opened(pngAround(lines, { rows: 2, cols: 6, level })).rows).toEqual([range(1, 6), range(1, 6)]);
  });

  it("reads a million empty chunks in a small heap", () => {
    const [start, end] = [pngFile([[7]]).subarray(0, 33), pngFile([[7]]).subarray(33)].map((part) =>
      part.toString("hex"),
    );
    const code = `import { readBoard } from "gridblast/files";
      const file = Buffer.from("${start}" + "${pngChunk("IDAT", []).toString("hex")}".repeat(1e6) + "${end}", "hex");
      console.log(readBoard(file).board.cells[0]);`;
    expect(inFreshNode(code, { flags: ["--max-old-space-size=64"] }).result).toBe(7);
  });

  it("writes what another decoder reads", () => {
    const { width, height, data } = decode(writeBoard(FIXTURE_BOARD, "png"), { checkCrc: true });
    same([height, width, [...data]], [5, 19, [...FIXTURE_BOARD.cells]]);
  });
});

it.each([
  [
    "P1\n# made by hand\n3 2\n010\n1 1\n0",
    [
      [0, 1, 0],
      [1, 1, 0],
    ],
  ],
  ["P2 2 1 1000\r\n255 # bright\r\n007\r\n", [[255, 7]]],
  [
    "P4\n10 2\n\xa0\x7f\x01\x80",
    [
      [1, 0, 1, 0, 0, 0, 0, 0, 0, 1],
      [0, 0, 0, 0, 0, 0, 0, 1, 1, 0],
    ],
  ],
  ["P5\n3 1\n255\n\n#\xff", [[10, 35, 255]]],
  ["P5\r\n2 1\r\n255\r\n\x01\x02", [[1, 2]]],
  ["P5\r2 1\r255\r\n\x02", [[10, 2]]],
  ["P5 2 1 65535\n\0\x07\0\xc8\n", [[7, 200]]],
])("reads the Netpbm file %j with its values as written", (text, rows) => {
  expect(opened(latin1(text))).toEqual({ format: "pnm", rows, notes: [] });
});

const flipped = (file, at) => file.map((byte, index) => (index === at ? byte ^ 1 : byte));

it.each([
  ["a fraction", npyFile("<f8", "2, 2", [0, 1, 2, 0.5]), /row 1, column 1 holds 0.5, expected a whole number/],
  ["NaN", npyFile("<f4", "1, 1", [Number.NaN]), /holds NaN/],
  ["256, in Fortran order", npyFile("<i2", "2, 2", [0, 256, 0, 0], "True"), /row 1, column 0 holds 256/],
  ["a value whose low word fits", npyFile("<i8", "1, 1", [2 ** 32 + 1]), /holds 4294967297/],
  ["-1 with 200", npyFile("<i2", "1, 2", [-1, 200]), /column 1 holds 200, .* another cell is below 0/],
  ["200 with -1", npyFile("<i2", "1, 2", [200, -1]), /column 1 holds -1, .* another cell is above 127/],
  ["three dimensions", npyFile("|u1", "2, 1, 2, 2", Array(8).fill(0)), /4 dimensions \(2×1×2×2\)/],
  ["one dimension", npyFile("|u1", "1,", [1]), /1 dimension /],
  ["objects", npyFile("|O", "1, 1", latin1("x")), /type "\|O"/],
  ["records", npyFile("[('a', '<i4')]", "1, 1", latin1("abcd")), /records/],
  ["a short array", npyFile("|u1", "40000, 40000", [1]), /promises 1600000000 bytes of cells, but it holds 1$/],
  ["two arrays", npyFile("|u1", "1, 1", [1, 2]), /followed by 1 byte/],
  ["too large an array", npyFile("|u1", "99999, 99999", [1]), /past the limit/],
  ["too large a PNG", pngAround([0], { rows: 99999, cols: 99999 }), /past the limit/],
  ["a PNG that promises much", pngAround([0, 1], { rows: 40000, cols: 40000 }), /fewer than the 40000×40000/],
  ["a PNG that lacks a line", pngAround([0, 1], { rows: 2, cols: 1 }), /fewer than/],
  ["a level of 16 bits", pngAround([0, 1, 0], { rows: 1, cols: 1, depth: 16 }), /holds 256, .* as: "int32"/],
  ["a PNG with an unknown filter", pngAround([5, 1], { rows: 1, cols: 1 }), /filter 5/],
  ["a PNG with one bit changed", flipped(pngFile([[1, 2]]), 42), /"IDAT" chunk .* checksum/],
  ["a PNG without its end", pngFile([[1, 2]]).subarray(0, -1), /cut short/],
  ["a level above the header's", latin1("P5 2 1 3\n\x03\x04"), /column 1 holds 4, expected a whole number from 0 to 3/],
  ["a level past 255", latin1("P2 1 1 999 256"), /holds 256/],
  ["a short plain PGM", latin1("P2 40000 40000 9 1 2"), /cut short/],
  ["a short PBM", latin1("P4 40000 40000\n\0"), /cut short/],
  ["too large a PGM", latin1("P5 99999 99999 255\n"), /past the limit/],
  ["a PGM with a cell too many", latin1("P2 1 1 9 1 2"), /followed by "2"/],
  ["a PPM", latin1("P6\n1 1\n255\nabc"), /this is a PPM colour picture; save it as PGM or PNG/],
  ["a JPEG", latin1("\xff\xd8\xff\xe0\0\x10JFIF\0"), /this is a JPEG picture; save it as PNG/],
  ["a GIF", latin1("GIF89a\x01\0\x01\0"), /GIF/],
  ["gzip", gzipSync("1,2\n"), /gzip\); unpack/],
  ["an .npz", latin1("PK\x03\x04\0\0arr_0.npy"), /\.npz/],
  ["an .xlsx", latin1("PK\x03\x04\0\0[Content_Types].xml"), /Excel.*save it as CSV/],
  ["a PDF", latin1("%PDF-1.7\n"), /PDF/],
  ["bare cells", Uint8Array.of(0, 1, 1, 0, 2), /binary data/],
  ["UTF-16 with no mark", Buffer.from("ab\ncd\n", "utf16le").swap16(), /UTF-16 without/],
])("refuses %s", (_, file, message) => {
  const before = process.memoryUsage().arrayBuffers;
  expect(errorOf(() => readBoard(file)).message).toMatch(message);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1e7);
});

it("names the format that a file is, when asked for another", () => {
  expect(errorOf(() => readBoard(pngFile([[1]]), { format: "text" })).message).toBe(
    "this is a PNG picture, not a text map",
  );
  expect(errorOf(() => readBoard("1,2", { format: "npy" })).message).toBe(
    "this is a table of numbers, not a NumPy array",
  );
});
