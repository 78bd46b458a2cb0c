// Opening a file to work on, whatever its numbers: as a map of bytes, or to be written again.

import type { BoardOf } from "../board/types";
import { GridError } from "../errors/grid-error";
import type { Note } from "../text/doubts";
import type { EmptyCells } from "./empty-cells";
import { narrowed, withBorrowedValue } from "./empty-cells";
import type { BoardFormat, Target } from "./registry";
import { FORMATS, formatOf, readSample } from "./registry";
import type { Sample } from "./sample";
import type { BoardToWrite, Contents, FileBoard, Format } from "./types";

export interface OpenFile<Cells = FileBoard> extends Omit<Contents, "board">, Target {
  board: Cells;
  readonly empty?: EmptyCells;
  /** Whether a raster's empty cells hold its own value for them, as in the file. */
  readonly hasNoData?: boolean;
}

/** Refuses a file by its start, if that shows another kind or too large a board. Tells whether it is in rows of text. */
export function checkStart(start: Sample): boolean {
  // Only all of a text shows whether it is a map with zero bytes in it.
  if (/^[^\x80-\xff]*\n/.test(start.head) && start.head.includes("\0") && !FORMATS.pnm.claims(start)) return true;
  const name = formatOf(start);
  const format: Format | undefined = FORMATS[name as BoardFormat];
  try {
    if (format?.isBinary || name === "map") format.read(start.bytes, { ...start.request, note: () => undefined });
  } catch (error) {
    if (!(error instanceof GridError) || error.code === "TOO_LARGE") throw error;
  }
  return !format?.isBinary && name !== "json";
}

export function openAsBytes(sample: Sample, note: Note): OpenFile {
  const file = readSample(sample, note, formatOf(sample) === "asc" ? "float64" : undefined);
  return file.raster ? { ...file, ...withBorrowedValue(file.board, file.raster) } : (file as OpenFile);
}

/** Numbers that fit no byte, such as labels and heights, come in the least array that holds them. */
export function openAsNumbers(sample: Sample, note: Note): OpenFile<BoardToWrite> {
  try {
    return openAsBytes(sample, note);
  } catch (error) {
    if (!(error instanceof GridError) || error.code !== "PARSE") throw error;
    const file = readSample(sample, note, "float64");
    const numbers = file.board as BoardOf<Float64Array>;
    // Text keeps every digit, and an array of 32-bit floats stays one.
    const isFloat32 =
      FORMATS[file.format].isBinary && numbers.cells.every((value) => Object.is(Math.fround(value), value));
    return { ...file, hasNoData: true, board: narrowed(numbers, isFloat32 ? Float32Array : Float64Array) };
  }
}
