import { apartFrom, asSigned, blankLike } from "../../board/board";
import { ANY_CELLS, cellOf, checkAnyBoard, checkOutBoard, invalidArgument, leastValueOf } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { AnyBoard, AnyCells, BoardOf } from "../../board/types";
import { bound } from "../../runtime/binding";
import type { Kernel, Runtime } from "../../runtime/kernel";
import { hasValue, type Match, type ValueSet, valueSetOf } from "../match";
import { countDriver, findDriver, replaceDriver } from "./driver";
import { countMatches, findValues, replaceValues } from "./plain";

const COUNT_MATCHES: Kernel<typeof countMatches> = { plain: countMatches, driver: countDriver };
export const FIND_VALUES: Kernel<typeof findValues> = { plain: findValues, driver: findDriver };
const REPLACE_VALUES: Kernel<typeof replaceValues> = { plain: replaceValues, driver: replaceDriver };

/** Gives a value's replacement. `true` and `false` stand for 1 and 0. */
export type Mapping = (value: number) => number | boolean;

export interface MapCells {
  <Cells extends AnyCells>(board: AnyBoard, mapping: Mapping, options: { out: BoardOf<Cells> }): BoardOf<Cells>;
  <Cells extends AnyCells>(board: BoardOf<Cells>, mapping: Mapping, options?: { out?: BoardOf<Cells> }): BoardOf<Cells>;
}

/** The values that occur, least first. */
export function valuesIn(runtime: Runtime, board: AnyBoard): number[] {
  if (board.cells.length === 0) return [];
  const present = runtime.run(FIND_VALUES, asSigned(board).cells);
  const least = leastValueOf(board);
  return Array.from({ length: 256 }, (_, index) => least + index).filter((value) => hasValue(present, value));
}

/** How many cells match. */
export const countCells: (board: AnyBoard, match: Match) => number = bound((runtime) => (board, match) => {
  checkAnyBoard(board);
  const values = valueSetOf("match", match, board);
  return board.cells.length > 0 ? runtime.run(COUNT_MATCHES, asSigned(board).cells, values) : 0;
});

/** Asks only about the values that occur, so a mapping need not make sense of the others. */
function entriesFor(mapping: Mapping, present: ValueSet, board: AnyBoard, out: AnyBoard): Int8Array {
  const entries = new Int8Array(256);
  const least = leastValueOf(board);
  for (let value = least; value < least + 256; value++) {
    if (!hasValue(present, value)) continue;
    const result = mapping(value);
    entries[value & 255] = cellOf(
      `the new value for ${value}`,
      typeof result === "boolean" ? Number(result) : result,
      out,
    );
  }
  return entries;
}

/** A board of the same array type with each value replaced. `mapping` is asked once for each value that occurs. */
export const mapCells: MapCells = bound(
  (runtime) =>
    (board: AnyBoard, mapping: Mapping, options: { out?: AnyBoard } = {}): AnyBoard => {
      checkAnyBoard(board);
      if (typeof mapping !== "function")
        throw invalidArgument("mapping", "a function from a value to its replacement", mapping);
      const { out } = checkOptions("mapCells", options, ["out"]);
      if (out !== undefined) checkOutBoard(out, board, ANY_CELLS);
      if (board.cells.length === 0) return out ?? blankLike(board);
      const input = asSigned(apartFrom(board, out));
      const entries = entriesFor(mapping, runtime.run(FIND_VALUES, input.cells), board, out ?? board);
      const result = out ?? blankLike(board);
      runtime.run(REPLACE_VALUES, input.cells, entries, asSigned(result).cells);
      return result;
    },
);
