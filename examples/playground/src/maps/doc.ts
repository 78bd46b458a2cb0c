// A map and what was done to it, in a form that can be undone.
import type { Connectivity } from "gridblast";
import type { Cell } from "../shell/cursor";
import type { Cave } from "./source";

/** As the visitor wrote them. */
export interface Marking {
  /** Without them, a guess. */
  readonly walls?: string;
  readonly costs?: string;
}

export interface Doc extends Marking {
  /** A cave, or the name of the file. */
  readonly source: Cave | string;
  readonly fills: readonly (Cell & { connectivity: Connectivity })[];
  /** Each marking that was replaced, and how many fills there were then. The first store has no such list. */
  readonly past?: readonly (Marking & { fills: number })[];
  /** Without it, the file is one for `asFirstRead`. */
  readonly reading?: 2;
}

export function canUndo({ fills, past = [] }: Doc): boolean {
  return fills.length + past.length > 0;
}

export function marked(doc: Doc, marking: Marking): Doc {
  const { walls, costs, fills, past = [] } = doc;
  return { ...doc, ...marking, past: [...past, { walls, costs, fills: fills.length }] };
}

export function undone(doc: Doc): Doc {
  const { fills, past = [] } = doc;
  const last = past.at(-1);
  if (last?.fills !== fills.length) return { ...doc, fills: fills.slice(0, -1) };
  return { ...doc, walls: last.walls, costs: last.costs, past: past.slice(0, -1) };
}
