// What every reader of `life.open` gives.
import type { Bounds } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { MAX_PLACE, offThePlane, type Tree } from "../../simulation/tree/tree";
import { firstPlaceOf, offTheGrid, type RuleOnGrid } from "./grid";

export interface Drawing extends RuleOnGrid {
  /** In Golly's places. */
  tree: Tree;
  generation?: number;
  /** What the file says that it covers, with any dead cells around the live ones. */
  box?: Bounds;
}

/** `Tree.addRun`, for a place that came from a file. */
export function drawRun(
  { tree, grid }: Pick<Drawing, "tree" | "grid">,
  row: number,
  col: number,
  count: number,
  state: number,
  line: number,
): void {
  if (!(Math.abs(row) <= MAX_PLACE && Math.abs(col) <= MAX_PLACE && count - 1 <= MAX_PLACE - col))
    throw offThePlane(line);
  if (grid) {
    const [top, left] = firstPlaceOf(grid);
    if (row < top || row - top >= grid.rows || col < left || col - left + count > grid.cols)
      throw offTheGrid(grid, line);
  }
  tree.addRun(row, col, count, state);
}

export function generationIn(text: string, line: number): number {
  if (!/^\d+$/.test(text)) throw new GridError("PARSE", `found ${describe(text)}, expected a generation`, { line });
  if (Number(text) <= Number.MAX_SAFE_INTEGER) return Number(text);
  throw new GridError("TOO_LARGE", `the generation is past the limit of ${Number.MAX_SAFE_INTEGER}`, { line });
}
