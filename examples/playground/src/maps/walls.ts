// A guess at which of a file's values are walls.

/** What is commonly a wall in a text map, and in Moving AI's. */
export const WALL_CHARACTERS = "#@OTWX*█1";

/** Shades that differ by less than this, of 255, are numbers and not a drawing. */
const LEAST_CONTRAST = 51;

/**
 * The dark values, given their `shades`. Otherwise the least value is a mask's wall, and the open ground of a table or a
 * pattern. `values` are in order.
 */
export function guessWalls(values: readonly number[], shades: readonly number[], isMask: boolean): number[] {
  const [darkest, lightest] = [Math.min(...shades), Math.max(...shades)];
  if (lightest - darkest >= LEAST_CONTRAST) return values.filter((_, at) => shades[at] < (darkest + lightest) / 2);
  if (!isMask) return values.slice(1);
  return values.length > 1 || lightest < 1 ? values.slice(0, 1) : [];
}
