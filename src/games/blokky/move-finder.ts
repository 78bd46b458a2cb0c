import { type Board, type Bounds, EMPTY } from "../../board/types";

/** Past this many areas, one that covers the board replaces them. */
const MAX_AREAS = 4096;

/**
 * Tells whether a move is left without a pass over the board. It keeps the areas that might hold two like
 * blocks side by side, and forgets each part once it has looked there, until a change brings it back.
 */
export class MoveFinder {
  private readonly board: Board;
  private areas: Bounds[];

  constructor(board: Board) {
    this.board = board;
    this.areas = [this.wholeBoard()];
  }

  noteChange({ top, left, bottom, right }: Bounds): void {
    if (this.areas.length >= MAX_AREAS) this.areas = [this.wholeBoard()];
    // A pair is found from its upper or left block, which may lie just outside the change.
    this.areas.push({ top: Math.max(top - 1, 0), left: Math.max(left - 1, 0), bottom, right });
  }

  hasMove(): boolean {
    for (let area = this.areas.at(-1); area; area = this.areas.at(-1)) {
      for (; area.top <= area.bottom; area.top++) {
        if (this.rowHasPair(area.top, area.left, area.right)) return true;
      }
      this.areas.pop();
    }
    return false;
  }

  private wholeBoard(): Bounds {
    return { top: 0, left: 0, bottom: this.board.rows - 1, right: this.board.cols - 1 };
  }

  private rowHasPair(row: number, left: number, right: number): boolean {
    const { rows, cols, cells } = this.board;
    for (let col = left, at = row * cols + left; col <= right; col++, at++) {
      const block = cells[at];
      if (block === EMPTY) continue;
      if ((col < cols - 1 && cells[at + 1] === block) || (row < rows - 1 && cells[at + cols] === block)) return true;
    }
    return false;
  }
}
