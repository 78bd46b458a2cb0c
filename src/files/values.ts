// Which values a board can take from a file, and a file from a board.

import { asSigned } from "../board/board";
import { refusedCell } from "../board/checks";
import { type AnyBoard, type Board, MAX_CELL_VALUE, MIN_CELL_VALUE } from "../board/types";
import { GridError } from "../errors/grid-error";
import { FIND_VALUES } from "../operations/cells";
import { hasValue } from "../operations/match";
import type { Runtime } from "../runtime/kernel";
import type { BoardFormat, FileBoard, WritableBoard } from "./types";

export const MAX_BYTE = 255;

/** The values of a file so far. It starts with those that both kinds of cell hold, and can widen one way only. */
export class ValueRange {
  least: number = 0;
  most: number;
  private readonly limit: number | undefined;

  /** `limit` is the greatest value, in a file that states one and has none below 0. */
  constructor(limit?: number) {
    this.limit = limit;
    this.most = Math.min(limit ?? MAX_CELL_VALUE, MAX_CELL_VALUE);
  }

  /** Makes room for a value, and tells whether it could. */
  admit(value: unknown): value is number {
    if (typeof value !== "number" || !Number.isInteger(value)) return false;
    if (value < 0 && value >= MIN_CELL_VALUE && this.most === MAX_CELL_VALUE) this.least = MIN_CELL_VALUE;
    if (value > MAX_CELL_VALUE && value <= MAX_BYTE && this.least === 0) {
      this.most = Math.min(this.limit ?? MAX_BYTE, MAX_BYTE);
    }
    return value >= this.least && value <= this.most;
  }

  /** Completes "expected …". */
  expected(): string {
    if (this.limit !== undefined) return `a whole number from 0 to ${Math.min(this.limit, MAX_BYTE)}`;
    if (this.least < 0) return "a whole number from -128 to 127, since another cell is below 0";
    if (this.most > MAX_CELL_VALUE) return "a whole number from 0 to 255, since another cell is above 127";
    return "a whole number from -128 to 127, or from 0 to 255";
  }

  refusal(row: number, col: number, found: string): GridError {
    return new GridError("PARSE", `the cell at row ${row}, column ${col} holds ${found}, expected ${this.expected()}`);
  }

  /** A board of the values' low bytes, as the kind that holds them. */
  typed(board: Board): FileBoard {
    return this.most > MAX_CELL_VALUE ? asUnsigned(board) : board;
  }
}

export function bytesIn(cells: ArrayBufferView): Uint8Array {
  return new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
}

export function asUnsigned({ rows, cols, cells }: AnyBoard): FileBoard {
  return { rows, cols, cells: bytesIn(cells) };
}

/** The values that occur, least first. */
export function valuesIn(runtime: Runtime, board: AnyBoard): number[] {
  if (board.cells.length === 0) return [];
  const signed = asSigned(board);
  const present = runtime.run(FIND_VALUES, signed.cells);
  const least = signed === board ? MIN_CELL_VALUE : 0;
  return Array.from({ length: 256 }, (_, index) => least + index).filter((value) => hasValue(present, value));
}

/** A board of values from 0 to 255, as signed cells if they fit. */
export function narrowest(runtime: Runtime, board: Board): FileBoard {
  return valuesIn(runtime, board)[0] < 0 ? asUnsigned(board) : board;
}

/** Refuses the first cell that a format cannot hold. Returns the values that occur. */
export function checkValues(
  runtime: Runtime,
  board: WritableBoard,
  fits: (value: number) => boolean,
  expected: string,
): number[] {
  const values = valuesIn(runtime, board as AnyBoard);
  if (values.every(fits)) return values;
  const index = (board.cells as Int8Array).findIndex((value) => !fits(value));
  throw refusedCell(board as Board, index, expected);
}

export function refusedSize({ rows, cols }: WritableBoard, format: BoardFormat): GridError {
  return new GridError("INVALID_ARGUMENT", `${format} cannot keep the size of a ${rows}×${cols} board; use npy`);
}

export function cutShort(what: string, promised: number, held: number): GridError {
  return new GridError("PARSE", `the file is cut short: its header promises ${promised} ${what}, but it holds ${held}`);
}
