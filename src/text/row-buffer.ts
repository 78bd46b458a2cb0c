import { checkCellCount } from "../board/checks";
import { type Board, MAX_CELLS, type WideType } from "../board/types";
import { allocate } from "../host/memory";

/** Rows that have been read and not yet handed on. It grows with the rows that come, never on a promise of more. */
export class RowBuffer {
  rows: number = 0;
  cols: number = 0;
  private readonly Cells: Int8ArrayConstructor;
  private cells: Int8Array;

  /** Given `Wide`, its boards have such cells in fact. */
  constructor(Wide?: WideType) {
    this.Cells = (Wide ?? Int8Array) as Int8ArrayConstructor;
    this.cells = new this.Cells(0);
  }

  /** A view of the rows held. */
  get board(): Board {
    return { rows: this.rows, cols: this.cols, cells: this.cells.subarray(0, this.rows * this.cols) };
  }

  /** Room for `count` more rows, which count once `keep` is called. `likely` is how many are in sight. */
  room(count: number, likely: number, line?: number): Board {
    const { rows, cols } = this;
    checkCellCount(rows + count, cols, line);
    if ((rows + count) * cols > this.cells.length) {
      const wanted = Math.max(rows + count, rows + likely, Math.ceil(rows * 1.5)) * cols;
      const larger = allocate(this.Cells, Math.min(wanted, MAX_CELLS));
      larger.set(this.board.cells);
      this.cells = larger;
    }
    return { rows: count, cols, cells: this.cells.subarray(rows * cols, (rows + count) * cols) };
  }

  add({ rows, cols, cells }: Board): void {
    this.cols = cols;
    this.room(rows, 0).cells.set(cells);
    this.keep(rows);
  }

  keep(count: number): void {
    this.rows += count;
  }

  clear(): void {
    this.rows = 0;
  }

  /** The rows held, on a buffer of exactly their size. */
  toBoard(): Board {
    const { rows, cols, cells } = this.board;
    if (cells.length === this.cells.length) return { rows, cols, cells: this.cells };
    const copy = allocate(this.Cells, cells.length);
    copy.set(cells);
    return { rows, cols, cells: copy };
  }
}
