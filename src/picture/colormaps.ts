// Colours for floats. Viridis and magma are Stéfan van der Walt and Nathaniel Smith's, with Eric Firing for viridis (CC0).
// Coolwarm is Kenneth Moreland's. Each is given by 17 of its colours, as Matplotlib has them.

import { invalidArgument } from "../board/checks";
import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { type Color, pixelOf } from "./palette";

const NAMED = {
  grey: "000000 ffffff",
  viridis:
    "440154 48186a 472d7b 424086 3b528b 33638d 2c728e 26818e 21908c 1f9f88 28ae80 3ebc74 5dc963 82d34c abdc32 d5e21a fde725",
  magma:
    "000004 0a0822 1d1146 36106a 50127c 691c81 822681 9c2e7f b63779 cf4170 e65163 f5695c fb8761 fea571 fec387 fde0a2 fcfdbf",
  coolwarm:
    "3b4cc0 4d68d7 6282ea 779af7 8db0fe a3c2fe b8d0f9 ccd9ee dddddd ecd3c5 f4c4ad f7b194 f49a7b ec7f63 de604d cb3e38 b40426",
};

export const COLORMAP_NAMES: readonly string[] = Object.keys(NAMED);

/** A name, or colours to blend, evenly spaced from the low end of the range to the high. */
export type Colormap = keyof typeof NAMED | readonly Color[];

export type Range = readonly [low: number, high: number];

export interface ColormapOptions {
  /** For `Float32Array` cells. */
  colormap?: Colormap;
  /** The values at the colour map's ends; by default the least and the greatest finite value that is drawn. */
  range?: Range | readonly number[];
}

/** The colours of so many even steps along a colour map, as pixels. */
export function pixelsAlong(colormap: Colormap, steps: number): Int32Array {
  const isNamed = typeof colormap === "string" && Object.hasOwn(NAMED, colormap);
  const colors = isNamed ? NAMED[colormap].split(" ").map((digits) => `#${digits}`) : colormap;
  if (!Array.isArray(colors) || colors.length < 2)
    throw invalidArgument(
      "colormap",
      `${COLORMAP_NAMES.map(describe).join(", ")} or an array of two colours or more`,
      colormap,
    );
  const stops = new Uint8Array(Int32Array.from(colors, (color) => pixelOf("each colour of colormap", color)).buffer);
  const bytes = new Uint8ClampedArray(4 * steps);
  for (let at = 0; at < bytes.length; at++) {
    const place = ((at >> 2) * (colors.length - 1)) / (steps - 1);
    const below = 4 * Math.floor(place) + (at & 3);
    bytes[at] = stops[below] + (place % 1) * ((stops[below + 4] ?? 0) - stops[below]);
  }
  return new Int32Array(bytes.buffer);
}

export function checkRange(range: readonly number[]): asserts range is Range {
  if (Array.isArray(range) && range.length === 2 && range.every(Number.isFinite) && range[0] <= range[1]) return;
  throw invalidArgument("range", "[low, high]: two finite numbers, the lower first", range);
}

/** Stretches a range to hold every finite value. */
export function rangeOf(values: Float32Array, [low, high]: Range = [Infinity, -Infinity]): Range {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value < low && value > -Infinity) low = value;
    if (value > high && value < Infinity) high = value;
  }
  return [low, high];
}

/** What a value that is not finite is drawn in: a dark blue. */
export const NOT_FINITE: Color = 0x1b2a55;

/** Which of so many steps along a colour map each value has. One that is not finite gets the number after the last. */
export function stepsOf(values: Float32Array, [low, high]: Range, steps: number, to: Int32Array | Uint8Array): void {
  const [last, width] = [steps - 1, high - low || 1];
  for (let index = 0; index < values.length; index++) {
    const place = (last * (values[index] - low)) / width;
    to[index] = !Number.isFinite(place) ? steps : place < 0 ? 0 : place > last ? last : (place + 0.5) | 0;
  }
}

/** For cells that are not floats. */
export function checkNoColormap({ colormap, range }: ColormapOptions): void {
  if (colormap === undefined && range === undefined) return;
  const advice = "give whole numbers a palette, or pass { rows, cols, cells: Float32Array.from(cells) }";
  throw new GridError("INVALID_ARGUMENT", "colormap and range are for Float32Array cells", { advice });
}
