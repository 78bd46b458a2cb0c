import type { Adjacency } from "../topology";

/** Where a search may go. */
export type Terrain = Required<Adjacency>;

/** How a search ended. Cells are named by their index. */
export interface Outcome {
  readonly reached: number;
  /** The steps to the last cells reached, and the first of those in row-major order. */
  readonly level: number;
  readonly farthest: number;
}
