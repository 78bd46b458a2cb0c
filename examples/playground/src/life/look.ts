import type { Color, Picture, Simulation } from "gridblast";
import { areaOf } from "../shell/bounds";
import { distinctColor } from "../shell/colors";
import type { SnapshotRequest } from "../viewport/snapshot";

/** With more live cells than this to a pixel, lighting every pixel that holds one would light them all. */
const CROWDED = 0.4;
/** Sampling would lose what is this sparse. */
const SPARSE = 0.01;
/** From afar, what is sparse is drawn in dots of this many pixels. */
const DOT = 2;

/** The dying cells of a rule that is spelt fade from blue. A rule with a name has states of other kinds. */
function paletteOf({ rule }: Simulation): (state: number) => Color {
  return (state) => {
    if (state < 2) return ["#1c2130", "#7fdc9a"][state];
    if (!/[/,]/.test(rule)) return distinctColor(state);
    return [79, 143, 230].map((channel) => Math.round(45 + (channel - 45) * 0.75 ** (state - 2)));
  };
}

/** From afar, a lone glider stays visible, and a soup keeps its grain. `density` is that of the inhabited area. */
export function pictureOf(simulation: Simulation, density: number, { view, width, height }: SnapshotRequest): Picture {
  const cellsPerPixel = areaOf(view) / (width * height);
  const sample = density * cellsPerPixel > CROWDED && density > SPARSE && simulation.population > cellsPerPixel * 1000;
  const palette = paletteOf(simulation);
  const dot = cellsPerPixel > 1 && density <= SPARSE ? DOT : 1;
  return simulation.toRGBA({ view, width: Math.ceil(width / dot), height: Math.ceil(height / dot), palette, sample });
}
