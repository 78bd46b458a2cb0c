// Gardens that deduction alone clears. Seeds and saves depend on every draw here, so none of it may change.

import { createBoard } from "../../board/board";
import { type Board, FLOWER } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import type { RandomStream } from "../../operations/random/stream";
import { forEachAround, squaresAround } from "./around";
import { Deduction, HAS_FLOWER, UNKNOWN } from "./deduction";

const [MIN_SIDE, MAX_SIDE] = [3, 100];
const MAX_DENSITY = 0.25;
const OPENING_SQUARES = 9;
/** How often a square far from all that is known is drawn for, before any will do. */
const FAR_DRAWS = 20;

export function checkNoGuess(rows: number, cols: number, flowers: number): void {
  const most = Math.min(Math.floor(rows * cols * MAX_DENSITY), rows * cols - OPENING_SQUARES);
  let fault: string | undefined;
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE) {
    fault = `${MIN_SIDE} to ${MAX_SIDE} rows and columns, got ${rows}×${cols}`;
  } else if (flowers > most) fault = `at most ${most} flowers on ${rows}×${cols}, got ${flowers}`;
  if (fault)
    throw new GridError("INVALID_ARGUMENT", `a no-guess garden has ${fault}; the start "opening" has no such limit`);
}

/** Plays the garden by deduction, and moves a flower wherever that is stuck. Tells whether it moved none. */
function playThrough(garden: Board, start: number, opening: readonly number[], random: RandomStream): boolean {
  const { cells } = garden;
  const known = createBoard(garden.rows, garden.cols, { fill: UNKNOWN });
  let covered = cells.reduce((count, cell) => count + (cell === FLOWER ? 0 : 1), 0);
  const count = (square: number): number =>
    squaresAround(garden, square).filter((near) => cells[near] === FLOWER).length;
  const show = (square: number): void => {
    known.cells[square] = count(square);
    covered--;
  };
  const touches = (square: number, test: (state: number) => boolean): boolean =>
    squaresAround(garden, square).some((near) => test(known.cells[near]));
  const isFar = (square: number): boolean => known.cells[square] === UNKNOWN && !touches(square, (state) => state >= 0);
  const deduction = new Deduction(known, show);
  show(start);
  deduction.touch(start);
  deduction.run();
  if (covered === 0) return true;

  while (covered > 0) {
    // A flower in doubt beside the numbers; or, where known flowers wall the rest in, one of those.
    const flowers = [...cells.keys()].filter((square) => cells[square] === FLOWER && !isFar(square));
    const doubtful = flowers.filter((square) => known.cells[square] === UNKNOWN);
    const walls = flowers.filter(
      (square) => known.cells[square] === HAS_FLOWER && touches(square, (state) => state === UNKNOWN),
    );
    const choices = doubtful.length > 0 ? doubtful : walls;
    const from = choices[random.below(choices.length)];
    let to = start;
    for (let draws = 0; cells[to] === FLOWER || opening.includes(to) || (draws < FAR_DRAWS && !isFar(to)); draws++) {
      to = random.below(cells.length);
    }
    cells[from] = 0;
    cells[to] = FLOWER;
    if (!isFar(to)) break;
    known.cells[from] = UNKNOWN;
    forEachAround(garden, from, (near) => known.cells[near] > 0 && known.cells[near]--);
    deduction.touch(from);
    deduction.run();
  }
  // What was deduced before a flower moved may not follow any more, so only a play with no move counts.
  return false;
}

/** Moves flowers, in a garden of them and zeros, until it needs no guess from `start`. The `opening` has none, and gets none. */
export function removeGuesses(garden: Board, start: number, opening: readonly number[], random: RandomStream): void {
  while (!playThrough(garden, start, opening, random));
}
