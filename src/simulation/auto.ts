// Tiles or HashLife, whichever the run shows to be quicker.
//
// Nothing tells beforehand whether a pattern will repeat itself, so HashLife is tried, at a cost that stays a small share
// of what tiles take. It goes on for as long as it has credit: that stake, plus what tiles would have taken for its
// generations, less what it took. Costs are in the units of tile-cost.ts.

import type { Board, Bounds } from "../board/types";
import { GridError } from "../errors/grid-error";
import { DEAD, planesOf } from "../rules/rule";
import { isConway } from "../rules/walk";
import { currentRuntime, onRuntime } from "../runtime/current";
import type { Runtime } from "../runtime/kernel";
import { MAX_COORDINATE } from "./edges";
import { HashLife, ROUND_FUEL } from "./hash";
import type { Round } from "./rounds";
import { fitsTiles, steppingCost } from "./tile-cost";
import { Tiles } from "./tiles";
import { MAX_PLACE, Tree, treeOf } from "./tree/tree";
import type { Setting, Universe } from "./universe";

/** Tries that fail may take this share of what tiles have taken, and a quarter of it of what they have still to take. */
const SHARE = 0.12;
/** Today's cost of a generation is trusted for no more than this many. */
const HORIZON: number = 2 ** 16;
/** A result under B3/S23 or more states, one under another rule, and a leap apart from its results. */
const [QUICK_RESULT_COST, RESULT_COST, LEAP_COST] = [350, 700, 5000];
/** Tiles are taken to step each square of 128×128 that is not empty, and a round to cost at least so many generations. */
const [SQUARE_LEVEL, LEAST_ROUND] = [7, 8];
/** Moving a cell from tiles to a tree and back, and what a live one adds, for each bit of state. */
const [MOVE_COST, LIVE_COST] = [1, 60];
/** The bytes that a try takes for each cell, with two states and with more. */
const [TRY_BYTES, WIDE_TRY_BYTES] = [1, 8];
const LEAST_STAKE = 300_000;
/** `memory` bounds what is remembered, and not the pattern: a small one is always tried. */
const FREE_TRY_BYTES: number = 2 ** 22;
/** A tree could not hold more cells of a soup than this, so tiles that are outgrown with more stay as they are. */
const MOST_MOVED_CELLS: number = 2 ** 33;
/** A pattern stays a tree if tiles would hold more cells than this, which could take a gigabyte. */
const MOST_TILED_CELLS: number = 2 ** 31;

export class Auto implements Universe {
  readonly setting: Setting;
  readonly reach: number = MAX_PLACE;
  current: Tiles | HashLife;
  private readonly runtime: Runtime = currentRuntime();
  private readonly memory: number;
  /** What tiles have taken in all, and for each generation of their last round; and what failed tries have. */
  private tiled: number = 0;
  private rate: number = 0;
  private lost: number = 0;
  private stake: number = 0;
  /** What a move was last found to cost. */
  private move: number = 0;
  /** `undefined` until a pattern that came as a tree is first run. */
  private credit: number | undefined;
  /** The tree's squares that are not empty, and the results and generation at which they were counted. */
  private census: [squares: number, results: number, generation: number] | undefined;

  constructor(setting: Setting, start: Tiles | Tree, memory: number) {
    this.setting = setting;
    this.memory = memory;
    this.current = start instanceof Tree ? new HashLife(setting, start, memory) : start;
  }

  get generation(): number {
    return this.current.generation;
  }

  get tree(): Tree | undefined {
    return this.current instanceof HashLife ? this.current.tree : undefined;
  }

  get(row: number, col: number): number {
    return this.reaches(row) && this.reaches(col) ? this.current.get(row, col) : DEAD;
  }

  set(row: number, col: number, state: number): void {
    this.reaching(row, col, row, col).set(row, col, state);
  }

  read(area: Bounds): Board {
    return this.current.read(area);
  }

  write(board: Board, top: number, left: number): void {
    this.reaching(top, left, top + board.rows, left + board.cols).write(board, top, left);
    this.census = undefined;
  }

  population(): number {
    return this.current.population();
  }

  counts(): number[] {
    return this.current.counts();
  }

  bounds(): Bounds | null {
    return this.current.bounds();
  }

  liveAreas(): Iterable<Bounds[]> {
    return this.current.liveAreas();
  }

  overview(area: Bounds, rows: number, cols: number): Board {
    return this.current.overview(area, rows, cols);
  }

