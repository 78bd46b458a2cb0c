import { invalidArgument } from "../../board/checks";
import { FLOWER } from "../../board/types";
import { type ByteTable, byteTable, lazyTable } from "../../operations/translate/byte-table";
import type { Alphabet } from "../../text/alphabet";
import { type GridFormat, titledHeader } from "../../text/format";
import { type Glyphs, WIDE_PLACEHOLDER } from "../../text/write";

const MIDDLE_DOT = "·";
const EXPECTED = '"*" for a flower, or a space, "." or "·" for open ground';

/** To give a square its own character back, each kind of open ground gets a cell value that no hint has. */
const SPACE_GROUND = 0;
const DOT_GROUND = -1;
const MIDDLE_DOT_GROUND = -2;

function groundTable(dot: number): () => ByteTable {
  const cells: Record<string, number> = { "*": FLOWER, " ": SPACE_GROUND, ".": dot };
  return lazyTable((code) => cells[String.fromCharCode(code)]);
}

function hintCode(cell: number): number | undefined {
  if (cell === FLOWER) return "*".charCodeAt(0);
  return cell >= 1 && cell <= 8 ? `${cell}`.charCodeAt(0) : undefined;
}

export function gardenFormat(alphabet: Alphabet): GridFormat {
  return { alphabet, space: SPACE_GROUND, header: titledHeader("rows cols", 2) };
}

/** Reads all open ground as 0. */
export const PLAIN_GROUND: Alphabet = {
  table: groundTable(0),
  admit: (character: string): number | undefined => (character === MIDDLE_DOT ? 0 : undefined),
  expected: (): string => EXPECTED,
};

const keptInput: () => ByteTable = groundTable(DOT_GROUND);
const keptOutput: () => ByteTable = lazyTable((cell) =>
  cell <= MIDDLE_DOT_GROUND ? WIDE_PLACEHOLDER : (hintCode(cell) ?? (cell === DOT_GROUND ? "." : " ").charCodeAt(0)),
);

/** Reads one garden so that `glyphs` can write its open ground as it came. */
export class KeptGround implements Alphabet {
  readonly table: () => ByteTable = keptInput;
  private sawMiddleDot: boolean = false;

  admit(character: string): number | undefined {
    if (character !== MIDDLE_DOT) return undefined;
    this.sawMiddleDot = true;
    return MIDDLE_DOT_GROUND;
  }

  expected(): string {
    return EXPECTED;
  }

  static characterOf(cell: number): string {
    return { [FLOWER]: "*", [SPACE_GROUND]: " ", [DOT_GROUND]: ".", [MIDDLE_DOT_GROUND]: MIDDLE_DOT }[cell] ?? "";
  }

  glyphs(): Glyphs {
    return { table: keptOutput(), wide: this.sawMiddleDot ? MIDDLE_DOT : undefined };
  }
}

/** By the code of the blank character; there are fewer than 128. */
const hintTables: Map<number, ByteTable> = new Map();

export function isPrintableCharacter(text: unknown): text is string {
  return typeof text === "string" && /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]$/u.test(text);
}

/** Writes `blank` for all open ground that has no count. */
export function hintGlyphs(blank: string): Glyphs {
  if (!isPrintableCharacter(blank)) throw invalidArgument("blank", "one printable character", blank);
  const isAscii = blank.charCodeAt(0) < 128;
  const code = isAscii ? blank.charCodeAt(0) : WIDE_PLACEHOLDER;
  const table = hintTables.get(code) ?? byteTable((cell) => hintCode(cell) ?? code);
  hintTables.set(code, table);
  return { table, wide: isAscii ? undefined : blank };
}
