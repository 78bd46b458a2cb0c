import { copyCells, overlaps } from "../../board/memory";
import type { Board } from "../../board/types";
import { Keep, type Topology } from "../kernels";
import { COL_OFFSETS, OFF_BOARD, onBoard, ROW_OFFSETS } from "./neighbors";

export function countNeighbors(board: Board, value: number, topology: Topology, keep: Keep, out: Int8Array): void {
  const { rows, cols } = board;
  const { connectivity, wrap } = topology;
  const cells = overlaps(board.cells, out) ? copyCells(board.cells) : board.cells;
  const keepsMatches = keep !== Keep.None;
  const keepsLonely = keep === Keep.MatchesAndLonely;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      let count = 0;
      for (let k = 0; k < connectivity; k++) {
        const nearRow = onBoard(row + ROW_OFFSETS[k], rows, wrap);
        const nearCol = onBoard(col + COL_OFFSETS[k], cols, wrap);
        if (nearRow !== OFF_BOARD && nearCol !== OFF_BOARD && cells[nearRow * cols + nearCol] === value) count++;
      }
      const cell = cells[row * cols + col];
      out[row * cols + col] = (keepsMatches && cell === value) || (keepsLonely && count === 0) ? cell : count;
    }
  }
}