  beginRound(end: number): Round {
    if (this.current instanceof Tiles) this.considerHash(this.current, end - this.generation);
    if (this.current instanceof Tiles) {
      try {
        return this.beginTileRound(this.current, end);
      } catch (error) {
        // The pattern has outgrown tiles.
        if (!(error instanceof GridError) || this.current.heldCells * planesOf(this.setting.rule) > MOST_MOVED_CELLS)
          throw error;
        this.toHash(this.tiled);
      }
    }
    return { tasks: [], finish: () => this.runHashRound(end) };
  }

  toHash(stake: number): HashLife {
    const { current, generation } = this;
    const tree = treeOf(current, planesOf(this.setting.rule), current.liveAreas());
    this.current = onRuntime(this.runtime, () => new HashLife({ ...this.setting, generation }, tree, this.memory));
    [this.stake, this.credit, this.census] = [stake, stake, undefined];
    return this.current;
  }

  toTiles(): void {
    const { current, generation } = this;
    this.current = onRuntime(this.runtime, () => new Tiles({ ...this.setting, generation }, current));
    [this.lost, this.rate] = [this.lost + this.stake, 0];
  }

  private reaches(place: number): boolean {
    return Math.abs(place) <= this.current.reach;
  }

  /** The universe that can take an edit of an area. */
  private reaching(top: number, left: number, bottom: number, right: number): Universe {
    const isNear = this.reaches(Math.min(top, left)) && this.reaches(Math.max(bottom, right));
    return isNear || this.current instanceof HashLife ? this.current : this.toHash(LEAST_STAKE);
  }

  private considerHash(tiles: Tiles, generations: number): void {
    const stake = SHARE * (this.tiled + (this.rate * Math.min(generations, HORIZON)) / 4) - this.lost;
    if (stake < Math.max(2 * this.move, this.lost / 2, LEAST_STAKE)) return;
    const planes = planesOf(this.setting.rule);
    if (tiles.heldCells * (planes === 1 ? TRY_BYTES : WIDE_TRY_BYTES) > Math.max(this.memory, FREE_TRY_BYTES)) return;
    this.move = planes * (MOVE_COST * tiles.heldCells + LIVE_COST * tiles.population());
    if (stake < 2 * this.move) return;
    this.toHash(stake);
    this.credit = stake - this.move;
  }

  private beginTileRound(tiles: Tiles, end: number): Round {
    const { generation } = tiles;
    const round = tiles.beginRound(end);
    const cost = round.tasks.reduce(
      (sum, { bytes, steppedCells }) => sum + steppingCost(this.setting.rule, 1, bytes.length, steppedCells),
      0,
    );
    const finish = (): void => {
      round.finish();
      this.tiled += cost;
      this.rate = cost / (tiles.generation - generation);
    };
    return { ...round, finish };
  }

  private runHashRound(end: number): void {
    const hash = this.current as HashLife;
    const { generation, results } = hash;
    const { rule } = this.setting;
    // Counting takes a look at many squares, so it waits until about as many have been made.
    if (!this.census || (generation > this.census[2] && results - this.census[1] > hash.tree.pool.count)) {
      this.census = [hash.tree.squareCount(SQUARE_LEVEL), results, generation];
    }
    const [squares] = this.census;
    const onTiles = (generations: number): number =>
      steppingCost(rule, 0, 0, squares * 4 ** SQUARE_LEVEL * Math.max(generations, LEAST_ROUND));
    // Credit is capped, so that what a pattern earned while it repeated is not spent once it has turned chaotic.
    const most = LEAST_STAKE + onTiles(32) + SHARE * (this.tiled + onTiles(Math.min(end - generation, HORIZON)) / 4);
    if (this.credit === undefined) this.stake = most;
    this.credit = Math.min(this.credit ?? most, most);
    const left = this.credit + onTiles(Math.min(end - generation, hash.stride));
    if (left <= 0) {
      if (fitsTiles(hash, MAX_COORDINATE / 2, MOST_TILED_CELLS)) this.toTiles();
      else this.credit = most;
      return;
    }
    const resultCost = rule.states > 2 || isConway(rule) ? QUICK_RESULT_COST : RESULT_COST;
    hash.runRound(end, Math.min(ROUND_FUEL, 1024 + Math.ceil(left / resultCost)));
    this.credit -= LEAP_COST + resultCost * (hash.results - results);
    if (hash.generation > generation) this.credit += onTiles(hash.generation - generation);
  }
}
