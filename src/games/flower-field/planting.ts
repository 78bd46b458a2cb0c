import { blankBoard } from "../../board/board";
import { type Board, FLOWER } from "../../board/types";
import { RandomStream } from "../../operations/random/stream";

/** A garden drawn from a seed. Every layout is equally likely, and the draws may never change. */
export class Planting {
  readonly seed: number;
  readonly garden: Board;
  private readonly random: RandomStream;

  constructor(rows: number, cols: number, flowers: number, seed: number) {
    this.seed = seed;
    this.garden = blankBoard(rows, cols);
    this.random = new RandomStream(seed, 0);
    // Floyd's sampling: one draw for each flower, however full the garden gets.
    const { cells } = this.garden;
    for (let last = cells.length - flowers; last < cells.length; last++) {
      const square = this.random.below(last + 1);
      cells[cells[square] === FLOWER ? last : square] = FLOWER;
    }
  }

  /** Where the flower under the first reveal goes instead. */
  spareSquare(hasFlower: (square: number) => boolean): number {
    for (;;) {
      const square = this.random.below(this.garden.cells.length);
      if (!hasFlower(square)) return square;
    }
  }
}
