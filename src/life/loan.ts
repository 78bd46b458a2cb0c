// How `gridblast/parallel` borrows a simulation, which may come from another copy of the library.
import type { TileRecord } from "./tile/record";

/** The number changes with this interface, or with how a record is staged. */
export const LEND: unique symbol = Symbol.for("gridblast.life.lend.1");

/** A simulation's rounds, to be run by someone else. Until it is returned, the simulation refuses all other use. */
export interface Loan {
  /** How many of the generations have been run. */
  readonly done: number;
  /** Readies the next round, and gives the records to visit, in any order. */
  beginRound(): TileRecord[];
  /** The module that visits a record of this round, unless the simulation runs without Wasm. */
  moduleFor(record: TileRecord): object | undefined;
  /** Moves the records to shared memory. */
  share(): void;
  /** Visits a record on this thread, unless another has. */
  visit(record: TileRecord): void;
  endRound(): void;
  giveBack(): void;
}
