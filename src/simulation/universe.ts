// What a simulation keeps its cells in. All arguments are already checked.
import type { Board, Bounds, Size } from "../board/types";
import type { Rule } from "../rules/rule";
import type { Edges } from "./edges";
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
export interface Cells {
  /** The same cells, where they are held as a tree. */
  readonly tree?: Tree;
  /** A new board of an area's cells. */
  read(area: Bounds): Board;
  bounds(): Bounds | null;
  /** Areas that hold every cell that is not dead, each once, in bands of rows from the top down. */
  liveAreas(): Iterable<Bounds[]>;
}

export interface Universe extends Cells {
  readonly setting: Setting;
  /** The greatest row or column on the plane, and below 0 the least. */
  readonly reach: number;
  readonly generation: number;
  advance(generations: number): void;
  get(row: number, col: number): number;
  set(row: number, col: number, state: number): void;
  /** Replaces the cells under a board. If it throws, none has changed. */
  write(board: Board, top: number, left: number): void;
  population(): number;
  /** How many cells are in each state, with 0 for the dead ones. */
  counts(): number[];
  /** An area on a board no larger than it, where a cell is one of those that it stands for, and dead only if all are. */
  overview(area: Bounds, rows: number, cols: number): Board;
  lend(generations: number): Loan;
}

/** A part of a round. It is done by changing its bytes, with no help from any other. */
export interface Task {
  readonly bytes: Int8Array;
  /** How many of them it steps. */
  readonly steppedBytes: number;
}

/** Some generations as rounds, to be run by someone else. */
export interface Loan {
  /** How many of the generations have been run. */
  readonly done: number;
  /** Readies the next round, and gives its tasks, to be done in any order. */
  beginRound(): Task[];
  /** What another thread needs to do these tasks, if it can. */
  kitFor(tasks: readonly Task[]): object | undefined;
  /** Moves the tasks to shared memory. */
  share(): void;
  /** Does a task on this thread, unless another has. */
  run(task: Task): void;
  endRound(): void;
}
