import type { Size } from "gridblast";

export interface Cell {
  row: number;
  col: number;
}

const STEPS: Readonly<Record<string, Cell | undefined>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Where an arrow key takes the cursor; `undefined` for other keys. */
export function movedBy(key: string, from: Cell, { rows, cols }: Size, distance: number = 1): Cell | undefined {
  const step = STEPS[key];
  return (
    step && {
      row: clamp(from.row + step.row * distance, 0, rows - 1),
      col: clamp(from.col + step.col * distance, 0, cols - 1),
    }
  );
}

export function isSameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

export function cellOfIndex(index: number, { cols }: Size): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}
