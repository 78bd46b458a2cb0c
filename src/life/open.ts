// From a pattern file to a simulation, with no board between.
import { type Bounds, boundsOf, heightOf, include, MAX_CELLS, type Size, widthOf } from "../board/types";
import { planesOf, type Rule } from "../rules/rule";
import { keepsEmpty } from "../rules/walk";
import type { Runtime } from "../runtime/kernel";
import { checkGrid } from "../simulation/checks";
import { universeFor } from "../simulation/method";
import { CheckedSimulation } from "../simulation/simulation";
import { settingOf } from "../simulation/start";
import type { TileLimits } from "../simulation/tiles";
import { blankTree, type Tree } from "../simulation/tree/tree";
import type { Simulation } from "../simulation/types";
import type { Cells } from "../simulation/universe";
import type { Drawing } from "./patterns/drawing";
import { firstPlaceOf, offTheGrid, type RuleFinder } from "./patterns/grid";
import { linesOf, peek } from "./patterns/lines";
import { type PatternFormat, patternFormatOf } from "./patterns/pattern";
import { parseCells } from "./patterns/read-cells";
import { readLife } from "./patterns/read-life";
import { readMacrocell } from "./patterns/read-macrocell";
import { readMcell } from "./patterns/read-mcell";
import { readRle } from "./patterns/read-rle";
import { CONWAY_NAME } from "./rules/spelling";
import { OWN_LINE } from "./save";
import type { OpenOptions } from "./types";

export interface Opening extends Omit<OpenOptions, "rule"> {
  readonly find: RuleFinder<Rule>;
  readonly note: (message: string) => void;
  readonly format?: PatternFormat;
  /** Leaves out an RLE file's generation, and on the plane its place. */
  readonly startsAfresh?: boolean;
}

function drawingOf(bytes: Uint8Array, { find, startsAfresh, format = patternFormatOf(bytes) }: Opening): Drawing {
  if (format === "rle") return readRle(bytes, find, startsAfresh);
  if (format !== "cells") return { life: readLife, mc: readMacrocell, mcell: readMcell }[format](bytes, find);
  const [rule, board] = [find(CONWAY_NAME, Error), parseCells(bytes)];
  const tree = blankTree(planesOf(rule));
  tree.write(board, 0, 0);
  return { rule, tree, box: boundsOf({ top: 0, left: 0, ...board }) };
}

/** What `life.save` adds for the things that Golly's formats cannot say. */
function ownFieldsOf(bytes: Uint8Array): Record<string, string | undefined> {
  for (const line of linesOf(bytes)) {
    const text = peek(line);
    if (/^[^#[]/.test(text)) break;
    if (text.startsWith(OWN_LINE)) return Object.fromEntries(text.split(" ").map((field) => field.split("=")));
  }
  return {};
}

/** The same cells, counted from (top, left). */
function movedCells(tree: Tree, { top, left }: Bounds): Cells {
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

export function openPattern(runtime: Runtime, bytes: Uint8Array, opening: Opening, limits?: TileLimits): Simulation {
  const drawing = drawingOf(bytes, opening);
  const { grid, tree } = drawing;
  const rule = opening.find(drawing.rule.name, Error);
  const own = ownFieldsOf(bytes);
  const {
    edges = own.edges === "alive" && grid ? "alive" : (grid?.edges ?? "grow"),
    seed = own.seed ? Number(own.seed) : undefined,
  } = opening;
  const { generation = drawing.generation } = opening;
  const frame = frameOf(drawing);
  const isInPlace = edges === "grow" && !grid;
  let size: Size = { rows: heightOf(frame), cols: widthOf(frame) };
  if (isInPlace && Math.max(size.rows, 1) * Math.max(size.cols, 1) > MAX_CELLS) size = { rows: 0, cols: 0 };
  const setting = settingOf(size, rule, { edges, seed, generation });
  checkGrid(size, rule);
  const universe = universeFor(runtime, setting, isInPlace ? tree : movedCells(tree, frame), opening, limits);
  if (/^(B0|[\da-z-]*\/0|MAP)/.test(rule.name) && !keepsEmpty(rule)) {
    opening.note(
      `under ${rule.name} empty space comes alive. These are the true cells; Golly shows others in their place`,
    );
  }
  if (own.rule && own.rule !== `${rule.checksum}`) {
    opening.note(
      `this was saved under a rule that had only borrowed its name, and now runs under ${rule.name}; give that rule to go on as it was`,
    );
  }
  return new CheckedSimulation(universe);
}
