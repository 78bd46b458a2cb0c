// Opening a file of any format.

import type { BoardOf } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { type EmptyCells, narrowed, withBorrowedValue } from "../../files/empty-cells";
import { isPattern } from "../../files/pattern-or-map";
import { binaryFormatOf, FORMATS, formatOf, type Opened, readSample } from "../../files/registry";
import { Sample } from "../../files/sample";
import type { BoardFormat, BoardToWrite, FileBoard, Raster } from "../../files/types";
import { markedFormatOf, type PatternFormat, patternFormatOf } from "../../life/patterns/pattern";
import type { Runtime } from "../../runtime/kernel";
import { SPACE } from "../../text/lines";
import { concerning } from "../failure";
import type { Input } from "./input";
import { namedFormat } from "./out-name";

/** Enough of a file's start to tell its kind, and to hold its header. */
const START_BYTES = 4096;
/** The formats whose first bytes leave no doubt. */
const MARKED: readonly BoardFormat[] = ["npy", "png", "pnm", "json", "map", "rle", "asc"];

export interface FileOptions {
  readonly format?: BoardFormat;
  readonly cols?: number;
  readonly header?: boolean;
  readonly shades?: boolean;
  /** Takes text that is both a map and a Life pattern as the pattern. */
  readonly prefersPattern?: boolean;
}

export interface BoardFile extends Opened {
  board: FileBoard;
  readonly name: string;
  readonly empty?: EmptyCells;
  /** Whether every space on the map is padding. */
  readonly hasOnlyPadding?: boolean;
}

/** A file for `life.open`, as UTF-8. */
export interface PatternFile {
  readonly name: string;
  readonly format: PatternFormat;
  readonly bytes: Uint8Array;
}

export function hasCharacters({ format }: { format: BoardFormat }): boolean {
  return format === "text" || format === "map";
}

export function isLifePattern({ format }: { format: BoardFormat }): boolean {
  return format === "rle" || format === "cells";
}

/** Refuses a file by its start, if that shows another kind or too large a board. Tells whether it is in rows of text. */
function checkStart(runtime: Runtime, start: Uint8Array, { format: wanted, shades }: FileOptions): boolean {
  const sample = new Sample(start);
  // Only all of a text shows whether it is a map with zero bytes in it.
  if (!binaryFormatOf(sample) && /^[^\x80-\xff]*\n/.test(sample.head) && sample.head.includes("\0")) return true;
  const format = formatOf(sample, wanted);
  if (FORMATS[format].isBinary || format === "map") {
    try {
      FORMATS[format].read(sample.bytes, { runtime, shades, isGuess: false, note: () => undefined });
    } catch (error) {
      if (!(error instanceof GridError) || error.code === "TOO_LARGE") throw error;
    }
  }
  return !FORMATS[format].isBinary && format !== "json";
}

/** Where text would be read as a map, its name or the command may know better. */
function chosenFormat(
  sample: Sample,
  name: string,
  { format, cols, prefersPattern }: FileOptions,
): BoardFormat | undefined {
  if (format !== undefined || cols !== undefined) return format;
  const named = namedFormat(name);
  const found = formatOf(sample);
  // Under this name, rows of up to three digits are one column of numbers.
  if (named?.format === "csv" && sample.lines.every(({ text }) => /^(0|[1-9]\d{0,2})\s*$/.test(text))) return "csv";
  if (found !== "text" || !prefersPattern || sample.lines.length === 0) return undefined;
  if (!(named && isLifePattern(named)) && !isPattern(sample.bytes)) return undefined;
  return patternFormatOf(sample.bytes) === "cells" ? "cells" : "rle";
}

async function readChecked(runtime: Runtime, input: Input, options: FileOptions): Promise<Uint8Array> {
  const hasRows = await input.lookAhead((start) =>
    start.length < START_BYTES ? undefined : concerning(input.name, () => checkStart(runtime, start, options)),
  );
  return input.readAll(hasRows);
}

function boardIn(runtime: Runtime, sample: Sample, { name, note }: Input, options: FileOptions): BoardFile {
  const { cols, header, shades } = options;
  const format = chosenFormat(sample, name, options);
  const as = formatOf(sample, format) === "asc" ? "float64" : undefined;
  const opened = readSample(runtime, sample, { format, cols, as, header, shades, note });
  if (opened.raster) return { ...opened, ...withBorrowedValue(opened.board, opened.raster), name };
  const hasOnlyPadding = cols !== undefined && opened.format === "text" && !sample.bytes.includes(SPACE);
  return { ...opened, board: opened.board as FileBoard, name, hasOnlyPadding };
}

export async function openBoard(runtime: Runtime, input: Input, options: FileOptions): Promise<BoardFile> {
  const bytes = await readChecked(runtime, input, options);
  return concerning(input.name, () => boardIn(runtime, new Sample(bytes, options.cols), input, options));
}

/** The same, but numbers that do not fit a byte, such as labels and heights, come in the least array that holds them. */
export async function openBoardOrNumbers(
  runtime: Runtime,
  input: Input,
  options: FileOptions,
): Promise<BoardFile | { numbers: BoardToWrite; format: BoardFormat; raster?: Raster }> {
  const bytes = await readChecked(runtime, input, options);
  return concerning(input.name, () => {
    const sample = new Sample(bytes, options.cols);
    try {
      return boardIn(runtime, sample, input, options);
    } catch (error) {
      if (!(error instanceof GridError) || error.code !== "PARSE") throw error;
      const { board, format, raster } = readSample(runtime, sample, { ...options, as: "float64", note: input.note });
      const numbers = board as BoardOf<Float64Array>;
      // Text keeps every digit, and an array of 32-bit floats stays one.
      const isFloat32 =
        FORMATS[format].isBinary && numbers.cells.every((value) => Object.is(Math.fround(value), value));
      return { numbers: narrowed(numbers, isFloat32 ? Float32Array : Float64Array), format, raster };
    }
  });
}

/** Text that is both a map and a pattern is taken as the pattern. */
export async function openPatternOrBoard(
  runtime: Runtime,
  input: Input,
  options: FileOptions,
): Promise<PatternFile | BoardFile> {
  const { name } = input;
  const markOf = (bytes: Uint8Array): PatternFormat | undefined =>
    options.format === "text" ? undefined : markedFormatOf(new Sample(bytes).head.trimStart())?.format;
  await input.lookAhead((start) => start.length >= START_BYTES || undefined);
  const bytes = await (markOf(input.head) ? input.readAll() : readChecked(runtime, input, options));
  return concerning(name, () => {
    const sample = new Sample(bytes, options.cols);
    const marked = markOf(sample.bytes);
    const chosen = marked ? undefined : chosenFormat(sample, name, { ...options, prefersPattern: true });
    const format = marked ?? formatOf(sample, chosen);
    const isWanted = marked || ((format === "rle" || format === "cells") && options.cols === undefined);
    return isWanted
      ? { name, format: format as PatternFormat, bytes: sample.bytes }
      : boardIn(runtime, sample, input, options);
  });
}

/** Runs a step of reading a game's text. If that fails on a file of another kind, the kind is the cause. */
export function readingGame<Result>(input: Input, step: () => Result): Result {
  return concerning(input.name, () => {
    try {
      return step();
    } catch (error) {
      const format = error instanceof GridError ? formatOf(new Sample(input.head)) : "text";
      if (!MARKED.includes(format)) throw error;
      throw new GridError("PARSE", `this is ${FORMATS[format].name}, but this command reads only its game's text`);
    }
  });
}
