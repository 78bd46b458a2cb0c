import { blankBoard } from "../../board/board";
import { type Board, type Bounds, heightOf, include, widthOf } from "../../board/types";
import { matches } from "../match";
import { COL_OFFSETS, ROW_OFFSETS } from "../neighbors";
import type { Adjacency } from "../topology";

/** The walk keeps to a square of 64×64 cells around its start. */
const SIDE_SHIFT = 6;
const SIDE = 1 << SIDE_SHIFT;
const CENTRE = SIDE / 2;

/** About as many cells as take the time that loading a first tile does. */
const MAX_WALKED_CELLS = 96;

/** A short cell-by-cell search that changes nothing. It settles tiny regions before any tile is loaded. */
class Walk {
  /** After a successful `run`: the region's size and bounds. */
  size: number = 0;
  bounds: Bounds = { top: 0, left: 0, bottom: 0, right: 0 };
  private readonly seen: Uint8Array = new Uint8Array(SIDE * SIDE);
  /** Places in the square, in the order reached. */
  private readonly queue: Uint16Array = new Uint16Array(MAX_WALKED_CELLS + 9);
  private originRow: number = 0;
  private originCol: number = 0;

  /** Whether the whole region was found. It gives up on one that is large, long or wraps. */
  run(
    { rows, cols, cells }: Board,
    startRow: number,
    startCol: number,
    { connectivity, wrap, through }: Adjacency,
  ): boolean {
    const { seen, queue } = this;
    // A small board loads in one copy, so a walk pays only for its smallest regions.
    const limit = Math.min(MAX_WALKED_CELLS, 8 + (cells.length >>> 6));
    const wanted = through ?? cells[startRow * cols + startCol];
    const bounds = { top: startRow, left: startCol, bottom: startRow, right: startCol };
    const originRow = startRow - CENTRE;
    const originCol = startCol - CENTRE;
    let size = 1;
    let next = 0;
    queue[0] = CENTRE * SIDE + CENTRE;
    seen[queue[0]] = 1;
    for (; next < size && size <= limit; next++) {
      const y = queue[next] >> SIDE_SHIFT;
      const x = queue[next] & (SIDE - 1);
      const row = originRow + y;
      const col = originCol + x;
      if (y === 0 || x === 0 || y === SIDE - 1 || x === SIDE - 1) break;
      if (wrap && (row === 0 || col === 0 || row === rows - 1 || col === cols - 1)) break;
      include(bounds, row, col);
      for (let k = 0; k < connectivity; k++) {
        const nearRow = row + ROW_OFFSETS[k];
        const nearCol = col + COL_OFFSETS[k];
        if (nearRow < 0 || nearRow >= rows || nearCol < 0 || nearCol >= cols) continue;
        const place = (nearRow - originRow) * SIDE + nearCol - originCol;
        if (seen[place] === 1 || !matches(wanted, cells[nearRow * cols + nearCol])) continue;
        seen[place] = 1;
        queue[size++] = place;
      }
    }
    for (let index = 0; index < size; index++) seen[queue[index]] = 0;
    this.size = size;
    this.bounds = bounds;
    this.originRow = originRow;
    this.originCol = originCol;
    return next === size;
  }

  /** Sets the region's cells in a board whose first cell lies at (top, left) of the one that was walked. */
  paint({ cols, cells }: Board, value: number, top: number = 0, left: number = 0): void {
    const origin = (this.originRow - top) * cols + this.originCol - left;
    for (let index = 0; index < this.size; index++) {
      const place = this.queue[index];
      cells[origin + (place >> SIDE_SHIFT) * cols + (place & (SIDE - 1))] = value;
    }
  }

  mask(): Board {
    const mask = blankBoard(heightOf(this.bounds), widthOf(this.bounds));
    this.paint(mask, 1, this.bounds.top, this.bounds.left);
    return mask;
  }
}

export const walk: Walk = new Walk();
