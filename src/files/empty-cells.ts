// An Esri grid's empty cells on a board of bytes, which has no room for −9999: they borrow a value that no cell has.

import { blankBoard } from "../board/board";
import { type BoardOf, MAX_CELL_VALUE, type WideType } from "../board/types";
import { GridError } from "../errors/grid-error";
import { allocate } from "../host/memory";
import { isEmpty, NO_DATA } from "./formats/asc";
import type { BoardToWrite, FileBoard, Raster, ReadBoard } from "./types";
import { hasFractions, isWord, MAX_BYTE, ValueRange } from "./values";

export interface EmptyCells {
  /** What they hold on the board. */
  readonly value: number;
  /** 1 for each of them, whatever is painted there later. */
  readonly mask: Int8Array;
}

export function withBorrowedValue(numbers: ReadBoard, raster: Raster): { board: FileBoard; empty?: EmptyCells } {
  const { rows, cols } = numbers;
  const [board, { cells: mask }] = [blankBoard(rows, cols), blankBoard(rows, cols)];
  const range = new ValueRange();
  const isUsed = new Uint8Array(MAX_BYTE + 1);
  for (let index = 0; index < mask.length; index++) {
    const value = numbers.cells[index];
    if (isEmpty(value, raster)) mask[index] = 1;
    else if (!range.admit(value)) throw range.refusal(index, cols, `${numbers.cells[index]}`);
    else [board.cells[index], isUsed[value & MAX_BYTE]] = [value, 1];
  }
  if (!mask.includes(1)) return { board: range.typed(board) as FileBoard };
  const value = [...isUsed.keys(), ...isUsed.keys()]
    .map((byte, index) => (index <= MAX_BYTE ? MAX_CELL_VALUE - byte : byte))
    .find((free) => !isUsed[free & MAX_BYTE] && range.admit(free));
  if (value === undefined)
    throw new GridError("PARSE", "the grid has 256 values and empty cells, and a map takes 256 kinds in all");
  for (let index = 0; index < mask.length; index++) if (mask[index]) board.cells[index] = value;
  return { board: range.typed(board) as FileBoard, empty: { value, mask } };
}

/** The same numbers in the least array of integers that holds them, or else in one of `Floats`. */
export function narrowed({ rows, cols, cells }: BoardOf<Float64Array>, Floats: WideType): BoardToWrite {
  const bytes = new ValueRange();
  const fitsBytes = cells.every((value) => bytes.admit(value));
  const range = fitsBytes ? bytes : new ValueRange(cells.every(isWord) ? Int32Array : Floats);
  const board = range.blank({ rows, cols });
  board.cells.set(cells);
  return range.typed(board);
}

/** A result over a grid, with that grid's empty cells. Their value changes only if the result needs it, or it is no number. */
export function withNoData(
  result: BoardToWrite,
  raster: Raster,
  mask?: Int8Array,
): { board: BoardToWrite; raster: Raster } {
  const { noData: stated } = raster;
  const isTaken = (result.cells as Int8Array).some((value, index) => value === stated && !mask?.[index]);
  if (!mask) return { board: result, raster: isTaken ? { ...raster, noData: NO_DATA } : raster };
  const noData = stated === undefined || Number.isNaN(stated) || isTaken ? NO_DATA : stated;
  const cells = allocate(Float64Array, mask.length);
  for (let index = 0; index < mask.length; index++) cells[index] = mask[index] ? noData : result.cells[index];
  return {
    board: narrowed({ ...result, cells }, hasFractions(result.cells) ? Float32Array : Float64Array),
    raster: { ...raster, noData },
  };
}
