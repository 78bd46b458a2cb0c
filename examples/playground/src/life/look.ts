import { type Bounds, type Color, createBoard, type Picture, type Simulation, toRGBA } from "gridblast";
import type { SnapshotRequest } from "../viewport/snapshot";
import { areaOf } from "./doc";

/** With more live cells than this to a pixel, lighting every pixel that holds one would light them all. */
const CROWDED = 0.4;
/** Sampling would lose what is this sparse, and reads whole rows, which takes too long from this many cells a pixel. */
const SPARSE = 0.01;
const MOST_SAMPLED = 4000;

/** Dying cells fade from blue. */
function stateColor(state: number): Color {
  if (state < 2) return ["#1c2130", "#7fdc9a"][state];
  return [79, 143, 230].map((channel) => Math.round(45 + (channel - 45) * 0.75 ** (state - 2)));
}

/** The cell under each pixel. */
function sampled(simulation: Simulation, view: Bounds, width: number, height: number): Picture {
  const board = createBoard(height, width);
  const across = (view.right - view.left + 1) / width;
  for (let y = 0; y < height; y++) {
    const row = view.top + Math.floor(((y + 0.5) * (view.bottom - view.top + 1)) / height);
    const { cells } = simulation.toBoard({ ...view, top: row, bottom: row });
    for (let x = 0; x < width; x++) board.cells[y * width + x] = cells[Math.floor((x + 0.5) * across)];
  }
  return toRGBA(board, { palette: stateColor });
}

/** From afar, a lone glider stays visible, and a soup keeps its grain. `density` is that of the inhabited area. */
export function pictureOf(simulation: Simulation, density: number, { view, width, height }: SnapshotRequest): Picture {
  const cellsPerPixel = areaOf(view) / (width * height);
  const isGrainy =
    cellsPerPixel > 1 && density * cellsPerPixel > CROWDED && cellsPerPixel < MOST_SAMPLED && density > SPARSE;
  return isGrainy
    ? sampled(simulation, view, width, height)
    : simulation.toRGBA({ view, width, height, palette: stateColor });
}
