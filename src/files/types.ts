import type { BoardOf, WideCells, WideType } from "../board/types";
import type { RuleLabel } from "../life/rules/types";
import type { Palette } from "../picture/palette";
import type { Edges } from "../simulation/edges";
import type { Note } from "../text/doubts";
import type { Sample } from "./sample";

/** Its cells are an `Int8Array` if their values fit one. */
export type FileBoard = BoardOf<Int8Array | Uint8Array>;

/** The arrays that `as` names. */
export interface CellArrays {
  int8: Int8Array;
  uint8: Uint8Array;
  int32: Int32Array;
  float32: Float32Array;
}

export type CellType = keyof CellArrays;

/** What a reader gives: wide cells only if it was asked for them. */
export type ReadBoard = BoardOf<CellArrays[CellType] | Float64Array>;

/** Wide cells, such as labels or costs, go only into a format that `holds` them. */
export type BoardToWrite = BoardOf<Int8Array | Uint8Array | Uint8ClampedArray | WideCells | Float64Array>;

/** Where an Esri grid lies, under the names of its header. It has a corner or a centre, and a `cellsize` or GDAL's `dx` and `dy`. */
export interface Raster {
  xllcorner?: number;
  xllcenter?: number;
  yllcorner?: number;
  yllcenter?: number;
  cellsize?: number;
  dx?: number;
  dy?: number;
  /** What empty cells hold. */
  noData?: number;
}

/** What a file says beside its cells. A format writes what it can of this. */
export interface Details {
  /** By value, for a text map with characters past ASCII. */
  characters?: readonly string[];
  palette?: Palette;
  rule?: RuleLabel;
  edges?: Edges;
  /** An RLE file's lines above its header: its place, generation and comments. */
  heading?: readonly Uint8Array[];
  /** The .rule file that follows a pattern's cells. */
  ruleFile?: Uint8Array;
  raster?: Raster;
  /** PBM rather than PGM. */
  isBitmap?: boolean;
  /** Tabs rather than commas. */
  isTabbed?: boolean;
}

export interface Contents extends Details {
  board: ReadBoard;
  /** By value, for a picture that has no colour: the grey that it shows. */
  greys?: readonly number[];
}

/** What the user, or a file's name, says about how to read it. */
export interface ReadRequest {
  readonly format?: string;
  readonly cols?: number;
  /** Whether the first row names the columns. */
  readonly header?: boolean;
  /** Whether a picture is wanted as the greys that it shows. */
  readonly shades?: boolean;
  /** The file's, for advice. */
  readonly name?: string;
  /** That of the file's name, which settles what its content leaves open. */
  readonly extension?: string;
  /** Takes text that is both a map and a Life pattern as the pattern. */
  readonly prefersPattern?: boolean;
}

export interface Reading extends ReadRequest {
  readonly note: Note;
  /** The type of the cells, if they are to take more than a byte. */
  readonly Wide?: WideType;
}

export interface Format {
  /** Completes "this is …". */
  readonly name: string;
  readonly isBinary?: boolean;
  readonly isPicture?: boolean;
  /** Characters' codes; states of a Life rule; any bytes; those or 32-bit integers; or all numbers. */
  readonly holds: "characters" | "states" | "bytes" | "integers" | "numbers";
  /** Those of the names that ask for it, the usual one first, each with what it says about how to write. */
  readonly extensions: Readonly<Record<string, Details>>;
  /** Whether a file that no format above it in the table claims is one of these, sound or not. */
  claims(sample: Sample): boolean;
  /** Text comes as UTF-8, with no byte-order mark. */
  read(bytes: Uint8Array, reading: Reading): Contents;
  /** The file, a part at a time. A refusal comes before the first part. */
  write(board: BoardToWrite, details: Details): Iterable<Uint8Array>;
}
