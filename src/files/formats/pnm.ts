// Netpbm's bitmaps (P1 plain, P4 raw), grey maps (P2, P5) and colour pictures (P3, P6).

import { checkCellCount } from "../../board/checks";
import type { Size } from "../../board/types";
import { counted, describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";
import { bytesOf, concatBytes } from "../../text/encoding";
import { unpacked } from "../bits";
import { type Color, contentsOf, deepSamples, type Pixels } from "../pixels";
import { headOf } from "../sample";
import type { BoardToWrite, Contents, Details, Format, Reading } from "../types";
import { bytesIn, checkValues, cutShort, MAX_BYTE, refusedSize, refusedValue } from "../values";

const [LINE_FEED, CARRIAGE_RETURN, COMMENT, ZERO] = [10, 13, 35, 48];
const MAX_LEVEL = 65535;
const WHITE_THEN_BLACK: readonly Color[] = [
  [1, 1, 1, 1],
  [0, 0, 0, 1],
];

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

/** What the header says. */
type Header = Omit<Pixels, "samples">;

function badSample({ cols, channels, most }: Header, index: number, found: string): GridError {
  return refusedValue(Math.floor(index / channels), cols, found, `a whole number from 0 to ${most}`);
}

function readPlain(numbers: Numbers, header: Header, isBitmap: boolean): Pixels["samples"] {
  const { rows, cols, channels, most } = header;
  const length = rows * cols * channels;
  const left = numbers.bytes.length - numbers.at;
  if (left < length) throw cutShort("values", length, left);
  const samples = allocate<Pixels["samples"]>(most > MAX_BYTE ? Uint16Array : Uint8Array, length);
  for (let index = 0; index < length; index++) {
    if (!numbers.hasNext()) throw cutShort("values", length, index);
    const value = numbers.take(isBitmap);
    if (!(value <= most)) throw badSample(header, index, Number.isNaN(value) ? numbers.word() : `${value}`);
    samples[index] = value;
  }
  if (numbers.hasNext()) throw surplus(header, numbers.word());
  return samples;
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

function readRaw(numbers: Numbers, header: Header, isBitmap: boolean): Pixels["samples"] {
  const { rows, cols, channels, most } = header;
  const stride = isBitmap ? Math.ceil(cols / 8) : cols * channels * (most > MAX_BYTE ? 2 : 1);
  const raster = rasterOf(numbers, header, rows * stride);
  if (isBitmap) return bytesIn(unpacked(raster, stride, 1, header).cells);
  const samples = most > MAX_BYTE ? deepSamples(raster) : concatBytes([raster]);
  if (most === MAX_BYTE || most === MAX_LEVEL) return samples;
  for (let index = 0; index < samples.length; index++)
    if (samples[index] > most) throw badSample(header, index, `${samples[index]}`);
  return samples;
}

function read(bytes: Uint8Array, reading: Reading): Contents {
  const kind = bytes[1] - ZERO;
  const isBitmap = kind % 3 === 1;
  const channels = kind % 3 === 0 ? 3 : 1;
  if (channels > 1 && !reading.shades) {
    const message = "this is a PPM colour picture; save it as PGM or PNG";
    throw new GridError("PARSE", message, { advice: "Or read its greys with shades", option: "shades" });
  }
  const numbers = new Numbers(bytes);
  const cols = headerNumber(numbers, "width");
  const rows = headerNumber(numbers, "height");
  const most = isBitmap ? 1 : headerNumber(numbers, "greatest level");
  if (most < 1 || most > MAX_LEVEL) {
    throw new GridError("PARSE", `the header's greatest level is ${most}, expected 1 to ${MAX_LEVEL}`);
  }
  checkCellCount(rows, cols);
  const header = { rows, cols, channels, most, palette: isBitmap ? WHITE_THEN_BLACK : undefined };
  const samples = kind <= 3 ? readPlain(numbers, header, isBitmap) : readRaw(numbers, header, isBitmap);
  // Every program's bitmap has 1 for black, so it leaves no doubt.
  return contentsOf({ ...header, samples }, isBitmap ? { ...reading, note: () => undefined } : reading);
}

function packed({ rows, cols, cells }: BoardToWrite): Uint8Array {
  const stride = Math.ceil(cols / 8);
  const bits = allocate(Uint8Array, rows * stride);
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) bits[row * stride + (col >> 3)] |= cells[index++] << (7 - (col & 7));
  }
  return bits;
}

function write(board: BoardToWrite, { isBitmap }: Details): Uint8Array[] {
  const { rows, cols, cells } = board;
  if (cells.length === 0) throw refusedSize(board, "pnm");
  if (isBitmap) {
    checkValues(board, (value) => value === 0 || value === 1, "0 or 1 for PBM");
    return [bytesOf(`P4\n${cols} ${rows}\n`), packed(board)];
  }
  checkValues(board, (value) => value >= 0, "a grey level from 0 to 255");
  return [bytesOf(`P5\n${cols} ${rows}\n${MAX_BYTE}\n`), bytesIn(cells)];
}

export const pnm: Format = {
  name: "a PBM, PGM or PPM picture",
  holds: "bytes",
  extensions: { pgm: {}, pbm: { isBitmap: true }, pnm: {} },
  isBinary: true,
  isPicture: true,
  // A map could start so too, but hardly with a size after it.
  claims: ({ head }) =>
    /^P[1-6]\s+(#|\d+\s*$|$)/.test(head) || /^P[1-6] +\d+ +\d/.test(head.replace(/#[^\r\n]*|\s/g, " ")),
  read,
  write,
};
