import { apartFrom, asSigned, blankBoard, blankLike } from "../../board/board";
import {
  ANY_CELLS,
  cellOf,
  checkAnyBoard,
  checkBoard,
  checkOutBoard,
  invalidArgument,
  isIntegerIn,
  leastValueOf,
} from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Match } from "../../board/types";
import { type AnyBoard, type AnyCells, type Board, type BoardOf, MAX_CELL_VALUE } from "../../board/types";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { listValues, valueSetOf } from "../match";
import { countDriver, findDriver, replaceDriver } from "./driver";
import { countMatches, findValues, replaceValues } from "./plain";
import { replaceWords } from "./words";

const COUNT_MATCHES: Kernel<typeof countMatches> = { plain: countMatches, driver: countDriver };
const FIND_VALUES: Kernel<typeof findValues> = { plain: findValues, driver: findDriver };
const REPLACE_VALUES: Kernel<typeof replaceValues> = { plain: replaceValues, driver: replaceDriver };

/** Gives a value's replacement. `true` and `false` stand for 1 and 0. */
export type Mapping = (value: number) => number | boolean;

/** The values that occur, least first. */
export function valuesIn(board: AnyBoard): number[] {
  if (board.cells.length === 0) return [];
  return listValues(runKernel(FIND_VALUES, asSigned(board).cells), leastValueOf(board));
}

/** How many cells match. */
export function countCells(board: AnyBoard, match: Match): number {
  checkAnyBoard(board);
  const values = valueSetOf("match", match, board);
  return board.cells.length > 0 ? runKernel(COUNT_MATCHES, asSigned(board).cells, values) : 0;
}

/** What a user's function returned, as a cell of `out`. */
export function resultOf(name: () => string, result: number | boolean, out: AnyBoard): number {
  const value = typeof result === "boolean" ? Number(result) : result;
  return isIntegerIn(value, 0, MAX_CELL_VALUE) ? value : cellOf(name(), value, out);
}

function cellsBy(mapping: Mapping, out: AnyBoard): (value: number) => number {
  return (value) => resultOf(() => `the new value for ${value}`, mapping(value), out);
}

function mapBytes(board: AnyBoard, mapping: Mapping, out: AnyBoard | undefined): AnyBoard {
  if (out !== undefined) checkOutBoard(out, board, ANY_CELLS);
  const input = apartFrom(board, out);
  const cellFor = cellsBy(mapping, out ?? board);
  const entries = new Int8Array(256);
  // Only the values that occur are asked about, so a mapping need not make sense of the others.
  for (const value of valuesIn(board)) entries[value & 255] = cellFor(value);
  const result = out ?? blankLike(board);
  if (board.cells.length > 0) runKernel(REPLACE_VALUES, asSigned(input).cells, entries, asSigned(result).cells);
  return result;
}

function mapWords(board: BoardOf<Int32Array>, mapping: Mapping, out: AnyBoard | undefined): AnyBoard {
  if (out !== undefined) checkOutBoard(out, board, ANY_CELLS);
  // Apart from `out`, which a refused value must leave as it was.
  const result = blankBoard(board.rows, board.cols);
  replaceWords(board.cells, cellsBy(mapping, out ?? result), result.cells);
  if (out) asSigned(out).cells.set(result.cells);
  return out ?? result;
}

/**
 * A board with each value replaced: of the same array type, or signed for labels and steps. `mapping` is asked once for each
 * value that occurs.
 */
export function mapCells<Cells extends AnyCells>(
  board: BoardOf<AnyCells | Int32Array>,
  mapping: Mapping,
  options: { out: BoardOf<Cells> },
): BoardOf<Cells>;
export function mapCells(board: BoardOf<Int32Array>, mapping: Mapping, options?: { out?: Board }): Board;
export function mapCells<Cells extends AnyCells>(
  board: BoardOf<Cells>,
  mapping: Mapping,
  options?: { out?: BoardOf<Cells> },
): BoardOf<Cells>;
export function mapCells(
  board: BoardOf<AnyCells | Int32Array>,
  mapping: Mapping,
  options: { out?: AnyBoard } = {},
): BoardOf<AnyCells> {
  checkBoard(board as Board, "board", [...ANY_CELLS, "Int32Array"]);
  if (typeof mapping !== "function")
    throw invalidArgument("mapping", "a function from a value to its replacement", mapping);
  const { out } = checkOptions("mapCells", options, ["out"]);
  return board.cells.BYTES_PER_ELEMENT > 1
    ? mapWords(board as BoardOf<Int32Array>, mapping, out)
    : mapBytes(board as AnyBoard, mapping, out);
}
