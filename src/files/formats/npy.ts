// NumPy's array files: a mark, a version, a Python dictionary that describes the array, and its numbers.

import { checkCellCount } from "../../board/checks";
import type { Board } from "../../board/types";
import { counted, describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { dataOf } from "../../host/memory";
import { mapCells } from "../../operations/cells";
import { bytesOf, stringOf } from "../../text/encoding";
import { readSamples } from "../narrow";
import type { SampleType } from "../narrow/plain";
import type { BoardToWrite, Contents, Format, Reading } from "../types";
import { bytesIn, cutShort, hasFractions, IS_LITTLE_ENDIAN } from "../values";

const MARK = "\x93NUMPY";
const LENGTH_AT = 8;
const ALIGNMENT = 64;
/** Node writes no more than 2 GiB at once, and no array of bytes is longer than 4 GiB. */
const PART_CELLS: number = 1 << 24;
const MAX_HEADER_BYTES: number = 1 << 16;

function refused(message: string): GridError {
  return new GridError("PARSE", message);
}

function readHeader(bytes: Uint8Array): [dictionary: string, end: number] {
  const version = bytes[MARK.length];
  const start = LENGTH_AT + (version === 1 ? 2 : 4);
  if (bytes.length < start) throw refused("the file is cut short in its header");
  if (version < 1 || version > 3) throw refused(`this NumPy file has version ${version}, expected 1 to 3`);
  const length = version === 1 ? dataOf(bytes).getUint16(LENGTH_AT, true) : dataOf(bytes).getUint32(LENGTH_AT, true);
  if (start + length > bytes.length) throw refused("the file is cut short in its header");
  return [stringOf(bytes.subarray(start, start + Math.min(length, MAX_HEADER_BYTES))), start + length];
}

function entryOf(dictionary: string, key: string, value: RegExp): string {
  const found = new RegExp(`['"]${key}['"]\\s*:\\s*${value.source}`).exec(dictionary)?.[1];
  if (found === undefined) throw refused(`the NumPy header is damaged: it has no readable "${key}"`);
  return found;
}

function typeOf(descr: string): SampleType {
  const [, order, kind, size] = /^([<>|](?=.1)|[<>])(b(?=1)|[iu]|f(?!1))([1248])$/.exec(descr) ?? [];
  if (!kind) {
    const found = descr.startsWith("[") ? "records" : `values of type ${describe(descr)}`;
    throw refused(`the array holds ${found}, expected bool, integers or floats; convert it with astype`);
  }
  return { kind: kind === "b" ? "u" : (kind as SampleType["kind"]), size: Number(size), isLittleEndian: order !== ">" };
}

function read(bytes: Uint8Array, reading: Reading): Contents {
  const [dictionary, start] = readHeader(bytes);
  const descr = entryOf(dictionary, "descr", /['"]?(\[|[^'"]*)/);
  const type = typeOf(descr);
  const isTransposed = entryOf(dictionary, "fortran_order", /(True|False)/) === "True";
  const shape = entryOf(dictionary, "shape", /\(([\d\sL,]*)\)/).match(/\d+/g) ?? [];
  const sides = shape.map(Number);
  // As for a picture's one channel, or a batch of one.
  while (sides.length > 2 && sides.includes(1)) sides.splice(sides.lastIndexOf(1), 1);
  if (sides.length !== 2) {
    throw refused(
      `the array has ${counted(shape.length, "dimension")} (${shape.join("×")}), expected 2; reshape or slice it`,
    );
  }
  const [rows, cols] = sides;
  checkCellCount(rows, cols);
  const promised = rows * cols * type.size;
  const data = bytes.subarray(start);
  if (data.length < promised) throw cutShort("bytes of cells", promised, data.length);
  if (data.length > promised) {
    throw refused(
      `the ${rows}×${cols} array is followed by ${counted(data.length - promised, "byte")}; save one array to a file`,
    );
  }
  if (descr[1] !== "b") return { board: readSamples(reading, data, type, { rows, cols }, isTransposed) };
  // Any byte but 0 is true, and Pillow writes 255.
  const out = readSamples({}, data, { ...type, kind: "i" }, { rows, cols }, isTransposed) as Board;
  return { board: mapCells(out, Boolean, { out }) };
}

function descrOf({ cells }: BoardToWrite): string {
  if (cells.BYTES_PER_ELEMENT === 1) return cells[Symbol.toStringTag] === "Int8Array" ? "|i1" : "|u1";
  return `${IS_LITTLE_ENDIAN ? "<" : ">"}${hasFractions(cells) ? "f" : "i"}${cells.BYTES_PER_ELEMENT}`;
}

function* write(board: BoardToWrite): Generator<Uint8Array> {
  const dictionary = `{'descr': '${descrOf(board)}', 'fortran_order': False, 'shape': (${board.rows}, ${board.cols}), }`;
  const start = LENGTH_AT + 2;
  const length = Math.ceil((start + dictionary.length + 1) / ALIGNMENT) * ALIGNMENT - start;
  const opening = Uint8Array.from(`${MARK}\x01\0`, (character) => character.charCodeAt(0));
  yield* [opening, Uint8Array.of(length, 0), bytesOf(`${dictionary.padEnd(length - 1)}\n`)];
  for (let at = 0; at < board.cells.length; at += PART_CELLS) yield bytesIn(board.cells.subarray(at, at + PART_CELLS));
}

export const npy: Format = {
  name: "a NumPy array",
  holds: "numbers",
  extensions: { npy: {} },
  isBinary: true,
  claims: ({ head }) => head.startsWith(MARK),
  read,
  write,
};
