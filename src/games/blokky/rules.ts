import { CLOSE_COLUMNS_LEFT, SLIDE_ROWS_RIGHT, type Slide } from "./slide";

export type BlokkyRules = "blokky" | "samegame";
export type BlokkyStatus = "playing" | "levelComplete" | "won" | "lost";

/** Colours are 0..126. */
export const MAX_COLORS = 127;

/** A position with no move left. */
export interface Ending {
  readonly remaining: number;
  readonly level: number;
  readonly levels: number;
}

/** All in which the two rule sets differ. */
export interface RuleSet {
  readonly defaultSide: number;
  readonly slide: Slide;
  defaultColors(level: number): number;
  points(blocks: number): number;
  readonly clearingBonus: number;
  /** What `endPenalty` takes off for a colour that remains. */
  penalty(blocksLeft: number): number;
  /** The most blocks that may remain of a level that is passed. */
  allowed(level: number): number;
  outcome(ending: Ending): BlokkyStatus;
  scoreAfterUndo(score: number, scoreBeforeMove: number): number;
  scoreAfterRedo(score: number, points: number): number;
}

export const RULE_SETS: Readonly<Record<BlokkyRules, RuleSet>> = {
  blokky: {
    defaultSide: 6,
    slide: SLIDE_ROWS_RIGHT,
    defaultColors: (level: number): number => Math.min(level + 1, MAX_COLORS),
    // Products, because `**` need not round alike in every runtime.
    points: (blocks: number): number => blocks * blocks * blocks,
    clearingBonus: 0,
    penalty: (): number => 0,
    allowed: (level: number): number => level - 1,
    outcome({ remaining, level, levels }: Ending): BlokkyStatus {
      if (remaining >= level) return "lost";
      return level < levels ? "levelComplete" : "won";
    },
    scoreAfterUndo: (score: number): number => Math.floor(score / 2),
    scoreAfterRedo: (score: number): number => score,
  },
  samegame: {
    defaultSide: 15,
    slide: CLOSE_COLUMNS_LEFT,
    defaultColors: (): number => 5,
    points: (blocks: number): number => (blocks - 2) * (blocks - 2),
    clearingBonus: 1000,
    penalty: (blocksLeft: number): number => (blocksLeft - 2) * (blocksLeft - 2),
    allowed: (): number => 0,
    outcome: ({ remaining }: Ending): BlokkyStatus => (remaining === 0 ? "won" : "lost"),
    scoreAfterUndo: (_score: number, scoreBeforeMove: number): number => scoreBeforeMove,
    scoreAfterRedo: (score: number, points: number): number => score + points,
  },
};
