import { invalidArgument, isIntegerIn } from "./checks";
import { kindOf } from "./describe";
import { MAX_CELL_VALUE, MIN_CELL_VALUE } from "./types";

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

function channelsOf(color: Color, value: number): readonly number[] {
  if (isIntegerIn(color, 0, 0xffffff)) return [color >> 16, (color >> 8) & 255, color & 255];
  if (typeof color === "string" && /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    const digits = color.length <= 5 ? color.replace(/\w/g, "$&$&") : color;
    return Array.from(digits.matchAll(/\w\w/g), ([pair]) => Number.parseInt(pair, 16));
  }
  if (Array.isArray(color) && isIntegerIn(color.length, 3, 4) && color.every((part) => isIntegerIn(part, 0, 255))) {
    return color;
  }
  throw invalidArgument(
    `the palette's colour for ${value}`,
    '"#rrggbb", 0xrrggbb or [red, green, blue, alpha?] in integers from 0 to 255',
    color,
  );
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

/** A pixel for each value that is `used`; both go by the value's low eight bits. The palette hears of no others. */
export function pixelTable(palette: Palette, used: Uint8Array): Uint32Array {
  const bytes = new Uint8Array(256 * 4).fill(OPAQUE);
  for (let value = MIN_CELL_VALUE; value <= MAX_CELL_VALUE; value++) {
    if (used[value & 255])
      bytes.set(channelsOf(colorOf(palette, value) ?? defaultColor(value), value), (value & 255) * 4);
  }
  return new Uint32Array(bytes.buffer);
}
