// Time passes in rounds, each of which steps the tiles that may change.
//
// A cell does the same again if all that it can feel in n generations is as it was n generations ago. So after a round,
// the next of the same length need only go near the cells that `changed`, which lets oscillators of period 2, 4, 8
// and 16 sleep. A round of another length goes near the `dirty` ones instead, and only still life sleeps.
// Under a rule with timed variables nothing need repeat, so every cell that could have changed counts as both.

import type { Bounds } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { CHANGED, DIRTY, LEFT, REACH, RIGHT, TileWord } from "../../generated/tiles";
import { isTimed } from "../../rules/rule";
import { MAX_COORDINATE } from "../edges";
import { liveBounds } from "./cells";
import { fillHalo } from "./halo";
import type { Marks } from "./marks";
import type { TileRecord } from "./record";
import type { Tile, World } from "./world";

/** Refuses to go on if a tile's life could pass the plane's last row or column in one round. */
function checkOnPlane(world: World, tile: Tile): void {
  const isNearEnd = ({ top, left, bottom, right }: Bounds): boolean =>
    Math.max(-tile.top - top, -tile.left - left, tile.top + bottom, tile.left + right) > MAX_COORDINATE - REACH;
  if (!isNearEnd({ top: 0, left: 0, bottom: tile.rows, right: tile.cols }) || !isNearEnd(liveBounds(world, tile)))
    return;
  throw new GridError("TOO_LARGE", `the pattern has reached the plane's last row or column, ±${MAX_COORDINATE}`);
}

export class Clock {
  generation: number;
  private readonly world: World;
  private readonly isTimed: boolean;
  private woken: Tile[] = [];
  private lastLength: number = 0;
  private length: number = 0;

  constructor(world: World, generation: number) {
    this.world = world;
    this.generation = generation;
    this.isTimed = world.rule.questions.some(isTimed);
  }

  /** Readies a round that ends by generation `end`, and gives the records to step. If it throws, no cell has changed. */
  beginRound(end: number): TileRecord[] {
    const { world } = this;
    this.length = Math.min(end - this.generation, Math.floor(REACH / world.radius));
    this.forgetWoken();
    if (this.length === this.lastLength) for (const tile of world.stirring) this.wakeAround(tile, tile.changed);
    else for (const tile of [...world.all()]) this.wakeAround(tile, tile.dirty);
    return this.woken.map((tile) => {
      const { record, woken } = tile;
      fillHalo(world, tile, this.length * world.radius);
      record.words[TileWord.generationLow] = this.generation;
      record.words[TileWord.generationHigh] = this.generation / 2 ** 32;
      record.words[TileWord.generations] = this.length;
      record.words[TileWord.first] = woken.first;
      record.words[TileWord.last] = woken.last;
      record.words[TileWord.waiting] = 1;
      return record;
    });
  }

  /** Once every record has been stepped. */
  endRound(end: number): void {
    const { world, length } = this;
    for (const tile of world.stirring) tile.changed.clear();
    world.stirring.clear();
    for (const tile of this.woken) {
      const { record, changed, dirty, woken } = tile;
      const { words } = record;
      changed.addFrom(words, CHANGED);
      // Rows that slept through this round are as dirty as they were.
      if (woken.first <= dirty.first && woken.last >= dirty.last) dirty.clear();
      dirty.addFrom(words, DIRTY);
      if (!changed.isEmpty) tile.isSurveyed = false;
      if (this.isTimed) changed.addFrom(words, DIRTY);
      if (!changed.isEmpty) world.stirring.add(tile);
    }
    this.lastLength = length;
    this.generation += length;
    if (world.stirring.size === 0) this.generation = end - ((end - this.generation) % length);
    for (const tile of this.woken) world.dropIfIdle(tile);
    this.forgetWoken();
  }

  private forgetWoken(): void {
    for (const tile of this.woken) tile.woken.clear();
    this.woken = [];
  }

  private wakeAround(tile: Tile, marks: Marks): void {
    if (marks.isEmpty) return;
    const { down, across } = this.world.tiling;
    const first = marks.first - this.length * this.world.radius;
    const last = marks.last + this.length * this.world.radius;
    if (this.world.edges === "grow") checkOnPlane(this.world, tile);
    for (let step = marks.sides & LEFT ? -1 : 0; step <= (marks.sides & RIGHT ? 1 : 0); step++) {
      const tileCol = across.beside(tile.tileCol, step);
      if (tileCol === undefined) continue;
      this.wake(tile.tileRow, tileCol, first, last);
      const above = first < 0 ? down.beside(tile.tileRow, -1) : undefined;
      if (above !== undefined)
        this.wake(above, tileCol, down.startOf(above + 1) - down.startOf(above) + first, Infinity);
      const below = last >= tile.rows ? down.beside(tile.tileRow, 1) : undefined;
      if (below !== undefined) this.wake(below, tileCol, 0, last - tile.rows);
    }
  }

  private wake(tileRow: number, tileCol: number, first: number, last: number): void {
    const tile = this.world.obtain(tileRow, tileCol);
    if (tile.woken.isEmpty) this.woken.push(tile);
    tile.woken.add(Math.max(first, 0), Math.min(last, tile.rows - 1), 0);
  }
}
