// Netpbm's bitmaps (P1 plain, P4 raw) and grey maps (P2 plain, P5 raw).

import { blankBoard } from "../../board/board";
import { checkCellCount } from "../../board/checks";
import type { Size } from "../../board/types";
import { counted, describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";
import type { Runtime } from "../../runtime/kernel";
import { bytesOf } from "../../text/encoding";
import { unpacked } from "../bits";
import { readSamples } from "../narrow";
import { headOf } from "../sample";
import type { Contents, Details, FileBoard, Format, Reading, WritableBoard } from "../types";
import { bytesIn, checkValues, cutShort, MAX_BYTE, refusedSize, ValueRange } from "../values";

const [LINE_FEED, CARRIAGE_RETURN, COMMENT, ZERO] = [10, 13, 35, 48];
const MAX_LEVEL = 65535;

function isWhite(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13);
}

/** Numbers between white space and comments. */
class Numbers {
  at: number = 2;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Moves to the next thing, and tells whether there is one. */
  hasNext(): boolean {
    const { bytes } = this;
    for (; this.at < bytes.length; this.at++) {
      if (bytes[this.at] === COMMENT) this.skipComment();
      else if (!isWhite(bytes[this.at])) return true;
    }
    return false;
  }

  skipComment(): void {
    const { bytes } = this;
    while (this.at < bytes.length && bytes[this.at] !== LINE_FEED && bytes[this.at] !== CARRIAGE_RETURN) this.at++;
  }

  /** The number there, or `NaN`. A plain bitmap's digits need nothing between them. */
  take(isDigit: boolean = false): number {
    const { bytes } = this;
    let value = 0;
    let at = this.at;
    while (at < bytes.length && bytes[at] >= ZERO && bytes[at] <= ZERO + 9) {
      value = value * 10 + bytes[at++] - ZERO;
      if (isDigit) break;
    }
    if (at === this.at || !(isDigit || at === bytes.length || isWhite(bytes[at]) || bytes[at] === COMMENT)) return NaN;
    this.at = at;
    return value;
  }

  word(): string {
    return describe(headOf(this.bytes.subarray(this.at)).split(/\s/)[0]);
  }
}

function headerNumber(numbers: Numbers, name: string): number {
  if (!numbers.hasNext()) throw new GridError("PARSE", `the file is cut short before its ${name}`);
  const value = numbers.take();
  if (Number.isNaN(value)) throw new GridError("PARSE", `found ${numbers.word()}, expected the picture's ${name}`);
  return value;
}

function surplus({ rows, cols }: Size, what: string): GridError {
  return new GridError(
    "PARSE",
    `the header's ${rows}×${cols} cells are followed by ${what}; expected one picture of that size`,
  );
}

function readPlain(numbers: Numbers, size: Size, isBitmap: boolean, limit: number): FileBoard {
  const { rows, cols } = size;
  const left = numbers.bytes.length - numbers.at;
  if (left < rows * cols) throw cutShort("cells", rows * cols, left);
  const board = blankBoard(rows, cols);
  const { cells } = board;
  const range = new ValueRange(limit);
  for (let index = 0; index < cells.length; index++) {
    if (!numbers.hasNext()) throw cutShort("cells", cells.length, index);
    const value = numbers.take(isBitmap);
    if (!(value <= range.most || range.admit(value))) {
      throw range.refusal(Math.floor(index / cols), index % cols, Number.isNaN(value) ? numbers.word() : `${value}`);
    }
    cells[index] = value;
  }
  if (numbers.hasNext()) throw surplus(size, numbers.word());
  return range.typed(board);
}

/** One white byte ends the header; or CRLF, if the file's length says so. */
function rasterOf(numbers: Numbers, size: Size, length: number): Uint8Array {
  const { bytes } = numbers;
  if (bytes[numbers.at] === COMMENT) numbers.skipComment();
  const { at } = numbers;
  const isCrlf = bytes[at] === CARRIAGE_RETURN && bytes[at + 1] === LINE_FEED && bytes.length >= at + 2 + length;
  const rest = bytes.subarray(at + (isCrlf ? 2 : 1));
  if (rest.length < length) throw cutShort("bytes of cells", length, rest.length);
  const after = rest.subarray(length);
  if (!after.every(isWhite)) throw surplus(size, counted(after.length, "byte"));
  return rest.subarray(0, length);
}

function read(bytes: Uint8Array, { runtime }: Reading): Contents {
  const kind = bytes[1] - ZERO;
  const isBitmap = kind === 1 || kind === 4;
  const numbers = new Numbers(bytes);
  const cols = headerNumber(numbers, "width");
  const rows = headerNumber(numbers, "height");
  const limit = isBitmap ? 1 : headerNumber(numbers, "greatest level");
  if (limit < 1 || limit > MAX_LEVEL) {
    throw new GridError("PARSE", `the header's greatest level is ${limit}, expected 1 to ${MAX_LEVEL}`);
  }
  checkCellCount(rows, cols);
  const size = { rows, cols };
  if (kind <= 2) return { board: readPlain(numbers, size, isBitmap, limit) };
  if (!isBitmap) {
    const type = { kind: "u", size: limit > MAX_BYTE ? 2 : 1, isLittleEndian: false } as const;
    return { board: readSamples(runtime, rasterOf(numbers, size, rows * cols * type.size), type, size, { limit }) };
  }
  const stride = Math.ceil(cols / 8);
  return { board: unpacked(runtime, rasterOf(numbers, size, rows * stride), stride, 1, size) };
}

function packed({ rows, cols, cells }: WritableBoard): Uint8Array {
  const stride = Math.ceil(cols / 8);
  const bits = allocate(Uint8Array, rows * stride);
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) bits[row * stride + (col >> 3)] |= cells[index++] << (7 - (col & 7));
  }
  return bits;
}

function write(runtime: Runtime, board: WritableBoard, { isBitmap }: Details): Uint8Array[] {
  const { rows, cols, cells } = board;
  if (cells.length === 0) throw refusedSize(board, "pnm");
  if (isBitmap) {
    checkValues(runtime, board, (value) => value === 0 || value === 1, "0 or 1 for PBM");
    return [bytesOf(`P4\n${cols} ${rows}\n`), packed(board)];
  }
  checkValues(runtime, board, (value) => value >= 0, "a grey level from 0 to 255");
  return [bytesOf(`P5\n${cols} ${rows}\n${MAX_BYTE}\n`), bytesIn(cells)];
}

export const pnm: Format = {
  name: "a PBM or PGM picture",
  isBinary: true,
  // A map could start so too, but hardly with a size after it.
  claims: ({ head }) =>
    /^P[1245]\s+(#|\d*\s*$)/.test(head) || /^P[1245] +\d+ +\d/.test(head.replace(/#[^\r\n]*|\s/g, " ")),
  read,
  write,
};
