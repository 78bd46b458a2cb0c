import type { Bounds, RegionMeasures } from "gridblast";
import type { Cell } from "../shell/cursor";

const LISTED_REGIONS = 5;

export interface Measures extends Bounds {
  readonly label: number;
  readonly size: number;
  readonly centre: Cell;
}

export function measuresOf(all: RegionMeasures, label: number): Measures {
  const { sizes, top, left, bottom, right, meanRow, meanCol } = all;
  const centre = { row: Math.round(meanRow[label]), col: Math.round(meanCol[label]) };
  return {
    label,
    size: sizes[label],
    top: top[label],
    left: left[label],
    bottom: bottom[label],
    right: right[label],
    centre,
  };
}

export function largestLabels({ count, sizes }: RegionMeasures): number[] {
  let best: number[] = [];
  for (let label = 1; label <= count; label++) {
    if (best.length === LISTED_REGIONS && sizes[label] <= sizes[best[LISTED_REGIONS - 1]]) continue;
    best = [...best, label].sort((a, b) => sizes[b] - sizes[a]).slice(0, LISTED_REGIONS);
  }
  return best;
}
