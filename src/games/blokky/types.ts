import type { Board, MaskedRegion } from "../../board/types";
import type { BlokkyRules, BlokkyStatus } from "./rules";

export interface ClickResult {
  /** How many blocks went. */
  removed: number;
  /** The whole change of score, with any bonus or penalty for ending the game. */
  points: number;
}

/** A group that can be clicked, by its first cell in row-major order. */
export interface BlokkyMove {
  row: number;
  col: number;
  size: number;
  color: number;
}

/** A saved game: how its level started and what was clicked since. Store it whole, as JSON. */
export interface SavedGame {
  format: "gridblast-blokky";
  /** 2 for a winnable game. */
  version: 1 | 2;
  rules: BlokkyRules;
  rows: number;
  cols: number;
  seed: number;
  level: number;
  levels: number;
  colors: number;
  endPenalty: boolean;
  /** Only in version 2. */
  winnable?: true;
  /** The level's first position as lines of `blokky.format`, or `null` if it comes from the seed. */
  board: string[] | null;
  moves: [row: number, col: number][];
  /** How many of the last moves are undone. */
  undone: number;
  score: number;
  checksum: number;
}

export interface SolveOptions {
  /** About how many positions to look at. The default takes about a second. */
  effort?: number;
  /** Breaks ties; 0 by default. */
  seed?: number;
}

export interface Solution {
  /** The clicks from here to the end of the level. */
  moves: [row: number, col: number][];
  /** The game's score and status after them. */
  score: number;
  status: BlokkyStatus;
  /** Whether every way to play was seen, so that none is better. */
  exhaustive: boolean;
}

/** A game of Blokky or SameGame. */
export interface BlokkyGame {
  /** The position, live: the same object through every move and level. Do not write to it. */
  readonly board: Board;
  readonly rules: BlokkyRules;
  readonly seed: number;
  readonly level: number;
  readonly levels: number;
  /** Whether every level that it deals can be passed. */
  readonly winnable: boolean;
  readonly score: number;
  /** How many blocks are left. */
  readonly remaining: number;
  readonly status: BlokkyStatus;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Removes the group at a cell, and clears the redo stack. On an empty or single cell, does nothing and returns `null`. */
  click(row: number, col: number): ClickResult | null;
  /** The group that a click would remove, or `null` where it would do nothing. */
  groupAt(row: number, col: number): MaskedRegion | null;
  /** What a group of so many blocks scores, without any bonus or penalty for ending the game. */
  pointsFor(blocks: number): number;
  /** Every group that can be clicked. This is a pass over the board. */
  moves(): BlokkyMove[];
  /** Takes back a move, even after the level has ended, and tells whether there was one. */
  undo(): boolean;
  /** Makes an undone move again, and tells whether there was one. */
  redo(): boolean;
  /** From `"levelComplete"`: deals a board with one more colour. Keeps the score, and clears both stacks. */
  nextLevel(): void;
  /** An independent game in the same state, with the same history. */
  clone(): BlokkyGame;
  /** The whole game, for `blokky.restore`. `JSON.stringify(game)` calls this. */
  toJSON(): SavedGame;
}
