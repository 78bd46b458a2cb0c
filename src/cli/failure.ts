import type { Command } from "commander";
import { printable } from "../errors/describe";
import { GridError } from "../errors/grid-error";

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
    throw error instanceof GridError ? new Failure(`${name}: ${wordsOf(error)}`, status) : error;
  }
}

let running: Command | undefined;

export function setRunning(command: Command): void {
  running = command;
}

/** Adds the running command's flags for an option that a message names. Where it has none, `without` is said. */
function withFlags(message: string, option: string | undefined, without: string = message): string {
  const flags = running?.options.filter((flag) => flag.attributeName() === option).map(({ long }) => long) ?? [];
  return flags.length > 0 ? `${message} (${flags.join(" or ")} on the command line)` : option ? without : message;
}

function wordsOf({ message, option, reason }: GridError): string {
  return withFlags(message, option, reason);
}

/** Tells the user something that is no error. */
export function note(message: string, option?: string): void {
  process.stderr.write(`${printable(withFlags(message, option))}\n`);
}

/** Tells the user, without a stack trace, and returns the exit status. */
export function report(error: unknown): number {
  note(`gridblast: ${error instanceof Error ? wordsOf(error as GridError) : error}`);
  return error instanceof Failure ? error.status : BAD_INPUT;
}
