import {
  type AnyBoard,
  type Board,
  type Bounds,
  boundsOf,
  heightOf,
  include,
  type Size,
  widthOf,
} from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { TileWord } from "../../generated/tiles";
import type { Distribution } from "../../operations/random/distribution";
import { ALIVE } from "../../rules/rule";
import { MAX_COORDINATE } from "../edges";
import type { Round, SharedCode } from "../rounds";
import { fitsTiles } from "../tile-cost";
import type { Tree } from "../tree/tree";
import type { CellSource, Setting, Universe } from "../universe";
import {
  boardOf,
  commonPiece,
  getCell,
  liveBounds,
  loadBoard,
  loadSoup,
  pasteBoard,
  setCell,
  storeBoard,
  wakeSources,
} from "./cells";
import { Clock } from "./clock";
import { STEP_TILE, TILE_CODE } from "./kernels";
import { overviewOf } from "./overview";
import type { TileRecord } from "./record";
import { type Tile, World } from "./world";

/** The first cells: a board of the setting's size, random ones, or a copy of those that fit the setting. */
export type Start = AnyBoard | Distribution | CellSource;

/** Large tiles pay where most of the squares of this level in a pattern's box hold life. */
const DENSE_LEVEL = 7;

/** On the plane, the first board only decides how large the tiles are. */
function sizeForCopy({ rule, edges, size }: Setting, cells: CellSource): Size {
  if (!fitsTiles(cells)) {
    const message = `the pattern is too vast for ${rule.name} on "${edges}" edges`;
    throw new GridError("TOO_LARGE", message, { advice: "this runs on tiles, and only HashLife can hold it" });
  }
  const bounds = edges === "grow" && cells.tree?.bounds();
  if (!bounds) return size;
  const box = { rows: heightOf(bounds), cols: widthOf(bounds) };
  const isDense = 4 * (cells.tree as Tree).squareCount(DENSE_LEVEL) * 4 ** DENSE_LEVEL >= box.rows * box.cols;
  return isDense ? box : { rows: 0, cols: 0 };
}

/** A universe for any rule: a sparse set of tiles, whose cells are bits. */
export class Tiles implements Universe {
  readonly setting: Setting;
  readonly reach: number = MAX_COORDINATE;
  private readonly world: World;
  private readonly clock: Clock;

  constructor(setting: Setting, start: Start | undefined) {
    this.setting = setting;
    const copied = start && "liveAreas" in start ? start : undefined;
    this.world = new World({ ...setting, size: copied ? sizeForCopy(setting, copied) : setting.size });
    this.clock = new Clock(this.world, setting.generation);
    if (copied) for (const band of copied.liveAreas()) for (const area of band) this.copy(copied, area);
    else if (start && "cells" in start) loadBoard(this.world, start);
    else if (start) loadSoup(this.world, start as Distribution, setting.seed);
    wakeSources(this.world);
  }

  get generation(): number {
    return this.clock.generation;
  }

  /** How many cells its tiles have. */
  get heldCells(): number {
    const { down, across } = this.world.tiling;
    return this.world.tileCount * down.longest * across.longest;
  }

  get(row: number, col: number): number {
    return getCell(this.world, row, col);
  }

  set(row: number, col: number, state: number): void {
    setCell(this.world, row, col, state);
  }

  read(area: Bounds): Board {
    return boardOf(this.world, area);
  }

  /** Writes a bounded grid over a board of its size. */
  readInto(board: Board): void {
    storeBoard(this.world, board);
  }

  write(board: Board, top: number, left: number): void {
    pasteBoard(this.world, board, top, left);
  }

  population(): number {
    let population = 0;
    for (const tile of this.world.all()) population += this.world.survey(tile)[TileWord.population];
    return population;
  }

  counts(): number[] {
    const counts = Array<number>(this.setting.rule.states).fill(0);
    for (const tile of this.world.all()) {
      const own = this.world.countsOf(tile);
      for (let state = ALIVE; state < counts.length; state++) counts[state] += own[state];
    }
    return counts;
  }

  bounds(): Bounds | null {
    let bounds: Bounds | null = null;
    for (const tile of this.world.all()) {
      const area = this.liveArea(tile);
      if (!area) continue;
      bounds ??= area;
      include(bounds, area.top, area.left);
      include(bounds, area.bottom, area.right);
    }
    return bounds;
  }

  *liveAreas(): Generator<Bounds[]> {
    const tiles = [...this.world.all()].sort((a, b) => a.top - b.top || a.left - b.left);
    for (let first = 0, end = 0; first < tiles.length; first = end) {
      while (tiles[end]?.top === tiles[first].top) end++;
      const band = tiles.slice(first, end).flatMap((tile) => this.liveStrips(tile));
      if (band.length > 0) yield band;
    }
  }

  overview(area: Bounds, rows: number, cols: number): Board {
    return overviewOf(this.world, area, rows, cols);
  }

  beginRound(end: number): Round<TileRecord> {
    const { runtime, rule, store } = this.world;
    const tasks = this.clock.beginRound(end);
    return {
      tasks,
      run: (record: TileRecord) => (record.words[TileWord.waiting] ? runtime.run(STEP_TILE, record, rule) : undefined),
      share(): SharedCode | undefined {
        const program = runtime.run(TILE_CODE, tasks, rule);
        if (program) store.share();
        return program;
      },
      finish: () => this.clock.endRound(end),
    };
  }

  /** An area may pass the grid's edge, with dead cells. */
  private copy(cells: CellSource, area: Bounds): void {
    const { edges, size } = this.setting;
    const part = edges === "grow" ? area : boundsOf(commonPiece({ top: 0, left: 0, ...size }, area));
    this.write(cells.read(part), part.top, part.left);
  }

  /** A tile with only a few cells is cut at its empty rows. */
  private liveStrips(tile: Tile): Bounds[] {
    const area = this.liveArea(tile);
    if (!area || tile.record.words[TileWord.population] > 4 * heightOf(area)) return area ? [area] : [];
    const strips: Bounds[] = [];
    for (let row = area.top; row <= area.bottom; row++) {
      if (!tile.record.hasBitsIn(row - tile.top)) continue;
      const last = strips.at(-1);
      if (last?.bottom === row - 1) last.bottom = row;
      else strips.push({ ...area, top: row, bottom: row });
    }
    return strips;
  }

  private liveArea(tile: Tile): Bounds | undefined {
    const { top, left, bottom, right } = liveBounds(this.world, tile);
    if (top > bottom) return undefined;
    return { top: tile.top + top, left: tile.left + left, bottom: tile.top + bottom, right: tile.left + right };
  }
}
