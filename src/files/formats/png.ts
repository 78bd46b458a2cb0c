// PNG. Its chunks are read here and not by a picture library, so that a size is checked before its memory is taken.

import { unzlibSync, zlibSync } from "fflate/browser";
import { checkCellCount } from "../../board/checks";
import type { Board, Size } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";
import type { Runtime } from "../../runtime/kernel";
import { bytesOf, concatBytes } from "../../text/encoding";
import { unpacked } from "../bits";
import { dataOf } from "../narrow/plain";
import { numberColors } from "../png/colors";
import { crc32 } from "../png/crc";
import { unfilter } from "../png/filters";
import { headOf } from "../sample";
import type { Contents, Format, Reading, WritableBoard } from "../types";
import { bytesIn, checkValues, narrowest, refusedSize } from "../values";

const MARK = "\x89PNG\r\n\x1a\n";
/** A chunk's length, name and checksum. */
const FRAME_BYTES = 12;
const HEADER_BYTES = 13;
const CHUNK_BYTES: number = 1 << 22;
/** Deflate packs no tighter. */
const MAX_RATIO = 1032;

const [GREY, RGBA] = [0, 6];
/** By colour type. */
const CHANNELS: readonly (number | undefined)[] = [1, undefined, 3, 1, 2, undefined, 4];

/** An interlaced picture comes as seven lattices. */
type Lattice = readonly [top: number, left: number, rowStep: number, colStep: number];
const WHOLE: readonly Lattice[] = [[0, 0, 1, 1]];
const ADAM7: readonly Lattice[] = [
  [0, 0, 8, 8],
  [0, 4, 8, 8],
  [4, 0, 8, 4],
  [0, 2, 4, 4],
  [2, 0, 4, 2],
  [0, 1, 2, 2],
  [1, 0, 2, 1],
];

interface Header extends Size {
  readonly depth: number;
  readonly channels: number;
  readonly lattices: readonly Lattice[];
}

/** A lattice's lines, each of a filter's number and then its pixels. */
interface Pass extends Size {
  readonly lattice: Lattice;
  readonly stride: number;
}

function damaged(reason: string, cause?: unknown): GridError {
  return new GridError("PARSE", `the PNG is damaged: ${reason}`, { cause });
}

function* chunksOf(bytes: Uint8Array): Generator<[name: string, body: Uint8Array]> {
  if (!headOf(bytes).startsWith(MARK)) throw damaged("it is cut short, or was copied as text");
  const data = dataOf(bytes);
  for (let at = MARK.length; ; ) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? data.getUint32(at) : 0);
    if (end > bytes.length) throw new GridError("PARSE", `the PNG is cut short after ${bytes.length} bytes`);
    const name = headOf(bytes.subarray(at + 4, at + 8));
    if (crc32(bytes.subarray(at + 4, end - 4)) !== data.getInt32(end - 4)) {
      throw damaged(`its ${describe(name)} chunk at byte ${at} fails its checksum`);
    }
    if (name === "IEND") return;
    yield [name, bytes.subarray(at + 8, end - 4)];
    at = end;
  }
}

function readHeader(body: Uint8Array): Header {
  if (body.length !== HEADER_BYTES) throw damaged("its header has the wrong length");
  const [cols, rows] = [0, 4].map((at) => dataOf(body).getUint32(at));
  const [depth, colorType, compression, filtering, interlace] = body.subarray(8);
  const channels = CHANNELS[colorType];
  if (depth === 16)
    throw new GridError("PARSE", "the PNG has a depth of 16 bits, expected up to 8; save it with 8, or as npy");
  const isKnown = channels && (channels === 1 ? [1, 2, 4, 8] : [8]).includes(depth);
  if (!isKnown || compression + filtering > 0 || interlace > 1 || rows * cols === 0)
    throw damaged("its header is not valid");
  checkCellCount(rows, cols);
  return { rows, cols, depth, channels, lattices: interlace ? ADAM7 : WHOLE };
}

function passesOf(header: Header): Pass[] {
  const passes = header.lattices.map((lattice): Pass => {
    const [top, left, rowStep, colStep] = lattice;
    const cols = Math.ceil((header.cols - left) / colStep);
    const stride = 1 + Math.ceil((cols * header.channels * header.depth) / 8);
    return { lattice, rows: Math.ceil((header.rows - top) / rowStep), cols, stride };
  });
  return passes.filter(({ rows, cols }) => rows > 0 && cols > 0);
}

function inflated(parts: Uint8Array[], length: number, { rows, cols }: Size): Uint8Array {
  const packed = parts.length === 1 ? parts[0] : concatBytes(parts);
  const misfit = (amount: string): GridError =>
    damaged(`it holds ${amount} than the ${rows}×${cols} pixels that its header promises`);
  if (length > packed.length * MAX_RATIO) throw misfit("fewer");
  // The spare byte shows a surplus.
  const out = allocate(Uint8Array, length + 1);
  let lines: Uint8Array;
  try {
    lines = unzlibSync(packed, { out });
  } catch (cause) {
    throw damaged("its pixels cannot be decompressed", cause);
  }
  if (lines.length !== length) throw misfit(lines.length < length ? "fewer" : "more");
  return lines;
}

