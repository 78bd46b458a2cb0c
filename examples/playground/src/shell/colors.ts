const GOLDEN_ANGLE: number = Math.PI * (3 - Math.sqrt(5));

/** Hues a golden angle apart, so that near numbers look unlike. */
export function distinctColor(number: number): number[] {
  return [0, 1, 2].map((channel) =>
    Math.round(165 + 65 * Math.cos(number * GOLDEN_ANGLE + (channel * 2 * Math.PI) / 3)),
  );
}
