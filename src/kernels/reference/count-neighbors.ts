import { copyCells, mayOverlap } from "../../board/memory";
import type { Board } from "../../board/types";
import { Keep, type Topology } from "../kernels";
import { Neighbors } from "./neighbors";

export function countNeighbors(board: Board, value: number, topology: Topology, keep: Keep, out: Int8Array): void {
  const { rows, cols } = board;
  const neighbors = new Neighbors(board, topology);
  const cells = mayOverlap(board.cells, out) ? copyCells(board.cells) : board.cells;
  const keepsMatches = keep !== Keep.None;
  const keepsLonely = keep === Keep.MatchesAndLonely;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const index = row * cols + col;
      let count = 0;
      const offsets = neighbors.offsetsAt(row, col);
      for (let k = 0; k < offsets.length; k++) {
        if (cells[index + offsets[k]] === value) count++;
      }
      const cell = cells[index];
      out[index] = (keepsMatches && cell === value) || (keepsLonely && count === 0) ? cell : count;
    }
  }
}
