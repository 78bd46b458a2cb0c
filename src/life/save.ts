// Files that hold all of a simulation, so that `life.open` and Golly go on from them.

import { isRandom, planesOf, type Rule } from "../rules/rule";
import type { Inside } from "../simulation/inside";
import { treeOf } from "../simulation/tree/tree";
import { bytesOf } from "../text/encoding";
import { NO_BYTES } from "../text/lines";
import { firstPlaceOf, spellRuleOnGrid } from "./patterns/grid";
import { spellOwnLines, withClosingLine } from "./patterns/own-lines";
import { placeLine } from "./patterns/rle-header";
import { treeAsMacrocell } from "./patterns/write-macrocell";
import { universeAsRle } from "./patterns/write-rle";
import { isBuiltIn } from "./rules";
import { spellRuleFile } from "./rules/file";

export type SaveFormat = "rle" | "mc";

/** RLE that carries a rule: after the cells as Golly does, if it is a table or a tree, and otherwise in comments. */
export function* rleCarrying(rule: Rule | undefined, rle: Iterable<Uint8Array>): Generator<Uint8Array> {
  const file = rule && spellRuleFile(rule);
  yield bytesOf(spellOwnLines(file ? { hasRuleFile: true } : { rule }));
  yield* rle;
  yield bytesOf(`\n${file ? withClosingLine(file) : ""}`);
}

/** A slice at a time. A refusal comes before the first. */
export function* savedParts(
  { universe, wholeView }: Inside,
  format: SaveFormat,
  comments: Uint8Array = NO_BYTES,
): Generator<Uint8Array> {
  const { rule, size, edges, seed } = universe.setting;
  const { generation } = universe;
  const [ownSeed, ownRule] = [isRandom(rule) ? seed : undefined, isBuiltIn(rule) ? undefined : rule];
  const [down, across] = edges === "grow" ? [0, 0] : firstPlaceOf(size);
  if (format === "rle") {
    const view = wholeView();
    const parts = universeAsRle(universe, view, edges);
    yield bytesOf(
      placeLine([view.top + down, view.left + across], generation) + spellOwnLines({ edges, seed: ownSeed }),
    );
    yield comments;
    return yield* rleCarrying(ownRule, parts);
  }
  const own = spellOwnLines({ edges, seed: ownSeed, rule: ownRule });
  const tree = universe.tree ?? treeOf(universe, planesOf(rule), universe.liveAreas(), down, across);
  yield bytesOf(`[M2] (gridblast)\n#R ${spellRuleOnGrid(rule, size, edges)}\n#G ${generation}\n${own}`);
  yield comments;
  yield* treeAsMacrocell(tree, rule.states === 2 && /^(B.*\/|MAP(.{6}|.{22}|.{86})$)/.test(rule.name));
}
