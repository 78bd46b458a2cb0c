import { blankBoard } from "../../board/board";
import { type Board, type Bounds, EMPTY, heightOf, type MaskedRegion, widthOf } from "../../board/types";
import { allocate } from "../../host/memory";
import { FIND } from "../../operations/flood";
import { walk } from "../../operations/flood/walk";
import type { Topology } from "../../operations/topology";
import { currentRuntime } from "../../runtime/current";
import type { Runtime } from "../../runtime/kernel";
import { ByteStack } from "./byte-stack";
import { countColors } from "./census";
import { type Fall, fall, lift } from "./gravity";
import { MoveFinder } from "./move-finder";
import type { Slide } from "./slide";

export const GROUP: Topology = { connectivity: 4, wrap: false };

/** Most groups are small, and making their arrays would cost more than removing them. So these are lent. */
const SMALL_SIDE = 64;
const SMALL_MASK: Int8Array = new Int8Array(SMALL_SIDE * SMALL_SIDE);
const SMALL_ROWS: readonly Int32Array[] = [new Int32Array(SMALL_SIDE), new Int32Array(SMALL_SIDE)];

/** How many numbers say where a removal was. */
const FRAME_NUMBERS = 5;

function blankMask(rows: number, cols: number): Board {
  if (rows * cols > SMALL_MASK.length) return blankBoard(rows, cols);
  for (let index = 0; index < rows * cols; index++) SMALL_MASK[index] = 0;
  return { rows, cols, cells: SMALL_MASK };
}

function columnArray(width: number, which: number): Int32Array {
  return width <= SMALL_SIDE ? SMALL_ROWS[which] : allocate(Int32Array, width);
}

export function settle(board: Board, slide: Slide): void {
  if (!board.cells.includes(EMPTY)) return;
  const { rows, cols } = board;
  slide.apply(board, fall(board, { top: 0, left: 0, bottom: rows - 1, right: cols - 1 }, columnArray(cols, 0)));
}

/** The blocks of one level, on a settled board. Each change costs what it moves. */
export class Pile {
  /** Blocks left, by colour. */
  readonly counts: number[];
  remaining: number;
  private readonly runtime: Runtime = currentRuntime();
  private readonly board: Board;
  private readonly slide: Slide;
  private readonly finder: MoveFinder;
  /** What it takes to undo each removal. Its size follows the groups, not the board. */
  private readonly removals: ByteStack = new ByteStack();

  /** Given `other`, on an equal board, it is a copy of that. */
  constructor(board: Board, slide: Slide, other?: Pile) {
    this.board = board;
    this.slide = slide;
    this.finder = new MoveFinder(board, other?.finder);
    this.counts = other ? other.counts.slice() : [...countColors(board)];
    this.remaining = other?.remaining ?? this.counts.reduce((sum, count) => sum + count);
    if (other) this.removals.copyFrom(other.removals);
  }

  hasMove(): boolean {
    return this.remaining > 1 && this.finder.hasMove();
  }

  /** Removes the group at a cell and returns its size, or returns 0 if there is none. */
  remove(row: number, col: number): number {
    const { board } = this;
    const color = board.cells[row * board.cols + col];
    if (color === EMPTY) return 0;
    const { size, bounds, mask } = this.groupAt(row, col);
    if (size === 1) return 0;
    const tops = columnArray(mask.cols, 0);
    this.pushShape(bounds, mask, color);
    for (let y = 0; y < mask.rows; y++) {
      const start = (bounds.top + y) * board.cols + bounds.left;
      for (let x = 0; x < mask.cols; x++) if (mask.cells[y * mask.cols + x] === 1) board.cells[start + x] = EMPTY;
    }
    const fallen = fall(board, bounds, tops);
    for (let x = 0; x < mask.cols; x++) this.removals.push(bounds.bottom + 1 - tops[x]);
    this.pushFrame(fallen.area, mask.rows);
    this.record(color, -size, fallen, this.slide.apply(board, fallen));
    return size;
  }

  /** Undoes the last removal. */
  putBack(): void {
    const { removals } = this;
    // Memory is taken before anything is popped, so that a refusal leaves the removal where it is.
    const [rows, cols] = removals.peek(2);
    const [mask, tops, spare] = [blankMask(rows, cols), columnArray(cols, 0), columnArray(cols, 1)];
    removals.pop();
    removals.pop();
    const [height, left, bottom] = [removals.pop(), removals.pop(), removals.pop()];
    for (let x = cols - 1; x >= 0; x--) tops[x] = bottom + 1 - removals.pop();
    const color = removals.pop();
    let size = 0;
    for (let end = rows * cols, isInside = true; end > 0; isInside = !isInside) {
      const start = end - removals.pop();
      if (isInside) size += end - start;
      if (isInside) for (let at = start; at < end; at++) mask.cells[at] = 1;
      end = start;
    }
    const fallen = { area: { top: bottom + 1 - height, left, bottom, right: left + cols - 1 }, tops };
    const slid = this.slide.undo(this.board, fallen);
    lift(this.board, fallen, mask, color, spare);
    this.record(color, size, fallen, slid);
  }

  /** Its mask may be lent, and longer than it needs. */
  private groupAt(row: number, col: number): MaskedRegion {
    if (!walk.run(this.board, row, col, GROUP)) return this.runtime.run(FIND, this.board, row, col, GROUP);
    const { size, bounds } = walk;
    const mask = blankMask(heightOf(bounds), widthOf(bounds));
    walk.paint(mask, 1, bounds.top, bounds.left);
    return { size, bounds, mask };
  }

  /** The lengths of the mask's runs, outside and inside by turns and ending inside. Makes room for the rest too. */
  private pushShape(bounds: Bounds, { rows, cols, cells }: Board, color: number): void {
    const { removals } = this;
    const { length } = removals;
    try {
      for (let at = 0; at < rows * cols; ) {
        const start = at;
        while (at < rows * cols && cells[at] === cells[start]) at++;
        removals.push(at - start);
      }
      if (cells[rows * cols - 1] === 0) removals.push(0);
      removals.push(color);
      removals.reserve(widthOf(bounds) + FRAME_NUMBERS);
    } catch (error) {
      removals.length = length;
      throw error;
    }
  }

  private pushFrame(area: Bounds, maskRows: number): void {
    const { removals } = this;
    removals.push(area.bottom);
    removals.push(area.left);
    removals.push(heightOf(area));
    removals.push(widthOf(area));
    removals.push(maskRows);
  }

  private record(color: number, change: number, fallen: Fall, slid: Bounds | undefined): void {
    this.counts[color] += change;
    this.remaining += change;
    if (slid) this.finder.noteChange(slid);
    this.finder.noteChange(fallen.area);
  }
}
