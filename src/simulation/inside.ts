// The way into a simulation, which may come from another copy of the library.
import type { Bounds } from "../board/types";
import type { Loan, Universe } from "./universe";

/** The number changes with the interfaces behind it, or with how a thread does a task. */
export const INSIDE: unique symbol = Symbol.for("gridblast.simulation.3");

export interface Inside {
  readonly universe: Universe;
  /** What `toBoard` shows by default. */
  wholeView(): Bounds;
  /** Until the loan is given back, the simulation refuses all other use. */
  borrow(generations: number): [loan: Loan, giveBack: () => void];
}

/** Gives `undefined` for anything but a simulation. */
export function insideOf(value: unknown): Inside | undefined {
  return (value as { [INSIDE]?(): Inside } | undefined)?.[INSIDE]?.();
}
