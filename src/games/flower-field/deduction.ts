// What follows from one number, or from two that overlap. No-guess gardens are made to need no more, so the
// conclusions that these rules reach may never change.

import type { Board } from "../../board/types";
import { forEachAround } from "./around";

/** What is known of a square that shows no number. */
export const [UNKNOWN, SAFE, HAS_FLOWER] = [-1, -2, -3];

/** What a number leaves open: so many flowers among these squares. */
export interface Clue {
  readonly squares: number[];
  readonly flowers: number;
}

export class Deduction {
  /** A number on show, or one of the three states above. */
  readonly known: Board;
  private readonly onSafe: (square: number) => void;
  /** Numbers whose surroundings have changed, and those of them that did not settle anything alone. */
  private readonly changed: number[] = [];
  private readonly unsettled: Set<number> = new Set();

  constructor(known: Board, onSafe: (square: number) => void) {
    this.known = known;
    this.onSafe = onSafe;
  }

  /** Has a square, and the numbers around it, looked at again. */
  touch(square: number): void {
    const { cells } = this.known;
    if (cells[square] >= 0) this.changed.push(square);
    forEachAround(this.known, square, (near) => cells[near] >= 0 && this.changed.push(near));
  }

  clueAt(number: number): Clue {
    const { cells } = this.known;
    const squares: number[] = [];
    let flowers = cells[number];
    forEachAround(this.known, number, (near) => {
      if (cells[near] === UNKNOWN) squares.push(near);
      else if (cells[near] === HAS_FLOWER) flowers--;
    });
    return { squares, flowers };
  }

  /** Looks at one number alone. */
  examine(number: number): void {
    const { squares, flowers } = this.clueAt(number);
    if (flowers === 0) this.settle(squares, SAFE);
    else if (flowers === squares.length) this.settle(squares, HAS_FLOWER);
    else this.unsettled.add(number);
  }

  /** Draws conclusions, the simple ones first, until there are no more or the caller `hasEnough`. */
  run(hasEnough: () => boolean = (): boolean => false): void {
    const { changed, unsettled } = this;
    const drain = (): void => {
      while (changed.length > 0 && !hasEnough()) this.examine(changed.pop() as number);
    };
    drain();
    // A set's loop also meets what is added on the way.
    for (const number of unsettled) {
      if (hasEnough()) return;
      unsettled.delete(number);
      this.compare(number);
      drain();
    }
  }

  private compare(number: number): void {
    let clue = this.clueAt(number);
    const withOther = (near: number): void => {
      if (clue.squares.length === 0 || this.known.cells[near] < 0) return;
      const other = this.clueAt(near);
      if (this.subtract(clue, other) || this.subtract(other, clue)) clue = this.clueAt(number);
    };
    forEachAround(this.known, number, withOther, 2);
  }

  /** If one clue needs as many more flowers as it has squares of its own, those have them, and the other's own have none. */
  private subtract(more: Clue, fewer: Clue): boolean {
    const own = more.squares.filter((square) => !fewer.squares.includes(square));
    if (more.flowers - fewer.flowers !== own.length) return false;
    this.settle(own, HAS_FLOWER);
    this.settle(
      fewer.squares.filter((square) => !more.squares.includes(square)),
      SAFE,
    );
    return true;
  }

  private settle(squares: readonly number[], state: number): void {
    for (const square of squares) {
      this.known.cells[square] = state;
      if (state === SAFE) this.onSafe(square);
      this.touch(square);
    }
  }
}
