import { asSigned } from "../board/board";
import {
  checkAnyBoard,
  checkBoolean,
  checkCellCount,
  checkInteger,
  checkNotPlace,
  checkPlace,
  checkView,
} from "../board/checks";
import { checkOptions } from "../board/options";
import { pasteBoard } from "../board/parts";
import type { PasteOptions } from "../board/paste";
import { placingOf } from "../board/paste";
import { type AnyBoard, type Board, type Bounds, boundsOf, heightOf, type Size, widthOf } from "../board/types";
import { PICTURE_OPTIONS, type Picture, pictureOf, pictureSize } from "../picture/to-rgba";
import { DEAD } from "../rules/rule";
import { currentRuntime, onRuntime } from "../runtime/current";
import type { Runtime } from "../runtime/kernel";
import { checkRun, checkStates } from "./checks";
import type { Edges } from "./edges";
import { INSIDE, type Inside } from "./inside";
import { LOCK, Lock, type Locked } from "./lock";
import { drawStates } from "./paint";
import { shrunk } from "./pixels";
import { advance } from "./rounds";
import type { Simulation, SimulationPictureOptions } from "./types";
import type { Universe } from "./universe";

const NO_CELLS: Bounds = { top: 0, left: 0, bottom: -1, right: -1 };

/** A universe as users get it: with every argument checked. */
export class CheckedSimulation implements Simulation {
  readonly rule: string;
  readonly states: number;
  readonly edges: Edges;
  readonly seed: number;
  readonly #runtime: Runtime = currentRuntime();
  readonly #universe: Universe;
  readonly #lock: Lock<Universe>;

  constructor(universe: Universe) {
    this.rule = universe.setting.rule.name;
    this.states = universe.setting.rule.states;
    this.edges = universe.setting.edges;
    this.seed = universe.setting.seed;
    this.#universe = universe;
    this.#lock = new Lock(universe);
  }

  get size(): Size {
    return { ...this.#universe.setting.size };
  }

  get generation(): number {
    return this.#universe.generation;
  }

  get population(): number {
    return this.#lock.use().population();
  }

  get counts(): number[] {
    const counts = this.#lock.use().counts();
    const { rows, cols } = this.#universe.setting.size;
    if (this.edges !== "grow") counts[DEAD] = counts.reduce((dead, count) => dead - count, rows * cols);
    return counts;
  }

  get bounds(): Bounds | null {
    return this.#lock.use().bounds();
  }

  step(generations: number = 1): void {
    const universe = this.#lock.use();
    checkRun(universe, generations);
    advance(universe, generations);
  }

  get(row: number, col: number): number {
    this.#checkPlace(row, col);
    return this.#lock.use().get(row, col);
  }

  set(row: number, col: number, state: number): void {
    this.#checkPlace(row, col);
    checkInteger("state", state, 0, this.states - 1);
    this.#lock.use().set(row, col, state);
  }

  paste(board: AnyBoard, row: number, col: number, options: PasteOptions = {}): void {
    const universe = this.#lock.use();
    checkAnyBoard(board);
    const { area, isSkipped } = placingOf(board, row, col, this.#extent(), options);
    checkStates(board, universe.setting.rule, isSkipped);
    if (!area) return;
    const isWhole = !isSkipped && heightOf(area) * widthOf(area) === board.cells.length;
    const patch = isWhole ? asSigned(board) : universe.read(area);
    if (!isWhole) pasteBoard(patch, board, row - area.top, col - area.left, { clip: true, skip: isSkipped });
    universe.write(patch, area.top, area.left);
  }

  toBoard(view?: Bounds): Board {
    const area = this.#viewOf(view);
    checkCellCount(heightOf(area), widthOf(area));
    return this.#lock.use().read(area);
  }

  toRGBA(options: SimulationPictureOptions = {}): Picture {
    const universe = this.#lock.use();
    const {
      view,
      sample = false,
      ...rest
    } = checkOptions("a simulation's toRGBA", options, [...PICTURE_OPTIONS, "sample"]);
    checkBoolean("sample", sample);
    const area = this.#viewOf(view);
    const [width, height] = pictureSize(area, rest.width, rest.height);
    const [rows, cols] = [Math.min(height, heightOf(area)), Math.min(width, widthOf(area))];
    const board = shrunk(universe, area, rows, cols, sample);
    return pictureOf(board, width, height, rest, (pixels) =>
      onRuntime(this.#runtime, () => drawStates(board, width, rest.palette ?? [], pixels)),
    );
  }

  [INSIDE](): Inside {
    return { universe: this.#lock.use(), wholeView: () => this.#viewOf(undefined) };
  }

  [LOCK](generations: number): Locked {
    checkRun(this.#lock.use(), generations);
    return this.#lock.take();
  }

  /** Every place that may be named. */
  #extent(): Bounds {
    const [least, most] = [-this.#universe.reach, this.#universe.reach];
    if (this.edges === "grow") return { top: least, left: least, bottom: most, right: most };
    return boundsOf({ top: 0, left: 0, ...this.#universe.setting.size });
  }

  #checkPlace(row: number, col: number): void {
    checkNotPlace(row);
    if (this.edges !== "grow") checkPlace(this.#universe.setting.size, row, col);
    const { reach } = this.#universe;
    checkInteger("row", row, -reach, reach);
    checkInteger("col", col, -reach, reach);
  }

  #viewOf(view: Bounds | undefined): Bounds {
    if (view === undefined) return this.edges === "grow" ? (this.bounds ?? NO_CELLS) : this.#extent();
    checkView(view, this.#extent());
    return { top: view.top, left: view.left, bottom: view.bottom, right: view.right };
  }
}
