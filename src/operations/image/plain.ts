import type { Board, Region } from "../../board/types";
import { CellSet } from "../flood/cell-set";
import { forEachIn, search } from "../flood/plain";
import type { Topology } from "../topology";

export const CHANNELS = 4;

/** A bucket of paint, with its colour's four bytes as a little-endian word. */
export interface Bucket extends Topology {
  readonly color: number;
  readonly tolerance: number;
}

/** `bytes` is a picture as a board of four cells for each pixel. */
export function fillPixels(bytes: Board, row: number, col: number, bucket: Bucket): Region {
  const { rows, cells } = bytes;
  const cols = bytes.cols / CHANNELS;
  const start = (row * cols + col) * CHANNELS;
  const isOpen = (pixel: number): boolean => {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const difference = (cells[pixel * CHANNELS + channel] & 255) - (cells[start + channel] & 255);
      if (Math.abs(difference) > bucket.tolerance) return false;
    }
    return true;
  };
  const reached = new CellSet(rows * cols);
  const region = search({ rows, cols, cells }, row, col, bucket, reached, isOpen);
  forEachIn(reached, region.bounds, cols, (pixel) => {
    for (let channel = 0; channel < CHANNELS; channel++)
      cells[pixel * CHANNELS + channel] = bucket.color >> (8 * channel);
  });
  return region;
}
