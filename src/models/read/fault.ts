import { GridError, type GridErrorCode } from "../../errors/grid-error";

export interface Located {
  /** Its offset in the text. */
  readonly start: number;
}

/** What is wrong with a text, on its way to `readModel`, which turns its place into a line and a column. */
export class Fault extends Error {
  readonly code: GridErrorCode;
  start: number | undefined;

  constructor(message: string, place?: Located, code: GridErrorCode = "PARSE") {
    super(message);
    this.code = code;
    this.start = place?.start;
  }
}

/** With no place, the fault gets that of the innermost expression or statement being worked out. */
export function fail(message: string, place?: Located): never {
  throw new Fault(message, place);
}

export function tooLarge(message: string): never {
  throw new Fault(message, undefined, "TOO_LARGE");
}

/** An error from inside a part of the text. The library's own checks of arguments are faults of the text too. */
export function placed(error: unknown, place: Located): unknown {
  if (error instanceof GridError) return new Fault(error.message, place);
  if (error instanceof Fault) error.start ??= place.start;
  return error;
}
