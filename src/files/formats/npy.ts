// NumPy's array files: a mark, a version, a Python dictionary that describes the array, and its numbers.

import { checkCellCount } from "../../board/checks";
import { counted, describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { bytesOf, stringOf } from "../../text/encoding";
import { readSamples } from "../narrow";
import { dataOf, type SampleType } from "../narrow/plain";
import type { Contents, Format, Reading, WritableBoard } from "../types";
import { bytesIn, cutShort } from "../values";

const MARK = "\x93NUMPY";
const LENGTH_AT = 8;
const ALIGNMENT = 64;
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

function read(bytes: Uint8Array, { runtime }: Reading): Contents {
  const [dictionary, start] = readHeader(bytes);
  const descr = entryOf(dictionary, "descr", /['"]?(\[|[^'"]*)/);
  const type = typeOf(descr);
  const isTransposed = entryOf(dictionary, "fortran_order", /(True|False)/) === "True";
  const shape = entryOf(dictionary, "shape", /\(((?:\s*\d+L?\s*,)*(?:\s*\d+L?)?\s*)\)/).match(/\d+/g) ?? [];
  if (shape.length !== 2) {
    throw refused(
      `the array has ${counted(shape.length, "dimension")} (${shape.join("×")}), expected 2; reshape or slice it`,
    );
  }
  const [rows, cols] = shape.map(Number);
  checkCellCount(rows, cols);
  const promised = rows * cols * type.size;
  const data = bytes.subarray(start);
  if (data.length < promised) throw cutShort("bytes of cells", promised, data.length);
  if (data.length > promised) {
    throw refused(
      `the ${rows}×${cols} array is followed by ${counted(data.length - promised, "byte")}; save one array to a file`,
    );
  }
  return {
    board: readSamples(runtime, data, type, { rows, cols }, { isTransposed, limit: descr[1] === "b" ? 1 : undefined }),
  };
}

function descrOf({ cells }: WritableBoard): string {
  if (cells.BYTES_PER_ELEMENT === 1) return cells[Symbol.toStringTag] === "Int8Array" ? "|i1" : "|u1";
  return bytesIn(Uint16Array.of(1))[0] === 1 ? "<i4" : ">i4";
}

function write(_: unknown, board: WritableBoard): Uint8Array[] {
  const dictionary = `{'descr': '${descrOf(board)}', 'fortran_order': False, 'shape': (${board.rows}, ${board.cols}), }`;
  const start = LENGTH_AT + 2;
  const length = Math.ceil((start + dictionary.length + 1) / ALIGNMENT) * ALIGNMENT - start;
  const opening = Uint8Array.from(`${MARK}\x01\0`, (character) => character.charCodeAt(0));
  return [opening, Uint8Array.of(length, 0), bytesOf(`${dictionary.padEnd(length - 1)}\n`), bytesIn(board.cells)];
}

export const npy: Format = {
  name: "a NumPy array",
  isBinary: true,
  takesWords: true,
  claims: ({ head }) => head.startsWith(MARK),
  read,
  write,
};
