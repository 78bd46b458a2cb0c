import type { Bounds, Size } from "../../board/types";
import { BOTTOM, LEFT, OUTSIDE_ALIVE, REACH, RIGHT, TileWord, TOP } from "../../generated/tiles";
import { planesOf, type Rule, radiusOf } from "../../rules/rule";
import { currentRuntime } from "../../runtime/current";
import type { Runtime } from "../../runtime/kernel";
import type { Piece } from "../../runtime/pieces";
import type { Edges } from "../edges";
import type { Setting } from "../universe";
import { COUNT_STATES, SURVEY } from "./kernels";
import { Marks } from "./marks";
import type { TileRecord } from "./record";
import { Store } from "./store";
import { type Tiling, tilingOf } from "./tiling";

/** A part of the board that holds life, or lately did. Where there is no tile, every cell is dead. */
export interface Tile extends Piece {
  readonly tileRow: number;
  readonly tileCol: number;
  readonly record: TileRecord;
  /** The cells that differ from before the last round, and from the generation before. An edit marks both. */
  readonly changed: Marks;
  readonly dirty: Marks;
  /** The rows that the coming round steps. */
  readonly woken: Marks;
  /** Whether the header's population and bounds are up to date. */
  isSurveyed: boolean;
  /** How many cells are in each state but 0, if that is known. Each survey forgets it. */
  counts?: Uint32Array;
}

const KEY_ROW: number = 2 ** 25;

/** The tiles of one simulation. */
export class World {
  readonly runtime: Runtime = currentRuntime();
  readonly size: Size;
  readonly rule: Rule;
  readonly radius: number;
  readonly edges: Edges;
  readonly tiling: Tiling;
  readonly store: Store;
  /** The tiles that have `changed` marks. */
  readonly stirring: Set<Tile> = new Set();
  private readonly seed: number;
  private readonly tiles: Map<number, Tile> = new Map();

  constructor({ size, rule, edges, seed }: Setting) {
    this.size = size;
    this.rule = rule;
    this.edges = edges;
    this.radius = radiusOf(rule);
    this.seed = seed;
    this.tiling = tilingOf(size, edges, planesOf(rule), this.runtime.limits?.tile);
    this.store = new Store(this.tiling.layout, this.runtime.limits?.bytes);
  }

  get tileCount(): number {
    return this.tiles.size;
  }

  all(): IterableIterator<Tile> {
    return this.tiles.values();
  }

  find(tileRow: number, tileCol: number): Tile | undefined {
    return this.tiles.get(tileRow * KEY_ROW + tileCol);
  }

  /** The cells of a tile, whether or not it exists. */
  pieceAt(tileRow: number, tileCol: number): Piece {
    const { down, across } = this.tiling;
    const top = down.startOf(tileRow);
    const left = across.startOf(tileCol);
    return { top, left, rows: down.startOf(tileRow + 1) - top, cols: across.startOf(tileCol + 1) - left };
  }

  /** The tile at a place, made empty if it is new. `coming` is how many more new ones are likely to follow. */
  obtain(tileRow: number, tileCol: number, coming: number = 0): Tile {
    return this.find(tileRow, tileCol) ?? this.add(tileRow, tileCol, coming);
  }

  /** Brings a tile's population and bounds up to date, in its header. */
  survey(tile: Tile): Int32Array {
    if (!tile.isSurveyed) {
      this.runtime.run(SURVEY, tile.record);
      tile.counts = undefined;
      tile.isSurveyed = true;
    }
    return tile.record.words;
  }

  countsOf(tile: Tile): ArrayLike<number> {
    const population = this.survey(tile)[TileWord.population];
    if (this.rule.states === 2) return [0, population];
    tile.counts ??= this.runtime.run(COUNT_STATES, tile.record);
    return tile.counts;
  }

  /** Lets go of a tile that is dead and has no change to pass on. */
  dropIfIdle(tile: Tile): void {
    if (!tile.changed.isEmpty || !tile.dirty.isEmpty || this.survey(tile)[TileWord.population] > 0) return;
    this.tiles.delete(tile.tileRow * KEY_ROW + tile.tileCol);
    this.store.giveBack(tile.record);
  }

  /** Notes that some cells of a tile, given from its corner, were edited. */
  markEdited(tile: Tile, { top, left, bottom, right }: Bounds): void {
    if (top > bottom) return;
    const sides = (left < REACH ? LEFT : 0) | (right >= tile.cols - REACH ? RIGHT : 0);
    tile.changed.add(top, bottom, sides);
    tile.dirty.add(top, bottom, sides);
    this.stirring.add(tile);
  }

  private add(tileRow: number, tileCol: number, coming: number): Tile {
    const { down, across, layout } = this.tiling;
    const { top, left, rows, cols } = this.pieceAt(tileRow, tileCol);
    const borders =
      (down.beside(tileRow, -1) === undefined ? TOP : 0) |
      (down.beside(tileRow, 1) === undefined ? BOTTOM : 0) |
      (across.beside(tileCol, -1) === undefined ? LEFT : 0) |
      (across.beside(tileCol, 1) === undefined ? RIGHT : 0) |
      (this.edges === "alive" ? OUTSIDE_ALIVE : 0);
    const { rowBytes, lines, planes } = layout;
    const record = this.store.take(coming);
    record.fillIn({ rowBytes, lines, planes, width: cols, height: rows, borders });
    record.fillIn({ states: this.rule.states, radius: this.radius, seed: this.seed, row: top, col: left });
    if (this.edges === "wrap") record.fillIn({ torusRows: this.size.rows, torusCols: this.size.cols });
    const [changed, dirty, woken] = [new Marks(), new Marks(), new Marks()];
    const tile = { top, left, rows, cols, tileRow, tileCol, record, changed, dirty, woken, isSurveyed: false };
    this.tiles.set(tileRow * KEY_ROW + tileCol, tile);
    return tile;
  }
}
