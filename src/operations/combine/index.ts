import { apartFrom, asSigned, blankLike } from "../../board/board";
import { ANY_CELLS, checkBoard, checkOutBoard, invalidArgument, isTypedArray, leastValueOf } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { AnyBoard, AnyCells, Board, BoardOf } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { resultOf } from "../cells";
import { driver } from "./driver";
import { combine } from "./plain";

const COMBINE: Kernel<typeof combine> = { plain: combine, driver };

/** Gives the value for a pair of cells. `true` and `false` stand for 1 and 0. */
export type Combination = (a: number, b: number) => number | boolean;

function checkInput(board: AnyBoard, name: string): void {
  if (isTypedArray(board?.cells, "Int32Array"))
    throw new GridError(
      "INVALID_BOARD",
      `${name} has Int32Array cells; mapCells turns labels or steps into a board to combine`,
    );
  checkBoard(board as Board, name, ANY_CELLS);
}

function valueOn(board: AnyBoard, byte: number): number {
  return leastValueOf(board) < 0 ? (byte << 24) >> 24 : byte & 255;
}

/** A board of `a`'s array type, from two of one size. `combination` is asked once for each pair of values that occurs. */
export function combineCells<Cells extends AnyCells>(
  a: AnyBoard,
  b: AnyBoard,
  combination: Combination,
  options: { out: BoardOf<Cells> },
): BoardOf<Cells>;
export function combineCells<Cells extends AnyCells>(
  a: BoardOf<Cells>,
  b: AnyBoard,
  combination: Combination,
  options?: { out?: BoardOf<Cells> },
): BoardOf<Cells>;
export function combineCells(
  a: AnyBoard,
  b: AnyBoard,
  combination: Combination,
  options: { out?: AnyBoard } = {},
): AnyBoard {
  checkInput(a, "a");
  checkInput(b, "b");
  if (a.rows !== b.rows || a.cols !== b.cols)
    throw new GridError(
      "INVALID_ARGUMENT",
      `the boards must be of one size, got ${a.rows}×${a.cols} and ${b.rows}×${b.cols}`,
    );
  if (typeof combination !== "function")
    throw invalidArgument("combination", "a function from two values to one", combination);
  const { out } = checkOptions("combineCells", options, ["out"]);
  if (out !== undefined) for (const board of [a, b]) checkOutBoard(out, board, ANY_CELLS);
  const result = out ?? blankLike(a);
  const entryFor = (pair: number): number => {
    const [x, y] = [valueOn(a, pair >> 8), valueOn(b, pair)];
    return resultOf(() => `the new value for ${x} and ${y}`, combination(x, y), result);
  };
  const [first, second] = [a, b].map((board) => asSigned(apartFrom(board, out)).cells);
  if (first.length > 0)
    runKernel(COMBINE, first, second, (pairs) => Int8Array.from(pairs, entryFor), asSigned(result).cells);
  return result;
}
