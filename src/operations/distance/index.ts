import { asSigned, cloneBoard } from "../../board/board";
import { checkAnyBoard, checkOutArray } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { AnyBoard, Match } from "../../board/types";
import { allocate, mayOverlap } from "../../host/memory";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { valueSetOf } from "../match";
import { driver } from "./driver";
import { measureDistances } from "./plain";

const MEASURE: Kernel<typeof measureDistances> = { plain: measureDistances, driver };

/** Each cell's exact straight-line distance to the nearest match, whatever lies between; `Infinity` if there is none. */
export function distanceTransform(board: AnyBoard, match: Match, options: { out?: Float32Array } = {}): Float32Array {
  checkAnyBoard(board);
  const values = valueSetOf("match", match, board);
  const { out } = checkOptions("distanceTransform", options, ["out"]);
  if (out !== undefined) checkOutArray(out, "Float32Array", board.cells.length, board);
  const result = out ?? allocate(Float32Array, board.cells.length);
  const input = mayOverlap(result, board.cells) ? cloneBoard(board) : board;
  if (result.length > 0) runKernel(MEASURE, asSigned(input), values, result);
  return result;
}
