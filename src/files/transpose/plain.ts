import type { Board } from "../../board/types";

/** Writes the board's columns as the rows of `out`. */
export function transpose({ rows, cols, cells }: Board, out: Board): void {
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) out.cells[col * rows + row] = cells[row * cols + col];
  }
}
