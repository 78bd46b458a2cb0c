import { blankBoard } from "../../board/board";
import { type Board, type Bounds, heightOf, include, type MaskedRegion, type Region, widthOf } from "../../board/types";
import { hasValue, matches } from "../match";
import { Neighbors } from "../neighbors";
import { CellQueue } from "../queue";
import type { Adjacency, Topology } from "../topology";
import { CellSet } from "./cell-set";

/**
 * Breadth-first search. Cells that it reaches get `mark`: a new value in the board, or a place in a set.
 * It takes the cells equal to the start, unless `isOpen` picks others.
 */
export function search(
  board: Board,
  startRow: number,
  startCol: number,
  topology: Topology,
  mark: number | CellSet,
  isOpen?: (index: number) => boolean,
): Region {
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
      if (isOpen ? !isOpen(near) : cells[near] !== wanted) continue;
      if (typeof mark === "number") cells[near] = mark;
      else if (mark.has(near)) continue;
      else mark.add(near);
      queue.push(near);
    }
  }
  return { size, bounds };
}

export function forEachIn(
  reached: CellSet,
  bounds: Bounds,
  cols: number,
  visit: (index: number, row: number, col: number) => void,
): void {
  for (let row = bounds.top; row <= bounds.bottom; row++) {
    for (let col = bounds.left; col <= bounds.right; col++)
      if (reached.has(row * cols + col)) visit(row * cols + col, row, col);
  }
}

function openTest({ cells }: Board, { through }: Adjacency): ((index: number) => boolean) | undefined {
  return through && ((index: number): boolean => hasValue(through, cells[index]));
}

export function fill(board: Board, row: number, col: number, value: number, adjacency: Adjacency): Region {
  const { cols, cells } = board;
  const isOpen = openTest(board, adjacency);
  // Paint can mark the cells that are reached, unless it leaves them open.
  if (!matches(adjacency.through ?? cells[row * cols + col], value))
    return search(board, row, col, adjacency, value, isOpen);
  const reached = new CellSet(cells.length);
  const region = search(board, row, col, adjacency, reached, isOpen);
  if (!isOpen) return region;
  forEachIn(reached, region.bounds, cols, (index) => {
    cells[index] = value;
  });
  return region;
}

export function find(board: Board, row: number, col: number, adjacency: Adjacency): MaskedRegion {
  const reached = new CellSet(board.cells.length);
  const { size, bounds } = search(board, row, col, adjacency, reached, openTest(board, adjacency));
  const mask = blankBoard(heightOf(bounds), widthOf(bounds));
  forEachIn(reached, bounds, board.cols, (_, y, x) => {
    mask.cells[(y - bounds.top) * mask.cols + x - bounds.left] = 1;
  });
  return { size, bounds, mask };
}
