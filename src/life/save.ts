// Files that hold all of a simulation, so that `life.open` and Golly go on from them.

import { isRandom, planesOf, type Rule } from "../rules/rule";
import type { Inside } from "../simulation/inside";
import { treeOf } from "../simulation/tree/tree";
import { bytesOf } from "../text/encoding";
import { firstPlaceOf, spellRuleOnGrid } from "./patterns/grid";
import { treeAsMacrocell } from "./patterns/write-macrocell";
import { universeAsRle } from "./patterns/write-rle";
import { ruleOf } from "./rules";

export type SaveFormat = "rle" | "mc";

/** Opens a comment with what Golly's formats cannot say. */
export const OWN_LINE = "#C gridblast ";

/** Whether the rule's name alone would bring back another. */
function hidesBuiltIn({ name, checksum }: Rule): boolean {
  try {
    return ruleOf(name).checksum !== checksum;
  } catch {
    return false;
  }
}

/** A slice at a time. A refusal comes before the first. */
export function* savedParts({ universe, wholeView }: Inside, format: SaveFormat): Generator<Uint8Array> {
  const { rule, size, edges, seed } = universe.setting;
  const { generation } = universe;
  const fields = [
    edges === "alive" ? "edges=alive" : [],
    isRandom(rule) ? `seed=${seed}` : [],
    hidesBuiltIn(rule) ? `rule=${rule.checksum}` : [],
  ].flat();
  const own = fields.length > 0 ? `${OWN_LINE}${fields.join(" ")}\n` : "";
  const gridEdges = edges === "alive" ? "dead" : edges;
  const [down, across] = edges === "grow" ? [0, 0] : firstPlaceOf(size);
  if (format === "rle") {
    const view = wholeView();
    const parts = universeAsRle(universe, view, gridEdges);
    yield bytesOf(`#CXRLE Pos=${view.left + across},${view.top + down} Gen=${generation}\n${own}`);
    yield* parts;
    yield bytesOf("\n");
    return;
  }
  const tree = universe.tree ?? treeOf(universe, planesOf(rule), universe.liveAreas(), down, across);
  yield bytesOf(`[M2] (gridblast)\n#R ${spellRuleOnGrid(rule, size, gridEdges)}\n#G ${generation}\n${own}`);
  yield* treeAsMacrocell(tree, rule.states === 2 && /^(B.*\/|MAP)/.test(rule.name));
}
