// The table of formats, and reading and writing through it.

import { counted, kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import type { Runtime } from "../runtime/kernel";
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
import type { Sample } from "./sample";
import type { BoardFormat, BoardToWrite, CellType, Contents, Details, Format } from "./types";
import { hasFractions, WIDE_TYPES, withType } from "./values";

/** A file is of the first format that claims it. */
export const FORMATS: Readonly<Record<BoardFormat, Format>> = { npy, png, pnm, rle, json, map, cells, asc, csv, text };
export const FORMAT_NAMES: readonly BoardFormat[] = Object.keys(FORMATS) as BoardFormat[];

export interface Request {
  readonly format?: BoardFormat;
  readonly cols?: number;
  readonly as?: CellType | "float64";
  readonly header?: boolean;
  readonly shades?: boolean;
  readonly note: Note;
}

export interface Opened extends Contents {
  format: BoardFormat;
}

export function binaryFormatOf(sample: Sample): BoardFormat | undefined {
  return FORMAT_NAMES.find((name) => FORMATS[name].isBinary && FORMATS[name].claims(sample));
}

/** The format to read a file in. One that cannot be read, or not as `wanted`, is refused by its kind. */
export function formatOf(sample: Sample, wanted?: BoardFormat): BoardFormat {
  const binary = binaryFormatOf(sample);
  const other = binary ? undefined : otherKindOf(sample);
  // A text map may start with anything, if the user says that it is one.
  const isForced = wanted === "text" && (other === UNKNOWN_KIND || !/[\x80-\xff]/.test(sample.head));
  if (other && !isForced) throw new GridError("PARSE", `this is ${other}`);
  const found = (): BoardFormat => FORMAT_NAMES.find((name) => FORMATS[name].claims(sample)) as BoardFormat;
  // A raster is a table too.
  if (wanted === undefined || (wanted === "csv" && !binary && asc.claims(sample))) return found();
  if (isForced || wanted === binary || !(binary || FORMATS[wanted].isBinary)) return wanted;
  throw new GridError("PARSE", `this is ${FORMATS[found()].name}, not ${FORMATS[wanted].name}`);
}

export function readSample(runtime: Runtime, sample: Sample, request: Request): Opened {
  const { format: wanted, cols, note } = request;
  const format = formatOf(sample, wanted);
  const shades = request.shades && FORMATS[format].isPicture;
  const type = request.as ?? (shades ? "uint8" : undefined);
  // A reader may try one way and then another, and only the doubts of a board that was read are worth telling.
  const notes: Parameters<Note>[] = [];
  const reading = {
    runtime,
    cols,
    hasHeader: request.header,
    shades,
    Wide: type && WIDE_TYPES[type],
    isGuess: wanted === undefined,
    note: (...said: Parameters<Note>) => notes.push(said),
  };
  const contents = FORMATS[format].read(sample.bytes, reading);
  if (cols !== undefined && contents.board.cols !== cols && contents.board.rows > 0) {
    const message = `this is ${FORMATS[format].name} with ${counted(contents.board.cols, "column")}, but cols is ${cols}; leave cols out`;
    throw new GridError("PARSE", message, { option: "cols" });
  }
  const board = type ? withType(runtime, contents.board, type) : contents.board;
  for (const said of notes) note(...said);
  return { ...contents, board, format };
}

/** A file, a part at a time. A refusal comes before the first part. */
export function partsOf(
  runtime: Runtime,
  board: BoardToWrite,
  format: BoardFormat,
  details: Details = {},
): Iterable<Uint8Array> {
  if (board.cells.BYTES_PER_ELEMENT > 1 && !FORMATS[format].takesWords) {
    throw new GridError(
      "INVALID_ARGUMENT",
      `${format} cannot hold 32-bit cells such as labels and steps; use npy, csv or json`,
    );
  }
  if (hasFractions(board.cells) && format === "json")
    throw new GridError(
      "INVALID_ARGUMENT",
      `json cannot hold ${kindOf(board.cells)} cells, which may be infinite; use npy or csv`,
    );
  return FORMATS[format].write(runtime, board, details);
}
