import { asSigned, blankBoard } from "../board/board";
import { checkAnyBoard, checkCellCount, checkInteger, checkPlace } from "../board/checks";
import { checkOptions } from "../board/options";
import { type AnyBoard, type Board, type Bounds, heightOf, include, widthOf } from "../board/types";
import { GridError } from "../errors/grid-error";
import { checkView, PICTURE_OPTIONS, type Picture, type PictureOptions, pictureSize, toRGBA } from "../picture/to-rgba";
import { boardOf, boundsOf, checkStates, getCell, liveBounds, pasteBoard, setCell } from "./cells";
import { Clock } from "./clock";
import { LEND, type Loan } from "./loan";
import { overviewOf } from "./overview";
import { ruleName } from "./text/rule-name";
import { worldAsRle } from "./text/write-rle";
import { VISIT } from "./tile";
import { Word } from "./tile/record";
import { type Edges, MAX_COORDINATE } from "./tiling";
import type { Simulation } from "./types";
import type { World } from "./world";

const NOWHERE: Bounds = { top: 0, left: 0, bottom: -1, right: -1 };

export function checkGenerations(generations: number, from: number): void {
  checkInteger("generations", generations, 0, Number.MAX_SAFE_INTEGER - from);
}

/** Under this key, a simulation from any copy of the library gives its cells as RLE. */
export const WRITE: unique symbol = Symbol.for("gridblast.life.write.1");

export class LifeSimulation implements Simulation {
  readonly rule: string;
  readonly edges: Edges;
  readonly #world: World;
  readonly #clock: Clock;
  #isLent: boolean = false;

  constructor(world: World) {
    this.rule = ruleName(world.rule);
    this.edges = world.edges;
    this.#world = world;
    this.#clock = new Clock(world);
  }

  get generation(): number {
    return this.#clock.generation;
  }

  get population(): number {
    const world = this.#use();
    let population = 0;
    for (const tile of world.all()) population += world.survey(tile)[Word.Population];
    return population;
  }

  get bounds(): Bounds | null {
    const world = this.#use();
    let bounds: Bounds | null = null;
    for (const tile of world.all()) {
      const { top, left, bottom, right } = liveBounds(world, tile);
      if (top > bottom) continue;
      bounds ??= boundsOf({ top: tile.top + top, left: tile.left + left, rows: 1, cols: 1 });
      include(bounds, tile.top + top, tile.left + left);
      include(bounds, tile.top + bottom, tile.left + right);
    }
    return bounds;
  }

  step(generations: number = 1): void {
    this.#use();
    checkGenerations(generations, this.generation);
    this.#clock.advance(generations);
  }

  get(row: number, col: number): number {
    this.#checkPlace(row, col);
    return getCell(this.#use(), row, col);
  }

  set(row: number, col: number, state: number): void {
    this.#checkPlace(row, col);
    checkInteger("state", state, 0, this.#world.rule.states - 1);
    setCell(this.#use(), row, col, state);
  }

  paste(board: AnyBoard, row: number, col: number): void {
    const world = this.#use();
    checkAnyBoard(board);
    this.#checkPlace(row, col);
    const { bottom, right } = this.#extent();
    if (row + board.rows - 1 > bottom || col + board.cols - 1 > right) {
      const place = `a ${board.rows}×${board.cols} board at row ${row}, column ${col}`;
      throw new GridError("INVALID_ARGUMENT", `${place} would pass the last row or column, ${bottom} and ${right}`);
    }
    checkStates(board, world.rule);
    pasteBoard(world, asSigned(board), row, col);
  }

  toBoard(view?: Bounds): Board {
    const area = this.#viewOf(view);
    checkCellCount(heightOf(area), widthOf(area));
    return boardOf(this.#use(), area);
  }

  toRGBA(options: PictureOptions = {}): Picture {
    const world = this.#use();
    const { view, ...rest } = checkOptions("a simulation's toRGBA", options, PICTURE_OPTIONS);
    const area = this.#viewOf(view);
    const [width, height] = pictureSize(area, rest.width, rest.height);
    const [rows, cols] = [Math.min(height, heightOf(area)), Math.min(width, widthOf(area))];
    const isWhole = rows === heightOf(area) && cols === widthOf(area);
    const board = isWhole
      ? boardOf(world, area)
      : rows * cols === 0
        ? blankBoard(0, 0)
        : overviewOf(world, area, rows, cols);
    return toRGBA(board, { palette: rest.palette, out: rest.out, width, height });
  }

  [WRITE](edges: Edges | undefined): Iterable<Uint8Array> {
    return worldAsRle(this.#use(), this.#viewOf(undefined), edges);
  }

  [LEND](generations: number): Loan {
    const world = this.#use();
    const clock = this.#clock;
    const start = clock.generation;
    checkGenerations(generations, start);
    this.#isLent = true;
    return {
      get done(): number {
        return clock.generation - start;
      },
      beginRound: () => clock.beginRound(start + generations),
      moduleFor: (record) => world.runtime.moduleFor(VISIT, record, clock.isLongRun),
      share: () => world.store.share(),
      visit: (record) => (record.words[Word.Waiting] ? clock.visit(record) : undefined),
      endRound: () => clock.endRound(start + generations),
      giveBack: (): void => {
        this.#isLent = false;
      },
    };
  }

  #use(): World {
    if (this.#isLent)
      throw new GridError("INVALID_ARGUMENT", "stepParallel is running this simulation; await it first");
    return this.#world;
  }

  /** Every place that may be named. */
  #extent(): Bounds {
    const [least, most] = [-MAX_COORDINATE, MAX_COORDINATE];
    if (this.edges === "grow") return { top: least, left: least, bottom: most, right: most };
    return boundsOf({ top: 0, left: 0, ...this.#world.size });
  }

  #checkPlace(row: number, col: number): void {
    if (this.edges !== "grow") checkPlace(this.#world.size, row, col);
    checkInteger("row", row, -MAX_COORDINATE, MAX_COORDINATE);
    checkInteger("col", col, -MAX_COORDINATE, MAX_COORDINATE);
  }

  #viewOf(view: Bounds | undefined): Bounds {
    if (view === undefined) return this.edges === "grow" ? (this.bounds ?? NOWHERE) : this.#extent();
    checkView(view, this.#extent());
    return { top: view.top, left: view.left, bottom: view.bottom, right: view.right };
  }
}
