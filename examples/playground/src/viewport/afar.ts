// From afar, a lone glider stays visible, and a soup keeps its grain.
import type { Palette, Picture, Simulation } from "gridblast";
import { areaOf } from "../shell/bounds";
import type { Frame } from "./snapshot";

/** With more live cells than this to a pixel, lighting every pixel that holds one would light them all. */
const CROWDED = 0.4;
/** Sampling would lose what is this sparse. */
const SPARSE = 0.01;
/** What is sparse is drawn in dots of this many pixels. */
const DOT = 2;

/** Whether each pixel is better to show one of its cells than any that lives. `density` is that of the inhabited area. */
export function isCrowded({ population }: Simulation, density: number, { view, width, height }: Frame): boolean {
  const cellsPerPixel = areaOf(view) / (width * height);
  return density * cellsPerPixel > CROWDED && density > SPARSE && population > cellsPerPixel * 1000;
}

export function pictureOf(simulation: Simulation, density: number, palette: Palette, frame: Frame): Picture {
  const { view, width, height } = frame;
  const sample = isCrowded(simulation, density, frame);
  const dot = areaOf(view) > width * height && density <= SPARSE ? DOT : 1;
  return simulation.toRGBA({ view, width: Math.ceil(width / dot), height: Math.ceil(height / dot), palette, sample });
}
