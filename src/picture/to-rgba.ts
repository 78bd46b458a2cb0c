import {
  ANY_CELLS,
  checkBoard,
  checkInteger,
  checkOutArray,
  checkView,
  leastValueOf,
  WIDE_CELLS,
} from "../board/checks";
import { checkOptions } from "../board/options";
import {
  type AnyBoard,
  type AnyCells,
  type Board,
  type BoardOf,
  type Bounds,
  heightOf,
  type Size,
  type WideCells,
  widthOf,
} from "../board/types";
import { GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import type { ColormapOptions } from "./colormaps";
import { checkNoColormap, checkRange, NOT_FINITE, pixelsAlong, rangeOf, stepsOf } from "./colormaps";
import { checkPalette, type Palette, pixelFor, pixelOf } from "./palette";

/** The most pixels that `toRGBA` draws: 2 GiB of them. */
const MAX_PIXELS = 2 ** 29;

export const MAX_KEPT_SIDE = 2048;

const KEPT_COLORS: number = 2 ** 16;
const SHADES = 256;

type Drawable = BoardOf<AnyCells | WideCells>;

export interface PictureOptions extends ColormapOptions {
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
export const FLOAT_PICTURE_OPTIONS: readonly string[] = [...PICTURE_OPTIONS, "colormap", "range"];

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

/** The size of a picture to keep: that of the cells, times `scale`, unless that is too large to look at. */
export function keptSize({ rows, cols }: Size, scale: number = 1): Size {
  const factor = Math.min(scale, MAX_KEPT_SIDE / Math.max(rows, cols));
  return { rows: Math.max(1, Math.round(rows * factor)), cols: Math.max(1, Math.round(cols * factor)) };
}

/** The cell under the centre of pixel `index`, when `cells` cells span `pixels` pixels. */
export function cellUnderPixel(index: number, pixels: number, cells: number): number {
  return Math.floor(((index + 0.5) * cells) / pixels);
}

/** The cell under each pixel. */
export function sample({ cols, cells }: Drawable, view: Bounds, width: number, values: Drawable["cells"]): void {
  const height = values.length / width;
  const columns = allocate(Int32Array, width);
  for (let x = 0; x < width; x++) columns[x] = view.left + cellUnderPixel(x, width, widthOf(view));
  for (let y = 0, at = 0, previousRow = -1; y < height; y++, at += width) {
    const row = view.top + cellUnderPixel(y, height, heightOf(view));
    if (row === previousRow) values.copyWithin(at, at - width, at);
    else for (let x = 0, start = row * cols; x < width; x++) values[at + x] = cells[start + columns[x]];
    previousRow = row;
  }
}

/** The palette hears once of each value that is drawn, and of no other. */
function drawBytes(board: AnyBoard, view: Bounds, width: number, palette: Palette, pixels: Int32Array): void {
  const values = allocate(Uint8Array, pixels.length);
  const used = new Uint8Array(256);
  const table = new Int32Array(256);
  const least = leastValueOf(board);
  sample(board, view, width, values);
  for (let index = 0; index < values.length; index++) used[values[index]] = 1;
  for (let value = least; value < least + 256; value++)
    if (used[value & 255]) table[value & 255] = pixelFor(palette, value);
  for (let index = 0; index < values.length; index++) pixels[index] = table[values[index]];
}

/** Labels and floats may run to millions, so only some of the palette's answers are kept, by a hash of their bits. */
function drawByPalette(values: WideCells, colorAt: (index: number) => number, pixels: Int32Array): void {
  const words = new Int32Array(values.buffer);
  const known = allocate(Float64Array, KEPT_COLORS).fill(Number.NaN);
  const table = allocate(Int32Array, KEPT_COLORS);
  for (let index = 0; index < words.length; index++) {
    const slot = (words[index] ^ (words[index] >> 15)) & (KEPT_COLORS - 1);
    if (known[slot] !== words[index]) table[slot] = colorAt(index);
    known[slot] = words[index];
    words[index] = table[slot];
  }
  pixels.set(words);
}

function drawLabels(board: Drawable, view: Bounds, width: number, palette: Palette, pixels: Int32Array): void {
  const values = allocate(Int32Array, pixels.length);
  sample(board, view, width, values);
  drawByPalette(values, (index) => pixelFor(palette, values[index]), pixels);
}

/** A palette's colours come before the colour map's. */
function drawFloats(board: Drawable, view: Bounds, width: number, options: PictureOptions, pixels: Int32Array): void {
  const { palette, colormap = "grey", range } = options;
  if (range !== undefined) checkRange(range);
  const table = Int32Array.of(...pixelsAlong(colormap, SHADES), pixelOf("", NOT_FINITE));
  const values = allocate(Float32Array, pixels.length);
  sample(board, view, width, values);
  const shades = palette ? allocate(Int32Array, pixels.length) : pixels;
  stepsOf(values, range ?? rangeOf(values), SHADES, shades);
  for (let index = 0; index < shades.length; index++) shades[index] = table[shades[index]];
  if (palette) drawByPalette(values, (index) => pixelFor(palette, values[index], shades[index]), pixels);
}

/** Checks `out` and `palette`, and has `draw` fill the pixels, if there are any and the board has cells. */
export function pictureOf(
  board: Drawable,
  width: number,
  height: number,
  { out, palette = [] }: PictureOptions,
  draw: (pixels: Int32Array) => void,
): Picture {
  if (out !== undefined) checkOutArray(out, "Uint8ClampedArray", width * height * 4, board);
  checkPalette(palette);
  const data = (out ?? allocate(Uint8ClampedArray, width * height * 4)) as Picture["data"];
  if (board.cells.length === 0 || data.length === 0) return { data: data.fill(0), width, height };
  // Whole pixels can only be written at a multiple of four bytes.
  const aligned = data.byteOffset % 4 === 0 ? data : allocate(Uint8ClampedArray, data.length);
  draw(new Int32Array(aligned.buffer, aligned.byteOffset, width * height));
  if (aligned !== data) data.set(aligned);
  return { data, width, height };
}

/**
 * Draws a board, or a part of it, ready for `ImageData` or a PNG encoder. Its cells may also be labels, steps or floats. Each
 * pixel shows the cell under its centre, so the cost follows the pixels and not the board.
 */
export function toRGBA(board: Drawable, options: PictureOptions = {}): Picture {
  const hasWords = board?.cells?.BYTES_PER_ELEMENT === 4;
  checkBoard(board as Board, "board", hasWords ? WIDE_CELLS : ANY_CELLS);
  const hasFloats = board.cells[Symbol.toStringTag] === "Float32Array";
  checkOptions("toRGBA", options, FLOAT_PICTURE_OPTIONS);
  if (!hasFloats) checkNoColormap(options);
  const { palette = [], view: part, width: givenWidth, height: givenHeight } = options;
  const whole = { top: 0, left: 0, bottom: board.rows - 1, right: board.cols - 1 };
  if (part !== undefined) checkView(part, whole);
  const view = part ?? whole;
  const [width, height] = pictureSize(view, givenWidth, givenHeight);
  return pictureOf(board, width, height, options, (pixels) => {
    if (hasFloats) drawFloats(board, view, width, options, pixels);
    else if (hasWords) drawLabels(board, view, width, palette, pixels);
    else drawBytes(board as AnyBoard, view, width, palette, pixels);
  });
}
