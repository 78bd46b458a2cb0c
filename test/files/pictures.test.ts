import { expect, it } from "vitest";
import { readBoard } from "../../src/files";
import { latin1, opened, pngChunk, pngFile } from "../support/files";

const PALETTE = pngChunk("PLTE", [255, 255, 255, 0, 0, 0, 255, 0, 0]);
const png = (row, options) => pngFile([row], options);
const [WHITE, BLACK] = [
  [255, 255, 255],
  [0, 0, 0],
];

it.each([
  ["8 bits of grey", png([255, 0, 255]), [255, 0, 255], false],
  ["1 bit", png([1, 0, 1], { depth: 1 }), [1, 0, 1], true],
  ["4 bits", png([15, 0, 15], { depth: 4 }), [15, 0, 15], true],
  ["a palette with a spare colour", png([0, 1, 0], { type: 3, depth: 2, chunks: [PALETTE] }), [255, 0, 255], false],
  ["colour", png([WHITE, BLACK, WHITE], { type: 2 }), [255, 0, 255], false],
  ["a clear grey", png([9, 0, 255], { chunks: [pngChunk("tRNS", [0, 9])] }), [9, 0, 255], true],
  ["a clear index", png([2, 1, 0], { type: 3, chunks: [PALETTE, pngChunk("tRNS", [255, 255, 0])] }), [2, 1, 0], false],
  [
    "a clear pixel",
    png(
      [
        [0, 0],
        [0, 255],
        [255, 255],
      ],
      { type: 4 },
    ),
    [255, 0, 255],
    false,
  ],
  ["16 bits", png([65535, 0, 65500], { depth: 16, interlace: 1 }), [65535, 0, 65500], false],
  [
    "16 bits of colour",
    png(
      [65535, 0, 65500].map((level) => [level, level, level]),
      { depth: 16, type: 2, firstFilter: 4 },
    ),
    [65535, 0, 65500],
    false,
  ],
  [
    "16 bits with a clear pixel",
    png(
      [
        [0, 0],
        [0, 65535],
        [1, 0],
      ],
      { depth: 16, type: 4 },
    ),
    [65535, 0, 65535],
    false,
  ],
  ["plain PBM", "P1 3 1 010", [0, 1, 0], false],
  ["raw PBM", latin1("P4 3 1\n\x40"), [0, 1, 0], false],
  ["PGM up to 7", "P2 3 1 7 7 0 7", [7, 0, 7], true],
  ["PGM up to 255", latin1("P5 3 1 255\n\xff\0\xff"), [255, 0, 255], false],
  ["PGM up to 1000", latin1("P5 3 1 1000\n\x03\xe8\0\0\x03\xe8"), [1000, 0, 1000], false],
])("white, black and white as %s has one set of shades", (_, file, stored, isNoted) => {
  expect(readBoard(file, { shades: true, onNote: expect.unreachable }).board.cells).toEqual(Uint8Array.of(255, 0, 255));
  expect(opened(file, { as: "int32" })).toMatchObject({
    rows: [stored],
    notes: isNoted ? [expect.stringMatching(/not the picture's greys.*shades/)] : [],
  });
});

// Pillow's convert("L") gives these for pure red, green and blue.
it.each([
  [
    png(
      [
        [255, 0, 0],
        [0, 255, 0],
        [0, 0, 255],
      ],
      { type: 2 },
    ),
    [76, 150, 29],
  ],
  ["P3 3 1 1  1 0 0  0 1 0  0 0 1", [76, 150, 29]],
  [latin1("P6 1 1 65535\n\xff\xff\0\0\0\0"), [76]],
  [
    png(
      [
        [0, 51],
        [100, 102],
      ],
      { type: 4 },
    ),
    [204, 193],
  ],
  [png([0, 1, 2, 3], { depth: 2 }), [0, 85, 170, 255]],
  [png([0, 0]), [0, 0]],
])("shades %#", (file, greys) => {
  expect(readBoard(file, { shades: true }).board.cells).toEqual(Uint8Array.from(greys));
});

it("shades any number of colours, and reads a mask of 16 bits as bytes", () => {
  const row = Array.from({ length: 300 }, (_, index) => [index >> 8, 0, index & 255]);
  expect(opened(png(row, { type: 2 }), { shades: true }).rows[0].slice(254, 258)).toEqual([29, 29, 0, 0]);
  expect(readBoard(png([0, 3], { depth: 16 })).board.cells).toEqual(Int8Array.of(0, 3));
});
