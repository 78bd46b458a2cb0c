import { type Board, type Bounds, EMPTY } from "../../board/types";
import { firstThatIs } from "./extent";

/** Past this many areas, one that covers the board replaces them. */
const MAX_AREAS = 4096;

/**
 * Tells whether a move is left on a settled board without a pass over it. It keeps the areas that might hold two like
 * blocks side by side, and forgets each part once it has looked there, until a change brings it back.
 */
export class MoveFinder {
  private readonly board: Board;
  private areas: Bounds[];

  /** Given `other`, on an equal board, it knows what that one does. */
  constructor(board: Board, other?: MoveFinder) {
    this.board = board;
    this.areas = other?.areas.length === 0 ? [] : [this.wholeBoard()];
  }

  /** Takes the area over. */
  noteChange(area: Bounds): void {
    if (this.areas.length >= MAX_AREAS) this.areas = [this.wholeBoard()];
    // A pair is found from its lower or left block, which may lie just outside the change.
    if (area.left > 0) area.left--;
    if (area.bottom < this.board.rows - 1) area.bottom++;
    this.areas.push(area);
  }

  hasMove(): boolean {
    for (let area = this.areas.at(-1); area; area = this.areas.at(-1)) {
      for (this.narrow(area); area.left <= area.right; area.left++) {
        if (this.columnHasPair(area.left, area.top, area.bottom)) return true;
      }
      this.areas.pop();
    }
    return false;
  }

  private wholeBoard(): Bounds {
    return { top: 0, left: 0, bottom: this.board.rows - 1, right: this.board.cols - 1 };
  }

  /** Leaves out the empty columns, which lie all on one side. */
  private narrow(area: Bounds): void {
    const { rows, cols, cells } = this.board;
    const floor = (rows - 1) * cols;
    const [start, end] = [floor + area.left, floor + area.right + 1];
    if (cells[floor] === EMPTY) area.left = firstThatIs(false, cells, start, end) - floor;
    else area.right = firstThatIs(true, cells, start, end) - floor - 1;
  }

  private columnHasPair(col: number, top: number, bottom: number): boolean {
    const { cols, cells } = this.board;
    for (let row = bottom, at = row * cols + col; row >= top && cells[at] !== EMPTY; row--, at -= cols) {
      if ((col < cols - 1 && cells[at + 1] === cells[at]) || (row > 0 && cells[at - cols] === cells[at])) return true;
    }
    return false;
  }
}
