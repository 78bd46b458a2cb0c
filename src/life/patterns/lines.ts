import { GridError } from "../../errors/grid-error";
import { describeCharacter } from "../../text/alphabet";
import { stringOf } from "../../text/encoding";
import type { Line } from "../../text/lines";

/** How much of a line is needed to tell what it is. */
const PEEKED_BYTES = 4096;

/** The start of a line, without the spaces around it. */
export function peek({ bytes }: Line): string {
  return stringOf(bytes.subarray(0, PEEKED_BYTES)).trim();
}

/** The error for a character that has no place at `at`. */
export function strayCharacter({ bytes, number }: Line, at: number, expected: string): GridError {
  const [character] = stringOf(bytes.subarray(at, at + 4));
  const message = `found ${describeCharacter(character)}, expected ${expected}`;
  return new GridError("PARSE", message, { line: number, column: at + 1 });
}
