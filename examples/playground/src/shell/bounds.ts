import type { Bounds, Size } from "gridblast";
import type { Cell } from "./cursor";

export function boundsOf({ rows, cols }: Size): Bounds {
  return { top: 0, left: 0, bottom: rows - 1, right: cols - 1 };
}

export function sizeOf({ top, left, bottom, right }: Bounds): Size {
  return { rows: bottom - top + 1, cols: right - left + 1 };
}

export function areaOf(bounds: Bounds): number {
  const { rows, cols } = sizeOf(bounds);
  return rows * cols;
}

export function middleOf({ top, left, bottom, right }: Bounds): Cell {
  return { row: (top + bottom) / 2, col: (left + right) / 2 };
}

export function holds({ top, left, bottom, right }: Bounds, { row, col }: Cell): boolean {
  return row >= top && row <= bottom && col >= left && col <= right;
}

export function liesOn(outer: Bounds, { top, left, bottom, right }: Bounds): boolean {
  return holds(outer, { row: top, col: left }) && holds(outer, { row: bottom, col: right });
}

/** With a margin, as far as `limits` allow. */
export function widened({ top, left, bottom, right }: Bounds, by: number, limits: Bounds): Bounds {
  return {
    top: Math.max(top - by, limits.top),
    left: Math.max(left - by, limits.left),
    bottom: Math.min(bottom + by, limits.bottom),
    right: Math.min(right + by, limits.right),
  };
}
