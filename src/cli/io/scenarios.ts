// Moving AI's scenario files: a version, and then a line for each query with its published length.

import type { Place, Size } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { stringOf } from "../../text/encoding";
import { Lines } from "../../text/lines";

export interface Scenario {
  readonly line: number;
  readonly start: Place;
  readonly goal: Place;
  readonly length: number;
  /** How far the true length may be from the one written. */
  readonly tolerance: number;
}

/** The fields after the bucket and the map's name, which may have spaces: width, height, x, y, x, y and length. */
const NUMBERS = /^(\d+ ){6}\d+(\.\d+)?$/;

/** Lengths come rounded to two decimals, or to six digits with their last zeros left off, or worked out with a short √2. */
function toleranceOf(written: string): number {
  return (/\.\d\d$/.test(written) ? 0.005 : 0) + 1e-5 * Number(written);
}

export function readScenarios(bytes: Uint8Array, { rows, cols }: Size): Scenario[] {
  const scenarios: Scenario[] = [];
  for (const { bytes: content, number: line } of new Lines().feed(bytes, true)) {
    const text = stringOf(content).trim();
    if (/^(version\b|#|$)/i.test(text)) continue;
    const fields = text.split(/\s+/).slice(-7);
    if (!NUMBERS.test(fields.join(" "))) {
      const expected = "a scenario: bucket, map, width, height, start x and y, goal x and y, and length";
      throw new GridError("PARSE", `found ${describe(text)}, expected ${expected}`, { line });
    }
    const [width, height, startCol, startRow, goalCol, goalRow, length] = fields.map(Number);
    if (width !== cols || height !== rows)
      throw new GridError(
        "PARSE",
        `this is for a map ${width} wide and ${height} high, but the map is ${cols} wide and ${rows} high`,
        { line },
      );
    if (Math.max(startCol, goalCol) >= cols || Math.max(startRow, goalRow) >= rows)
      throw new GridError("PARSE", "the start or the goal is off the map", { line });
    const [start, goal] = [
      { row: startRow, col: startCol },
      { row: goalRow, col: goalCol },
    ];
    scenarios.push({ line, start, goal, length, tolerance: toleranceOf(fields[6]) });
  }
  if (scenarios.length === 0) throw new GridError("PARSE", "found no scenario");
  return scenarios;
}
