// Which values a board can take from a file, and a file from a board.

import { asSigned } from "../board/board";
import { placeIn, refusedCell } from "../board/checks";
import { type AnyBoard, type Board, MAX_CELL_VALUE, MIN_CELL_VALUE, type Size, type WideType } from "../board/types";
import { kindOf } from "../errors/describe";
import { type Advice, GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import { valuesIn } from "../operations/cells";
import type { BoardFormat } from "./registry";
import type { BoardToWrite, CellType, FileBoard, ReadBoard } from "./types";

export const MAX_BYTE = 255;
export const CELL_TYPES: readonly CellType[] = ["int8", "uint8", "int32", "float32"];
export const WIDE_TYPES: Readonly<Record<string, WideType | undefined>> = {
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};

export function isWord(value: unknown): value is number {
  return typeof value === "number" && value === (value | 0);
}

export function refusedValue(index: number, cols: number, found: string, expected: string, advice?: Advice): GridError {
  return new GridError("PARSE", `the cell at ${placeIn(cols, index)} holds ${found}, expected ${expected}`, advice);
}

/** The values of a file so far. For bytes, it starts with those that both kinds hold, and can widen one way only. */
export class ValueRange {
  least: number;
  most: number;
  readonly takesFractions: boolean;
  private readonly Wide: WideType | undefined;
  private wouldFitWords: boolean = false;

  constructor(Wide?: WideType) {
    this.Wide = Wide;
    this.takesFractions = Wide !== undefined && Wide !== Int32Array;
    this.least = Wide ? -(2 ** 31) : 0;
    this.most = Wide ? 2 ** 31 - 1 : MAX_CELL_VALUE;
  }

  /** Cells to put the values in, which `typed` then finishes. */
  blank({ rows, cols }: Size): ReadBoard {
    return { rows, cols, cells: allocate<ReadBoard["cells"]>(this.Wide ?? Int8Array, rows * cols) };
  }

  /** Makes room for a value, and tells whether it could. */
  admit(value: unknown): value is number {
    if (this.takesFractions) return typeof value === "number";
    this.wouldFitWords = isWord(value);
    if (!isWord(value)) return false;
    if (value < this.least && value >= MIN_CELL_VALUE && this.most === MAX_CELL_VALUE) this.least = MIN_CELL_VALUE;
    if (value > this.most && value <= MAX_BYTE && this.least === 0) this.most = MAX_BYTE;
    return value >= this.least && value <= this.most;
  }

  /** Completes "expected …". */
  expected(): string {
    if (this.Wide) return this.Wide === Int32Array ? "a whole number of 32 bits" : "a number";
    if (this.least < 0) return "a whole number from -128 to 127, since another cell is below 0";
    if (this.most > MAX_CELL_VALUE) return "a whole number from 0 to 255, since another cell is above 127";
    return "a whole number from -128 to 127, or from 0 to 255";
  }

  /** For an error about the value that was just refused. */
  advice(): Advice {
    return this.wouldFitWords ? { advice: 'readBoard takes it with as: "int32"', option: "as" } : {};
  }

  refusal(index: number, cols: number, found: string): GridError {
    return refusedValue(index, cols, found, this.expected(), this.advice());
  }

  /** A board of the values' low bytes, as the kind that holds them. */
  typed(board: ReadBoard): ReadBoard {
    return !this.Wide && this.most > MAX_CELL_VALUE ? asUnsigned(board as Board) : board;
  }
}

/** The same values in the array that the user named. Only a board that is to have words may have them already. */
export function withType(board: ReadBoard, type: CellType | "float64"): ReadBoard {
  const { rows, cols, cells } = board;
  const Wide = WIDE_TYPES[type];
  if (Wide) {
    if (cells instanceof Wide) return board;
    const words = allocate<ReadBoard["cells"]>(Wide, cells.length);
    words.set(cells);
    return { rows, cols, cells: words };
  }
  const least = type === "int8" ? MIN_CELL_VALUE : 0;
  const isOutside = (value: number): boolean => value < least || value > least + MAX_BYTE;
  if (!valuesIn(board as FileBoard).some(isOutside))
    return (least < 0 ? asSigned : asUnsigned)(board as Board) as FileBoard;
  const index = cells.findIndex(isOutside);
  throw refusedValue(index, cols, `${cells[index]}`, `${least} to ${least + MAX_BYTE}, since as is "${type}"`, {
    option: "as",
  });
}

export function hasFractions(cells: ArrayBufferView): boolean {
  return kindOf(cells).startsWith("Float");
}

export function bytesIn(cells: ArrayBufferView): Uint8Array {
  return new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
}

export const IS_LITTLE_ENDIAN: boolean = bytesIn(Uint16Array.of(1))[0] === 1;

export function asUnsigned({ rows, cols, cells }: AnyBoard): FileBoard {
  return { rows, cols, cells: bytesIn(cells) };
}

/** A board of values from 0 to 255, as signed cells if they fit. */
export function narrowest(board: FileBoard): FileBoard {
  return valuesIn(asSigned(board))[0] < 0 ? asUnsigned(board) : asSigned(board);
}

/** Refuses the first cell that a format cannot hold. Returns the values that occur. */
export function checkValues(board: BoardToWrite, fits: (value: number) => boolean, expected: string): number[] {
  const values = valuesIn(board as AnyBoard);
  if (values.every(fits)) return values;
  const index = (board.cells as Int8Array).findIndex((value) => !fits(value));
  throw refusedCell(board as Board, index, expected);
}

export function refusedSize({ rows, cols }: BoardToWrite, format: BoardFormat): GridError {
  return new GridError("INVALID_ARGUMENT", `${format} cannot keep the size of a ${rows}×${cols} board; use npy`);
}

export function cutShort(what: string, promised: number, held: number | string): GridError {
  return new GridError("PARSE", `the file is cut short: its header promises ${promised} ${what}, but it holds ${held}`);
}
