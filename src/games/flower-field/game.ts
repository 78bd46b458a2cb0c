import { cloneBoard, createBoard } from "../../board/board";
import { checkBoard, checkPlace } from "../../board/checks";
import { type Board, FLOWER } from "../../board/types";
import type { Runtime } from "../../runtime/kernel";
import { hintsOf } from "./hints";
import type { Planting } from "./planting";
import { UNCOVER } from "./uncover";

/** In a game's `view`: a square that is still covered. */
export const HIDDEN = -2;
/** In a game's `view`: a covered square with a flag on it. */
export const FLAGGED = -3;

export type GardenStatus = "playing" | "won" | "lost";

/** A playable garden. */
export interface GardenGame {
  /** The seed of a generated garden; `undefined` for one made from a board. */
  readonly seed: number | undefined;
  readonly status: GardenStatus;
  /** What the player sees, live: 0..8, `FLOWER`, `HIDDEN` or `FLAGGED`. Do not write to it. */
  readonly view: Board;
  readonly flowers: number;
  /** How many flags are set. */
  readonly flags: number;
  /** How many squares of open ground are still covered. */
  readonly remaining: number;
  /**
   * Uncovers a square, and returns how many squares of open ground that showed: a zero uncovers its whole
   * opening and the numbers around it. Flagged squares stay covered. A flower loses the game.
   */
  reveal(row: number, col: number): number;
  /** Sets or removes a flag on a covered square, and tells whether it has one now. */
  toggleFlag(row: number, col: number): boolean;
  /** A copy of the whole garden, as `hints` gives it. A generated garden's first reveal may move one flower. */
  solution(): Board;
}

/** A hint, whether or not its bits are flipped. */
function hintIn(cell: number): number {
  return cell < 0 ? ~cell : cell;
}

export class Garden implements GardenGame {
  readonly seed: number | undefined;
  readonly view: Board;
  readonly flowers: number;
  readonly #runtime: Runtime;
  /** The hints, with the bits flipped wherever a reveal must stop: on squares that are uncovered or flagged. */
  readonly #covered: Board;
  /** Until the first reveal of a generated garden. */
  #planting: Planting | undefined;
  #remaining: number;
  #flags: number = 0;
  #lost: boolean = false;

  /** Takes `garden` over. */
  constructor(runtime: Runtime, garden: Board, flowers: number, planting?: Planting) {
    this.seed = planting?.seed;
    this.view = Object.freeze(createBoard(garden.rows, garden.cols, { fill: HIDDEN }));
    this.flowers = flowers;
    this.#runtime = runtime;
    this.#covered = hintsOf(runtime, garden, garden);
    this.#planting = planting;
    this.#remaining = garden.cells.length - flowers;
  }

  get status(): GardenStatus {
    return this.#lost ? "lost" : this.#remaining === 0 ? "won" : "playing";
  }

  get flags(): number {
    return this.#flags;
  }

  get remaining(): number {
    return this.#remaining;
  }

  reveal(row: number, col: number): number {
    const { cols, cells } = this.#covered;
    checkBoard(this.view, "view");
    checkPlace(this.view, row, col);
    const index = row * cols + col;
    if (this.status !== "playing" || cells[index] < 0) return 0;
    if (this.#planting && cells[index] === FLOWER) {
      this.#setFlower(
        this.#planting.spareSquare((square) => hintIn(cells[square]) === FLOWER),
        true,
      );
      this.#setFlower(index, false);
    }
    this.#planting = undefined;
    if (cells[index] === FLOWER) {
      this.#lose();
      return 0;
    }
    const uncovered =
      cells[index] === 0 ? this.#runtime.run(UNCOVER, this.#covered, row, col, this.view.cells) : this.#show(index);
    this.#remaining -= uncovered;
    return uncovered;
  }

  toggleFlag(row: number, col: number): boolean {
    checkBoard(this.view, "view");
    checkPlace(this.view, row, col);
    const index = row * this.view.cols + col;
    const seen = this.view.cells[index];
    if (this.status !== "playing" || seen >= 0) return seen === FLAGGED;
    this.view.cells[index] = seen === HIDDEN ? FLAGGED : HIDDEN;
    this.#covered.cells[index] = ~this.#covered.cells[index];
    this.#flags += seen === HIDDEN ? 1 : -1;
    return seen === HIDDEN;
  }

  solution(): Board {
    const garden = cloneBoard(this.#covered);
    const { cells } = garden;
    for (let index = 0; index < cells.length; index++) cells[index] = hintIn(cells[index]);
    return garden;
  }

  #show(index: number): number {
    this.view.cells[index] = this.#covered.cells[index];
    this.#covered.cells[index] = ~this.#covered.cells[index];
    return 1;
  }

  #lose(): void {
    const { cells } = this.#covered;
    this.#lost = true;
    for (let index = 0; index < cells.length; index++) {
      if (hintIn(cells[index]) === FLOWER) this.view.cells[index] = FLOWER;
    }
  }

  /** Adds or removes one flower, and mends the hints around it. */
  #setFlower(index: number, present: boolean): void {
    const { rows, cols, cells } = this.#covered;
    const setHint = (square: number, hint: number): void => {
      cells[square] = cells[square] < 0 ? ~hint : hint;
    };
    const row = Math.floor(index / cols);
    const col = index % cols;
    let flowersAround = 0;
    for (let nearRow = Math.max(row - 1, 0); nearRow <= Math.min(row + 1, rows - 1); nearRow++) {
      for (let nearCol = Math.max(col - 1, 0); nearCol <= Math.min(col + 1, cols - 1); nearCol++) {
        const near = nearRow * cols + nearCol;
        if (near === index) continue;
        if (hintIn(cells[near]) === FLOWER) flowersAround++;
        else setHint(near, hintIn(cells[near]) + (present ? 1 : -1));
      }
    }
    setHint(index, present ? FLOWER : flowersAround);
  }
}
