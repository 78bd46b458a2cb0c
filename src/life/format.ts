import { asSigned } from "../board/board";
import { checkAnyBoard, checkChoice, invalidArgument } from "../board/checks";
import type { AnyBoard } from "../board/types";
import type { Rule } from "../rules/rule";
import { checkStates } from "../simulation/checks";
import { EDGES } from "../simulation/edges";
import { insideOf } from "../simulation/inside";
import type { Simulation } from "../simulation/types";
import { bytesOf } from "../text/encoding";
import { spellOwnLines } from "./patterns/own-lines";
import { boardAsRle, universeAsRle } from "./patterns/write-rle";
import { labelOf, namesakeOf, ruleOf } from "./rules";
import type { LifeOptions } from "./types";

/** The rule, if its name alone would bring another back. */
function asBorrower(rule: Rule): Rule | undefined {
  return (namesakeOf(rule)?.checksum ?? rule.checksum) === rule.checksum ? undefined : rule;
}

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
    yield bytesOf(spellOwnLines({ edges: edges ?? own.edges, borrower: asBorrower(own.rule) }));
    return yield* parts;
  }
  const board = source as AnyBoard;
  checkAnyBoard(board);
  checkStates(board, labelOf(rule));
  yield bytesOf(spellOwnLines({ edges, borrower: typeof rule === "object" ? asBorrower(ruleOf(rule)) : undefined }));
  yield* boardAsRle(asSigned(board), labelOf(rule), edges);
}
