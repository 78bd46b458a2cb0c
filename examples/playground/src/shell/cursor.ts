export interface Cell {
  row: number;
  col: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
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

/** Shortcuts leave the browser's own alone. */
export function isPlainKey({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}
