// The characters of a text map, which may be any, and the cell values that stand for them.

import { asSigned, sliceRows } from "../board/board";
import type { AnyBoard, Board } from "../board/types";
import { GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import { valuesIn } from "../operations/cells";
import { byteTable, LINE_FEED } from "../operations/translate/byte-table";
import { describeCharacter, REPLACEMENT } from "../text/alphabet";
import { bytesOf, stringOf } from "../text/encoding";
import type { GridFormat } from "../text/format";
import { CARRIAGE_RETURN, type Line, SPACE } from "../text/lines";
import { MAP_FORMAT } from "../text/map";
import { writeBytes } from "../text/write";

const KINDS = 256;
export const PART_CELLS: number = 1 << 20;
/** Accents, emoji modifiers and flags: code points that make one character with their neighbour. */
const JOINER = /[\p{M}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d/u;
const JOINED = /\p{Regional_Indicator}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.?)*/gsu;

export const ASCII: readonly string[] = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

export function charactersIn(text: string): string[] {
  return text.match(JOINED) ?? [];
}

/** ASCII keeps its codes. Other characters are numbered from 128 as they appear, and then take the codes left over. */
export class Characters {
  /** By value. */
  readonly list: string[] = [...ASCII];
  readonly areAscii: boolean;
  readonly format: GridFormat;
  private readonly free: number[];
  private readonly values: Map<string, number> = new Map();
  /** The same for single code units, which is quicker. */
  private readonly unitValues: Int16Array;
  private cells: Int8Array = new Int8Array(0);

  constructor(text: Uint8Array, isPadded: boolean) {
    const bytes = valuesIn({ rows: 1, cols: text.length, cells: text });
    const taken = bytes.filter((byte) => byte !== LINE_FEED && byte !== CARRIAGE_RETURN).concat(isPadded ? SPACE : []);
    this.areAscii = bytes.every((byte) => byte < ASCII.length);
    this.format = this.areAscii ? MAP_FORMAT : { ...MAP_FORMAT, splitRow: (line) => this.split(line) };
    const values = Array.from({ length: this.areAscii ? 0 : KINDS }, (_, index) => index ^ ASCII.length);
    this.free = values.filter((value) => value >= ASCII.length || !taken.includes(value));
    this.unitValues = new Int16Array(this.areAscii ? 0 : 1 << 16).fill(-1);
  }

  private split({ bytes, number }: Line): Int8Array {
    if (this.cells.length < bytes.length) this.cells = allocate(Int8Array, bytes.length);
    const { cells, unitValues } = this;
    const row = stringOf(bytes);
    if (row.includes(REPLACEMENT) && bytesOf(row).some((byte, at) => byte !== bytes[at])) {
      const column = [...row].indexOf(REPLACEMENT) + 1;
      throw new GridError("PARSE", `found ${describeCharacter(REPLACEMENT)}`, { line: number, column });
    }
    let count = 0;
    while (count < row.length && unitValues[row.charCodeAt(count)] >= 0)
      cells[count] = unitValues[row.charCodeAt(count++)];
    if (count === row.length) return cells.subarray(0, count);
    count = 0;
    if (JOINER.test(row))
      for (const [character] of row.matchAll(JOINED)) cells[count++] = this.cellOf(character, number, count);
    else for (const character of row) cells[count++] = this.cellOf(character, number, count);
    return cells.subarray(0, count);
  }

  private cellOf(character: string, line: number, column: number): number {
    const known = this.values.get(character);
    if (known !== undefined) return known;
    const value = ASCII.includes(character) ? character.charCodeAt(0) : this.free.shift();
    if (value === undefined) {
      const message = `found ${describeCharacter(character)}, which is past the limit of ${KINDS} kinds of character`;
      throw new GridError("PARSE", message, { line, column });
    }
    this.list[value] = character;
    this.values.set(character, value);
    if (character.length === 1 && !JOINER.test(character)) this.unitValues[character.charCodeAt(0)] = value;
    return value;
  }
}

function wideRows({ cols, cells }: Board, glyphs: readonly Uint8Array[]): Uint8Array {
  let length = cells.length / cols;
  for (let index = 0; index < cells.length; index++) length += glyphs[cells[index] & 255].length;
  const text = allocate(Uint8Array, length);
  for (let index = 0, at = 0; index < cells.length; text[at++] = LINE_FEED) {
    for (const end = index + cols; index < end; index++) {
      const glyph = glyphs[cells[index] & 255];
      for (let byte = 0; byte < glyph.length; byte++) text[at++] = glyph[byte];
    }
  }
  return text;
}

/** Rows that each end in a line feed, some at a time. Every cell must have a character. */
export function* rowsAsText(board: AnyBoard, characters: readonly string[] = ASCII): Generator<Uint8Array> {
  const glyphs = Array.from({ length: KINDS }, (_, value) => bytesOf(characters[value] ?? "?"));
  const table = glyphs.every(({ length }) => length === 1) ? byteTable((cell) => glyphs[cell & 255][0]) : undefined;
  const step = Math.ceil(PART_CELLS / (board.cols + 1));
  for (let top = 0; top < board.rows; top += step) {
    const part = sliceRows(asSigned(board), top, Math.min(step, board.rows - top));
    yield table
      ? writeBytes(part, { table }, allocate(Uint8Array, part.rows * (part.cols + 1)))
      : wideRows(part, glyphs);
  }
}
