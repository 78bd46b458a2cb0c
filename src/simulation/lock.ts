// How `stepParallel` takes hold of a simulation, which may come from another copy of the library.
import { GridError } from "../errors/grid-error";
import type { Stepper } from "./rounds";

/** The number changes with the interfaces behind it, or with how a thread does a task. */
export const LOCK: unique symbol = Symbol.for("gridblast.lock.1");

export interface Locked {
  readonly stepper: Stepper;
  unlock(): void;
}

export interface Lockable {
  /** Checks a run that another will do. Until it is unlocked, the simulation refuses all other use. */
  [LOCK]?(generations: number): Locked;
}

export class Lock<Inner extends Stepper> {
  readonly stepper: Inner;
  private isTaken: boolean = false;

  constructor(stepper: Inner) {
    this.stepper = stepper;
  }

  use(): Inner {
    if (this.isTaken)
      throw new GridError("INVALID_ARGUMENT", "stepParallel is running this simulation; await it first");
    return this.stepper;
  }

  take(): Locked {
    this.isTaken = true;
    const unlock = (): void => {
      this.isTaken = false;
    };
    return { stepper: this.stepper, unlock };
  }
}
