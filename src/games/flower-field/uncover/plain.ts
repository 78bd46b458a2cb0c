import type { Board } from "../../../board/types";
import { CellQueue } from "../../../operations/queue";

/**
 * Takes the 8-connected zeros around a zero of the board, and their neighbours that are not negative.
 * Copies them to `view`, flips their bits in the board, and returns how many there were.
 */
export function uncover({ rows, cols, cells }: Board, startRow: number, startCol: number, view: Int8Array): number {
  const zeros = new CellQueue();
  let uncovered = 0;
  zeros.push(startRow * cols + startCol);
  while (zeros.length > 0) {
    const index = zeros.shift();
    const row = (index / cols) | 0;
    const col = index - row * cols;
    for (let nearRow = Math.max(row - 1, 0); nearRow <= Math.min(row + 1, rows - 1); nearRow++) {
      for (let nearCol = Math.max(col - 1, 0); nearCol <= Math.min(col + 1, cols - 1); nearCol++) {
        const near = nearRow * cols + nearCol;
        const hint = cells[near];
        if (hint < 0) continue;
        view[near] = hint;
        cells[near] = ~hint;
        uncovered++;
        if (hint === 0) zeros.push(near);
      }
    }
  }
  return uncovered;
}
