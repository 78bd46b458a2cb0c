// A map and what was done to it, in a form that can be undone.
import type { Connectivity } from "gridblast";
import type { Cell } from "../shell/cursor";
import { type Brushed, withStroke } from "../viewport/stroke";
import type { Cave } from "./source";

/** As the visitor wrote them. */
export interface Marking {
  /** Without them, a guess. */
  readonly walls?: string;
  readonly costs?: string;
}

export type Painting = Brushed & { readonly kind: "wall" | "ground" | "swamp" };

export interface Doc extends Marking {
  /** A cave, or the name of the file. */
  readonly source: Cave | string;
  readonly fills: readonly (Cell & { connectivity: Connectivity })[];
  /** They lie over whatever the marking makes of the source. */
  readonly paintings?: readonly Painting[];
  /** How things stood before each new marking or stroke, with the numbers of fills and strokes. The first store has no such list. */
  readonly past?: readonly (Marking & { fills: number; paintings?: number })[];
  /** Whether the visitor has yet to say which value is the wall. */
  readonly isInDoubt?: boolean;
  /** Without it, the file is one for `asFirstRead`. */
  readonly reading?: 2;
}

export function canUndo({ fills, past = [] }: Doc): boolean {
  return fills.length + past.length > 0;
}

export function marked(doc: Doc, marking: Marking): Doc {
  const { walls, costs, fills, paintings = [], past = [] } = doc;
  return { ...doc, ...marking, past: [...past, { walls, costs, fills: fills.length, paintings: paintings.length }] };
}

export function painted(doc: Doc, painting: Painting): Doc {
  const { fills, paintings = [], past = [] } = doc;
  const joined = withStroke<Painting>(paintings, painting);
  const last = past.at(-1);
  const goesOn =
    joined.length === paintings.length && last?.fills === fills.length && last.paintings === joined.length - 1;
  return goesOn ? { ...doc, paintings: joined } : { ...marked(doc, {}), paintings: [...paintings, painting] };
}

export function undone(doc: Doc): Doc {
  const { fills, paintings, past = [] } = doc;
  const last = past.at(-1);
  if (last?.fills !== fills.length) return { ...doc, fills: fills.slice(0, -1) };
  const { walls, costs } = last;
  return { ...doc, walls, costs, paintings: paintings?.slice(0, last.paintings ?? 0), past: past.slice(0, -1) };
}
