import { blankBoard } from "../../board/board";
import type { Board, Size } from "../../board/types";
import { pngOf } from "../../files/png/write";
import { bytesIn } from "../../files/values";
import type { Palette } from "../../picture/palette";
import { cellUnderPixel, keptSize, MAX_KEPT_SIDE, type Picture, toRGBA } from "../../picture/to-rgba";
import { Failure } from "../failure";

/** Small boards are enlarged towards this, by a whole number of pixels a cell. */
const COMFORTABLE_SIDE = 768;
const MAX_CELL_PIXELS = 48;
/** A very thin board is drawn thicker than its shape. */
const MIN_SIDE = 16;

/** Makes a PNG of a board that comes in batches of rows, keeping only an even sample of them. */
export class PictureSampler {
  private samples: Int8Array[] = [];
  /** One row in this many is kept. It doubles whenever the sample grows too long. */
  private stride: number = 1;
  private rows: number = 0;
  private cols: number = 0;

  add({ rows, cols, cells }: Board): void {
    const width = Math.min(cols, MAX_KEPT_SIDE);
    const nextRow = (): number => this.samples.length * this.stride - this.rows;
    for (let row = nextRow(); row < rows; row = nextRow()) {
      const sample = new Int8Array(width);
      for (let x = 0; x < width; x++) sample[x] = cells[row * cols + cellUnderPixel(x, width, cols)];
      this.samples.push(sample);
      if (this.samples.length < 2 * MAX_KEPT_SIDE) continue;
      this.samples = this.samples.filter((_, index) => index % 2 === 0);
      this.stride *= 2;
    }
    this.rows += rows;
    this.cols = cols;
  }

  encode(palette: Palette): Uint8Array[] {
    const { rows, cols, samples } = this;
    return encodePicture({ rows, cols }, (size) => {
      const board = blankBoard(samples.length, samples[0].length);
      for (const [row, sample] of samples.entries()) board.cells.set(sample, row * board.cols);
      return toRGBA(board, { palette, ...size });
    });
  }
}

export function sizeToLookAt({ rows, cols }: Size): Size {
  if (rows * cols === 0) throw new Failure("the board has no cells, so there is no picture to write");
  const size = keptSize({ rows, cols }, Math.min(MAX_CELL_PIXELS, Math.ceil(COMFORTABLE_SIDE / Math.max(rows, cols))));
  return { rows: Math.max(MIN_SIDE, size.rows), cols: Math.max(MIN_SIDE, size.cols) };
}

/** A PNG of a board of that size, which `draw` draws at a size fit to look at. */
export function encodePicture(cells: Size, draw: (size: { width: number; height: number }) => Picture): Uint8Array[] {
  const { rows: height, cols: width } = sizeToLookAt(cells);
  return pngOf({ rows: height, cols: width }, bytesIn(draw({ width, height }).data));
}
