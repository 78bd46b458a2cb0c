// Moving cells into and out of a world.

import { asSigned, blankBoard } from "../../board/board";
import { type AnyBoard, type Board, type Bounds, boundsOf, heightOf, widthOf } from "../../board/types";
import { TileWord } from "../../generated/tiles";
import { allocate } from "../../host/memory";
import type { Distribution } from "../../operations/random/distribution";
import { RandomStream } from "../../operations/random/stream";
import { DEAD } from "../../rules/rule";
import { keepsEmpty } from "../../rules/walk";
import { fillPiece, type Piece } from "../../runtime/pieces";
import { checkStates } from "../checks";
import { DEINTERLEAVE, INTERLEAVE } from "./kernels";
import type { Tile, World } from "./world";

/** What a tile has in common with an area. It has no rows or no columns if they do not meet. */
export function commonPiece(tile: Piece, area: Bounds): Piece {
  const top = Math.max(tile.top, area.top);
  const left = Math.max(tile.left, area.left);
  const rows = Math.max(0, Math.min(tile.top + tile.rows, area.bottom + 1) - top);
  return { top, left, rows, cols: Math.max(0, Math.min(tile.left + tile.cols, area.right + 1) - left) };
}

/** The rows and columns of the tiles that an area touches. */
function tileRange({ tiling: { down, across } }: World, area: Bounds): Bounds {
  const [top, bottom] = [down.indexOf(area.top), down.indexOf(area.bottom)];
  return { top, left: across.indexOf(area.left), bottom, right: across.indexOf(area.right) };
}

function* placesIn({ top, left, bottom, right }: Bounds): Generator<[tileRow: number, tileCol: number]> {
  for (let tileRow = top; tileRow <= bottom; tileRow++) {
    for (let tileCol = left; tileCol <= right; tileCol++) yield [tileRow, tileCol];
  }
}

/** Gives a tile for every part of an area. It checks first that all would fit. */
function* tilesOver(world: World, area: Bounds): Generator<Tile> {
  if (area.top > area.bottom || area.left > area.right) return;
  const range = tileRange(world, area);
  let missing = heightOf(range) * widthOf(range);
  for (const { tileRow, tileCol } of world.all()) {
    if (tileRow >= range.top && tileRow <= range.bottom && tileCol >= range.left && tileCol <= range.right) missing--;
  }
  world.store.checkRoom(missing);
  for (const place of placesIn(range)) {
    if (!world.find(...place)) missing--;
    yield world.obtain(...place, missing);
  }
}

function wholeTile({ rows, cols }: Tile): Bounds {
  return boundsOf({ top: 0, left: 0, rows, cols });
}

/** The box around a tile's cells that are not dead, from its corner. It is upside down if there are none. */
export function liveBounds(world: World, tile: Tile): Bounds {
  const words = world.survey(tile);
  return {
    top: words[TileWord.top],
    left: words[TileWord.left],
    bottom: words[TileWord.bottom],
    right: words[TileWord.right],
  };
}

/** Copies what a tile covers of a board that lies at (top, left). Returns whether those were all states. */
function interleaveInto(world: World, tile: Tile, board: Board, top: number, left: number): boolean {
  const common = commonPiece(tile, boundsOf({ top, left, rows: board.rows, cols: board.cols }));
  const piece = { ...common, top: common.top - top, left: common.left - left };
  tile.isSurveyed = false;
  return world.runtime.run(INTERLEAVE, tile.record, common.top - tile.top, common.left - tile.left, board, piece);
}

/** For a tile that was all dead. */
function markLife(world: World, tile: Tile): void {
  world.markEdited(tile, liveBounds(world, tile));
  world.dropIfIdle(tile);
}

/** Fills a new world from a board. */
export function loadBoard(world: World, given: AnyBoard): void {
  const board = asSigned(given);
  for (const tile of tilesOver(world, boundsOf({ top: 0, left: 0, ...world.size }))) {
    if (!interleaveInto(world, tile, board, 0, 0)) checkStates(given, world.rule);
    markLife(world, tile);
  }
}

