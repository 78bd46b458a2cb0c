import {
  ANY_CELLS,
  checkBoard,
  checkBoolean,
  checkChoice,
  invalidArgument,
  isTypedArray,
  WIDE_CELLS,
} from "../board/checks";
import { checkOptions } from "../board/options";
import type { Board, BoardOf } from "../board/types";
import { kindOf } from "../errors/describe";
import { checkPalette, type Palette } from "../picture/palette";
import { keptSize } from "../picture/to-rgba";
import { concatBytes, utf8Of } from "../text/encoding";
import { checkStrings, checkWidthOption } from "../text/parse";
import { Animation, type AnimationOptions, type Frame } from "./animation";
import type { BoardFormat } from "./registry";
import { FORMAT_NAMES, partsOf, readSample } from "./registry";
import { Sample } from "./sample";
import type { CellArrays, CellType, FileBoard, Raster } from "./types";
import { CELL_TYPES } from "./values";

export { GridError } from "../errors/grid-error";
export type { AnimationOptions, BoardFormat, CellType, FileBoard, Raster };

/** `Int32Array` cells, such as labels or steps, go only into `npy`, `csv`, `asc` and `json`. */
export type WritableBoard = BoardOf<Int8Array | Uint8Array | Uint8ClampedArray | Int32Array>;

export interface ReadOptions {
  /** Settles a doubt. By default, the format is told from the content. */
  format?: BoardFormat;
  /** The width of a text map whose rows have lost their trailing spaces. */
  cols?: number;
  /** Whether the first row of a table names its columns, in place of any guess. */
  header?: boolean;
  /** Reads a PNG or PNM as the greys that it shows, from 0 (black) to 255, in a `Uint8Array`. Other formats ignore it. */
  shades?: boolean;
  /** Hears of each doubt, such as a line that was read as a row but may be a title. By default, `console.warn` does. */
  onNote?: (message: string) => void;
}

export interface BoardFile<Cells = FileBoard["cells"]> {
  board: BoardOf<Cells>;
  format: BoardFormat;
  /** Only for a text map with characters past ASCII: the character for each cell value. */
  characters?: readonly string[];
  /** Only for an Esri grid. */
  raster?: Raster;
}

export interface WriteOptions {
  /** For `"text"`: the character for each cell value, in place of ASCII. */
  characters?: readonly string[];
  /** For `"png"`: colours in place of grey levels. The picture still reads back as the same cells. */
  palette?: Palette;
  /** For `"asc"`: what `readBoard` gave, or a part of it. By default the corner is at 0, 0 and a cell's size is 1. */
  raster?: Raster;
}

/** With `board` and `format`, so that what `readBoard` gave can serve as the options. */
const WRITE_OPTIONS: readonly string[] = ["characters", "palette", "raster", "board", "format"];

function warn(message: string): void {
  globalThis.console?.warn(`gridblast: ${message}`);
}

function fileBytes(file: Uint8Array | ArrayBuffer | string): Uint8Array {
  if (kindOf(file) === "ArrayBuffer") return utf8Of(new Uint8Array(file as ArrayBuffer));
  if (typeof file === "string" || isTypedArray(file, "Uint8Array")) return utf8Of(file);
  throw invalidArgument("bytes", "a file's content, as a Uint8Array, an ArrayBuffer or a string", file);
}

/** Reads a board from a file's content. The board shares no memory with it. */
export function readBoard<Type extends CellType>(
  bytes: Uint8Array | ArrayBuffer | string,
  options: ReadOptions & {
    /** The type of the cells, whatever their values. By default, `"int8"` if they fit, and otherwise `"uint8"`. */
    as: Type;
  },
): BoardFile<CellArrays[Type]>;
export function readBoard(bytes: Uint8Array | ArrayBuffer | string, options?: ReadOptions): BoardFile;
export function readBoard(
  bytes: Uint8Array | ArrayBuffer | string,
  options: ReadOptions & { as?: CellType } = {},
): BoardFile<CellArrays[CellType]> {
  const checked = checkOptions("readBoard", options, ["format", "cols", "as", "header", "shades", "onNote"]);
  const { format: wanted, as, header, shades = false, onNote = warn } = checked;
  if (as !== undefined) checkChoice("as", as, CELL_TYPES);
  if (header !== undefined) checkBoolean("header", header);
  checkBoolean("shades", shades);
  const { cols } = checkWidthOption("readBoard", { cols: checked.cols });
  if (wanted !== undefined) checkChoice("format", wanted, FORMAT_NAMES);
  if (typeof onNote !== "function") throw invalidArgument("onNote", "a function", onNote);
  const sample = new Sample(fileBytes(bytes), { format: wanted, cols, header, shades });
  const { board, format, characters, raster } = readSample(sample, (message) => onNote(message), as);
  return {
    board: board as BoardOf<CellArrays[CellType]>,
    format,
    ...(characters && { characters }),
    ...(raster && { raster }),
  };
}

/** A file's content that holds the board's size and every value, or an error that names what the format cannot hold. */
export function writeBoard(
  board: WritableBoard | BoardOf<Float32Array>,
  format: BoardFormat,
  options: WriteOptions = {},
): Uint8Array {
  checkBoard(board as Board, "board", [...ANY_CELLS, ...WIDE_CELLS]);
  checkChoice("format", format, FORMAT_NAMES);
  const { characters, palette, raster } = checkOptions("writeBoard", options, WRITE_OPTIONS);
  if (palette !== undefined) checkPalette(palette);
  if (characters !== undefined) checkStrings("characters", characters);
  return concatBytes([...partsOf(board, { format, characters, palette, raster })]);
}

/** A looping GIF of boards of one size, with a pixel for each cell up to 2,048 a side. Each is done with before the next is taken. */
export function writeAnimation(frames: Iterable<Frame>, options: AnimationOptions = {}): Uint8Array {
  if (typeof frames?.[Symbol.iterator] !== "function")
    throw invalidArgument("frames", "an array or other iterable of boards", frames);
  const animation = new Animation(
    keptSize,
    checkOptions("writeAnimation", options, ["palette", "delay", "colormap", "range"]),
  );
  return concatBytes([...Array.from(frames, (board) => animation.frame(board)), animation.end()]);
}
