// Writing a board that is held whole, in the format that --out asks for.

import type { WideCells } from "../../board/types";
import { ASCII } from "../../files/characters";
import { withNoData } from "../../files/empty-cells";
import { PATTERN_CHARACTERS } from "../../files/formats/cells";
import { FORMATS, partsOf } from "../../files/registry";
import type { FileBoard } from "../../files/types";
import { MAX_BYTE } from "../../files/values";
import { CONWAY_NAME } from "../../life/rules/spelling";
import { mapCells, valuesIn } from "../../operations/cells";
import type { Palette } from "../../picture/palette";
import { toRGBA } from "../../picture/to-rgba";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { Failure, note } from "../failure";
import { LIFE_PALETTE, mapPalette } from "../palettes";
import { characterOf, nameOf } from "./legend";
import { type BoardFile, hasCharacters, isLifePattern } from "./open-any-format";
import { isPicture, type NamedFormat, namedFormat } from "./out-name";
import { type Output, withOutput, writeParts } from "./output";
import { encodePicture } from "./picture";
import { harmless } from "./terminal";

export const ALIVE_CHARACTERS: readonly string[] = ["#", "O", "*", "1"];

/** A board as standard output gets it: in its own format, or as numbers if that is binary. */
export function printedFormat({ format }: BoardFile): NamedFormat {
  return { format: FORMATS[format].isBinary ? "csv" : format };
}

function asPattern(runtime: Runtime, file: BoardFile): FileBoard {
  const kinds = valuesIn(runtime, file.board);
  const isAlive = (value: number): boolean => ALIVE_CHARACTERS.includes(characterOf(file, value));
  if (new Set(kinds.map(isAlive)).size < kinds.length) {
    throw new Failure(
      `a pattern has one kind of live cell (#, O, * or 1) and one of dead, but ${file.name} has ` +
        `${kinds
          .slice(0, 8)
          .map((value) => nameOf(file, value))
          .join(", ")}; "life --generations 0" merges them`,
    );
  }
  return rebound(mapCells, runtime)(file.board, isAlive);
}

/** Names what numbers cannot show of a map. */
function noteCodes(runtime: Runtime, file: BoardFile): void {
  const kinds = valuesIn(runtime, file.board);
  const areDigits = kinds.every((value) => /\d/.test(characterOf(file, value)));
  const unclear = kinds.filter((value) => areDigits || characterOf(file, value) !== ASCII[value]);
  if (unclear.length === 0) return;
  note(
    `a map's cells are written as character codes: ${unclear.map((value) => `${nameOf(file, value)} as ${value}`).join(", ")}`,
  );
}

/** Maps and patterns show live cells differently. Every other pair of formats shares its values. */
function boardFor(runtime: Runtime, file: BoardFile, target: NamedFormat): FileBoard {
  const { greys } = file;
  // A picture in black and white stays the same picture, and in PBM 1 is black.
  if (target.isBitmap && greys && valuesIn(runtime, file.board).every((value) => greys[value] % MAX_BYTE === 0))
    return rebound(mapCells, runtime)(file.board, (value) => greys[value] === 0);
  if (file.rule && file.rule.name !== CONWAY_NAME && target.format !== "rle") {
    note(`only RLE can hold the rule ${file.rule.name}; to go on from this file, give it as --rule`);
  }
  if (hasCharacters(file) && isLifePattern(target)) return asPattern(runtime, file);
  if (hasCharacters(file) && !hasCharacters(target)) noteCodes(runtime, file);
  if (!isLifePattern(file) || !hasCharacters(target)) return file.board;
  return rebound(mapCells, runtime)(file.board, (state) => PATTERN_CHARACTERS[state]?.charCodeAt(0) ?? state);
}

export function writeAs(runtime: Runtime, output: Output, file: BoardFile, target: NamedFormat): Promise<void> {
  const board = boardFor(runtime, file, target);
  const written = file.raster ? withNoData(board, file.raster, file.empty?.mask) : { board };
  const parts = partsOf(runtime, written.board, target.format, { ...file, ...written, ...target });
  return writeParts(output, output.isTerminal && hasCharacters(target) ? harmless(parts) : parts);
}

function paletteOf(file: BoardFile): Palette {
  if (hasCharacters(file)) return mapPalette(file.characters ?? ASCII);
  return isLifePattern(file) ? LIFE_PALETTE : [];
}

/** To `--out` or standard output. A .png name gives a picture to look at. */
export function writeFile(runtime: Runtime, out: string | undefined, file: BoardFile): Promise<void> {
  const { board } = file;
  return withOutput(out, (output) =>
    isPicture(out)
      ? writeParts(
          output,
          encodePicture(board.rows, board.cols, (size) => toRGBA(board, { palette: paletteOf(file), ...size })),
        )
      : writeAs(runtime, output, file, namedFormat(out) ?? printedFormat(file)),
  );
}

/** Labels, steps or costs over a file's board, as `csv` unless the name says otherwise. */
export function writeWords(
  runtime: Runtime,
  output: Output,
  out: string | undefined,
  file: BoardFile,
  cells: WideCells,
): Promise<void> {
  const target = namedFormat(out) ?? { format: "csv" };
  const board = { ...file.board, cells };
  const written = file.raster && target.format === "asc" ? withNoData(board, file.raster, file.empty?.mask) : { board };
  return writeParts(output, partsOf(runtime, written.board, target.format, { ...written, ...target }));
}
