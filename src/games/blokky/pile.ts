import { type Board, type Bounds, EMPTY, type MaskedRegion } from "../../board/types";
import { countColors } from "./census";
import { type Fall, fall, lift } from "./gravity";
import { MoveFinder } from "./move-finder";
import { type PackedMask, packMask, unpackMask } from "./packed-mask";
import type { Slide } from "./slide";

/** All that it takes to redo or undo one removal. Its size follows the group, not the board. */
export interface Removal {
  readonly size: number;
  readonly bounds: Bounds;
  readonly color: number;
  readonly mask: PackedMask;
  readonly fall: Fall;
}

export function settle(board: Board, slide: Slide): void {
  if (!board.cells.includes(EMPTY)) return;
  slide.apply(board, fall(board, { top: 0, left: 0, bottom: board.rows - 1, right: board.cols - 1 }));
}

/** The blocks of one level, on a settled board. Each change costs what it moves. */
export class Pile {
  /** Blocks left, by colour. */
  readonly counts: Uint32Array;
  remaining: number;
  private readonly board: Board;
  private readonly slide: Slide;
  private readonly finder: MoveFinder;

  constructor(board: Board, slide: Slide) {
    this.board = board;
    this.slide = slide;
    this.finder = new MoveFinder(board);
    this.counts = countColors(board);
    this.remaining = this.counts.reduce((sum, count) => sum + count);
  }

  hasMove(): boolean {
    return this.finder.hasMove();
  }

  remove({ size, bounds, mask }: MaskedRegion, color: number): Removal {
    return { size, bounds, color, mask: packMask(mask), fall: this.takeOut({ size, bounds, mask }, color) };
  }

  removeAgain({ size, bounds, mask, color }: Removal): void {
    this.takeOut({ size, bounds, mask: unpackMask(mask) }, color);
  }

  putBack({ size, color, mask, fall: fallen }: Removal): void {
    const cells = unpackMask(mask);
    const slid = this.slide.undo(this.board, fallen);
    lift(this.board, fallen, cells, color);
    this.record(color, size, fallen, slid);
  }

  private takeOut({ size, bounds, mask }: MaskedRegion, color: number): Fall {
    const { cols, cells } = this.board;
    for (let y = 0; y < mask.rows; y++) {
      const start = (bounds.top + y) * cols + bounds.left;
      for (let x = 0; x < mask.cols; x++) if (mask.cells[y * mask.cols + x] === 1) cells[start + x] = EMPTY;
    }
    const fallen = fall(this.board, bounds);
    this.record(color, -size, fallen, this.slide.apply(this.board, fallen));
    return fallen;
  }

  private record(color: number, change: number, fallen: Fall, slid: Bounds | undefined): void {
    this.counts[color] += change;
    this.remaining += change;
    if (slid) this.finder.noteChange(slid);
    this.finder.noteChange(fallen.area);
  }
}
