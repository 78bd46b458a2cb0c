// The list of formats, and telling, reading and writing a file through it.

import { counted, kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import type { PatternFormat } from "../life/patterns/pattern";
import { markedFormatOf, patternFormatOf } from "../life/patterns/pattern";
import type { Note } from "../text/doubts";
import { asc } from "./formats/asc";
import { cells } from "./formats/cells";
import { csv } from "./formats/csv";
import { json } from "./formats/json";
import { map } from "./formats/map";
import { npy } from "./formats/npy";
import { png } from "./formats/png";
import { pnm } from "./formats/pnm";
import { rle } from "./formats/rle";
import { text } from "./formats/text";
import { otherKindOf, UNKNOWN_KIND } from "./other-kinds";
import { isPattern } from "./pattern-or-map";
import type { Sample } from "./sample";
import type { BoardToWrite, CellType, Contents, Details, Format, ReadRequest } from "./types";
import { hasFractions, WIDE_TYPES, withType } from "./values";

/** In order of precedence: a file is of the first format that claims it. */
export const FORMATS = { npy, png, pnm, rle, json, map, cells, asc, csv, text } satisfies Record<string, Format>;
export type BoardFormat = keyof typeof FORMATS;
export const FORMAT_NAMES: readonly BoardFormat[] = Object.keys(FORMATS) as BoardFormat[];

/** A format, and how to write it. */
export interface Target extends Details {
  readonly format: BoardFormat;
}

export const TARGETS_BY_EXTENSION: ReadonlyMap<string, Target> = new Map(
  FORMAT_NAMES.flatMap((format) =>
    Object.entries(FORMATS[format].extensions).map(([name, how]) => [name, { format, ...how }]),
  ),
);

export function holds({ format }: Target, ...kinds: Format["holds"][]): boolean {
  return kinds.includes(FORMATS[format].holds);
}

/**
 * The format of some bytes, or the one that was asked for if they can be that. It may be a pattern that is no board. Any
 * other kind of file is refused by name.
 */
export function formatOf(sample: Sample): BoardFormat | PatternFormat {
  const { format: wanted, cols, extension = "", prefersPattern } = sample.request as ReadRequest & Partial<Target>;
  const found = FORMAT_NAMES.find((name) => FORMATS[name].claims(sample)) as BoardFormat;
  const { isBinary } = FORMATS[found];
  const other = isBinary ? undefined : otherKindOf(sample);
  // A text map may start with anything, if the user says that it is one.
  if (wanted === "text" && (other === UNKNOWN_KIND || !/[\x80-\xff]/.test(sample.head))) return wanted;
  if (other) throw new GridError("PARSE", `this is ${other}`);
  const marked = markedFormatOf(sample.head.trimStart())?.format;
  if (marked) return marked;
  // A raster is a table too.
  if (wanted && wanted !== found && !(wanted === "csv" && found === "asc")) {
    if (!isBinary && !FORMATS[wanted].isBinary) return wanted;
    throw new GridError("PARSE", `this is ${FORMATS[found].name}, not ${FORMATS[wanted].name}`);
  }
  if (found !== "text" || wanted || !prefersPattern || cols !== undefined || sample.lines.length === 0) return found;
  return ["rle", "cells"].includes(extension) || isPattern(sample.bytes) ? patternFormatOf(sample.bytes) : found;
}

export function boardFormatOf(sample: Sample): BoardFormat {
  const format = formatOf(sample);
  if (format in FORMATS) return format as BoardFormat;
  const advice = "open it with life.open or the life command, and save it as RLE";
  throw new GridError("PARSE", `this is ${markedFormatOf(sample.head.trimStart())?.name}`, { advice });
}

export function readSample(sample: Sample, note: Note, as?: CellType | "float64"): Contents & Target {
  const { cols } = sample.request;
  const format = boardFormatOf(sample);
  const shades = sample.request.shades && FORMATS[format].isPicture;
  const type = as ?? (shades ? "uint8" : undefined);
  // A reader may try one way and then another, and only the doubts of a board that was read are worth telling.
  const notes: Parameters<Note>[] = [];
  const reading = { ...sample.request, shades, Wide: type && WIDE_TYPES[type] };
  const contents = FORMATS[format].read(sample.bytes, { ...reading, note: (...said) => notes.push(said) });
  if (cols !== undefined && contents.board.cols !== cols && contents.board.rows > 0) {
    const message = `this is ${FORMATS[format].name} with ${counted(contents.board.cols, "column")}, but cols is ${cols}`;
    throw new GridError("PARSE", message, { advice: "leave cols out", option: "cols" });
  }
  const board = type ? withType(contents.board, type) : contents.board;
  for (const said of notes) note(...said);
  return { ...contents, board, format };
}

/** A file, a part at a time. A refusal comes before the first part. */
export function partsOf(board: BoardToWrite, target: Target): Iterable<Uint8Array> {
  const { format } = target;
  const kinds: Format["holds"][] = hasFractions(board.cells) ? ["numbers"] : ["numbers", "integers"];
  if (board.cells.BYTES_PER_ELEMENT === 1 || holds(target, ...kinds)) return FORMATS[format].write(board, target);
  const others = FORMAT_NAMES.filter((name) => holds({ format: name }, ...kinds));
  const found = hasFractions(board.cells)
    ? `${kindOf(board.cells)} cells, which may be infinite`
    : "32-bit cells such as labels and steps";
  throw new GridError(
    "INVALID_ARGUMENT",
    `${format} cannot hold ${found}; use ${others.join(", ").replace(/, (\w+)$/, " or $1")}`,
  );
}
