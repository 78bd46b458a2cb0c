import type { Board } from "../../board/types";
import { copyCells, mayOverlap } from "../../host/memory";
import { matches, type ValueSet } from "../match";
import { Neighbors } from "../neighbors";
import type { Topology } from "../topology";
import { Keep } from "./keep";

/** `out` is the board's own cells, or apart from them. Only a count of one value may `keep` cells. */
export function count(board: Board, values: number | ValueSet, topology: Topology, keep: Keep, out: Int8Array): void {
  const { rows, cols } = board;
  const neighbors = new Neighbors(board, topology);
  const cells = mayOverlap(board.cells, out) ? copyCells(board.cells) : board.cells;
  const keepsMatches = keep !== Keep.None;
  const keepsLonely = keep === Keep.MatchesAndLonely;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const index = row * cols + col;
      let total = 0;
      const offsets = neighbors.offsetsAt(row, col);
      for (let k = 0; k < offsets.length; k++) {
        if (matches(values, cells[index + offsets[k]])) total++;
      }
      const cell = cells[index];
      out[index] = (keepsMatches && cell === values) || (keepsLonely && total === 0) ? cell : total;
    }
  }
}
