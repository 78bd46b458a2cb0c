// A picture's pixels as cells: the values that it stores, or the greys that it shows.

import { blankBoard } from "../board/board";
import { placeIn } from "../board/checks";
import type { Board, Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import { mapCells, valuesIn } from "../operations/cells";
import { readSamples } from "./narrow";
import type { Contents, FileBoard, Reading } from "./types";
import { asUnsigned, bytesIn, IS_LITTLE_ENDIAN, MAX_BYTE, narrowest } from "./values";

const MAX_COLORS = 256;
const SLOT_BITS = 12;
const GOLDEN = 0x9e3779b1;
const GREYS: readonly number[] = Array.from({ length: MAX_COLORS }, (_, value) => value);

/** Red, green, blue and opacity. */
export type Color = number[];

export interface Pixels extends Size {
  /** Grey or a palette's index; grey and opacity; red, green and blue; or those and opacity. */
  readonly channels: number;
  /** Each pixel's channels in turn. They may be overwritten. */
  readonly samples: Uint8Array | Uint16Array;
  /** The sample that is white, or opaque. */
  readonly most: number;
  readonly palette?: readonly Color[];
  /** Whether the palette is only a way to save space, as one of under 8 bits is, so that its indices mean nothing. */
  readonly isPacked?: boolean;
  /** The red, green and blue that are transparent, in a picture with no channel for that. */
  readonly clear?: readonly number[];
}

/** Gives each pixel's colour in the same array. */
function colorReader({ channels, samples, most, clear }: Pixels): (index: number) => Color {
  const color = [0, 0, 0, most];
  const step = channels > 2 ? 1 : 0;
  return (index) => {
    const at = index * channels;
    color[0] = samples[at];
    color[1] = samples[at + step];
    color[2] = samples[at + 2 * step];
    if (channels % 2 === 0) color[3] = samples[at + channels - 1];
    else if (clear) color[3] = color[0] === clear[0] && color[1] === clear[1] && color[2] === clear[2] ? 0 : most;
    return color;
  };
}

function isGrey(color: Color): boolean {
  return color[0] === color[1] && color[1] === color[2];
}

/** The luma of ITU-R BT.601, as Pillow and OpenCV take it, laid on white. */
function shadeOf(color: Color, most: number): number {
  const luma = (299 * color[0] + 587 * color[1] + 114 * color[2]) / 1000;
  return Math.round(MAX_BYTE * (1 - ((most - luma) * color[3]) / (most * most)));
}

/** A board of the colours' numbers, in order of first appearance, and those colours. */
function numberColors(pixels: Pixels): [Board, Color[]] {
  const board = blankBoard(pixels.rows, pixels.cols);
  const { cols, cells } = board;
  const colorAt = colorReader(pixels);
  const colors: Color[] = [];
  // An open-addressed table from colours to their numbers, which is several times as quick as a Map.
  const keys = new Int32Array(2 << SLOT_BITS);
  const numbers = new Int16Array(1 << SLOT_BITS).fill(-1);
  for (let index = 0; index < cells.length; index++) {
    const color = colorAt(index);
    const low = color[0] | (color[1] << 16);
    const high = color[2] | (color[3] << 16);
    let slot = Math.imul(Math.imul(low, GOLDEN) ^ high, GOLDEN) >>> (32 - SLOT_BITS);
    while (numbers[slot] >= 0 && (keys[2 * slot] !== low || keys[2 * slot + 1] !== high))
      slot = (slot + 1) % numbers.length;
    if (numbers[slot] < 0) {
      if (colors.length === MAX_COLORS) {
        const message = `the pixel at ${placeIn(cols, index)} has a 257th colour; save the picture with up to 256`;
        throw new GridError("PARSE", message, { advice: "Or read its greys with shades", option: "shades" });
      }
      keys.set([low, high], 2 * slot);
      numbers[slot] = colors.push([...color]) - 1;
    }
    cells[index] = numbers[slot];
  }
  return [board, colors];
}

/**
 * The level that shows through clear pixels, if all others are grey: white, unless a drawing in white would be lost on it.
 */
function backdropOf(count: number, colorAt: (index: number) => Color, most: number): number | undefined {
  let [hasWhite, hasDarker] = [false, false];
  for (let index = 0; index < count; index++) {
    const color = colorAt(index);
    if (color[3] === 0) continue;
    if (!isGrey(color)) return undefined;
    if (color[0] === most) hasWhite = true;
    else hasDarker = true;
  }
  return hasWhite && !hasDarker ? 0 : most;
}

function levelOn(backdrop: number, color: Color, most: number): number {
  return color[3] === most ? color[0] : Math.round(backdrop + ((color[0] - backdrop) * color[3]) / most);
}

/** Every pixel's level, if all are grey. */
function levelsOf(pixels: Pixels): Pixels["samples"] | undefined {
  const { rows, cols, channels, samples, most } = pixels;
  if (channels === 1) return samples;
  const colorAt = colorReader(pixels);
  const backdrop = backdropOf(rows * cols, colorAt, most);
  if (backdrop === undefined) return undefined;
  for (let index = 0; index < rows * cols; index++) samples[index] = levelOn(backdrop, colorAt(index), most);
  return samples.slice(0, rows * cols);
}

/** A palette's entries as levels, if all that are used are grey. */
function greyed(board: FileBoard, palette: readonly Color[]): Contents | undefined {
  const colorOf = (value: number): Color => palette[value];
  const values = valuesIn(board);
  if (!values.every(colorOf)) return undefined;
  const backdrop = backdropOf(values.length, (index) => colorOf(values[index]), MAX_BYTE);
  if (backdrop === undefined) return undefined;
  mapCells(board, (value) => levelOn(backdrop, colorOf(value), MAX_BYTE), { out: board });
  return { board: narrowest(board), greys: GREYS };
}

/** For cells that stand for `colors`. A value past the last of them is black, as browsers draw it. */
function paletted(board: FileBoard, colors: readonly Color[], most: number, { note, shades }: Reading): Contents {
  const greys = colors.map((color) => shadeOf(color, most));
  if (shades) return { board: mapCells(board, (value) => greys[value] ?? 0, { out: board }), greys: GREYS };
  const values = valuesIn(board);
  const cells = narrowest(board);
  if (!values.every((value) => colors[value] && isGrey(colors[value]))) return { board: cells };
  // Levels of just 0 and 1 are data, and no picture to look at.
  if (greys[0] === 0 && greys[1] === 1 && values.every((value) => value <= 1)) return { board: cells };
  const odd = values.findLast((value) => greys[value] !== value);
  if (odd !== undefined) {
    const shown = { 0: "black", 255: "white" }[greys[odd]] ?? `the grey ${greys[odd]}`;
    note(
      `the cells are not the picture's greys: ${shown} was read as ${odd}. For 0 as black and 255 as white, set shades`,
      "shades",
    );
  }
  return { board: cells, greys };
}

function shaded(pixels: Pixels): Contents {
  const board = blankBoard(pixels.rows, pixels.cols);
  const colorAt = colorReader(pixels);
  for (let index = 0; index < board.cells.length; index++) board.cells[index] = shadeOf(colorAt(index), pixels.most);
  return { board: asUnsigned(board), greys: GREYS };
}

/** Levels and a palette's indices are cells as they are. Other colours are numbered. */
export function contentsOf(pixels: Pixels, reading: Reading): Contents {
  const { rows, cols, channels, most, palette } = pixels;
  const isDeep = most > MAX_BYTE;
  if (reading.shades && (channels > 1 || isDeep)) return shaded(pixels);
  const levels = levelsOf(pixels);
  if (!levels) {
    const [board, colors] = numberColors(pixels);
    return paletted(asUnsigned(board), colors, most, reading);
  }
  if (isDeep) {
    const type = { kind: "u", size: 2, isLittleEndian: IS_LITTLE_ENDIAN } as const;
    return { board: readSamples(reading, bytesIn(levels), type, pixels) };
  }
  const board = { rows, cols, cells: levels as Uint8Array };
  const shown = palette && pixels.isPacked && !reading.shades ? greyed(board, palette) : undefined;
  if (shown) return shown;
  const clear = channels === 1 ? pixels.clear : undefined;
  const colorOf = colorReader({ ...pixels, clear, channels: 1, samples: Uint8Array.from(GREYS) });
  const colors = palette ?? GREYS.slice(0, most + 1).map((level) => [...colorOf(level)]);
  return paletted(board, colors, most, reading);
}

/** Samples of two bytes each, the high one first, as PNG and Netpbm have them. */
export function deepSamples(bytes: Uint8Array): Uint16Array {
  const samples = allocate(Uint16Array, bytes.length / 2);
  for (let index = 0; index < samples.length; index++) samples[index] = (bytes[2 * index] << 8) | bytes[2 * index + 1];
  return samples;
}
