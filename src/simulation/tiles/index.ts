import { type AnyBoard, type Board, type Bounds, include } from "../../board/types";
import { TileWord } from "../../generated/tiles";
import type { Distribution } from "../../operations/random/distribution";
import { ALIVE } from "../../rules/rule";
import type { Runtime } from "../../runtime/kernel";
import type { Loan, Setting, Universe } from "../universe";
import {
  boardOf,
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
import { KIT } from "./kernels";
import { overviewOf } from "./overview";
import type { TileRecord } from "./record";
import { type Tile, World, type WorldLimits } from "./world";

export type { WorldLimits as TileLimits };

/** The first cells: a board of the setting's size, random ones, or a copy of those that fit the setting. */
export type Start = AnyBoard | Distribution | Universe;

/** A universe for any rule: a sparse set of tiles, whose cells are bits. */
export class Tiles implements Universe {
  readonly setting: Setting;
  private readonly world: World;
  private readonly clock: Clock;

  constructor(runtime: Runtime, setting: Setting, start: Start | undefined, limits?: WorldLimits) {
    this.setting = setting;
    this.world = new World(runtime, setting, limits);
    this.clock = new Clock(this.world, setting.generation);
    if (start && "cells" in start) loadBoard(this.world, start);
    else if (start && "limits" in start) loadSoup(this.world, start, setting.seed);
    else if (start)
      for (const band of start.liveAreas()) for (const area of band) this.write(start.read(area), area.top, area.left);
    wakeSources(this.world);
  }

  get generation(): number {
    return this.clock.generation;
  }

  advance(generations: number): void {
    this.clock.advance(generations);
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
      const band = tiles.slice(first, end).flatMap((tile) => this.liveArea(tile) ?? []);
      if (band.length > 0) yield band;
    }
  }

  overview(area: Bounds, rows: number, cols: number): Board {
    return overviewOf(this.world, area, rows, cols);
  }

  lend(generations: number): Loan {
    const { world, clock } = this;
    const start = clock.generation;
    return {
      get done(): number {
        return clock.generation - start;
      },
      beginRound: () => clock.beginRound(start + generations),
      kitFor: (records: TileRecord[]) => world.runtime.run(KIT, records, world.rule),
      share: () => world.store.share(),
      run: (record: TileRecord) => (record.words[TileWord.waiting] ? clock.visit(record) : undefined),
      endRound: () => clock.endRound(start + generations),
    };
  }

  private liveArea(tile: Tile): Bounds | undefined {
    const { top, left, bottom, right } = liveBounds(this.world, tile);
    if (top > bottom) return undefined;
    return { top: tile.top + top, left: tile.left + left, bottom: tile.top + bottom, right: tile.left + right };
  }
}
