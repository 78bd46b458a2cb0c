// Writers that owe nothing to the ones under test.
import { crc32, deflateSync } from "node:zlib";
import { readBoard } from "../../src/files";

export const latin1 = (text) => Buffer.from(text, "latin1");

/** A file's format, its rows, and any notes. */
export function opened(file, options = {}) {
  const notes = [];
  const { board, format } = readBoard(file, { ...options, onNote: (note) => notes.push(note) });
  const rows = Array.from({ length: board.rows }, (_, row) => [
    ...board.cells.subarray(row * board.cols, (row + 1) * board.cols),
  ]);
  return { format, rows, notes };
}

export const codes = (...rows) => rows.map((row) => [...row].map((character) => character.charCodeAt(0)));

const WRITERS = {
  i1: "Int8",
  u1: "Uint8",
  b1: "Uint8",
  i2: "Int16",
  u2: "Uint16",
  i4: "Int32",
  u4: "Uint32",
  i8: "BigInt64",
  u8: "BigUint64",
  f4: "Float32",
  f8: "Float64",
};
export const SAMPLE_TYPES = Object.keys(WRITERS);

export function samples(descr, values) {
  const [type, size] = [WRITERS[descr.slice(1)], Number(descr[2])];
  const data = new DataView(new ArrayBuffer(values.length * size));
  for (const [index, value] of values.entries()) {
    data[`set${type}`](index * size, type.startsWith("Big") ? BigInt(value) : value, descr[0] !== ">");
  }
  return Buffer.from(data.buffer);
}

export function npyFile(descr, shape, data, order = "False") {
  const header = `{'descr': ${descr.startsWith("[") ? descr : `'${descr}'`}, 'fortran_order': ${order}, 'shape': (${shape}), }\n`;
  const body = Array.isArray(data) ? samples(descr, data) : data;
  return Buffer.concat([latin1(`\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}`), body]);
}

export function pngChunk(name, body) {
  const named = Buffer.concat([latin1(name), Buffer.from(body)]);
  return Buffer.concat([samples(">u4", [body.length]), named, samples(">u4", [crc32(named)])]);
}

export function pngAround(lines, { rows, cols, depth = 8, type = 0, interlace = 0, chunks = [], level = 6 }) {
  const packed = deflateSync(Buffer.from(lines), { level });
  return Buffer.concat([
    latin1("\x89PNG\r\n\x1a\n"),
    pngChunk("IHDR", [...samples(">u4", [cols, rows]), depth, type, 0, 0, interlace]),
    ...chunks,
    pngChunk("IDAT", packed.subarray(0, 3)),
    pngChunk("IDAT", packed.subarray(3)),
    pngChunk("IEND", []),
  ]);
}

/** The specification's table of which pass takes each pixel. */
const PASSES = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

function paeth(a, b, c) {
  const [pa, pb, pc] = [a, b, c].map((value) => Math.abs(a + b - c - value));
  return pa <= pb && pa <= pc ? a : pb <= pc ? b : c;
}

/** `pixels` is rows of pixels, each a number or an array of channels. Lines take the five filters in turn. */
export function pngFile(pixels, options = {}) {
  const { depth = 8, interlace = 0, firstFilter = 0 } = options;
  const step = [pixels[0][0]].flat().length * Math.ceil(depth / 8);
  const passes = interlace
    ? [..."1234567"].map((pass) =>
        pixels.map((row, y) => row.filter((_, x) => PASSES[y % 8][x % 8] === pass)).filter((row) => row.length),
      )
    : [pixels];
  const lines = passes.flatMap((rows) => {
    const bits = rows.map((row) =>
      row
        .flat()
        .map((value) => value.toString(2).padStart(depth, "0"))
        .join(""),
    );
    const bytes = bits.map((line) => line.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)));
    return bytes.flatMap((line, y) => {
      const filter = (y + firstFilter) % 5;
      const guess = (a = 0, b = 0, c = 0) => [0, a, b, (a + b) >> 1, paeth(a, b, c)][filter];
      return [
        filter,
        ...line.map((byte, x) => byte - guess(line[x - step], bytes[y - 1]?.[x], bytes[y - 1]?.[x - step])),
      ];
    });
  });
  return pngAround(lines, { ...options, rows: pixels.length, cols: pixels[0].length });
}
