import type { Bounds } from "gridblast";
import { holds } from "../shell/bounds";
import type { Cell } from "../shell/cursor";

/** A line that was drawn, by its corners. It is as small from afar as close up. */
export interface Stroke {
  /** Some may lie off the board. */
  readonly corners: readonly Cell[];
  /** How many cells a pixel spanned. */
  readonly grain: number;
}

/** The cells along a stroke that lie on the board, about `spacing` apart. */
export function* cellsAlong({ corners }: Stroke, extent: Bounds, spacing: number = 1): Generator<Cell> {
  for (const [index, to] of corners.entries()) {
    const from = corners[index - 1] ?? to;
    const [down, across] = [to.row - from.row, to.col - from.col];
    const steps = Math.ceil(Math.max(Math.abs(down), Math.abs(across)) / spacing) || 1;
    for (let step = 1; step <= steps; step++) {
      const cell = {
        row: from.row + Math.round((down * step) / steps),
        col: from.col + Math.round((across * step) / steps),
      };
      if (holds(extent, cell)) yield cell;
    }
  }
}
