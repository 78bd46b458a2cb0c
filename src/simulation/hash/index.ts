import type { Board, Bounds } from "../../board/types";
import { currentRuntime } from "../../runtime/current";
import type { Kernel, Runtime } from "../../runtime/kernel";
import type { Round } from "../rounds";
import { MAX_SQUARES, SIDES } from "../tree/node-pool";
import { overviewOf } from "../tree/overview";
import { MAX_PLACE, type Tree } from "../tree/tree";
import type { Setting, Universe } from "../universe";
import { driver } from "./driver";
import { advance, type Course, type Leap } from "./plain";

const ADVANCE: Kernel<typeof advance> = { plain: advance, driver };

/** A few milliseconds' worth of results. */
export const ROUND_FUEL: number = 2 ** 14;
const FIRST_STRIDE = 16;
/** A pool is replanted when it has four times the squares that it had, or half its room is gone, and this many more. */
const SPARE_SQUARES = 2048;
const RUN_BYTES_PER_SQUARE = 1024;

/** A universe for rules on the 3×3 cells, which never works out the same square twice. */
export class HashLife implements Universe {
  readonly setting: Setting;
  readonly reach: number = MAX_PLACE;
  generation: number;
  tree: Tree;
  /** How many results it has worked out. */
  results: number = 0;
  private readonly runtime: Runtime = currentRuntime();
  private readonly course: Course;
  private leap: Leap | undefined;
  private plantedSquares: number;

  /** It takes the tree over. */
  constructor(setting: Setting, tree: Tree, memory: number) {
    this.setting = setting;
    this.generation = setting.generation;
    this.tree = tree;
    this.plantedSquares = tree.pool.count;
    this.course = { rule: setting.rule, memory };
  }

  /** Each leap doubles the run. That costs little more than one long leap, and gives generations to stop at. */
  get stride(): number {
    const done = this.generation - this.setting.generation;
    return Math.max(SIDES.findLast((side) => side <= done) ?? 0, FIRST_STRIDE);
  }

  /** Its rounds have no tasks: each is done as it finishes. */
  beginRound(end: number): Round {
    return { tasks: [], finish: () => this.runRound(end, ROUND_FUEL) };
  }

  /** Works towards generation `end` until a leap is done, or the fuel is spent. */
  runRound(end: number, fuel: number): void {
    const generations = Math.min(end - this.generation, this.stride);
    const leap = this.leap?.generations === generations ? this.leap : this.leapOf(generations);
    this.leap = undefined;
    this.results += this.runtime.run(ADVANCE, leap, fuel);
    if (leap.result === undefined) this.leap = leap;
    else {
      // A replanted tree must be copied to the cache again, so within a run its pool may take more.
      const spare = this.generation + generations < end ? this.course.memory / RUN_BYTES_PER_SQUARE : 0;
      this.plant(this.tree.branch(leap.result, leap.level - 1).trim(), spare);
      this.generation += generations;
    }
  }

  get(row: number, col: number): number {
    return this.tree.get(row, col);
  }

  set(row: number, col: number, state: number): void {
    if (this.get(row, col) === state) return;
    this.tree.write({ rows: 1, cols: 1, cells: Int8Array.of(state) }, row, col);
    this.plant(this.tree);
  }

  read(area: Bounds): Board {
    return this.tree.read(area);
  }

  write(board: Board, top: number, left: number): void {
    const tree = this.tree.branch();
    tree.write(board, top, left);
    this.plant(tree);
  }

  population(): number {
    return this.tree.survey.population(this.tree.root, this.tree.level);
  }

  counts(): number[] {
    const { states } = this.setting.rule;
    return states === 2 ? [0, this.population()] : this.tree.survey.counts(this.tree.root, this.tree.level, states);
  }

  bounds(): Bounds | null {
    return this.tree.bounds();
  }

  liveAreas(): Iterable<Bounds[]> {
    return this.tree.liveAreas();
  }

  overview(area: Bounds, rows: number, cols: number): Board {
    return overviewOf(this.tree, area, rows, cols);
  }

  /** The cells lie in the middle quarter, and cannot leave the middle half. */
  private leapOf(generations: number): Leap {
    const { pool } = this.tree;
    let [square, level] = [this.tree.root, this.tree.level];
    for (; level < this.tree.level + 2 || SIDES[level - 3] < generations; level++) square = pool.padded(square);
    return { course: this.course, pool, square, level, generations };
  }

  private plant(tree: Tree, spare: number = 0): void {
    const growth = Math.min(3 * this.plantedSquares + spare, (MAX_SQUARES - this.plantedSquares) / 2);
    const isOvergrown = tree.pool.count > this.plantedSquares + growth + SPARE_SQUARES;
    this.tree = isOvergrown ? tree.replanted() : tree;
    if (isOvergrown) this.plantedSquares = this.tree.pool.count;
    this.leap = undefined;
  }
}
