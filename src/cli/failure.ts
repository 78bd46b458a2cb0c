import { printable } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { HEADER_ADVICE } from "../games/blokky/parse";
import { WIDTH_ADVICE } from "../text/advice";

const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** An error whose message is ready for the user. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status: number = BAD_INPUT) {
    super(message);
    this.status = status;
  }
}

/** Whoever reads our output has stopped, which is no fault. */
export class OutputClosed extends Error {}

/** Puts a system error in plain words, after what was being tried. */
export function systemFailure(action: string, error: unknown): Failure {
  const { code, message } = error as NodeJS.ErrnoException;
  // Node's messages read "ENOENT: no such file or directory, open 'name'".
  const reason = code === "EISDIR" ? "it is a directory" : (/^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message);
  return new Failure(`cannot ${action}: ${reason}`);
}

/** Runs a step, and puts what it concerns, such as a file's name, before any error from the library. */
export function concerning<Result>(name: string, step: () => Result, status: number = BAD_INPUT): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof GridError ? new Failure(`${name}: ${error.message}`, status) : error;
  }
}

/** The library's advice names an option; here it is a flag. */
function withFlags(message: string): string {
  return message
    .replace("; see gridblast/files", "; leave --format out")
    .replace("leave cols out", "leave --cols out")
    .replace(WIDTH_ADVICE, "$& (--cols on the command line)")
    .replace(HEADER_ADVICE, "$& (--header or --no-header on the command line)");
}

/** Tells the user something that is no error. */
export function note(message: string): void {
  process.stderr.write(`${printable(withFlags(message))}\n`);
}

/** Tells the user, without a stack trace, and returns the exit status. */
export function report(error: unknown): number {
  if (error instanceof OutputClosed) return 0;
  process.stderr.write(`gridblast: ${printable(withFlags(error instanceof Error ? error.message : String(error)))}\n`);
  return error instanceof Failure ? error.status : BAD_INPUT;
}
