// The way into a simulation, which may come from another copy of the library.
import type { Bounds } from "../board/types";
import type { Universe } from "./universe";

/** The number changes with the interfaces behind it. */
export const INSIDE: unique symbol = Symbol.for("gridblast.simulation.5");

export interface Inside {
  readonly universe: Universe;
  /** What `toBoard` shows by default. */
  wholeView(): Bounds;
}

/** Gives `undefined` for anything but a simulation. */
export function insideOf(value: unknown): Inside | undefined {
  return (value as { [INSIDE]?(): Inside } | undefined)?.[INSIDE]?.();
}
