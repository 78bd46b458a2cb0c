import type { Connectivity } from "../../board/types";
import type { Cell } from "../../rules/cell";

/** A rule that only counts a cell's 4 or 8 neighbours. Bit n of a mask is for n live ones. */
export interface LifeLike {
  readonly births: number;
  readonly survivals: number;
  readonly states: number;
  readonly neighbors: Connectivity;
}

/** All that a pattern file needs of a rule. */
export interface RuleLabel {
  readonly name: string;
  readonly states: number;
}

/** What a rule string says. Its name is the usual spelling. Reading one is cheap; only running it calls `next`. */
export interface Spelling extends RuleLabel {
  next(cell: Cell): number;
  readonly lifeLike?: LifeLike;
  /** Its neighbours, in the families that may have "History" after them. */
  readonly around?: 4 | 8 | "hex";
  /** The name of the same rule with another number of states, in the families that have one. */
  withStates?(states: number): string;
}

/** Reads a rule of one family, or gives `undefined` for another's. `fail` makes the error for a reason. */
export type Family = (text: string, fail: (reason: string) => Error) => Spelling | undefined;
