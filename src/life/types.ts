import type { AnyBoard, Size } from "../board/types";
import type { Edges } from "../simulation/edges";
import type { Simulation } from "../simulation/types";
import type { Text } from "../text/encoding";
import type { Pattern } from "./patterns/pattern";

export interface LifeOptions {
  /** `"B3/S23"` by default. Spelt as in Golly: `"B36/S23"`, `"23/36"`, `"345/2/4"`; a final V counts four neighbours. */
  rule?: string;
  /** `"dead"` by default. */
  edges?: Edges;
}

export interface SoupOptions extends LifeOptions {
  /** The share of cells that start alive; 0 by default. */
  density?: number;
  seed?: number;
}

/** Life-like and Generations rules. A cell is 0 (dead), 1 (alive) or, under a Generations rule, higher (dying). */
export interface Life {
  /** Runs generations on a board, in place. For more than a few calls, or the endless plane, use `create`. */
  step(board: AnyBoard, generations?: number, options?: LifeOptions): void;
  /** A simulation of a copy of the board. */
  create(board: AnyBoard, options?: LifeOptions): Simulation;
  /** An empty or random simulation, of up to 2³⁴ cells. */
  create(size: Size, options?: SoupOptions): Simulation;
  /** Reads a pattern in RLE or `.cells`. Pass the result to `create` as both its board and its options. */
  parse(text: Text): Pattern;
  /** Writes RLE. A simulation gives its own rule and edges. */
  format(source: AnyBoard | Simulation, options?: LifeOptions): string;
  /** `format` as bytes, at any size. */
  formatBytes(source: AnyBoard | Simulation, options?: LifeOptions): Uint8Array;
}
