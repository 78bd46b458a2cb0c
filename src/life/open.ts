// From a pattern file to a simulation, with no board between.

import { type Bounds, boundsOf, heightOf, include, MAX_CELLS, type Size, widthOf } from "../board/types";
import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { checkedRule } from "../rules/check";
import { planesOf, type Rule } from "../rules/rule";
import { keepsEmpty } from "../rules/walk";
import { startUniverse } from "../simulation/simulate";
import { CheckedSimulation } from "../simulation/simulation";
import { blankTree, type Tree } from "../simulation/tree/tree";
import type { Simulation } from "../simulation/types";
import type { CellSource } from "../simulation/universe";
import type { Drawing } from "./patterns/drawing";
import { crampedWords, firstPlaceOf, isCramped, offTheGrid, type RuleFinder, spellName } from "./patterns/grid";
import { edgesOf, hasOwnRule, isRuleCut, type OwnLines, ownLinesOf } from "./patterns/own-lines";
import { type PatternFormat, patternFormatOf } from "./patterns/pattern";
import { parseCells } from "./patterns/read-cells";
import { readLife } from "./patterns/read-life";
import { readMacrocell } from "./patterns/read-macrocell";
import { readMcell } from "./patterns/read-mcell";
import { readRle } from "./patterns/read-rle";
import { isBuiltIn } from "./rules";
import { readRuleFile, spellRuleFile } from "./rules/file";
import { CONWAY_NAME, RULE_NAME, refuseArgument } from "./rules/spelling";
import type { OpenOptions } from "./types";

export interface Opening extends Omit<OpenOptions, "rule"> {
  readonly rule?: Rule;
  /** For a name, where no rule is given and the file holds none. */
  readonly find: RuleFinder<Rule>;
  readonly note: (message: string) => void;
  readonly format?: PatternFormat;
  /** Leaves out the file's generation, and an RLE file's place on the plane. */
  readonly startsAfresh?: boolean;
}

function drawingOf(
  bytes: Uint8Array,
  find: RuleFinder,
  { startsAfresh, format = patternFormatOf(bytes) }: Opening,
): Drawing {
  if (format === "rle") return readRle(bytes, find, startsAfresh);
  if (format !== "cells") return { life: readLife, mc: readMacrocell, mcell: readMcell }[format](bytes, find);
  const [rule, board] = [find(CONWAY_NAME, refuseArgument), parseCells(bytes)];
  const tree = blankTree(planesOf(rule));
  tree.write(board, 0, 0);
  return { rule, tree, box: boundsOf({ top: 0, left: 0, ...board }) };
}

function ruleIn(json: string): Rule {
  try {
    return checkedRule(JSON.parse(json), "a rule");
  } catch (cause) {
    throw new GridError("PARSE", "the rule that this file holds is damaged", {
      advice: "give rule",
      option: "rule",
      cause,
    });
  }
}

/** The rule that a file holds counts for as long as its header names it, so that a header can still be edited. */
function finderFor(bytes: Uint8Array, own: OwnLines, { rule, find }: Opening): RuleFinder<Rule> {
  if (rule) return () => rule;
  if (isRuleCut(own)) {
    const message = "the rule after this file's cells has lost its last line, so the file may be cut short";
    throw new GridError("PARSE", message, { advice: "give rule", option: "rule" });
  }
  const held = own.json ? ruleIn(own.json) : own.ruleFile && hasOwnRule(own) && readRuleFile(bytes, () => undefined);
  return (name, refuse) => {
    if (held && name === spellName(held)) return held;
    if (held && own.ruleFile && RULE_NAME.test(name))
      throw refuse(
        `the header names the rule ${describe(name)}, but the file holds ${describe(held.name)}; delete that from its @RULE line on`,
      );
    return find(name, refuse);
  };
}

/** The same cells, counted from (top, left). */
function movedCells(tree: Tree, { top, left }: Bounds): CellSource {
  const moved = (area: Bounds, way: number): Bounds => ({
    top: area.top + way * top,
    left: area.left + way * left,
    bottom: area.bottom + way * top,
    right: area.right + way * left,
  });
  const bounds = tree.bounds();
  return {
    read: (area) => tree.read(moved(area, 1)),
    bounds: () => bounds && moved(bounds, -1),
    *liveAreas(): Generator<Bounds[]> {
      for (const band of tree.liveAreas()) yield band.map((area) => moved(area, -1));
    },
  };
}

/** The file's grid; or for the endless plane, the box around all that it has. */
function frameOf({ grid, box, tree }: Drawing): Bounds {
  const bounds = tree.bounds();
  const [top, left] = grid ? firstPlaceOf(grid) : [0, 0];
  const frame = {
    ...(grid ? boundsOf({ top, left, ...grid }) : (box ?? bounds ?? { top, left, bottom: -1, right: -1 })),
  };
  if (bounds) include(frame, bounds.top, bounds.left);
  if (bounds) include(frame, bounds.bottom, bounds.right);
  if (!grid || (heightOf(frame) === grid.rows && widthOf(frame) === grid.cols)) return frame;
  throw offTheGrid(grid);
}

export function openPattern(bytes: Uint8Array, opening: Opening): Simulation {
  const own = ownLinesOf(bytes);
  const drawing = drawingOf(bytes, finderFor(bytes, own, opening), opening);
  const { grid, tree } = drawing;
  const rule = drawing.rule as Rule;
  if (own.rule && own.rule !== `${rule.checksum}` && !opening.rule && isBuiltIn(rule)) {
    const message = `this was saved under a rule that only borrowed the name of the built-in ${rule.name}`;
    throw new GridError("PARSE", message, { advice: "give that as rule", option: "rule" });
  }
  const {
    edges = edgesOf(own, grid?.edges),
    seed = own.seed ? Number(own.seed) : undefined,
    generation = opening.startsAfresh ? 0 : drawing.generation,
  } = opening;
  const frame = frameOf(drawing);
  const isInPlace = edges === "grow" && !grid;
  let size: Size = { rows: heightOf(frame), cols: widthOf(frame) };
  if (isInPlace && Math.max(size.rows, 1) * Math.max(size.cols, 1) > MAX_CELLS) size = { rows: 0, cols: 0 };
  const cells = isInPlace ? tree : movedCells(tree, frame);
  const universe = startUniverse(size, cells, { ...opening, rule, edges, seed, generation });
  if (isCramped(drawing)) opening.note(`${crampedWords(drawing)}. These are the true cells on this one`);
  // Golly stands in for such a rule with others that keep empty space empty, or takes it to stay so.
  if (!keepsEmpty(rule) && (isBuiltIn(rule) || spellRuleFile(rule))) {
    opening.note(
      `under ${rule.name} empty space comes alive. These are the true cells; Golly shows others in their place`,
    );
  }
  return new CheckedSimulation(universe);
}
