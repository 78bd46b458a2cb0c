import { expose } from "comlink";
import { type BlokkyGame, blokky, type SavedGame } from "gridblast";
import type { Cell } from "../shell/cursor";

const EFFORT = 300_000;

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

  hint(saved: SavedGame): Hint {
    const game = blokky.restore(saved);
    const key = keyOf(game);
    if (!this.plan.get(key)?.passes) {
      const { moves, status, exhaustive } = blokky.solve(game, { effort: EFFORT });
      this.plan.clear();
      for (const [row, col] of moves) {
        this.plan.set(keyOf(game), { cell: { row, col }, passes: status !== "lost", exhaustive });
        game.click(row, col);
      }
    }
    return this.plan.get(key) as Hint;
  }
}

expose(new Adviser());
