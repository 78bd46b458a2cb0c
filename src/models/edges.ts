import { checkChoice } from "../board/checks";
import { checkOptions } from "../board/options";

/** What lies past the grid: the nearest cell's value, zeros, or the grid's other side. */
export type EdgeKind = "nearest" | "zero" | "wrap";

export interface AxisEdges {
  /** Past the first and last row. */
  readonly rows: EdgeKind;
  /** Past the first and last column. */
  readonly cols: EdgeKind;
}

export type ModelEdges = EdgeKind | AxisEdges;

const KINDS: readonly EdgeKind[] = ["nearest", "zero", "wrap"];

export function checkedEdges(edges: ModelEdges): ModelEdges {
  if (typeof edges !== "object" || edges === null) {
    checkChoice("edges", edges, KINDS);
    return edges;
  }
  const { rows, cols } = checkOptions("edges", edges, ["rows", "cols"]);
  checkChoice("edges.rows", rows, KINDS);
  checkChoice("edges.cols", cols, KINDS);
  return Object.freeze({ rows, cols });
}

export function byAxis(edges: ModelEdges): AxisEdges {
  return typeof edges === "string" ? { rows: edges, cols: edges } : edges;
}

/** The row or column that a place stands for, of so many; or −1 for zeros. */
export function placeUnder(kind: EdgeKind, place: number, length: number): number {
  if (place >= 0 && place < length) return place;
  if (kind === "wrap") return ((place % length) + length) % length;
  return kind === "zero" ? -1 : place < 0 ? 0 : length - 1;
}
