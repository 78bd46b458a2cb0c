import { ANY_CELLS, checkBoard, checkChoice, invalidArgument, isTypedArray, WORDS } from "../board/checks";
import { checkOptions } from "../board/options";
import type { Board } from "../board/types";
import { kindOf } from "../errors/describe";
import { defaultRuntime } from "../runtime/default";
import { bytesOf, concatBytes } from "../text/encoding";
import { checkStrings, checkWidthOption } from "../text/parse";
import { FORMAT_NAMES, partsOf, readSample, sampleOf } from "./registry";
import type { BoardFormat, FileBoard, WritableBoard } from "./types";

export { GridError } from "../errors/grid-error";
export type { BoardFormat, FileBoard, WritableBoard };

export interface ReadOptions {
  /** Settles a doubt. By default, the format is told from the content. */
  format?: BoardFormat;
  /** The width of a text map whose rows have lost their trailing spaces. */
  cols?: number;
  /** Hears of each doubt, such as a line that was read as a row but may be a title. By default, `console.warn` does. */
  onNote?: (message: string) => void;
}

export interface BoardFile {
  board: FileBoard;
  format: BoardFormat;
  /** Only for a text map with characters past ASCII: the character for each cell value. */
  characters?: readonly string[];
}

export interface WriteOptions {
  /** For `"text"`: the character for each cell value, in place of ASCII. */
  characters?: readonly string[];
}

function warn(message: string): void {
  globalThis.console?.warn(`gridblast: ${message}`);
}

function fileBytes(file: Uint8Array | ArrayBuffer | string): Uint8Array {
  if (kindOf(file) === "ArrayBuffer") return new Uint8Array(file as ArrayBuffer);
  if (typeof file === "string" || isTypedArray(file, "Uint8Array")) return bytesOf(file);
  throw invalidArgument("bytes", "a file's content, as a Uint8Array, an ArrayBuffer or a string", file);
}

/** Reads a board from a file's content. The board shares no memory with it. */
export function readBoard(bytes: Uint8Array | ArrayBuffer | string, options: ReadOptions = {}): BoardFile {
  const {
    format: wanted,
    cols: width,
    onNote = warn,
  } = checkOptions("readBoard", options, ["format", "cols", "onNote"]);
  const { cols } = checkWidthOption("readBoard", { cols: width });
  if (wanted !== undefined) checkChoice("format", wanted, FORMAT_NAMES);
  if (typeof onNote !== "function") throw invalidArgument("onNote", "a function", onNote);
  const note = (message: string): void => onNote(message);
  const sample = sampleOf(fileBytes(bytes), cols);
  const { board, format, characters } = readSample(defaultRuntime, sample, { format: wanted, cols, note });
  return characters ? { board, format, characters } : { board, format };
}

/** A file's content that holds the board's size and every value, or an error that names what the format cannot hold. */
export function writeBoard(board: WritableBoard, format: BoardFormat, options: WriteOptions = {}): Uint8Array {
  checkBoard(board as Board, "board", [...ANY_CELLS, ...WORDS]);
  checkChoice("format", format, FORMAT_NAMES);
  const { characters } = checkOptions("writeBoard", options, ["characters"]);
  if (characters !== undefined) checkStrings("characters", characters);
  return concatBytes([...partsOf(defaultRuntime, board, format, { characters })]);
}
