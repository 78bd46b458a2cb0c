import { type Board, type Bounds, EMPTY, type MaskedRegion } from "../../board/types";
import { refusedCell } from "../../text/write";
import { type Fall, fall, lift } from "./gravity";
import { MoveFinder } from "./move-finder";
import { type PackedMask, packMask, unpackMask } from "./packed-mask";
import { MAX_COLORS } from "./rules";
import type { Slide } from "./slide";

export const BLOCK_VALUES = `a colour from 0 to ${MAX_COLORS - 1} or EMPTY`;

/** All that it takes to redo or undo one removal. Its size follows the group, not the board. */
export interface Removal {
  readonly size: number;
  readonly bounds: Bounds;
  readonly color: number;
  readonly mask: PackedMask;
  readonly fall: Fall;
}

/** How many blocks of each colour a board has. Throws if a cell is neither a block nor empty. */
export function countColors(board: Board): Uint32Array {
  const { cells } = board;
  const counts = new Uint32Array(256);
  for (let index = 0; index < cells.length; index++) counts[cells[index] & 255]++;
  if (counts.subarray(MAX_COLORS, EMPTY & 255).some((count) => count > 0)) {
    throw refusedCell(
      board,
      cells.findIndex((cell) => cell < EMPTY || cell >= MAX_COLORS),
      BLOCK_VALUES,
    );
  }
  return counts.slice(0, MAX_COLORS);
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
