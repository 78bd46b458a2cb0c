import type { Color, Palette } from "gridblast";
import { OPEN, WALL } from "./terrain";

const WALL_COLOR = "#1c2130";
const OPEN_COLOR = "#8b95ad";
const PAINTS: readonly string[] = ["#4f8fe6", "#58c486", "#ff5c4d", "#b88cff", "#5fd9d9", "#ff8fc4"];

const GOLDEN_ANGLE: number = Math.PI * (3 - Math.sqrt(5));

/** Among steps, a wall. */
export const WALL_STEPS = -2;

/** The cell value of the fill with this number. */
export function paintFor(fill: number): number {
  return WALL + 1 + (fill % PAINTS.length);
}

export function terrainColor(value: number): string {
  return value === OPEN ? OPEN_COLOR : value === WALL ? WALL_COLOR : PAINTS[value - paintFor(0)];
}

/** Hues a golden angle apart, so that near labels look unlike. */
export function labelColor(label: number): Color {
  if (label === 0) return WALL_COLOR;
  return [0, 1, 2].map((channel) =>
    Math.round(165 + 65 * Math.cos(label * GOLDEN_ANGLE + (channel * 2 * Math.PI) / 3)),
  );
}

/** From yellow at the start, through green, to violet at the farthest cell. */
export function stepColors(farthest: number): Palette {
  return (steps: number): Color => {
    if (steps < 0) return steps === WALL_STEPS ? WALL_COLOR : "#3a4156";
    const far = steps / Math.max(farthest, 1);
    return [253 - 700 * far + 590 * far * far, 231 - 160 * far, 40 + 290 * far - 110 * far * far].map(Math.round);
  };
}
