import { copyCells, mayOverlap } from "../../board/memory";
import type { Board } from "../../board/types";
import { Neighbors } from "../neighbors";
import type { Topology } from "../topology";
import { Keep } from "./keep";

/** `out` is the board's own cells, or apart from them. */
export function count(board: Board, value: number, topology: Topology, keep: Keep, out: Int8Array): void {
  const { rows, cols } = board;
  const neighbors = new Neighbors(board, topology);
  const cells = mayOverlap(board.cells, out) ? copyCells(board.cells) : board.cells;
  const keepsMatches = keep !== Keep.None;
  const keepsLonely = keep === Keep.MatchesAndLonely;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const index = row * cols + col;
      let matches = 0;
      const offsets = neighbors.offsetsAt(row, col);
      for (let k = 0; k < offsets.length; k++) {
        if (cells[index + offsets[k]] === value) matches++;
      }
      const cell = cells[index];
      out[index] = (keepsMatches && cell === value) || (keepsLonely && matches === 0) ? cell : matches;
    }
  }
}
