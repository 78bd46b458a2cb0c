import { cloneBoard, createBoard } from "../../board/board";
import { checkBoard, checkPlace } from "../../board/checks";
import type { Place } from "../../board/types";
import { type Board, FLOWER } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { checkHeap } from "../../host/heap";
import { currentRuntime } from "../../runtime/current";
import type { Runtime } from "../../runtime/kernel";
import { forEachAround, squaresAround } from "./around";
import { hintsOf } from "./hints";
import { removeGuesses } from "./no-guess";
import { type GardenStart, Planting, type Sowing } from "./planting";
import { provenSafe } from "./proven-safe";
import { type GardenMove, packFlowers, type SavedGarden, writeSave } from "./save";
import { UNCOVER } from "./uncover";
import { FLAGGED, HIDDEN } from "./view";

/** What a move takes of the JavaScript heap while the log grows. */
const MOVE_BYTES = 12;
const MOVES_PER_CHECK = 65536;

export type GardenStatus = "playing" | "won" | "lost";

/** A playable garden. */
export interface GardenGame {
  /** The seed of a generated garden; `undefined` for one made from a board. */
  readonly seed: number | undefined;
  /** What a generated garden's first reveal finds; `undefined` for one made from a board. */
  readonly start: GardenStart | undefined;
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
  /**
   * On a shown number with exactly that many flags around it, reveals its other covered neighbours, which loses if a
   * flag is wrong. Returns how many squares of open ground that showed.
   */
  chord(row: number, col: number): number;
  /** A covered square without a flag that the numbers on show prove safe, or `null`. It trusts no flag. */
  hint(): Place | null;
  /** A copy of the whole garden, as `hints` gives it. A generated garden's first reveal may move flowers. */
  solution(): Board;
  /** The whole game, for `flowerField.restore`. `JSON.stringify(game)` calls this. */
  toJSON(): SavedGarden;
}

/** A hint, whether or not its bits are flipped. */
function hintIn(cell: number): number {
  return cell < 0 ? ~cell : cell;
}

export class Garden implements GardenGame {
  readonly seed: number | undefined;
  readonly start: GardenStart | undefined;
  readonly view: Board;
  readonly flowers: number;
  readonly #runtime: Runtime = currentRuntime();
  /** The hints, with the bits flipped wherever a reveal must stop: on squares that are uncovered or flagged. */
  readonly #covered: Board;
  /** Until the first reveal of a generated garden. */
  #planting: Planting | undefined;
  /** Each move that changed something: a square's index for a reveal, and its complement for a flag. */
  readonly #log: number[] = [];
  #remaining: number;
  #flags: number = 0;
  #lost: boolean = false;

  /** A generated garden, or one that takes a board over. */
  constructor(from: Sowing | { board: Board; flowers: number }) {
    let garden: Board;
    if ("board" in from) garden = from.board;
    else {
      this.#planting = new Planting(from);
      garden = this.#planting.garden;
      this.seed = from.seed;
      this.start = from.start;
    }
    this.view = Object.freeze(createBoard(garden.rows, garden.cols, { fill: HIDDEN }));
    this.flowers = from.flowers;
    this.#covered = hintsOf(garden, garden);
    this.#remaining = garden.cells.length - from.flowers;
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
    return this.#reveal(this.#squareAt(row, col));
  }

