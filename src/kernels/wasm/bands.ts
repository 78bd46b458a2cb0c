import type { Board } from "../../board/types";
import { areaAfter, FIRST_AREA, type Scratch } from "./scratch";

/** Whole rows of a board in scratch memory. Each address is that of row `top`, with room for `reach` rows either side. */
export interface Band {
  readonly source: number;
  readonly targets: readonly [number, number];
  readonly cols: number;
  top: number;
  rows: number;
  /** How many of the board's rows follow the band. */
  rowsBelow: number;
}

/** A job in which each cell's result depends on the cells near it. */
export interface Stencil {
  /** How many cells away the job looks. */
  readonly reach: number;
  /** Whether opposite edges are joined; then `reach` is 1. */
  readonly wrap: boolean;
  /** The value of the row just off the board, without `wrap`. */
  readonly outside: number;
  /** Leaves the source alone, and returns the address of the result. */
  run(band: Band): number;
}

/** Streams a board through the window from top to bottom. `out` may be the board's own cells. */
export function streamBands(scratch: Scratch, { rows, cols, cells }: Board, stencil: Stencil, out: Int8Array): void {
  const { reach, wrap, outside } = stencil;
  // The rows around a band are extra work, so a band is several times as tall. It is a multiple of 8, because
  // copies to and from a shared buffer are several times slower unless both sides agree modulo 8.
  const bandRows = Math.min(rows, Math.max(8 * Math.ceil(reach / 2), Math.floor(scratch.windowBytes / cols) & ~7));
  const halo = Math.ceil((reach * cols) / 64) * 64;
  const areaBytes = bandRows * cols + 2 * halo + 8;
  const second = areaAfter(FIRST_AREA, areaBytes);
  const third = areaAfter(second, areaBytes);
  scratch.reserve((reach > 1 ? third : second) + areaBytes);

  const { bytes } = scratch;
  const source = FIRST_AREA + halo + (cells.byteOffset % 8);
  const targetOffset = halo + (out.byteOffset % 8);
  const band: Band = {
    source,
    targets: [second + targetOffset, third + targetOffset],
    cols,
    top: 0,
    rows: 0,
    rowsBelow: 0,
  };
  // By the time it is needed below the last row, the first may have been overwritten.
  const firstRow = wrap ? cells.slice(0, cols) : undefined;
  if (wrap) bytes.set(cells.subarray((rows - 1) * cols), source - cols);
  else bytes.fill(outside, source - cols, source);

  for (let top = 0, loaded = 0; top < rows; top += bandRows) {
    // Rows that two bands share move up inside the window, so the board is read once and may be written behind.
    if (top > 0) {
      bytes.copyWithin(source - reach * cols, source + (bandRows - reach) * cols, source + (bandRows + reach) * cols);
    }
    band.top = top;
    band.rows = Math.min(bandRows, rows - top);
    band.rowsBelow = rows - top - band.rows;
    const needed = Math.min(rows, top + band.rows + reach);
    bytes.set(cells.subarray(loaded * cols, needed * cols), source + (loaded - top) * cols);
    loaded = needed;
    if (band.rowsBelow < reach) {
      const pastEnd = source + (rows - top) * cols;
      if (firstRow) bytes.set(firstRow, pastEnd);
      else bytes.fill(outside, pastEnd, pastEnd + cols);
    }
    const result = stencil.run(band);
    out.set(bytes.subarray(result, result + band.rows * cols), top * cols);
  }
}
