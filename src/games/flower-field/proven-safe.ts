// A square that the numbers on show prove safe. This sees only the view, and takes a flag for any covered square.

import { cloneBoard } from "../../board/board";
import type { Board } from "../../board/types";
import { forEachAround } from "./around";
import { Deduction, HAS_FLOWER, SAFE, UNKNOWN } from "./deduction";
import { HIDDEN } from "./view";

/** How many squares the search for a contradiction may try in all, and how many may depend on each other in it. */
const MAX_TRIES = 100_000;
const MAX_SQUARES = 256;

/** Tries out ways to place flowers beside the numbers. */
class Arranger {
  private readonly deduction: Deduction;
  private tries: number = MAX_TRIES;
  /** Squares that have a flower in some arrangement. */
  private readonly doubtful: Set<number> = new Set();

  constructor(deduction: Deduction) {
    this.deduction = deduction;
  }

  get isSpent(): boolean {
    return this.tries <= 0;
  }

  /** Whether no arrangement has a flower there. Numbers that are left out could only rule out more. */
  isSafe(square: number): boolean {
    if (this.doubtful.has(square)) return false;
    const squares = new Set([square]);
    const { known } = this.deduction;
    for (const member of squares) {
      if (squares.size > MAX_SQUARES) break;
      forEachAround(known, member, (near) => {
        if (known.cells[near] >= 0) for (const other of this.deduction.clueAt(near).squares) squares.add(other);
      });
    }
    this.tries -= squares.size;
    return !this.fits([...squares], 0, HAS_FLOWER);
  }

  /** Whether the squares from `index` on can be arranged, with that one in `state`. Out of tries, it says so too. */
  private fits(squares: readonly number[], index: number, state: number): boolean {
    const { known } = this.deduction;
    const square = squares[index];
    if (this.tries-- <= 0) return true;
    known.cells[square] = state;
    let fits = true;
    forEachAround(known, square, (near) => {
      const clue = fits && known.cells[near] >= 0 && this.deduction.clueAt(near);
      if (clue && (clue.flowers < 0 || clue.flowers > clue.squares.length)) fits = false;
    });
    fits &&=
      index + 1 === squares.length || this.fits(squares, index + 1, HAS_FLOWER) || this.fits(squares, index + 1, SAFE);
    if (fits && state === HAS_FLOWER) this.doubtful.add(square);
    known.cells[square] = UNKNOWN;
    return fits;
  }
}

export function provenSafe(view: Board): number | undefined {
  const known = cloneBoard(view);
  const { cells } = known;
  for (let index = 0; index < cells.length; index++) if (cells[index] < 0) cells[index] = UNKNOWN;
  let found: number | undefined;
  const deduction = new Deduction(known, (square) => {
    if (view.cells[square] === HIDDEN) found ??= square;
  });
  for (let index = 0; index < cells.length && found === undefined; index++)
    if (cells[index] >= 0) deduction.examine(index);
  deduction.run(() => found !== undefined);

  const arranger = new Arranger(deduction);
  for (let index = 0; index < cells.length && found === undefined && !arranger.isSpent; index++) {
    if (cells[index] > 0)
      found = deduction
        .clueAt(index)
        .squares.find((square) => view.cells[square] === HIDDEN && arranger.isSafe(square));
  }
  return found;
}
