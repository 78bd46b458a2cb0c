import type { Board } from "../board/types";
import type { Topology } from "./topology";

/** Where a cell's neighbours lie. The first four share an edge with it, and the last four a corner. */
export const ROW_OFFSETS: readonly number[] = [-1, 0, 0, 1, -1, -1, 1, 1];
export const COL_OFFSETS: readonly number[] = [0, -1, 1, 0, -1, 1, -1, 1];

/** The neighbours of each cell of a board, as offsets from the cell's index. */
export class Neighbors {
  private readonly rows: number;
  private readonly cols: number;
  private readonly topology: Topology;
  private readonly inner: number[] = [];
  /** The offsets of a cell on the rim depend only on which of the four edges it lies on. */
  private readonly byEdges: (number[] | undefined)[] = new Array(16);

  constructor({ rows, cols }: Board, topology: Topology) {
    this.rows = rows;
    this.cols = cols;
    this.topology = topology;
    for (let k = 0; k < topology.connectivity; k++) this.inner.push(ROW_OFFSETS[k] * cols + COL_OFFSETS[k]);
  }

  offsetsAt(row: number, col: number): readonly number[] {
    const isInner = row > 0 && row < this.rows - 1 && col > 0 && col < this.cols - 1;
    return isInner ? this.inner : this.offsetsAtEdge(row, col);
  }

  private offsetsAtEdge(row: number, col: number): number[] {
    const edges =
      (row === 0 ? 1 : 0) | (row === this.rows - 1 ? 2 : 0) | (col === 0 ? 4 : 0) | (col === this.cols - 1 ? 8 : 0);
    this.byEdges[edges] ??= this.findOffsets(row, col);
    return this.byEdges[edges];
  }

  private findOffsets(row: number, col: number): number[] {
    const { rows, cols } = this;
    const { connectivity, wrap } = this.topology;
    const offsets: number[] = [];
    for (let k = 0; k < connectivity; k++) {
      const nearRow = wrap ? (row + ROW_OFFSETS[k] + rows) % rows : row + ROW_OFFSETS[k];
      const nearCol = wrap ? (col + COL_OFFSETS[k] + cols) % cols : col + COL_OFFSETS[k];
      if (nearRow < 0 || nearRow >= rows || nearCol < 0 || nearCol >= cols) continue;
      offsets.push(((nearRow - row) * cols + nearCol - col) | 0);
    }
    return offsets;
  }
}