/** A pass's pixels, end to end, with a byte for each channel. */
function samplesOf(
  runtime: Runtime,
  lines: Uint8Array,
  { rows, cols, stride }: Pass,
  { depth, channels }: Header,
): Int8Array {
  const unknown = unfilter(lines, stride, channels);
  if (unknown !== undefined) throw damaged(`a line has the unknown filter ${unknown}`);
  if (depth < 8) return unpacked(runtime, lines.subarray(1), stride, depth, { rows, cols }).cells;
  const width = stride - 1;
  // Colours are only passing through, so they need no array of their own.
  const samples = channels > 1 ? lines.subarray(0, rows * width) : allocate(Uint8Array, rows * width);
  for (let row = 0; row < rows; row++) samples.set(lines.subarray(row * stride + 1, (row + 1) * stride), row * width);
  return new Int8Array(samples.buffer, samples.byteOffset, samples.length);
}

function readPixels(runtime: Runtime, header: Header, parts: Uint8Array[]): Int8Array {
  const passes = passesOf(header);
  const length = passes.reduce((sum, { rows, stride }) => sum + rows * stride, 0);
  const lines = inflated(parts, length, header);
  if (header.lattices === WHOLE) return samplesOf(runtime, lines, passes[0], header);
  const { channels } = header;
  const pixels = allocate(Int8Array, header.rows * header.cols * channels);
  let start = 0;
  for (const pass of passes) {
    const [top, left, rowStep, colStep] = pass.lattice;
    const samples = samplesOf(runtime, lines.subarray(start, start + pass.rows * pass.stride), pass, header);
    for (let row = 0, from = 0; row < pass.rows; row++) {
      for (let col = 0; col < pass.cols; col++) {
        const to = ((top + row * rowStep) * header.cols + left + col * colStep) * channels;
        for (let channel = 0; channel < channels; channel++) pixels[to + channel] = samples[from++];
      }
    }
    start += pass.rows * pass.stride;
  }
  return pixels;
}

function read(bytes: Uint8Array, { runtime, note }: Reading): Contents {
  let header: Header | undefined;
  let clearColor: number[] | undefined;
  const parts: Uint8Array[] = [];
  for (const [name, body] of chunksOf(bytes)) {
    if (name === "IHDR" && !header) header = readHeader(body);
    else if (name === "IDAT") parts.push(body);
    else if (name === "tRNS") clearColor = [body[1], body[3], body[5]];
    else if (name === "acTL") note("the PNG is animated, and only its first picture was read");
    else if (name !== "PLTE" && !/^[a-z]/.test(name))
      throw damaged(`it needs a chunk ${describe(name)} that is not standard there`);
  }
  if (!header) throw damaged("it has no header");
  const { rows, cols, channels } = header;
  const cells = readPixels(runtime, header, parts);
  const board: Board =
    channels === 1 ? { rows, cols, cells } : numberColors(header, bytesIn(cells), channels, clearColor);
  return { board: narrowest(runtime, board) };
}

function chunk(name: string, body: Uint8Array): Uint8Array {
  const bytes = concatBytes([bytesOf(`size${name}`), body, new Uint8Array(4)]);
  dataOf(bytes).setUint32(0, body.length);
  dataOf(bytes).setInt32(bytes.length - 4, crc32(bytes.subarray(4, -4)));
  return bytes;
}

/** A PNG of grey levels, or of four bytes a pixel. */
export function pngOf({ rows, cols }: Size, pixels: Uint8Array): Uint8Array[] {
  const width = pixels.length / rows;
  const header = new Uint8Array(HEADER_BYTES);
  dataOf(header).setUint32(0, cols);
  dataOf(header).setUint32(4, rows);
  header.set([8, width === cols ? GREY : RGBA], 8);
  // Boards are flat colours, which pack best unfiltered.
  const lines = allocate(Uint8Array, rows * (width + 1));
  for (let row = 0; row < rows; row++)
    lines.set(pixels.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  const packed = zlibSync(lines, { level: 3 });
  const mark = Uint8Array.from(MARK, (character) => character.charCodeAt(0));
  const parts = [mark, chunk("IHDR", header)];
  for (let at = 0; at < packed.length; at += CHUNK_BYTES)
    parts.push(chunk("IDAT", packed.subarray(at, at + CHUNK_BYTES)));
  return [...parts, chunk("IEND", new Uint8Array(0))];
}

function write(runtime: Runtime, board: WritableBoard): Uint8Array[] {
  if (board.cells.length === 0) throw refusedSize(board, "png");
  checkValues(runtime, board, (value) => value >= 0, "a grey level from 0 to 255");
  return pngOf(board, bytesIn(board.cells));
}

export const png: Format = {
  name: "a PNG picture",
  isBinary: true,
  claims: ({ head }) => head.startsWith(MARK.slice(0, 4)),
  read,
  write,
};
