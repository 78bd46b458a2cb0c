import { asSigned } from "../board/board";
import { checkAnyBoard, checkChoice, invalidArgument } from "../board/checks";
import type { AnyBoard } from "../board/types";
import { checkStates } from "../simulation/checks";
import { EDGES } from "../simulation/edges";
import { insideOf } from "../simulation/inside";
import type { Simulation } from "../simulation/types";
import { bytesOf } from "../text/encoding";
import { spellOwnLines } from "./patterns/own-lines";
import { boardAsRle, universeAsRle } from "./patterns/write-rle";
import { labelOf } from "./rules";
import type { LifeOptions } from "./types";

/** A board's or a simulation's RLE, a slice at a time. */
export function* rleOf(source: AnyBoard | Simulation, { rule, edges }: LifeOptions): Generator<Uint8Array> {
  if (edges !== undefined) checkChoice("edges", edges, EDGES);
  const inside = insideOf(source);
  if (inside) {
    const own = inside.universe.setting;
    if (rule !== undefined && rule !== own.rule.name && labelOf(rule).name !== own.rule.name) {
      throw invalidArgument("rule", `the simulation's own, "${own.rule.name}", or left out`, rule);
    }
    const parts = universeAsRle(inside.universe, inside.wholeView(), edges ?? own.edges);
    yield bytesOf(spellOwnLines(edges ?? own.edges));
    return yield* parts;
  }
  const board = source as AnyBoard;
  checkAnyBoard(board);
  checkStates(board, labelOf(rule));
  yield bytesOf(spellOwnLines(edges));
  yield* boardAsRle(asSigned(board), labelOf(rule), edges);
}
