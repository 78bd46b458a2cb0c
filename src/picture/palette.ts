import { invalidArgument, isIntegerIn } from "../board/checks";
import { kindOf } from "../errors/describe";

/** `"#rgb"`, `"#rrggbb"` or `"#rrggbbaa"`; `0xrrggbb`; or `[red, green, blue, alpha?]`, each 0..255. */
export type Color = string | number | readonly number[];

/** Colours by cell value: an array, an object, a map or a function. Values left out take a default colour. */
export type Palette =
  Readonly<Record<number, Color | undefined>> | ReadonlyMap<number, Color> | ((value: number) => Color | undefined);

const OPAQUE = 255;
const GOLDEN_ANGLE = 137.508;

/** Dark greys below 0; from 0 up, hues a golden angle apart, so that near values look unlike. */
function defaultColor(value: number): number[] {
  if (value < 0) {
    const grey = 24 + (((-1 - value) * 44) % 128);
    return [grey, grey, grey + 6];
  }
  const hue = (210 + value * GOLDEN_ANGLE) % 360;
  const channel = (offset: number): number => {
    const position = (offset + hue / 30) % 12;
    return Math.round(150 - 80 * Math.max(-1, Math.min(position - 3, 9 - position, 1)));
  };
  return [channel(0), channel(8), channel(4)];
}

function channelsOf(color: Color): readonly number[] | undefined {
  if (isIntegerIn(color, 0, 0xffffff)) return [color >> 16, (color >> 8) & 255, color & 255];
  if (typeof color === "string" && /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    const digits = color.length <= 5 ? color.replace(/\w/g, "$&$&") : color;
    return Array.from(digits.matchAll(/\w\w/g), ([pair]) => Number.parseInt(pair, 16));
  }
  const isList = Array.isArray(color) && isIntegerIn(color.length, 3, 4);
  return isList && color.every((part) => isIntegerIn(part, 0, 255)) ? color : undefined;
}

/** A colour's four bytes as a little-endian word. */
export function pixelOf(name: string, color: Color): number {
  const channels = channelsOf(color);
  if (!channels)
    throw invalidArgument(name, '"#rrggbb", 0xrrggbb or [red, green, blue, alpha?] in integers from 0 to 255', color);
  return channels[0] | (channels[1] << 8) | (channels[2] << 16) | ((channels[3] ?? OPAQUE) << 24);
}

function colorOf(palette: Palette, value: number): Color | undefined {
  if (typeof palette === "function") return palette(value);
  return kindOf(palette) === "Map"
    ? (palette as Map<number, Color>).get(value)
    : (palette as Record<number, Color>)[value];
}

export function checkPalette(palette: Palette): void {
  if (typeof palette !== "function" && (typeof palette !== "object" || palette === null)) {
    throw invalidArgument("palette", "an array, object, map or function that gives colours by cell value", palette);
  }
}

/** Red, green, blue and alpha. */
export function channelsFor(palette: Palette, value: number): number[] {
  const pixel = pixelFor(palette, value);
  return [0, 8, 16, 24].map((shift) => (pixel >> shift) & 255);
}

/** `usual` is the pixel for a value that the palette leaves out. */
export function pixelFor(palette: Palette, value: number, usual?: number): number {
  const color = colorOf(palette, value);
  return color == null && usual !== undefined
    ? usual
    : pixelOf(`the palette's colour for ${value}`, color ?? defaultColor(value));
}
