import { checkBoard, checkInteger, checkOutArray, invalidArgument } from "./checks";
import { GridError } from "./errors";
import { allocate } from "./memory";
import { checkOptions } from "./options";
import { checkPalette, type Palette, pixelTable } from "./palette";
import { type Board, type Bounds, heightOf, widthOf } from "./types";

/** The most pixels that `toRGBA` draws: 2 GiB of them. */
const MAX_PIXELS = 2 ** 29;

export interface PictureOptions {
  palette?: Palette;
  /** The cells to draw; the whole board by default. */
  view?: Bounds;
  /** In pixels. Given one of `width` and `height`, the other keeps the view's shape; given neither, a cell is a pixel. */
  width?: number;
  height?: number;
  /** An array of `width * height * 4` bytes to reuse. */
  out?: Uint8ClampedArray;
}

/** Pixels in rows from the top left, four bytes each: red, green, blue, alpha. */
export interface Picture {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export const PICTURE_OPTIONS: readonly string[] = ["palette", "view", "width", "height", "out"];

export function checkView(view: Bounds, { top, left, bottom, right }: Bounds): void {
  if (typeof view !== "object" || view === null) throw invalidArgument("view", "{ top, left, bottom, right }", view);
  checkInteger("view.top", view.top, top, bottom);
  checkInteger("view.left", view.left, left, right);
  checkInteger("view.bottom", view.bottom, view.top, bottom);
  checkInteger("view.right", view.right, view.left, right);
}

function sizeOf(view: Bounds, width?: number, height?: number): [width: number, height: number] {
  if (width !== undefined) checkInteger("width", width, 0);
  if (height !== undefined) checkInteger("height", height, 0);
  const cols = widthOf(view);
  const rows = heightOf(view);
  if (rows * cols === 0) return [width ?? cols, height ?? rows];
  const scale = width !== undefined ? width / cols : height !== undefined ? height / rows : 1;
  return [width ?? Math.max(1, Math.round(cols * scale)), height ?? Math.max(1, Math.round(rows * scale))];
}

/** A picture's size from what was given of it, checked. */
export function pictureSize(view: Bounds, givenWidth?: number, givenHeight?: number): [width: number, height: number] {
  const [width, height] = sizeOf(view, givenWidth, givenHeight);
  if (width * height > MAX_PIXELS) {
    const message = `a picture of ${width}×${height} is past the limit of ${MAX_PIXELS} pixels; pass a smaller width and height`;
    throw new GridError("TOO_LARGE", message);
  }
  return [width, height];
}

/** The cell under the centre of pixel `index`, when `cells` cells span `pixels` pixels. */
export function cellUnderPixel(index: number, pixels: number, cells: number): number {
  return Math.floor(((index + 0.5) * cells) / pixels);
}

/** The cell under each pixel. Each value that occurs is marked in `used`. */
function sample({ cols, cells }: Board, view: Bounds, width: number, height: number, used: Uint8Array): Uint8Array {
  const values = allocate(Uint8Array, width * height);
  const columns = allocate(Int32Array, width);
  for (let x = 0; x < width; x++) columns[x] = view.left + cellUnderPixel(x, width, widthOf(view));
  for (let y = 0, at = 0, previousRow = -1; y < height; y++, at += width) {
    const row = view.top + cellUnderPixel(y, height, heightOf(view));
    if (row === previousRow) {
      values.copyWithin(at, at - width, at);
      continue;
    }
    previousRow = row;
    for (let x = 0, start = row * cols; x < width; x++) {
      const value = cells[start + columns[x]] & 255;
      values[at + x] = value;
      used[value] = 1;
    }
  }
  return values;
}

/**
 * Draws a board, or a part of it, ready for `ImageData` or a PNG encoder. Each pixel shows the cell under
 * its centre, so the cost follows the pixels and not the board.
 */
export function toRGBA(board: Board, options: PictureOptions = {}): Picture {
  checkBoard(board);
  const {
    palette = [],
    view: part,
    width: givenWidth,
    height: givenHeight,
    out,
  } = checkOptions("toRGBA", options, PICTURE_OPTIONS);
  const whole = { top: 0, left: 0, bottom: board.rows - 1, right: board.cols - 1 };
  if (part !== undefined) checkView(part, whole);
  const view = part ?? whole;
  const [width, height] = pictureSize(view, givenWidth, givenHeight);
  if (out !== undefined) checkOutArray(out, "Uint8ClampedArray", width * height * 4, board);
  checkPalette(palette);
  const data = (out ?? allocate(Uint8ClampedArray, width * height * 4)) as Picture["data"];
  if (board.cells.length === 0 || data.length === 0) return { data: data.fill(0), width, height };

  const used = new Uint8Array(256);
  const values = sample(board, view, width, height, used);
  const table = pixelTable(palette, used);
  // Whole pixels can only be written at a multiple of four bytes.
  const aligned = data.byteOffset % 4 === 0 ? data : allocate(Uint8ClampedArray, data.length);
  const pixels = new Uint32Array(aligned.buffer, aligned.byteOffset, values.length);
  for (let index = 0; index < values.length; index++) pixels[index] = table[values[index]];
  if (aligned !== data) data.set(aligned);
  return { data, width, height };
}
