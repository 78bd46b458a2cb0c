import { blankBoard } from "../../board/board";
import { checkBoard, checkInteger, checkPlace } from "../../board/checks";
import { GridError } from "../../board/errors";
import { checkHeap } from "../../board/heap";
import { allocate } from "../../board/memory";
import { type Board, EMPTY, MAX_CELLS, type MaskedRegion } from "../../board/types";
import { FIND } from "../../operations/flood";
import { regionSizes } from "../../operations/label";
import type { Topology } from "../../operations/topology";
import type { Runtime } from "../../runtime/kernel";
import { Pile, type Removal } from "./pile";
import { type BlokkyRules, type BlokkyStatus, MAX_COLORS, RULE_SETS, type RuleSet } from "./rules";
import { damagedSave, type Progress, writeSave } from "./save";
import { checkDealable, deal, type Setup } from "./setup";
import type { BlokkyGame, BlokkyMove, ClickResult, SavedGame } from "./types";

const GROUP: Topology = { connectivity: 4, wrap: false };

/** What one of each takes of the JavaScript heap. */
const MOVE_BYTES = 72;
const TURN_BYTES = 900;
const TURNS_PER_CHECK = 8192;

interface Turn {
  readonly row: number;
  readonly col: number;
  readonly removal: Removal;
  readonly scoreBefore: number;
  readonly scoreAfter: number;
}

function checkHistory(turns: number): void {
  if (turns % TURNS_PER_CHECK !== 0) return;
  checkHeap({ bytes: TURNS_PER_CHECK * TURN_BYTES }, () => [`a history past ${turns} moves`, "give it a larger heap"]);
}

export class Game implements BlokkyGame {
  readonly board: Board;
  readonly #runtime: Runtime;
  readonly #ruleSet: RuleSet;
  #setup: Setup;
  #pile: Pile;
  #score: number;
  /** The level's moves. Those from `#played` on are undone, and make the redo stack. */
  #turns: Turn[] = [];
  #played: number = 0;

  constructor(runtime: Runtime, setup: Setup, saved?: Progress) {
    this.board = Object.freeze(blankBoard(setup.rows, setup.cols));
    this.#runtime = runtime;
    this.#ruleSet = RULE_SETS[setup.rules];
    this.#setup = setup;
    this.#pile = this.#deal();
    this.#score = 0 - this.#penalty();
    if (saved) this.#replay(saved);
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
    return this.#played > 0;
  }

  get canRedo(): boolean {
    return this.#played < this.#turns.length;
  }

  groupAt(row: number, col: number): MaskedRegion | null {
    checkBoard(this.board);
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
    const group = this.groupAt(row, col);
    if (!group) return null;
    checkHistory(this.#played + 1);
    const removal = this.#pile.remove(group, this.board.cells[row * this.board.cols + col]);
    const bonus = this.remaining === 0 ? this.#ruleSet.clearingBonus : 0;
    const points = this.#ruleSet.points(group.size) + bonus - this.#penalty();
    const scoreBefore = this.#score;
    this.#score += points;
    this.#turns.length = this.#played++;
    this.#turns.push({ row: row | 0, col: col | 0, removal, scoreBefore, scoreAfter: this.#score });
    return { removed: group.size, points };
  }

  moves(): BlokkyMove[] {
    checkBoard(this.board);
    const { cols, cells } = this.board;
    const labels = allocate(Int32Array, cells.length);
    const sizes = regionSizes(this.#runtime, this.board, GROUP, EMPTY, labels);
    let groups = 0;
    for (let label = 1; label < sizes.length; label++) if (sizes[label] > 1) groups++;
    checkHeap({ bytes: groups * MOVE_BYTES, items: groups }, () => [
      `a list of ${groups} moves`,
      "use labelRegions on the game's board, which gives typed arrays",
    ]);
    const moves: BlokkyMove[] = [];
    for (let index = 0, next = 1; next < sizes.length; index++) {
      if (labels[index] !== next) continue;
      const size = sizes[next++];
      if (size > 1) moves.push({ row: Math.floor(index / cols), col: index % cols, size, color: cells[index] });
    }
    return moves;
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    checkBoard(this.board);
    const { removal, scoreBefore } = this.#turns[this.#played - 1];
    this.#pile.putBack(removal);
    this.#played--;
    this.#score = this.#ruleSet.scoreAfterUndo(this.#score, scoreBefore);
    return true;
  }

  redo(): boolean {
    if (!this.canRedo) return false;
    checkBoard(this.board);
    const { removal, scoreAfter } = this.#turns[this.#played];
    this.#pile.removeAgain(removal);
    this.#played++;
    this.#score = this.#ruleSet.scoreAfterRedo(this.#score, scoreAfter);
    return true;
  }

  nextLevel(): void {
    if (this.status !== "levelComplete") {
      throw new GridError("INVALID_ARGUMENT", `nextLevel needs the status "levelComplete", but it is "${this.status}"`);
    }
    const { rows, cols, level, colors } = this.#setup;
    checkBoard(this.board);
    checkDealable(rows, cols);
    this.#setup = { ...this.#setup, level: level + 1, colors: Math.min(colors + 1, MAX_COLORS), board: undefined };
    this.#pile = this.#deal();
    this.#turns = [];
    this.#played = 0;
  }

  toJSON(): SavedGame {
    const moves = this.#turns.map(({ row, col }): [number, number] => [row, col]);
    return writeSave(this.#runtime, this.#setup, { moves, undone: moves.length - this.#played, score: this.#score });
  }

  #deal(): Pile {
    deal(this.#runtime, this.#setup, this.board);
    return new Pile(this.board, this.#ruleSet.slide);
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
