// The frames of a GIF of a rule's run.

import { type Bounds, heightOf, include, widthOf } from "../../../board/types";
import { Animation } from "../../../files/animation";
import { type Inside, insideOf } from "../../../simulation/inside";
import { shrunk } from "../../../simulation/pixels";
import type { Simulation } from "../../../simulation/types";
import { sizeToLookAt } from "../../boards/picture";
import type { Output } from "../../io/output";
import type { Recorder } from "../../running";
import { paletteFor } from "./cells";

/** On the plane, fewer live cells than this share of the pixels are all shown, however far apart. */
const SPARSE: number = 1 / 8;

/** The box around all that a run on the endless plane shows, and its most live cells. */
export class Extent {
  view: Bounds | undefined;
  population: number = 0;

  add({ bounds, population }: Simulation): void {
    if (!bounds) return;
    this.view ??= bounds;
    include(this.view, bounds.top, bounds.left);
    include(this.view, bounds.bottom, bounds.right);
    this.population = Math.max(this.population, population);
  }
}

export function frameRecorder(
  output: Output,
  simulation: Simulation,
  extent: Extent | undefined,
  palette: string[] | undefined,
): Recorder {
  const inside = insideOf(simulation) as Inside;
  const view = extent?.view ?? inside.wholeView();
  const size = sizeToLookAt({ rows: heightOf(view), cols: widthOf(view) });
  const [rows, cols] = [Math.min(size.rows, heightOf(view)), Math.min(size.cols, widthOf(view))];
  const isSampled = !extent || extent.population > SPARSE * rows * cols;
  const animation = new Animation(() => size, { palette: paletteFor(simulation, palette) });
  return {
    record: () => output.write(animation.frame(shrunk(inside.universe, view, rows, cols, isSampled))),
    end: () => output.write(animation.end()),
  };
}
