import { blankBoard } from "../../board/board";
import { type Board, heightOf, include, type MaskedRegion, type Region, widthOf } from "../../board/types";
import { Neighbors } from "../neighbors";
import { CellQueue } from "../queue";
import type { Topology } from "../topology";
import { CellSet } from "./cell-set";

/** Breadth-first search. Cells that it reaches get `mark`: a new value in the board, or a place in a set. */
function search(board: Board, startRow: number, startCol: number, topology: Topology, mark: number | CellSet): Region {
  const { cols, cells } = board;
  const neighbors = new Neighbors(board, topology);
  const start = startRow * cols + startCol;
  const wanted = cells[start];
  const bounds = { top: startRow, left: startCol, bottom: startRow, right: startCol };
  const queue = new CellQueue();
  let size = 0;

  if (typeof mark === "number") cells[start] = mark;
  else mark.add(start);
  queue.push(start);
  while (queue.length > 0) {
    const index = queue.shift();
    const row = (index / cols) | 0;
    const col = index - row * cols;
    size++;
    include(bounds, row, col);
    const offsets = neighbors.offsetsAt(row, col);
    for (let k = 0; k < offsets.length; k++) {
      const near = index + offsets[k];
      if (cells[near] !== wanted) continue;
      if (typeof mark === "number") cells[near] = mark;
      else if (mark.has(near)) continue;
      else mark.add(near);
      queue.push(near);
    }
  }
  return { size, bounds };
}

export function fill(board: Board, row: number, col: number, value: number, topology: Topology): Region {
  const changesNothing = board.cells[row * board.cols + col] === value;
  return search(board, row, col, topology, changesNothing ? new CellSet(board.cells.length) : value);
}

export function find(board: Board, row: number, col: number, topology: Topology): MaskedRegion {
  const reached = new CellSet(board.cells.length);
  const { size, bounds } = search(board, row, col, topology, reached);
  const mask = blankBoard(heightOf(bounds), widthOf(bounds));
  for (let y = 0; y < mask.rows; y++) {
    for (let x = 0; x < mask.cols; x++) {
      if (reached.has((bounds.top + y) * board.cols + bounds.left + x)) mask.cells[y * mask.cols + x] = 1;
    }
  }
  return { size, bounds, mask };
}