/** Fills a new world with the cells that `randomBoard` would give. */
export function loadSoup(world: World, distribution: Distribution, seed: number): void {
  const { down, across } = world.tiling;
  const whole = boundsOf({ top: 0, left: 0, ...world.size });
  const stream = new RandomStream(seed, 0);
  const buffer = allocate(Int8Array, down.longest * across.longest);
  for (const tile of tilesOver(world, whole)) {
    const { top, left, rows, cols } = commonPiece(tile, whole);
    for (let row = 0; row < rows; row++) {
      stream.seek((top + row) * world.size.cols + left);
      stream.fill(buffer.subarray(row * cols, (row + 1) * cols), distribution);
    }
    interleaveInto(world, tile, { rows, cols, cells: buffer }, top, left);
    markLife(world, tile);
  }
}

/** Wakes the places where life may come from nowhere: along solid edges, or under a rule such as B0 everywhere. */
export function wakeSources(world: World): void {
  const whole = boundsOf({ top: 0, left: 0, ...world.size });
  const { bottom, right } = whole;
  const rim = [{ bottom: 0 }, { top: bottom }, { right: 0 }, { left: right }].map((side) => ({ ...whole, ...side }));
  const areas = bottom < 0 || right < 0 ? [] : !keepsEmpty(world.rule) ? [whole] : world.edges === "alive" ? rim : [];
  for (const area of areas) for (const tile of tilesOver(world, area)) world.markEdited(tile, wholeTile(tile));
}

/** Replaces the cells under a board of checked states. */
export function pasteBoard(world: World, board: Board, top: number, left: number): void {
  const area = boundsOf({ top, left, rows: board.rows, cols: board.cols });
  // Every tile is made before any is written, so that running out of memory changes nothing.
  for (const tile of [...tilesOver(world, area)]) {
    const common = commonPiece(tile, area);
    interleaveInto(world, tile, board, top, left);
    world.markEdited(tile, boundsOf({ ...common, top: common.top - tile.top, left: common.left - tile.left }));
  }
}

export function getCell(world: World, row: number, col: number): number {
  const tile = world.find(world.tiling.down.indexOf(row), world.tiling.across.indexOf(col));
  return tile?.record.get(row - tile.top, col - tile.left) ?? DEAD;
}

export function setCell(world: World, row: number, col: number, state: number): void {
  if (getCell(world, row, col) === state) return;
  const tile = world.obtain(world.tiling.down.indexOf(row), world.tiling.across.indexOf(col));
  const [top, left] = [row - tile.top, col - tile.left];
  tile.record.set(top, left, state);
  tile.isSurveyed = false;
  world.markEdited(tile, { top, left, bottom: top, right: left });
}

/** Copies what a tile covers of `view` to a board of the view's size. */
function deinterleaveFrom(world: World, tile: Tile, board: Board, view: Bounds): void {
  const common = commonPiece(tile, view);
  if (common.rows * common.cols === 0) return;
  const piece = { ...common, top: common.top - view.top, left: common.left - view.left };
  world.runtime.run(DEINTERLEAVE, tile.record, common.top - tile.top, common.left - tile.left, board, piece);
}

export function boardOf(world: World, view: Bounds): Board {
  const board = blankBoard(heightOf(view), widthOf(view));
  const range = tileRange(world, view);
  const isSmall = heightOf(range) * widthOf(range) < world.tileCount;
  const tiles = isSmall ? Array.from(placesIn(range), (place) => world.find(...place)) : world.all();
  for (const tile of tiles) if (tile) deinterleaveFrom(world, tile, board, view);
  return board;
}

/** Writes a bounded world over a board of its size. */
export function storeBoard(world: World, board: Board): void {
  const whole = boundsOf({ top: 0, left: 0, ...world.size });
  for (const place of placesIn(tileRange(world, whole))) {
    const tile = world.find(...place);
    if (tile) deinterleaveFrom(world, tile, board, whole);
    else fillPiece(board, world.pieceAt(...place), DEAD);
  }
}
