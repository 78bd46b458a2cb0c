// Which of a file's values are likely to be walls and swamps.

/** What is commonly a wall in a text map, and in Moving AI's. */
export const WALL_CHARACTERS = "#@OTWX*█1";

/** What a saved map has for each kind of cell, as a character and as a grey. */
export const SAVED = { wall: ["#", 0], ground: [".", 255], swamp: ["S", 150] } as const;
export const SWAMP_COST = 4;
/** Among other letters than those of walls and Moving AI's ground, an S is more likely a start. */
export const HAS_SWAMPS: RegExp = /^(?!.*[^\W\d_GOSTWX]).*S/s;

/** Shades that differ by less than this, of 255, are numbers and not a drawing. */
const LEAST_CONTRAST = 51;

/** The dark ones, if their `shades` make a drawing. */
export function darkAmong(values: readonly number[], shades: readonly number[]): number[] | undefined {
  const [darkest, lightest] = [Math.min(...shades), Math.max(...shades)];
  if (lightest - darkest < LEAST_CONTRAST) return undefined;
  return values.filter((_, at) => shades[at] < (darkest + lightest) / 2);
}
