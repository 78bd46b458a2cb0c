// Moving AI's scenario files: a version, and then a line for each query with its published length.

import type { Place, Size } from "../../../board/types";
import { describe } from "../../../errors/describe";
import { GridError } from "../../../errors/grid-error";
import { stringOf } from "../../../text/encoding";
import { linesOf } from "../../../text/lines";
import type { BoardFile } from "../../boards/open";
import { concerning } from "../../failure";
import { Input } from "../../io/input";
import { withOutput } from "../../io/output";
import { type RoutingOptions, routerFor } from "../../routing";

interface Scenario {
  readonly line: number;
  readonly start: Place;
  readonly goal: Place;
  readonly length: number;
  /** How far the true length may be from the one written. */
  readonly tolerance: number;
}

const SHOWN_DIFFERENCES = 10;

/** The fields after the bucket and the map's name, which may have spaces: width, height, x, y, x, y and length. */
const NUMBERS = /^(\d+ ){6}\d+(\.\d+)?$/;

/** Lengths come rounded to two decimals, or to six digits with their last zeros left off, or worked out with a short √2. */
function toleranceOf(written: string): number {
  return (/\.\d\d$/.test(written) ? 0.005 : 0) + 1e-5 * Number(written);
}

function readScenarios(bytes: Uint8Array, { rows, cols }: Size): Scenario[] {
  const scenarios: Scenario[] = [];
  for (const { bytes: content, number: line } of linesOf(bytes)) {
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

/** Routes each scenario of a file, and reports how many have their published length. */
export async function checkScenarios(
  file: BoardFile,
  name: string,
  options: RoutingOptions & { json?: boolean },
): Promise<void> {
  const input = new Input(name);
  const bytes = await input.readAll();
  const scenarios = concerning(input.name, () => readScenarios(bytes, file.board));
  const began = performance.now();
  const [router] = routerFor(file, { ...options, connectivity: 8 }, [[scenarios[0].start.row, scenarios[0].start.col]]);
  const prepared = performance.now();
  const costs = scenarios.map(({ start, goal }) => router.route(start, goal)?.cost);
  const [prepareMs, routeMs] = [prepared - began, performance.now() - prepared].map((ms) => Number(ms.toFixed(1)));
  let matched = 0;
  for (const [index, { line, length, tolerance }] of scenarios.entries()) {
    // The published sets give a length of 0 where there is no way.
    if (Math.abs((costs[index] ?? 0) - length) <= tolerance) matched++;
    else if (index - matched < SHOWN_DIFFERENCES)
      input.note(`line ${line}: found ${costs[index] ?? "no way"}, expected ${length}`);
  }
  const report = options.json
    ? JSON.stringify({ scenarios: scenarios.length, matched, routeMs, prepareMs })
    : `${matched} of ${scenarios.length} lengths match, in ${routeMs} ms after ${prepareMs} ms to prepare`;
  await withOutput(options.out, (output) => output.write(`${report}\n`));
  if (matched < scenarios.length) process.exitCode = 1;
}
