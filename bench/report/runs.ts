import type { ContenderName } from "../contender";
import { quantile, type Row, type Timing } from "../measure";
import type { Results } from "./results";

function medianOf(timings: Timing[]): Timing {
  const [times, ratios] = [timings.map(({ ms }) => ms), timings.map(({ ratio }) => ratio)];
  const range: Timing["range"] = [Math.min(...ratios), Math.max(...ratios)];
  return { ...timings[0], ms: quantile(times, 0.5), ratio: quantile(ratios, 0.5), range };
}

/** Whole runs of the same jobs as one, with each figure's median and range. */
export function combined(runs: readonly Results[]): Results {
  const rows = runs[0].rows.map((row, index): Row => {
    const names = Object.keys(row.timings) as ContenderName[];
    const timings = names.map((name) => [name, medianOf(runs.map(({ rows }) => rows[index].timings[name] as Timing))]);
    return { ...row, timings: Object.fromEntries(timings) };
  });
  return { ...runs[0], rows };
}
