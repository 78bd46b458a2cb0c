import { cloneBoard } from "../../board/board";
import { allocate, mayOverlap } from "../../board/memory";
import type { Board } from "../../board/types";
import { Neighbors } from "../neighbors";
import { CellQueue } from "../queue";
import type { Topology } from "../topology";

const UNLABELLED = 0;

/** Spreads the label of the queued cell over its region. */
function spreadLabel({ cols, cells }: Board, neighbors: Neighbors, labels: Int32Array, queue: CellQueue): void {
  while (queue.length > 0) {
    const index = queue.shift();
    const row = (index / cols) | 0;
    const col = index - row * cols;
    const offsets = neighbors.offsetsAt(row, col);
    for (let k = 0; k < offsets.length; k++) {
      const near = index + offsets[k];
      if (cells[near] !== cells[index] || labels[near] !== UNLABELLED) continue;
      labels[near] = labels[index];
      queue.push(near);
    }
  }
}

/** Returns the sizes by label, and writes the labels if there is an array for them. */
export function label(given: Board, topology: Topology, background: number | undefined, out?: Int32Array): Uint32Array {
  const board = out && mayOverlap(out, given.cells) ? cloneBoard(given) : given;
  const { cells } = board;
  const labels = out?.fill(UNLABELLED) ?? allocate(Int32Array, cells.length);
  const neighbors = new Neighbors(board, topology);
  const queue = new CellQueue();
  let count = 0;
  for (let index = 0; index < cells.length; index++) {
    if (labels[index] !== UNLABELLED || cells[index] === background) continue;
    labels[index] = ++count;
    queue.push(index);
    spreadLabel(board, neighbors, labels, queue);
  }
  const sizes = allocate(Uint32Array, count + 1);
  for (let index = 0; index < labels.length; index++) sizes[labels[index]]++;
  return sizes;
}
