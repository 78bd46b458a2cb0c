// What a simulation keeps its cells in. All arguments are already checked.
import type { Board, Bounds, Size } from "../board/types";
import type { Rule } from "../rules/rule";
import type { Edges } from "./edges";
import type { Stepper } from "./rounds";
import type { Tree } from "./tree/tree";

export interface Setting {
  readonly rule: Rule;
  readonly edges: Edges;
  /** The grid; on the endless plane, the first board. */
  readonly size: Size;
  readonly seed: number;
  /** That of the first cells. */
  readonly generation: number;
}

/** Cells to copy from. */
export interface CellSource {
  /** The same cells, where they are held as a tree. */
  readonly tree?: Tree;
  /** A new board of an area's cells. */
  read(area: Bounds): Board;
  bounds(): Bounds | null;
  /** Areas that hold every cell that is not dead, each once, in bands of rows from the top down. */
  liveAreas(): Iterable<Bounds[]>;
}

export interface Universe extends CellSource, Stepper {
  readonly setting: Setting;
  /** The greatest row or column on the plane, and below 0 the least. */
  readonly reach: number;
  get(row: number, col: number): number;
  set(row: number, col: number, state: number): void;
  /** Replaces the cells under a board. If it throws, none has changed. */
  write(board: Board, top: number, left: number): void;
  population(): number;
  /** How many cells are in each state, with 0 for the dead ones. */
  counts(): number[];
  /** An area on a board no larger than it, where a cell is one of those that it stands for, and dead only if all are. */
  overview(area: Bounds, rows: number, cols: number): Board;
}
