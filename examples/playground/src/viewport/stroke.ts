import type { Bounds } from "gridblast";
import { holds } from "../shell/bounds";
import { type Cell, isSameCell } from "../shell/cursor";
import { counted, placeOf } from "../shell/words";

/** A line that was drawn, by its corners. It is as small from afar as close up. */
export interface Stroke {
  /** Some may lie off the board. */
  readonly corners: readonly Cell[];
  /** How many cells a pixel spanned. */
  readonly grain: number;
}

/** A stroke of a brush, whose width is in cells, and odd. */
export type Brushed = Stroke & { readonly width: number };

/** What tells one drawing from another. */
export function detailsOf(strokes: readonly Stroke[]): string[] {
  const [start, end] = [strokes.at(0)?.corners[0], strokes.at(-1)?.corners.at(-1)];
  return [
    counted(strokes.length, "stroke"),
    end ? `last at ${placeOf(end)}` : "",
    start ? `first at ${placeOf(start)}` : "",
  ];
}

/** A list with one more stroke, which joins the last if it goes on from its end in the same manner. */
export function withStroke<Item extends object>(list: readonly Item[], stroke: Item & Stroke): Item[] {
  const last = list.at(-1) as Partial<Stroke> | undefined;
  const manner = (item: object): string => JSON.stringify({ ...item, corners: [] });
  if (!last?.corners || !isSameCell(stroke.corners[0], last.corners.at(-1)) || manner(last) !== manner(stroke))
    return [...list, stroke];
  return list.with(-1, { ...stroke, corners: [...last.corners, ...stroke.corners.slice(1)] });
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

/** The squares that a brush covers along a stroke. They may reach off the board. */
export function* dabsAlong(stroke: Brushed, extent: Bounds): Generator<Bounds> {
  const reach = stroke.width >> 1;
  for (const { row, col } of cellsAlong(stroke, extent, Math.max(1, stroke.width / 4)))
    yield { top: row - reach, left: col - reach, bottom: row + reach, right: col + reach };
}
