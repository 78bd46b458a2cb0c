import { FLOWER } from "../../board/types";
import type { Color, Palette } from "../../picture/palette";
import { channelsFor } from "../../picture/palette";

const GROUND = "#14171f";
const TIMERS: readonly Color[] = [GROUND, "#ff5c4d", "#ffb02e", "#4f8fe6"];
const HINTS: readonly Color[] = [
  "#dcebcb",
  "#b3d99b",
  "#84c276",
  "#58a75e",
  "#37884e",
  "#236b41",
  "#175036",
  "#0f3a2a",
  "#0a281e",
];

export const BOMBERMAN_PALETTE: Palette = (cell: number): Color | undefined => TIMERS[Math.max(cell, 0)];

export const GARDEN_PALETTE: Palette = (cell: number): Color | undefined =>
  cell === FLOWER ? "#e5488f" : HINTS[Math.max(cell, 0)];

const TERRAIN: Readonly<Record<string, Color>> = { " ": "#ffffff", ".": "#eceae4", "#": "#2b2f3a", "█": "#2b2f3a" };

/** The usual characters for floor and wall are light and dark; the rest get default colours. */
export function mapPalette(characters: readonly string[]): Palette {
  return (cell: number): Color | undefined => TERRAIN[characters[cell]];
}

/** From yellow at the start, through green, to violet at the farthest cell. */
export function stepsPalette(farthest: number | undefined): Palette {
  return (steps: number): Color => {
    const far = steps / (farthest || 1);
    if (steps < 0 || steps === Infinity) return GROUND;
    return [253 - 700 * far + 560 * far * far, 231 - 190 * far, 40 + 290 * far - 180 * far * far].map(Math.round);
  };
}

/** The background is dark, and the regions take the default colours in turn. */
export function labelColor(label: number): Color {
  return channelsFor([], label - 1);
}

/** Dying cells fade from orange towards the ground. */
export const LIFE_PALETTE: Palette = (state: number): Color =>
  state < 2
    ? [GROUND, "#f4f1de"][state]
    : [255, 140, 40].map((channel) => Math.round(40 + (channel - 40) * 0.75 ** (state - 2)));

/** The other states get default colours, which differ most between near ones. */
export const STATES_PALETTE: Palette = [GROUND];
