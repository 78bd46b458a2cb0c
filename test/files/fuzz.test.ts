import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GridError, readBoard, writeBoard } from "../../src/files";
import { FORMAT_NAMES } from "../../src/files/registry";
import { boards, noise, outcomeOf, randomFrom, same } from "../support/boards";
import { npyFile, pngAround, pngFile } from "../support/files";

const between = (min, max) => fc.integer({ min, max });
const unsigned = (board) => ({ ...board, cells: new Uint8Array(board.cells.buffer) });
const [SIGNED, BYTES] = [boards(between(-128, 127), 12, 30), boards(between(0, 255), 12, 30).map(unsigned)];
const quiet = { onNote: () => {} };

const headed = (board) => ({ ...board, cells: board.cells.map((cell, index) => (index < board.cols ? index : cell)) });

/** Boards that each format can hold. */
const FITTING = {
  npy: fc.oneof(SIGNED, BYTES),
  csv: fc.oneof(SIGNED, BYTES, boards(between(0, 9), 3, 3), boards(between(0, 2), 3, 6).map(headed)),
  asc: fc.oneof(SIGNED, BYTES),
  json: fc.oneof(SIGNED, BYTES),
  png: BYTES,
  pnm: BYTES,
  map: boards(between(32, 126), 12, 30),
  rle: boards(fc.oneof(between(0, 1), between(0, 126)), 12, 30),
  cells: boards(between(0, 1), 12, 30),
  text: fc.oneof(
    boards(between(32, 126), 12, 30),
    boards(fc.constantFrom(32, 49, 50, 51, 97), 4, 5),
    boards(fc.constantFrom(32, 46), 3, 3),
  ),
};

const narrowest = ({ rows, cols, cells }) => ({
  rows,
  cols,
  cells: (cells.some((cell) => cell > 127) ? Uint8Array : Int8Array).from(cells),
});

function damaged(file, seed) {
  const random = randomFrom(seed);
  const bytes = [...file];
  for (let edits = 1 + random(3); edits > 0; edits--) {
    const byte = random(2) ? random(256) : '0123456789,;" \n\r-e.[]#!$'.charCodeAt(random(25));
    bytes.splice(
      random(Math.min(bytes.length, random(2) ? 80 : 1e6) + 1),
      random(8) ? random(3) : 1e6,
      ...(random(3) ? [byte] : []),
    );
  }
  return Uint8Array.from(bytes);
}

function endsWell(file, format) {
  const { board, message } = outcomeOf(() => readBoard(file, { ...quiet, format }));
  if (board) expect(board.cells.length).toBe(board.rows * board.cols);
  else expect(message).toMatch(/^[^\p{Cc}]{10,400}$/u);
}

describe.each(FORMAT_NAMES)("%s", (format) => {
  const place = format === "asc" ? { raster: { xllcorner: 0, yllcorner: 0, cellsize: 1 } } : {};

  it("reads back what it writes, and is told from the content", () => {
    // A text map can spell any other text.
    const options = format === "text" ? { ...quiet, format } : quiet;
    const property = (board) =>
      same(readBoard(writeBoard(board, format), options), { board: narrowest(board), format, ...place });
    fc.assert(fc.property(FITTING[format], property), { numRuns: 500 });
  });

  it("loses nothing of any board, or refuses it", () => {
    const empty = fc
      .constantFrom([0, 0], [0, 3], [3, 0])
      .map(([rows, cols]) => ({ rows, cols, cells: new Int8Array(0) }));
    const property = (board) => {
      const file = outcomeOf(() => writeBoard(board, format));
      if (file.code) expect(file.code).toBe("INVALID_ARGUMENT");
      else same(readBoard(file, { ...quiet, format }).board, narrowest(board));
    };
    fc.assert(fc.property(fc.oneof(empty, SIGNED, BYTES, boards(between(0, 40), 4, 4)), property), { numRuns: 500 });
  });

  it("reads back a board of several parts", () => {
    const board = noise(700, 1600, format === "map" || format === "text" ? [35, 46] : [0, 1]);
    same(readBoard(writeBoard(board, format)), { board, format, ...place });
  });

  it("ends in a board or a GridError when damaged", () => {
    const property = (board, seed) => endsWell(damaged(writeBoard(board, format), seed), seed % 3 ? undefined : format);
    fc.assert(fc.property(FITTING[format], fc.nat(), property), { numRuns: 1000 });
  });
});

it.each(["npy", "png", "pnm", "json", "map"])("refuses %s wherever it is cut", (format) => {
  const file = writeBoard(noise(3, 4, [35, 46]), format);
  const whole = format === "json" || format === "map" ? file.length - 1 : file.length;
  for (let length = 0; length < whole; length++)
    expect(() => readBoard(file.subarray(0, length), { format })).toThrow(GridError);
});

it("ends well on damaged files that only other programs write", () => {
  const files = [
    npyFile(">f8", "3, 7", [...noise(3, 7, [0, 1, -5]).cells], "True"),
    pngFile(
      [
        [1, 0, 1],
        [0, 1, 1],
      ],
      { depth: 1, interlace: 1 },
    ),
    ...["P1 3 2 010 110", "P2 2 2 300 1 2 3 4", "P4 9 1\nab", 'Title\n"1";2,0;\n3;4e0;\n', "2 2\n█é\n🌲.\n"].map(
      (text) => Buffer.from(text),
    ),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(), (file, seed) => endsWell(damaged(file, seed))),
    { numRuns: 3000 },
  );
});

it("ends well on a PNG whose checksums hide its faults", () => {
  const header = fc.record({
    rows: between(0, 3),
    cols: between(0, 5),
    depth: fc.constantFrom(1, 3, 4, 8),
    type: between(0, 7),
    interlace: between(0, 2),
  });
  fc.assert(
    fc.property(fc.array(between(0, 5), { maxLength: 14 }), header, (lines, options) =>
      endsWell(pngAround(lines, options)),
    ),
    { numRuns: 3000 },
  );
});

it("reads a table however its numbers are spelt and parted", () => {
  const spellings = [
    (n) => `${n}`,
    (n) => `${n}`,
    (n) => `${n}.0`,
    (n) => `"${n}"`,
    (n) => `"${n}.0"`,
    (n) => n.toExponential(18),
    (n) => `${n}00e-2`,
  ];
  const property = (board, separator, seed) => {
    const random = randomFrom(seed);
    const row = (index) =>
      Array.from(board.cells.subarray(index * board.cols, (index + 1) * board.cols), (cell) =>
        spellings[random(7)](cell),
      );
    const text = Array.from({ length: board.rows }, (_, index) => row(index).join(separator)).join("\n");
    same(readBoard(text, { ...quiet, format: "csv" }).board, narrowest(board));
  };
  fc.assert(
    fc.property(fc.oneof(SIGNED, BYTES), fc.constantFrom(",", ";", "\t", " ", ", ", " , ", "   "), fc.nat(), property),
  );
});
