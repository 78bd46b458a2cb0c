import { checkBoolean, checkChoice } from "../board/checks";
import type { Connectivity } from "../board/types";
import type { ValueSet } from "./match";

export interface NeighborOptions {
  /** 8 by default for `countNeighbors`, and 4 for regions. */
  connectivity?: Connectivity;
  /** Joins opposite edges, making the board a torus. */
  wrap?: boolean;
}

export interface Topology {
  readonly connectivity: Connectivity;
  readonly wrap: boolean;
}

export function topologyOf(options: NeighborOptions, usual: Connectivity): Topology {
  const { connectivity = usual, wrap = false } = options;
  checkChoice("connectivity", connectivity, [4, 8]);
  checkBoolean("wrap", wrap);
  return { connectivity, wrap };
}

/** How cells join: with the like ones beside them, or, given `through`, with any that are in it. */
export interface Adjacency extends Topology {
  readonly through?: ValueSet;
}
