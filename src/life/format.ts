import { asSigned } from "../board/board";
import { checkAnyBoard, checkChoice, invalidArgument } from "../board/checks";
import type { AnyBoard } from "../board/types";
import { checkStates } from "../simulation/checks";
import { EDGES } from "../simulation/edges";
import { insideOf } from "../simulation/inside";
import type { Simulation } from "../simulation/types";
import { boardAsRle, universeAsRle } from "./patterns/write-rle";
import { labelOf } from "./rules";
import type { LifeOptions } from "./types";

/** A board's or a simulation's RLE, a slice at a time. */
export function rleOf(source: AnyBoard | Simulation, { rule, edges }: LifeOptions): Iterable<Uint8Array> {
  if (edges !== undefined) checkChoice("edges", edges, EDGES);
  const inside = insideOf(source);
  if (inside) {
    const own = inside.universe.setting;
    if (rule !== undefined && rule !== own.rule.name && labelOf(rule).name !== own.rule.name) {
      throw invalidArgument("rule", `the simulation's own, "${own.rule.name}", or left out`, rule);
    }
    return universeAsRle(inside.universe, inside.wholeView(), edges ?? own.edges);
  }
  const board = source as AnyBoard;
  checkAnyBoard(board);
  checkStates(board, labelOf(rule));
  return boardAsRle(asSigned(board), labelOf(rule), edges);
}
