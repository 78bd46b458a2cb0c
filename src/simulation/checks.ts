import { checkChoice, checkInteger, placeIn } from "../board/checks";
import type { ValueTest } from "../board/paste";
import type { AnyBoard, Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { isBlockDraw, planesOf, type Rule } from "../rules/rule";
import { keepsEmpty } from "../rules/walk";
import { EDGES, type Edges, MAX_COORDINATE } from "./edges";
import type { Universe } from "./universe";

/** 131,072², shared among the bits of a state. */
export const MAX_CELL_BITS: number = 2 ** 34;

const PARITIES = [
  ["evenRow", "rows"],
  ["evenCol", "cols"],
] as const;

export function checkGenerations(generations: number, from: number): void {
  checkInteger("generations", generations, 0, Number.MAX_SAFE_INTEGER - from);
}

/** Across the seam of an odd side, two even rows or columns would meet, and a checkerboard or blocks would overlap. */
export function checkParity(
  reader: string,
  size: Size,
  isReadOnTorus: (parity: string, side: keyof Size) => boolean,
): void {
  for (const [parity, side] of PARITIES) {
    if (size[side] % 2 === 0 || !isReadOnTorus(parity, side)) continue;
    const cause = `${reader} depends on ${parity}, as blocks and checkerboards do, so a torus needs an even number of ${side}, and this has ${size[side]}`;
    throw new GridError("INVALID_ARGUMENT", `${cause}; give it an even size, or other edges`);
  }
}

export function checkRun({ setting, generation }: Universe, generations: number): void {
  const { rule, edges, size } = setting;
  checkGenerations(generations, generation);
  if (edges !== "wrap" || generations === 0) return;
  checkParity(rule.name, size, (parity) => rule.questions.some((asked) => asked.kind === parity || isBlockDraw(asked)));
}

export function checkEdges(edges: Edges, rule: Rule): void {
  checkChoice("edges", edges, EDGES);
  if (edges !== "grow" || keepsEmpty(rule)) return;
  const message = `under ${rule.name} life can come from empty space, as with B0, and would fill the endless plane`;
  throw new GridError("INVALID_ARGUMENT", message, {
    advice: 'set edges to "dead", "alive" or "wrap"',
    option: "edges",
  });
}

export function checkGrid({ rows, cols }: Size, rule: Rule): void {
  checkInteger("rows", rows, 0);
  checkInteger("cols", cols, 0);
  const most = Math.floor(MAX_CELL_BITS / planesOf(rule));
  if (rows * cols > most || Math.max(rows, cols) > MAX_COORDINATE) {
    const limit = `${most} cells under ${rule.name}, and ${MAX_COORDINATE} rows or columns`;
    throw new GridError("TOO_LARGE", `a ${rows}×${cols} simulation is past the limit of ${limit}`);
  }
}

/** Throws for the first cell that is not one of the rule's states. */
export function checkStates({ cols, cells }: AnyBoard, { states }: Pick<Rule, "states">, isSkipped?: ValueTest): void {
  for (let index = 0; index < cells.length; index++) {
    if ((cells[index] >= 0 && cells[index] < states) || isSkipped?.(cells[index])) continue;
    const expected = states === 2 ? "0 or 1" : `a state from 0 to ${states - 1}`;
    const advice = "mapCells turns other values into those";
    throw new GridError(
      "INVALID_BOARD",
      `the cell at ${placeIn(cols, index)} holds ${cells[index]}, expected ${expected}`,
      {
        advice,
      },
    );
  }
}
