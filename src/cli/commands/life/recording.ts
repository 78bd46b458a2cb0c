// What `life` writes as it runs: a frame of a GIF, or a row of counts, at each stop.

import { type Bounds, heightOf, include, widthOf } from "../../../board/types";
import { Animation } from "../../../files/animation";
import { type Inside, insideOf } from "../../../simulation/inside";
import { shrunk } from "../../../simulation/pixels";
import type { Simulation } from "../../../simulation/types";
import { sizeToLookAt } from "../../boards/picture";
import type { Output } from "../../io/output";
import { paletteFor } from "./cells";

const BUFFERED_CHARACTERS: number = 1 << 16;
/** On the plane, fewer live cells than this share of the pixels are all shown, however far apart. */
const SPARSE: number = 1 / 8;

export interface Recorder {
  record(): Promise<void> | void;
  end(): Promise<void>;
}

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
  const animation = new Animation(() => size, paletteFor(simulation, palette));
  return {
    record: () => output.write(animation.frame(shrunk(inside.universe, view, rows, cols, isSampled))),
    end: () => output.write(animation.end()),
  };
}

export function countRecorder(output: Output, simulation: Simulation, separator: string): Recorder {
  let text = `${["generation", ...Array(simulation.states).keys()].join(separator)}\n`;
  function flush(): Promise<void> {
    const written = output.write(text);
    text = "";
    return written;
  }
  return {
    record(): Promise<void> | undefined {
      text += `${[simulation.generation, ...simulation.counts].join(separator)}\n`;
      return text.length > BUFFERED_CHARACTERS ? flush() : undefined;
    },
    end: flush,
  };
}
