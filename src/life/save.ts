// Files that hold all of a simulation, so that `life.open` and Golly go on from them.

import { isRandom, planesOf, type Rule } from "../rules/rule";
import type { Inside } from "../simulation/inside";
import { treeOf } from "../simulation/tree/tree";
import { bytesOf } from "../text/encoding";
import { firstPlaceOf, spellRuleOnGrid } from "./patterns/grid";
import { spellOwnLines } from "./patterns/own-lines";
import { placeLine } from "./patterns/rle-header";
import { treeAsMacrocell } from "./patterns/write-macrocell";
import { universeAsRle } from "./patterns/write-rle";
import { ruleOf } from "./rules";

export type SaveFormat = "rle" | "mc";

/** Whether the rule's name alone brings it back. */
function isBuiltIn({ name, checksum }: Rule): boolean {
  try {
    return ruleOf(name).checksum === checksum;
  } catch {
    return false;
  }
}

/** A slice at a time. A refusal comes before the first. */
export function* savedParts({ universe, wholeView }: Inside, format: SaveFormat): Generator<Uint8Array> {
  const { rule, size, edges, seed } = universe.setting;
  const { generation } = universe;
  const own = spellOwnLines(edges, isRandom(rule) ? seed : undefined, isBuiltIn(rule) ? undefined : rule);
  const [down, across] = edges === "grow" ? [0, 0] : firstPlaceOf(size);
  if (format === "rle") {
    const view = wholeView();
    const parts = universeAsRle(universe, view, edges);
    yield bytesOf(placeLine([view.top + down, view.left + across], generation) + own);
    yield* parts;
    yield bytesOf("\n");
    return;
  }
  const tree = universe.tree ?? treeOf(universe, planesOf(rule), universe.liveAreas(), down, across);
  yield bytesOf(`[M2] (gridblast)\n#R ${spellRuleOnGrid(rule, size, edges)}\n#G ${generation}\n${own}`);
  yield* treeAsMacrocell(tree, rule.states === 2 && /^(B.*\/|MAP)/.test(rule.name));
}
