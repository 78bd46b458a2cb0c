import { blankBoard } from "../board/board";
import { type Board, type Bounds, heightOf, widthOf } from "../board/types";
import type { Universe } from "./universe";

/** With up to this many cells to a pixel, reading a whole row is quicker than getting its few cells. */
const DENSE_SAMPLE = 128;

/** Of `cells` cells shared among `pixels` pixels, the first that belongs to one. */
export function firstCellOf(pixel: number, pixels: number, cells: number): number {
  return Math.ceil(pixel * (cells / pixels));
}

/** One of each pixel's cells. They are scattered, since a regular choice could meet only one phase of a regular pattern. */
function picksOf(first: number, pixels: number, cells: number, turn: number): number[] {
  return Array.from({ length: pixels }, (_, pixel) => {
    const from = firstCellOf(pixel, pixels, cells);
    const end = Math.min(firstCellOf(pixel + 1, pixels, cells), cells);
    return first + from + Math.floor(((pixel * turn) % 1) * (end - from));
  });
}

/**
 * An area on a board no larger than it. A cell is one of those that it stands for: a live one if there is any, or,
 * `isSampled`, any at all.
 */
export function shrunk(universe: Universe, area: Bounds, rows: number, cols: number, isSampled: boolean): Board {
  if (rows === heightOf(area) && cols === widthOf(area)) return universe.read(area);
  if (rows * cols === 0) return blankBoard(0, 0);
  if (!isSampled) return universe.overview(area, rows, cols);
  const board = blankBoard(rows, cols);
  const columns = picksOf(area.left, cols, widthOf(area), Math.SQRT2);
  for (const [y, row] of picksOf(area.top, rows, heightOf(area), Math.sqrt(3)).entries()) {
    const line =
      widthOf(area) <= DENSE_SAMPLE * cols ? universe.read({ ...area, top: row, bottom: row }).cells : undefined;
    for (let x = 0; x < cols; x++)
      board.cells[y * cols + x] = line ? line[columns[x] - area.left] : universe.get(row, columns[x]);
  }
  return board;
}
