import type { Color, Palette } from "../board/palette";
import { FLOWER } from "../board/types";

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

/** The usual characters for floor and wall are light and dark; the rest get default colours. */
export const MAP_PALETTE: Palette = { 32: "#ffffff", 46: "#eceae4", 35: "#2b2f3a" };

/** Dying cells fade from orange towards the ground. */
export const LIFE_PALETTE: Palette = (state: number): Color =>
  state < 2
    ? [GROUND, "#f4f1de"][state]
    : [255, 140, 40].map((channel) => Math.round(40 + (channel - 40) * 0.75 ** (state - 2)));
