import { blankBoard } from "../../board/board";
import { type Board, FLOWER } from "../../board/types";
import { RandomStream } from "../../operations/random/stream";

/** What the first reveal of a generated garden finds. */
export type GardenStart = "safe" | "opening" | "no-guess";
export const STARTS: readonly GardenStart[] = ["safe", "opening", "no-guess"];

/** All that fixes a generated garden, but for its first reveal. */
export interface Sowing {
  readonly rows: number;
  readonly cols: number;
  readonly flowers: number;
  readonly seed: number;
  readonly start: GardenStart;
}

/** A garden drawn from a seed. Every layout is equally likely, and the draws may never change. */
export class Planting {
  readonly garden: Board;
  readonly random: RandomStream;

  constructor({ rows, cols, flowers, seed }: Sowing) {
    this.garden = blankBoard(rows, cols);
    this.random = new RandomStream(seed, 0);
    // Floyd's sampling: one draw for each flower, however full the garden gets.
    const { cells } = this.garden;
    for (let last = cells.length - flowers; last < cells.length; last++) {
      const square = this.random.below(last + 1);
      cells[cells[square] === FLOWER ? last : square] = FLOWER;
    }
  }

  /** Where a flower that is in the way of the first reveal goes instead. */
  spareSquare(isTaken: (square: number) => boolean): number {
    for (;;) {
      const square = this.random.below(this.garden.cells.length);
      if (!isTaken(square)) return square;
    }
  }
}
