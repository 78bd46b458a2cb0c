// Writing a board that is held whole, in the format that --out asks for.

import type { AnyCells, BoardOf, WideCells } from "../../board/types";
import { ASCII } from "../../files/characters";
import { convertedParts } from "../../files/convert";
import type { OpenFile } from "../../files/open";
import type { Target } from "../../files/registry";
import { FORMATS, holds } from "../../files/registry";
import type { BoardToWrite } from "../../files/types";
import type { Palette } from "../../picture/palette";
import { toRGBA } from "../../picture/to-rgba";
import { note } from "../failure";
import type { Output } from "../io/output";
import { writeParts } from "../io/output";
import { harmless } from "../io/terminal";
import { isPicture, namedFormat } from "./out-name";
import { LIFE_PALETTE, mapPalette } from "./palettes";
import { encodePicture } from "./picture";

/** A board as standard output gets it: in its own format, or as numbers if that is binary. */
export function printedFormat({ format }: Target): Target {
  return { format: FORMATS[format].isBinary ? "csv" : format };
}

export function writeAs(output: Output, file: OpenFile<BoardToWrite>, target: Target): Promise<void> {
  const parts = convertedParts(file, target, note);
  return writeParts(output, output.isTerminal && holds(target, "characters") ? harmless(parts) : parts);
}

function paletteOf(file: Target): Palette {
  if (holds(file, "characters")) return mapPalette(file.characters ?? ASCII);
  return holds(file, "states") ? LIFE_PALETTE : [];
}

/** A .png name gives a picture to look at. */
export function writeFile(
  output: Output,
  out: string | undefined,
  file: OpenFile<BoardOf<AnyCells | WideCells>>,
  palette: Palette = paletteOf(file),
): Promise<void> {
  if (!isPicture(out)) return writeAs(output, file, namedFormat(out) ?? printedFormat(file));
  return writeParts(
    output,
    encodePicture(file.board, (size) => toRGBA(file.board, { palette, ...size })),
  );
}

/** Labels, steps or costs over a file's board. Only a raster has a way to show its empty cells among them. */
export function resultOver(
  { board, raster, empty }: OpenFile,
  cells: WideCells,
  out: string | undefined,
): OpenFile<BoardOf<WideCells>> {
  return { format: "csv", board: { ...board, cells }, ...(namedFormat(out)?.format === "asc" && { raster, empty }) };
}