  toggleFlag(row: number, col: number): boolean {
    const index = this.#squareAt(row, col);
    const seen = this.view.cells[index];
    if (this.status !== "playing" || seen >= 0) return seen === FLAGGED;
    this.view.cells[index] = seen === HIDDEN ? FLAGGED : HIDDEN;
    this.#covered.cells[index] = ~this.#covered.cells[index];
    this.#flags += seen === HIDDEN ? 1 : -1;
    if (this.#log.at(-1) === ~index) this.#log.pop();
    else this.#log.push(~index);
    return seen === HIDDEN;
  }

  chord(row: number, col: number): number {
    const index = this.#squareAt(row, col);
    const around = squaresAround(this.view, index);
    if (around.filter((near) => this.view.cells[near] === FLAGGED).length !== this.view.cells[index]) return 0;
    // Flowers come last, so that what a lost chord shows does not depend on the order.
    const isFlower = (square: number): number => Number(this.#covered.cells[square] === FLOWER);
    return around.sort((a, b) => isFlower(a) - isFlower(b)).reduce((shown, near) => shown + this.#reveal(near), 0);
  }

  hint(): Place | null {
    checkBoard(this.view, "view");
    const square = this.status === "playing" ? provenSafe(this.view) : undefined;
    return square === undefined ? null : { row: Math.floor(square / this.view.cols), col: square % this.view.cols };
  }

  toJSON(): SavedGarden {
    const { rows, cols, cells } = this.#covered;
    const { flowers, seed = null, start = null } = this;
    const board = seed === null ? packFlowers(cells.length, (square) => hintIn(cells[square]) === FLOWER) : null;
    return writeSave({ rows, cols, flowers, seed, start, board }, this.#log);
  }

  /** Makes a save's moves, each of which changed something. */
  replay(moves: readonly GardenMove[]): this {
    for (const [index, [row, col, kind]] of moves.entries()) {
      const { length } = this.#log;
      if (kind) this.toggleFlag(row, col);
      else this.reveal(row, col);
      if (this.#log.length === length)
        throw new GridError("INVALID_ARGUMENT", `move ${index + 1} (${row},${col}) does nothing`);
    }
    return this;
  }

  solution(): Board {
    const garden = cloneBoard(this.#covered);
    const { cells } = garden;
    for (let index = 0; index < cells.length; index++) cells[index] = hintIn(cells[index]);
    return garden;
  }

  /** Checks a move's place, and that there is room to remember it. */
  #squareAt(row: number, col: number): number {
    checkBoard(this.view, "view");
    checkPlace(this.view, row, col);
    const items = this.#log.length + 1;
    // A chord makes up to eight moves.
    if (items % MOVES_PER_CHECK < 8)
      checkHeap({ bytes: items * MOVE_BYTES, items }, () => [`a history past ${items} moves`, "give it a larger heap"]);
    return (row * this.view.cols + col) | 0;
  }

  #reveal(index: number): number {
    const { cols, cells } = this.#covered;
    if (this.status !== "playing" || cells[index] < 0) return 0;
    if (this.#planting) this.#makeRoom(this.#planting, index);
    this.#planting = undefined;
    let uncovered = 0;
    if (cells[index] === FLOWER) this.#lose();
    else if (cells[index] > 0) uncovered = this.#show(index);
    else uncovered = this.#runtime.run(UNCOVER, this.#covered, Math.floor(index / cols), index % cols, this.view.cells);
    this.#remaining -= uncovered;
    this.#log.push(index);
    return uncovered;
  }

  /** Moves flowers so that the first reveal finds what the start promises. */
  #makeRoom(planting: Planting, index: number): void {
    const { cells } = this.#covered;
    const hasFlower = (square: number): boolean => hintIn(cells[square]) === FLOWER;
    const opening = [index, ...squaresAround(this.view, index)];
    const cleared = this.start !== "safe" && opening.length <= this.#remaining ? opening : [index];
    for (const square of cleared.filter(hasFlower)) {
      this.#setFlower(
        planting.spareSquare((spare) => hasFlower(spare) || cleared.includes(spare)),
        true,
      );
      this.#setFlower(square, false);
    }
    if (this.start !== "no-guess") return;
    const garden = { ...this.view, cells: cells.map((_, square) => (hasFlower(square) ? FLOWER : 0)) };
    removeGuesses(garden, index, opening, planting.random);
    for (const [square, cell] of garden.cells.entries()) {
      if ((cell === FLOWER) !== hasFlower(square)) this.#setFlower(square, cell === FLOWER);
    }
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
    const { cells } = this.#covered;
    const setHint = (square: number, hint: number): void => {
      cells[square] = cells[square] < 0 ? ~hint : hint;
    };
    let flowersAround = 0;
    forEachAround(this.view, index, (near) => {
      if (hintIn(cells[near]) === FLOWER) flowersAround++;
      else setHint(near, hintIn(cells[near]) + (present ? 1 : -1));
    });
    setHint(index, present ? FLOWER : flowersAround);
  }
}
