import { allocate } from "../../board/memory";
import type { Board } from "../../board/types";
import type { Topology } from "../kernels";
import { COL_OFFSETS, OFF_BOARD, onBoard, ROW_OFFSETS } from "./neighbors";
import { CellQueue } from "./queue";

const UNLABELLED = 0;

/** Spreads the label of the queued cell over its region. */
function spreadLabel({ rows, cols, cells }: Board, topology: Topology, labels: Int32Array, queue: CellQueue): void {
  const { connectivity, wrap } = topology;
  while (queue.length > 0) {
    const index = queue.shift();
    const row = (index / cols) | 0;
    const col = index - row * cols;
    for (let k = 0; k < connectivity; k++) {
      const nearRow = onBoard(row + ROW_OFFSETS[k], rows, wrap);
      const nearCol = onBoard(col + COL_OFFSETS[k], cols, wrap);
      if (nearRow === OFF_BOARD || nearCol === OFF_BOARD) continue;
      const near = nearRow * cols + nearCol;
      if (cells[near] !== cells[index] || labels[near] !== UNLABELLED) continue;
      labels[near] = labels[index];
      queue.push(near);
    }
  }
}

export function labelRegions(
  board: Board,
  topology: Topology,
  background: number | undefined,
  out?: Int32Array,
): Uint32Array {
  const { cells } = board;
  const labels = out?.fill(UNLABELLED) ?? allocate(Int32Array, cells.length);
  const queue = new CellQueue();
  let count = 0;
  for (let index = 0; index < cells.length; index++) {
    if (labels[index] !== UNLABELLED || cells[index] === background) continue;
    labels[index] = ++count;
    queue.push(index);
    spreadLabel(board, topology, labels, queue);
  }
  const sizes = allocate(Uint32Array, count + 1);
  for (let index = 0; index < labels.length; index++) sizes[labels[index]]++;
  return sizes;
}
