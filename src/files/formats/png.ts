// PNG. Its chunks are read here and not by a picture library, so that a size is checked before its memory is taken.

import { unzlibSync } from "fflate/browser";
import { asSigned } from "../../board/board";
import { checkCellCount } from "../../board/checks";
import type { Size } from "../../board/types";
import { describe } from "../../errors/describe";
import type { GridError } from "../../errors/grid-error";
import { allocate, dataOf } from "../../host/memory";
import { NO_BYTES } from "../../text/lines";
import { unpacked } from "../bits";
import { type Color, contentsOf, deepSamples } from "../pixels";
import { chunksOf, damaged, HEADER_BYTES, INDEXED, MARK, SIGNED } from "../png/chunks";
import { unfilter } from "../png/filters";
import { writePng } from "../png/write";
import type { Contents, Format, Reading } from "../types";
import { bytesIn, MAX_BYTE } from "../values";

/** Deflate packs no tighter. */
const MAX_RATIO = 1032;
const MAX_STORED_BLOCK_BYTES = 65535;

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
  readonly isIndexed: boolean;
  readonly lattices: readonly Lattice[];
}

/** A lattice's lines, each of a filter's number and then its pixels. */
interface Pass extends Size {
  readonly lattice: Lattice;
  readonly stride: number;
}

function readHeader(body: Uint8Array): Header {
  if (body.length !== HEADER_BYTES) throw damaged("its header has the wrong length");
  const [cols, rows] = [0, 4].map((at) => dataOf(body).getUint32(at));
  const [depth, colorType, compression, filtering, interlace] = body.subarray(8);
  const channels = CHANNELS[colorType];
  const isKnown =
    channels && (depth === 16 ? colorType !== INDEXED : (channels === 1 ? [1, 2, 4, 8] : [8]).includes(depth));
  if (!isKnown || compression + filtering > 0 || interlace > 1 || rows * cols === 0)
    throw damaged("its header is not valid");
  checkCellCount(rows, cols);
  return { rows, cols, depth, channels, isIndexed: colorType === INDEXED, lattices: interlace ? ADAM7 : WHOLE };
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

/** Spare data after the last line is left, as other readers leave it. */
function inflated(packed: Uint8Array, length: number, { rows, cols }: Size): Uint8Array {
  const tooFew = (): GridError => damaged(`it holds fewer than the ${rows}×${cols} pixels that its header promises`);
  if (length > packed.length * MAX_RATIO) throw tooFew();
  // A stored block that overruns this is a RangeError, and by then every line is in.
  let lines: Uint8Array = allocate(Uint8Array, length + MAX_STORED_BLOCK_BYTES);
  try {
    lines = unzlibSync(packed, { out: lines });
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw damaged("its pixels cannot be decompressed", cause);
  }
  if (lines.length < length) throw tooFew();
  return lines.subarray(0, length);
}

/** The bytes of a pixel, once samples of a few bits have one each. */
function stepOf({ depth, channels }: Header): number {
  return channels * Math.ceil(depth / 8);
}

/** A pass's pixels, end to end. */
function bytesOfPass(lines: Uint8Array, { rows, cols, stride }: Pass, header: Header): Uint8Array {
  const step = stepOf(header);
  const unknown = unfilter(lines, stride, step);
  if (unknown !== undefined) throw damaged(`a line has the unknown filter ${unknown}`);
  if (header.depth < 8) return bytesIn(unpacked(lines.subarray(1), stride, header.depth, { rows, cols }).cells);
  const width = stride - 1;
  // Wider pixels are only passing through, so they need no array of their own.
  const bytes = step > 1 ? lines.subarray(0, rows * width) : allocate(Uint8Array, rows * width);
  for (let row = 0; row < rows; row++) bytes.set(lines.subarray(row * stride + 1, (row + 1) * stride), row * width);
  return bytes;
}

function readPixels(header: Header, packed: Uint8Array): Uint8Array {
  const passes = passesOf(header);
  const length = passes.reduce((sum, { rows, stride }) => sum + rows * stride, 0);
  const lines = inflated(packed, length, header);
  if (header.lattices === WHOLE) return bytesOfPass(lines, passes[0], header);
  const step = stepOf(header);
  const pixels = allocate(Uint8Array, header.rows * header.cols * step);
  let start = 0;
  for (const pass of passes) {
    const [top, left, rowStep, colStep] = pass.lattice;
    const bytes = bytesOfPass(lines.subarray(start, start + pass.rows * pass.stride), pass, header);
    for (let row = 0, from = 0; row < pass.rows; row++) {
      for (let col = 0; col < pass.cols; col++) {
        const to = ((top + row * rowStep) * header.cols + left + col * colStep) * step;
        for (let byte = 0; byte < step; byte++) pixels[to + byte] = bytes[from++];
      }
    }
    start += pass.rows * pass.stride;
  }
  return pixels;
}

function paletteOf(colors: Uint8Array = NO_BYTES, opacities: Uint8Array = NO_BYTES): Color[] {
  return Array.from({ length: Math.min(colors.length / 3, MAX_BYTE + 1) }, (_, index) => [
    ...colors.subarray(3 * index, 3 * index + 3),
    opacities[index] ?? MAX_BYTE,
  ]);
}

/** The one colour that is transparent, as red, green and blue. */
function clearColorOf(body: Uint8Array | undefined, channels: number): number[] | undefined {
  return body?.length === 2 * channels
    ? [0, 1, 2].map((channel) => dataOf(body).getUint16(2 * (channel % channels)))
    : undefined;
}

function read(bytes: Uint8Array, reading: Reading): Contents {
  let header: Header | undefined;
  const others: Partial<Record<"PLTE" | "tRNS" | "acTL" | typeof SIGNED, Uint8Array>> = {};
  // Gathered as they come, since a list of chunks can take far more room than their bytes.
  const packed = allocate(Uint8Array, bytes.length);
  let packedLength = 0;
  for (const [name, body] of chunksOf(bytes)) {
    if (name === "IHDR" && !header) header = readHeader(body);
    else if (name === "IDAT") {
      packed.set(body, packedLength);
      packedLength += body.length;
    } else if (name === "PLTE" || name === "tRNS" || name === "acTL" || name === SIGNED) others[name] = body;
    else if (!/^[a-z]/.test(name)) throw damaged(`it needs a chunk ${describe(name)} that is not standard there`);
  }
  if (!header) throw damaged("it has no header");
  if (others.acTL) reading.note("the PNG is animated, and only its first picture was read");
  const { rows, cols, depth, channels, isIndexed } = header;
  const pixels = readPixels(header, packed.subarray(0, packedLength));
  if (others[SIGNED] && isIndexed && !reading.shades) return { board: asSigned({ rows, cols, cells: pixels }) };
  const look = isIndexed
    ? { most: MAX_BYTE, palette: paletteOf(others.PLTE, others.tRNS), isPacked: depth < 8 }
    : { most: 2 ** depth - 1, clear: clearColorOf(others.tRNS, channels) };
  return contentsOf({ rows, cols, channels, samples: depth > 8 ? deepSamples(pixels) : pixels, ...look }, reading);
}

export const png: Format = {
  name: "a PNG picture",
  holds: "bytes",
  extensions: { png: {} },
  isBinary: true,
  isPicture: true,
  claims: ({ head }) => head.startsWith(MARK.slice(0, 4)),
  read,
  write: writePng,
};
