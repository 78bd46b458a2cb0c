import { asSigned, blankBoard } from "../../board/board";
import { ANY_CELLS, checkAnyBoard, checkChoice, checkOutBoard, invalidArgument } from "../../board/checks";
import { checkOptions } from "../../board/options";
import { SHAPES, type Shape } from "../../board/shapes";
import type { AnyBoard, Board, Match } from "../../board/types";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import type { OutOption } from "../count";
import { valueSetOf } from "../match";
import { driver } from "./driver";
import { dilateInto } from "./plain";

const DILATE: Kernel<typeof dilateInto> = { plain: dilateInto, driver };

export interface ShapeOptions {
  /** 1 by default. */
  radius?: number;
  /** `"square"` by default. */
  shape?: Shape;
}

export interface Morphology {
  <Out extends AnyBoard>(board: AnyBoard, match: Match, options: ShapeOptions & { out: Out }): Out;
  (board: AnyBoard, match: Match, options?: ShapeOptions & OutOption): Board;
}

/** Eroding is dilating the other cells, with the result turned over. */
function morphology(name: "dilate" | "erode"): Morphology {
  const flip = Number(name === "erode");
  return ((board: AnyBoard, match: Match, options: ShapeOptions & OutOption = {}): Board => {
    checkAnyBoard(board);
    const values = valueSetOf("match", match, board).map((bits) => bits ^ -flip);
    const { radius = 1, shape = "square", out } = checkOptions(name, options, ["radius", "shape", "out"]);
    if (typeof radius !== "number" || !(radius >= 0)) throw invalidArgument("radius", "a number, 0 or more", radius);
    checkChoice("shape", shape, SHAPES);
    if (out !== undefined) checkOutBoard(out, board, ANY_CELLS);
    const result = out ?? blankBoard(board.rows, board.cols);
    const reach = Math.min(radius, board.rows + board.cols);
    if (board.cells.length > 0) runKernel(DILATE, asSigned(board), values, shape, reach, flip, asSigned(result).cells);
    return result;
  }) as Morphology;
}

/** A board with 1 where some cell within the shape matches, the centre included. */
export const dilate: Morphology = morphology("dilate");

/** A board with 1 where every cell within the shape matches. Cells past the edge are ignored. */
export const erode: Morphology = morphology("erode");
