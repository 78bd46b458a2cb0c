// Writing what was read in one format in another. Maps and patterns show live cells differently; all else shares its values.

import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { CONWAY_NAME } from "../life/rules/spelling";
import { mapCells, valuesIn } from "../operations/cells";
import type { Note } from "../text/doubts";
import { ASCII } from "./characters";
import { withNoData } from "./empty-cells";
import { isEmpty } from "./formats/asc";
import { PATTERN_CHARACTERS } from "./formats/cells";
import type { OpenFile } from "./open";
import type { Target } from "./registry";
import { holds, partsOf } from "./registry";
import type { BoardToWrite, Details, FileBoard } from "./types";
import { MAX_BYTE } from "./values";

export const ALIVE_CHARACTERS: readonly string[] = ["#", "O", "*", "1"];
const LISTED_KINDS = 8;

export function characterOf({ characters = ASCII }: Details, value: number): string {
  return characters[value];
}

/** Some cells' values as the user would write them. */
export function namesOf(file: OpenFile<unknown>, ...values: number[]): string {
  const nameOf = (value: number): string =>
    value === file.empty?.value ? "empty" : holds(file, "characters") ? describe(characterOf(file, value)) : `${value}`;
  return values.slice(0, LISTED_KINDS).map(nameOf).join(", ") + (values.length > LISTED_KINDS ? " and more" : "");
}

function fromMap(file: OpenFile, target: Target, note: Note): FileBoard {
  const kinds = valuesIn(file.board);
  if (holds(target, "states")) {
    const isAlive = (value: number): boolean => ALIVE_CHARACTERS.includes(characterOf(file, value));
    if (new Set(kinds.map(isAlive)).size === kinds.length) return mapCells(file.board, isAlive);
    const message = `a pattern has one kind of live cell (#, O, * or 1) and one of dead, but this map has ${namesOf(file, ...kinds)}`;
    throw new GridError("INVALID_ARGUMENT", message, { advice: '"life --generations 0" merges them' });
  }
  const areDigits = kinds.every((value) => /\d/.test(characterOf(file, value)));
  const unclear = kinds.filter((value) => areDigits || characterOf(file, value) !== ASCII[value]);
  const codes = unclear.map((value) => `${namesOf(file, value)} as ${value}`);
  if (codes.length > 0) note(`a map's cells are written as character codes: ${codes.join(", ")}`);
  return file.board;
}

function boardFor(file: OpenFile, target: Target, note: Note): FileBoard {
  const { board, greys, rule } = file;
  // A picture in black and white stays the same picture, and in PBM 1 is black.
  if (target.isBitmap && greys && valuesIn(board).every((value) => greys[value] % MAX_BYTE === 0))
    return mapCells(board, (value) => greys[value] === 0);
  if (rule && rule.name !== CONWAY_NAME && target.format !== "rle")
    note(`only RLE can hold the rule ${rule.name}; to go on from this file, give it as --rule`);
  if (holds(file, "characters") && !holds(target, "characters")) return fromMap(file, target, note);
  if (!holds(file, "states") || !holds(target, "characters")) return board;
  return mapCells(board, (state) => PATTERN_CHARACTERS[state]?.charCodeAt(0) ?? state);
}

export function convertedParts(file: OpenFile<BoardToWrite>, target: Target, note: Note): Iterable<Uint8Array> {
  const cells = file.board.cells.BYTES_PER_ELEMENT > 1 ? file.board : boardFor(file as OpenFile, target, note);
  const { board, raster } =
    file.raster && !file.hasNoData ? withNoData(cells, file.raster, file.empty?.mask) : { ...file, board: cells };
  if (file.empty && board.cells.BYTES_PER_ELEMENT > 1 && !holds(target, "integers", "numbers"))
    throw new GridError("INVALID_ARGUMENT", `${target.format} cannot hold this grid's empty cells; use asc`);
  if (raster && target.format !== "asc" && (board.cells as Int8Array).some((value) => isEmpty(value, raster)))
    note(`empty cells are written as the number ${raster.noData}; only asc marks them as empty`);
  return partsOf(board, { ...file, raster, ...target });
}
