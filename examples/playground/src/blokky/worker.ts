import { type BlokkyGame, blokky, type SavedGame } from "gridblast";
import type { Cell } from "../shell/cursor";
import { expose } from "../work/expose";

/** Each search from one position looks further than the last. */
const EFFORTS: readonly number[] = [300_000, 1_200_000, 5_000_000];

export interface Hint {
  readonly cell: Cell;
  /** Whether the play that it begins passes the level. */
  readonly passes: boolean;
  /** Whether no play does better. */
  readonly exhaustive: boolean;
}

function keyOf({ rules, level, board }: BlokkyGame): string {
  return `${rules} ${level} ${board.cells}`;
}

export class Adviser {
  /** Each position of the last play that was found. A fresh search from one of them might not find its end again. */
  private readonly plan: Map<string, Hint> = new Map();

  /** The position that was last searched, and how often. */
  private last: { key: string; searches: number } = { key: "", searches: 0 };

  hint(saved: SavedGame): Hint {
    const game = blokky.restore(saved);
    const key = keyOf(game);
    if (key !== this.last.key) this.last = { key, searches: 0 };
    // A second search follows unasked. One that is longer still waits for the player to ask again.
    do {
      const known = this.plan.get(key);
      if (known?.passes || known?.exhaustive) break;
      this.search(game.clone(), this.last.searches++);
    } while (this.last.searches < 2);
    return this.plan.get(key) as Hint;
  }

  private search(game: BlokkyGame, seed: number): void {
    const { moves, status, exhaustive } = blokky.solve(game, {
      effort: EFFORTS[Math.min(seed, EFFORTS.length - 1)],
      seed,
    });
    this.plan.clear();
    for (const [row, col] of moves) {
      this.plan.set(keyOf(game), { cell: { row, col }, passes: status !== "lost", exhaustive });
      game.click(row, col);
    }
  }
}

expose(new Adviser());
