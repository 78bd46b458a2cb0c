import type { Board } from "../board/types";
import { allocate } from "../host/memory";
import { type BandShape, Bands } from "./bands";
import type { Pointer } from "./kernel";
import { areaAfter, FIRST_AREA, type Scratch } from "./scratch";

/** A job in which each cell's result depends on the cells near it. */
export interface Stencil {
  /** How many cells away the job looks. */
  readonly reach: number;
  /** Whether opposite edges are joined; then `reach` is 1. */
  readonly wrap: boolean;
  /** The value of the row just off the board, without `wrap`. */
  readonly outside: number;
  readonly onArrival?: BandShape["onArrival"];
  /**
   * Leaves the band alone, and returns the address of its result. Each of the `targets` is laid out as the band is,
   * and the second exists only if `reach` is above 1.
   */
  run(band: Bands, cols: number, targets: readonly [Pointer, Pointer]): Pointer;
}

/** Runs a stencil over a board of any shape. `out` may be the board's own cells. */
export function runStencil(scratch: Scratch, board: Board, stencil: Stencil, out: Int8Array): void {
  if (board.cols <= 2 * scratch.windowBytes) runInBands(scratch, board, stencil, out);
  else runInStrips(scratch, board, stencil, out);
}

function runInBands(scratch: Scratch, { rows, cols, cells }: Board, stencil: Stencil, out: Int8Array): void {
  const { reach, wrap, outside, onArrival } = stencil;
  // The rows around a band are extra work, so a band is several times as tall. It is a multiple of 8, because
  // copies to and from a shared buffer are several times slower unless both sides agree modulo 8.
  const height = Math.min(rows, Math.max(8 * Math.ceil(reach / 2), Math.floor(scratch.windowBytes / cols) & ~7));
  const halo = Math.ceil((reach * cols) / 64) * 64;
  const areaBytes = height * cols + 2 * halo + 8;
  const second = areaAfter(FIRST_AREA, areaBytes);
  const third = areaAfter(second, areaBytes);
  scratch.reserve((reach > 1 ? third : second) + areaBytes);

  const { bytes } = scratch;
  const targetOffset = halo + (out.byteOffset % 8);
  const targets = [second + targetOffset, third + targetOffset] as const;
  const band = new Bands(scratch, FIRST_AREA + halo + (cells.byteOffset % 8), { cols, height, reach, onArrival });
  for (band.feedAll(cells, wrap); band.next(); ) {
    const first = band.start - band.above * cols;
    const end = band.start + (band.rows + band.below) * cols;
    if (band.above < reach) bytes.fill(outside, first - cols, first);
    if (band.below < reach) bytes.fill(outside, end, end + cols);
    const result = stencil.run(band, cols, targets);
    out.set(bytes.subarray(result, result + band.rows * cols), band.top * cols);
  }
}

/** A very wide board goes as narrower ones. Along each row, single cells stand for the rows of a band. */
function runInStrips(scratch: Scratch, { rows, cols, cells }: Board, stencil: Stencil, out: Int8Array): void {
  const { reach, wrap } = stencil;
  const shape = { cols: 1, height: scratch.windowBytes / 8, reach };
  const stride = shape.height + 2 * reach;
  const window = { bytes: allocate(Int8Array, rows * stride) };
  const buffer = allocate(Int8Array, rows * stride);
  const parts = Array.from({ length: rows }, (_, row) =>
    new Bands(window, row * stride + reach, shape).feedAll(cells.subarray(row * cols, (row + 1) * cols), wrap),
  );
  while (parts.every((part) => part.next())) {
    const { top: left, above: before, rows: inner, below: after } = parts[0];
    const width = before + inner + after;
    const strip = buffer.subarray(0, rows * width);
    for (const [row, part] of parts.entries()) strip.set(part.withHalo(), row * width);
    runInBands(scratch, { rows, cols: width, cells: strip }, stencil, strip);
    for (let row = 0; row < rows; row++) {
      out.set(strip.subarray(row * width + before, (row + 1) * width - after), row * cols + left);
    }
  }
}
