import { unzlibSync } from "fflate";
import { type BoardFormat, readBoard, writeBoard } from "../../dist/files.js";
import { type Board, randomBoard } from "../../dist/index.js";
import { bothEngines, type Contenders, type Job, returning } from "../contender";
import { readCsv } from "../peers/packages";
import { readNumbers } from "../plain/bytes";
import { MAIN, TINY } from "./sizes";

type Samples = Int8Array | Uint8Array | Int16Array | Int32Array | BigInt64Array | Float32Array | Float64Array;

const DIGITS = [0, 1, 2, 3, 4];

/** A new copy of the file or of the board, whichever is larger. */
function copyOfLarger(file: Uint8Array, { cells }: Board): Contenders {
  const larger = file.length > cells.length ? new Uint8Array(file.buffer, file.byteOffset, file.length) : cells;
  return { copy: { ...returning(() => larger.slice()), expected: larger } };
}

function reading(
  name: string,
  values: number[],
  write: (board: Board) => Uint8Array,
  others?: (file: Uint8Array, board: Board) => Contenders,
): Job {
  return {
    name: `read ${name}`,
    sizes: [TINY, MAIN],
    setUp(size: number): ReturnType<Job["setUp"]> {
      const board = randomBoard(size, size, { values, seed: 11 });
      const file = write(board);
      const wasm = { ...returning(() => readBoard(file).board.cells), expected: board.cells };
      return { contenders: { wasm, ...copyOfLarger(file, board), ...others?.(file, board) }, fileBytes: file.length };
    },
  };
}

function inFormat(format: BoardFormat, values: number[] = DIGITS): Job {
  return reading(format, values, (board) => writeBoard(board, format));
}

function npyOf({ rows, cols }: Board, descr: string, samples: Samples, order: "True" | "False" = "False"): Uint8Array {
  const header = `{'descr': '${descr}', 'fortran_order': ${order}, 'shape': (${rows}, ${cols}), }`.padEnd(117);
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header}\n`, "latin1"), new Uint8Array(samples.buffer)]);
}

function fortranNpy(board: Board): Uint8Array {
  const { rows, cols, cells } = board;
  return npyOf(
    board,
    "|u1",
    cells.map((_, index) => cells[(index % rows) * cols + Math.floor(index / rows)]),
    "True",
  );
}

function pbm({ rows, cols, cells }: Board): Uint8Array {
  const bits = new Uint8Array(cells.length / 8);
  for (let index = 0; index < cells.length; index++) bits[index >> 3] |= cells[index] << (7 - (index & 7));
  return Buffer.concat([Buffer.from(`P4\n${cols} ${rows}\n`), bits]);
}

/** The decompression that is inside reading a PNG, alone. */
function inflating(png: Uint8Array): Contenders {
  const file = Buffer.from(png);
  const parts: Uint8Array[] = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  const packed = new Uint8Array(Buffer.concat(parts));
  const expected = unzlibSync(packed);
  return { inflate: { ...returning(() => unzlibSync(packed, { out: new Uint8Array(expected.length) })), expected } };
}

export const FILE_JOBS: readonly Job[] = [
  reading("npy uint8", DIGITS, (board) => npyOf(board, "|u1", board.cells)),
  reading("npy int16", DIGITS, (board) => npyOf(board, "<i2", Int16Array.from(board.cells))),
  reading("npy int64", DIGITS, (board) =>
    npyOf(
      board,
      "<i8",
      new BigInt64Array(board.cells.length).map((_, index) => BigInt(board.cells[index])),
    ),
  ),
  reading("npy float64", DIGITS, (board) => npyOf(board, "<f8", Float64Array.from(board.cells))),
  reading("npy in Fortran order", DIGITS, fortranNpy),
  reading("pgm", DIGITS, (board) => writeBoard(board, "pnm")),
  reading("pbm", [0, 1], pbm),
  reading("png", DIGITS, (board) => writeBoard(board, "png"), inflating),
  inFormat("map", [46, 64, 84]),
  reading(
    "csv",
    DIGITS,
    (board) => writeBoard(board, "csv"),
    (file, { cells }) => ({ "plain JS": returning(() => readNumbers(file, cells.length)), uDSV: readCsv(file) }),
  ),
  {
    name: "read csv in rows of 4",
    sizes: [MAIN],
    setUp(size: number): ReturnType<Job["setUp"]> {
      const board = randomBoard((size * size) / 4, 4, { values: [0, 7, 12, 100], seed: 11 });
      const file = writeBoard(board, "csv");
      const [wasm, plain] = [() => readBoard(file).board.cells, () => readNumbers(file, size * size)].map(returning);
      return { contenders: { wasm: { ...wasm, expected: board.cells }, "plain JS": plain }, fileBytes: file.length };
    },
  },
  inFormat("json"),
  inFormat("rle", [0, 1]),
  {
    name: "read Blokky with commas",
    sizes: [TINY, MAIN],
    setUp(size: number): ReturnType<Job["setUp"]> {
      const file = writeBoard(randomBoard(size, size, { values: DIGITS, seed: 11 }), "csv");
      const contenders = bothEngines((engine) => returning(() => engine.blokky.parse(file).cells));
      return { contenders, fileBytes: file.length };
    },
  },
];
