/** What kind of thing went wrong. */
export type GridErrorCode = "INVALID_BOARD" | "INVALID_ARGUMENT" | "PARSE" | "TOO_LARGE" | "UNAVAILABLE" | "DIVERGED";

/** The way out of a fault, where it is one for programs. What a person can do about a file is part of the fault. */
export interface Advice {
  /** A clause, or a sentence with its capital. */
  advice?: string;
  /** The option that this advises to set or to leave out. */
  option?: string;
}

export interface GridErrorDetails extends Advice {
  line?: number;
  column?: number;
  cause?: unknown;
}

// Each entry point and module format has its own copy of the class, so `instanceof` goes by a shared mark.
const MARK: symbol = Symbol.for("gridblast.GridError");

/** Every error that gridblast throws. A call refused for its arguments or input has changed nothing. */
export class GridError extends Error {
  override readonly name: string = "GridError";
  declare readonly code: GridErrorCode;
  /** For faults in text: the line, from 1. */
  declare readonly line?: number;
  /** For faults at one character: its place in the line, in characters from 1. */
  declare readonly column?: number;
  /** Where there is `advice`: the message without it. */
  declare readonly reason?: string;
  /** The end of the message, if that says what a program can do about it. */
  declare readonly advice?: string;
  /** The option that the message advises to set or to leave out. */
  declare readonly option?: string;

  constructor(code: GridErrorCode, fault: string, { line, column, advice, option, cause }: GridErrorDetails = {}) {
    const reason = line ? `line ${line}${column ? `, column ${column}` : ""}: ${fault}` : fault;
    super(
      advice ? `${reason}${/^[A-Z]/.test(advice) ? "." : ";"} ${advice}` : reason,
      cause === undefined ? {} : { cause },
    );
    const known = Object.entries({ code, line, column, reason: advice && reason, advice, option });
    Object.assign(this, Object.fromEntries(known.filter(([, value]) => value)));
    Object.defineProperty(this, MARK, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must keep the ordinary meaning of instanceof
    if (this !== GridError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && MARK in value;
  }
}
