import type { Size } from "../../board/types";

/** Calls `visit` with each square at most `reach` rows and columns from one, in row-major order, but not that one. */
export function forEachAround(
  { rows, cols }: Size,
  index: number,
  visit: (near: number) => void,
  reach: number = 1,
): void {
  const row = (index / cols) | 0;
  const col = index - row * cols;
  const [left, right] = [Math.max(col - reach, 0), Math.min(col + reach, cols - 1)];
  for (let nearRow = Math.max(row - reach, 0); nearRow <= Math.min(row + reach, rows - 1); nearRow++) {
    for (let near = nearRow * cols + left; near <= nearRow * cols + right; near++) if (near !== index) visit(near);
  }
}

export function squaresAround(size: Size, index: number): number[] {
  const squares: number[] = [];
  forEachAround(size, index, (near) => squares.push(near));
  return squares;
}
