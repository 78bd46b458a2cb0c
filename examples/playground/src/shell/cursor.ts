import type { Bounds, Size } from "gridblast";

export interface Cell {
  row: number;
  col: number;
}

/** A click may drift this many pixels, and still counts where it began. */
export const TAP_DRIFT = 16;

const STEPS: Readonly<Record<string, Cell | undefined>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function nearestIn({ top, left, bottom, right }: Bounds, { row, col }: Cell): Cell {
  return { row: clamp(Math.round(row), top, bottom), col: clamp(Math.round(col), left, right) };
}

/** Where an arrow key takes the cursor; `undefined` for other keys. */
export function movedBy(key: string, from: Cell, limits: Bounds, distance: number = 1): Cell | undefined {
  const step = STEPS[key];
  return step && nearestIn(limits, { row: from.row + step.row * distance, col: from.col + step.col * distance });
}

export function isSameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

export function cellOfIndex(index: number, { cols }: Size): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}
