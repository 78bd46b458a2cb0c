// Spaces that an editor or a program left after the rows. Where the ground is dots or the cells are digits, they are no cells.

import { CARRIAGE_RETURN, isSpace, type Line, Lines } from "./lines";

const [DOT, MIDDLE_DOT_END, ZERO] = [46, 0xb7, 48];

export function trimmed({ bytes, number }: Line): Line {
  return { bytes: bytes.subarray(0, bytes.findLastIndex((byte) => !isSpace(byte)) + 1), number };
}

/** If all rows have stray spaces, then so has the last. */
export function endsInSpace(text: Uint8Array): boolean {
  return isSpace(text.findLast((byte) => byte > CARRIAGE_RETURN || isSpace(byte)) as number);
}

/**
 * Whether any spaces are stray: they all come after rows of one width, which have dots or only digits. Given just the
 * start of a text, `undefined` means that it is too early to say.
 */
export function areSpacesStray(text: Uint8Array, isAll: boolean, dotsAreGround: boolean = true): boolean | undefined {
  let width: number | undefined;
  let [hasDot, areDigits, hasBlankRow] = [false, true, false];
  for (const line of new Lines().feed(text, isAll)) {
    const { bytes } = trimmed(line);
    hasBlankRow ||= bytes.length === 0 && line.bytes.length > 0;
    if (bytes.length === 0) continue;
    let characters = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (isSpace(byte)) return false;
      if (byte >> 6 !== 0b10) characters++;
      hasDot ||= byte === DOT || (byte === MIDDLE_DOT_END && bytes[at - 1] === 0xc2);
      areDigits &&= byte >= ZERO && byte <= ZERO + 9;
    }
    width ??= characters;
    if (characters !== width || hasBlankRow) return false;
  }
  return isAll ? width !== undefined && (areDigits || (hasDot && dotsAreGround)) : undefined;
}
