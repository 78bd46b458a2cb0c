// How the user names a file's cells: by their characters on a text map, and by their numbers otherwise.

import { asSigned } from "../../board/board";
import { MAX_CELL_VALUE, MIN_CELL_VALUE } from "../../board/types";
import { describe } from "../../errors/describe";
import { ASCII, charactersIn } from "../../files/characters";
import { characterOf, namesOf } from "../../files/convert";
import { PATTERN_CHARACTERS } from "../../files/formats/cells";
import { FORMATS, holds } from "../../files/registry";
import { asUnsigned, MAX_BYTE } from "../../files/values";
import { valuesIn } from "../../operations/cells";
import { BAD_USAGE, Failure, note } from "../failure";
import type { BoardFile } from "./open";

const OPEN_TERRAIN = ".GS";
const PATH_MARKS = "*o+x~=%&";

function numberOf(file: BoardFile, flag: string, text: string): number {
  if (holds(file, "states") && PATTERN_CHARACTERS.includes(text)) return PATTERN_CHARACTERS.indexOf(text);
  if (/^\s*-?\d+\s*$/.test(text) && Number(text) >= MIN_CELL_VALUE && Number(text) <= MAX_BYTE) return Number(text);
  const advice = FORMATS[file.format].isBinary ? "" : "; if each character is a cell, give --format text";
  throw new Failure(
    `${file.name} is ${FORMATS[file.format].name}, so ${flag} takes numbers from -128 to 255, got ${describe(text)}${advice}`,
    BAD_USAGE,
  );
}

/** The values that some LISTs name. */
export function valuesNamed(file: BoardFile, flag: string, lists: readonly string[]): number[] {
  if (!holds(file, "characters")) {
    // Empty cells need no naming, and the value that they borrow is not the user's.
    const items = lists.flatMap((list) => list.split(",")).filter((item) => Number(item) !== file.raster?.noData);
    return items.map((item) => numberOf(file, flag, item)).filter((value) => value !== file.empty?.value);
  }
  const known = file.characters ?? ASCII;
  return lists
    .flatMap((list) => charactersIn(list).map((character) => known.indexOf(character)))
    .filter((value) => value >= 0);
}

export function checkStarts(file: BoardFile, starts: readonly number[][], isOpen: (value: number) => boolean): void {
  const { rows, cols, cells } = file.board;
  for (const [row, col] of starts) {
    if (row >= rows || col >= cols || isOpen(cells[row * cols + col])) continue;
    throw new Failure(`${file.name}: the start ${row},${col} is on a wall (${namesOf(file, cells[row * cols + col])})`);
  }
}

/** The open cells: by `--walls`, or else by a Moving AI map's terrain. A raster's empty cells are walls. No start may be a wall. */
export function openCells(
  file: BoardFile,
  walls: readonly string[] | undefined,
  starts: readonly number[][] = [],
): ((value: number) => boolean) | undefined {
  const isFilled = (value: number): boolean => value !== file.empty?.value;
  checkStarts(file, starts, isFilled);
  if (!walls && file.format !== "map") return undefined;
  const values = valuesNamed(file, "--walls", walls ?? ASCII.filter((character) => !OPEN_TERRAIN.includes(character)));
  const isOpen = (value: number): boolean => isFilled(value) && !values.includes(value);
  checkStarts(file, starts, isOpen);
  const present = valuesIn(file.board);
  if (walls && !file.empty && !present.some((value) => values.includes(value)))
    note(`${file.name}: no cell is one of --walls; the cells hold ${namesOf(file, ...present)}`);
  return isOpen;
}

function valueForCharacter(file: BoardFile, character: string): number {
  if (charactersIn(character).length !== 1) {
    throw new Failure(`${file.name} is a map, so --with takes one character, got ${describe(character)}`, BAD_USAGE);
  }
  const characters = [...(file.characters ?? ASCII)];
  if (characters.includes(character)) return characters.indexOf(character);
  const present = valuesIn(file.board);
  const value = Array.from({ length: 256 }, (_, index) => MAX_BYTE - index).find((free) => !present.includes(free));
  if (value === undefined)
    throw new Failure(`${file.name} has 256 kinds of character already; take one of them for --with`);
  characters[value] = character;
  file.characters = characters;
  return value;
}

/** The value that `--with` names. The file's board becomes of the kind that can hold it. */
export function paintOf(file: BoardFile, text: string): number {
  const value = holds(file, "characters") ? valueForCharacter(file, text) : numberOf(file, "--with", text);
  if (value >= 0 && value <= MAX_CELL_VALUE) return value;
  const clash = valuesIn(file.board).find((held) => (value < 0 ? held > MAX_CELL_VALUE : held < 0));
  if (clash !== undefined) {
    throw new Failure(
      `${file.name} holds ${clash}, so it cannot take ${value}: cells are from -128 to 127, or from 0 to 255`,
    );
  }
  file.board = value < 0 ? asSigned(file.board) : asUnsigned(file.board);
  return value;
}

/** A character or number that no cell has. */
export function unusedPaint(file: BoardFile): string {
  const present = valuesIn(file.board).filter((value) => value !== file.empty?.value);
  const top = present.at(-1) ?? 0;
  const used = present.map((value) => (holds(file, "characters") ? characterOf(file, value) : `${value}`));
  const numbers = Array.from({ length: present[0] < 0 ? 128 : 256 }, (_, index) => index);
  const candidates = holds(file, "characters")
    ? [...PATH_MARKS, ...ASCII.slice(33, 127)]
    : [...numbers.slice(Math.max(top + 1, 2)), ...numbers.slice(top === MAX_BYTE ? 128 : 0), ...numbers].map(String);
  const paint = candidates.find((candidate) => !used.includes(candidate) && candidate !== `${file.raster?.noData}`);
  if (paint === undefined) throw new Failure(`${file.name} leaves no value free to draw with; give one as --with`);
  return paint;
}
