import { blankBoard } from "../../board/board";
import { checkBoard, checkInteger, checkPlace } from "../../board/checks";
import { type Board, EMPTY, MAX_CELLS, type MaskedRegion } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { checkHeap } from "../../host/heap";
import { FIND } from "../../operations/flood";
import { currentRuntime, onRuntime } from "../../runtime/current";
import type { Runtime } from "../../runtime/kernel";
import { checkMovesFit, damagedSave } from "../saves";
import { groupsOf } from "./groups";
import { GROUP, Pile } from "./pile";
import { type BlokkyRules, type BlokkyStatus, MAX_COLORS, RULE_SETS, type RuleSet } from "./rules";
import { type Progress, writeSave } from "./save";
import { checkDealable, deal, type Setup } from "./setup";
import type { BlokkyGame, BlokkyMove, ClickResult, SavedGame } from "./types";

/** How the solver asks for a game's setup. Each entry point has its own class, so the key is a shared one. */
export const SETUP: unique symbol = Symbol.for("gridblast.blokky.setup");

/** What a move takes of the JavaScript heap while the history's two arrays grow. */
const TURN_BYTES = 24;
const TURNS_PER_CHECK = 8192;

function checkHistory(turns: number): void {
  checkHeap({ bytes: turns * TURN_BYTES, items: turns }, () => [
    `a history past ${turns} moves`,
    "give it a larger heap",
  ]);
}

export class Game implements BlokkyGame {
  readonly board: Board;
  readonly #runtime: Runtime = currentRuntime();
  readonly #ruleSet: RuleSet;
  #setup: Setup;
  #pile: Pile;
  #score: number;
  /** The cells of the level's clicks. Those past the ones that are played are undone, and make the redo stack. */
  #clicks: number[] = [];
  /** The score before each move that is played. */
  #scores: number[] = [];

  /** A new game; or one that goes on from a save's progress, or from where another game is. */
  constructor(setup: Setup, from?: Progress | Game) {
    this.board = Object.freeze(blankBoard(setup.rows, setup.cols));
    this.#ruleSet = RULE_SETS[setup.rules];
    this.#setup = setup;
    if (from instanceof Game) {
      this.board.cells.set(from.board.cells);
      this.#pile = new Pile(this.board, this.#ruleSet.slide, from.#pile);
      this.#score = from.#score;
      this.#clicks = from.#clicks.slice();
      this.#scores = from.#scores.slice();
      return;
    }
    this.#pile = this.#deal();
    this.#score = 0 - this.#penalty();
    if (from) this.#replay(from);
  }

  get [SETUP](): Setup {
    return this.#setup;
  }

  get winnable(): boolean {
    return this.#setup.winnable;
  }

  get rules(): BlokkyRules {
    return this.#setup.rules;
  }

  get seed(): number {
    return this.#setup.seed;
  }

  get level(): number {
    return this.#setup.level;
  }

  get levels(): number {
    return this.#setup.levels;
  }

  get score(): number {
    return this.#score;
  }

  get remaining(): number {
    return this.#pile.remaining;
  }

  get status(): BlokkyStatus {
    return this.#pile.hasMove() ? "playing" : this.#ruleSet.outcome(this);
  }

  get canUndo(): boolean {
    return this.#scores.length > 0;
  }

  get canRedo(): boolean {
    return this.#scores.length < this.#clicks.length;
  }

  groupAt(row: number, col: number): MaskedRegion | null {
    this.#checkBoard();
    checkPlace(this.board, row, col);
    if (this.board.cells[row * this.board.cols + col] === EMPTY) return null;
    const group = this.#runtime.run(FIND, this.board, row | 0, col | 0, GROUP);
    return group.size > 1 ? group : null;
  }

  pointsFor(blocks: number): number {
    checkInteger("blocks", blocks, 2, MAX_CELLS);
    return this.#ruleSet.points(blocks);
  }

  click(row: number, col: number): ClickResult | null {
    this.#checkBoard();
    checkPlace(this.board, row, col);
    const played = this.#scores.length;
    if ((played + 1) % TURNS_PER_CHECK === 0) checkHistory(played + 1);
    const result = this.#remove(row | 0, col | 0);
    if (!result) return null;
    this.#score += result.points;
    if (this.#clicks.length > played) this.#clicks.length = played;
    this.#clicks.push(row * this.board.cols + col);
    return result;
  }

  moves(): BlokkyMove[] {
    this.#checkBoard();
    return this.remaining > 1 ? onRuntime(this.#runtime, () => groupsOf(this.board)) : [];
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    this.#checkBoard();
    this.#pile.putBack();
    this.#score = this.#ruleSet.scoreAfterUndo(this.#score, this.#scores.pop() as number);
    return true;
  }

  redo(): boolean {
    if (!this.canRedo) return false;
    this.#checkBoard();
    const result = this.#remove(...this.#placeOf(this.#clicks[this.#scores.length]));
    if (result) this.#score = this.#ruleSet.scoreAfterRedo(this.#score, result.points);
    return result !== null;
  }

  clone(): BlokkyGame {
    this.#checkBoard();
    checkHistory(this.#clicks.length);
    return onRuntime(this.#runtime, () => new Game(this.#setup, this));
  }

  nextLevel(): void {
    if (this.status !== "levelComplete") {
      throw new GridError("INVALID_ARGUMENT", `nextLevel needs the status "levelComplete", but it is "${this.status}"`);
    }
    const { rows, cols, level, colors } = this.#setup;
    this.#checkBoard();
    checkDealable(rows, cols);
    this.#setup = { ...this.#setup, level: level + 1, colors: Math.min(colors + 1, MAX_COLORS), board: undefined };
    this.#pile = this.#deal();
    this.#clicks = [];
    this.#scores = [];
  }

  toJSON(): SavedGame {
    checkMovesFit(this.#clicks.length);
    const moves = this.#clicks.map((cell) => this.#placeOf(cell));
    const progress = { moves, undone: moves.length - this.#scores.length, score: this.#score };
    return onRuntime(this.#runtime, () => writeSave(this.#setup, progress));
  }

  /** The board is frozen, so all that can go wrong with it is that its buffer is transferred. */
  #checkBoard(): void {
    if (this.board.cells.length === 0) checkBoard(this.board);
  }

  #placeOf(cell: number): [row: number, col: number] {
    const row = (cell / this.board.cols) | 0;
    return [row, (cell - row * this.board.cols) | 0];
  }

  #remove(row: number, col: number): ClickResult | null {
    const removed = this.#pile.remove(row, col);
    if (removed === 0) return null;
    this.#scores.push(this.#score);
    const bonus = this.remaining === 0 ? this.#ruleSet.clearingBonus : 0;
    return { removed, points: this.#ruleSet.points(removed) + bonus - this.#penalty() };
  }

  #deal(): Pile {
    return onRuntime(this.#runtime, () => {
      deal(this.#setup, this.board);
      return new Pile(this.board, this.#ruleSet.slide);
    });
  }

  #penalty(): number {
    if (!this.#setup.endPenalty || this.#pile.hasMove()) return 0;
    return this.#pile.counts.reduce((sum, left) => sum + (left > 0 ? this.#ruleSet.penalty(left) : 0), 0);
  }

  #replay({ moves, undone, score }: Progress): void {
    for (const [index, [row, col]] of moves.entries()) {
      if (!this.click(row, col)) throw damagedSave(`move ${index + 1} (${row},${col}) is not on a group`);
    }
    for (let count = 0; count < undone; count++) this.undo();
    // The moves do not tell what earlier levels earned, or what undoing cost.
    this.#score = score;
  }
}
