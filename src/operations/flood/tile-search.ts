import { type Board, include, type Region, type Size } from "../../board/types";
import {
  type Exports,
  FINISHED,
  HEADER_BYTES,
  IN_MATCH,
  NEEDS_TILE,
  ROW_BYTES,
  ROWS_BYTES,
  SEARCH_BYTES,
  SearchWord,
  SHARED_BYTES,
  TILE_SIDE,
} from "../../generated/flood";
import { fitsHeap } from "../../host/heap";
import { copyIn, cutIntoPieces, type Piece } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, MAX_SCRATCH_BYTES, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import type { Adjacency, Topology } from "../topology";

/** Where the `Search` record lies, in bytes and in words. */
export const SEARCH: number = FIRST_AREA;
const AT: number = SEARCH / 4;

/** Where a piece of the board is put while a kernel works on it. */
export const STAGE: number = areaAfter(SEARCH, SEARCH_BYTES);

const VISITS_PER_CALL = 128;

/** Whole rows take a single copy, so they are worth moving in place of one part in this many, or this many tiles less. */
const WHOLE_ROW_WORTH = 4;

/** What a span and its patch take of the JavaScript heap. */
const SPAN_HEAP_BYTES = 192;

/** Tiles side by side that were loaded together. */
interface Span {
  readonly tileRow: number;
  readonly first: number;
  count: number;
}

/** The bounds of a region's cells in one span. */
export interface Patch extends Piece {
  readonly size: number;
  readonly span: Span;
}

/** Spans in row-major order, with those that touch made one: longer rows copy faster. */
function joined(spans: Span[]): Span[] {
  const whole: Span[] = [];
  for (const span of spans.sort((a, b) => a.tileRow - b.tileRow || a.first - b.first)) {
    const last = whole.at(-1);
    if (last?.tileRow === span.tileRow && last.first + last.count === span.first) last.count += span.count;
    else whole.push(span);
  }
  return whole;
}

/**
 * Whether tiles would take a fair amount of memory. A huge board of a few columns leaves most of each unused,
 * and has a span for each.
 */
export function suitsTiles({ rows, cols }: Size): boolean {
  const tileRows = Math.ceil(rows / TILE_SIDE);
  const bytes =
    tileRows * Math.ceil(cols / TILE_SIDE) * ((Math.min(rows, TILE_SIDE) + 2) * ROW_BYTES + HEADER_BYTES + 4);
  const spans = Math.max(tileRows, (rows * cols) / TILE_SIDE ** 2);
  return bytes <= Math.min(2 * rows * cols + 2 ** 24, MAX_SCRATCH_BYTES - 2 ** 24) && fitsHeap(spans * SPAN_HEAP_BYTES);
}

/** What is searched: a board's cells, or a picture's pixels. */
export interface TileSource extends Size {
  readonly cellBytes: number;
  /** Leaves a piece at `STAGE`, one byte a cell, and returns the value that its open cells have there. */
  stage(piece: Piece): number;
}

/** Finds one region in scratch memory, loading only the tiles near it. It never writes to the board. */
export class TileSearch {
  /** A second place for a piece, beside `STAGE`. */
  readonly secondStage: number;
  private readonly wasm: Exports;
  private readonly scratch: Scratch;
  private readonly board: TileSource;
  /** The most cells in a piece. */
  private readonly capacity: number;
  private readonly tileCols: number;
  private spans: Span[] = [];

  constructor(
    wasm: Exports,
    scratch: Scratch,
    board: TileSource,
    row: number,
    col: number,
    { connectivity, wrap }: Topology,
  ) {
    const { rows, cols, cellBytes } = board;
    this.wasm = wasm;
    this.scratch = scratch;
    this.board = board;
    this.capacity = Math.max(TILE_SIDE, scratch.windowBytes / cellBytes);
    this.tileCols = Math.ceil(cols / TILE_SIDE);
    const allTiles = Math.ceil(rows / TILE_SIDE) * this.tileCols;
    const stageBytes = Math.min(this.capacity, rows * cols) * cellBytes;
    this.secondStage = areaAfter(STAGE, stageBytes);
    const directory = areaAfter(this.secondStage, stageBytes);
    const pool = areaAfter(directory, allTiles * 4);
    const shared = areaAfter(pool, allTiles * HEADER_BYTES);

    scratch.reserve(shared + SHARED_BYTES);
    wasm.beginSearch(SEARCH, rows, cols, connectivity === 8, wrap, directory, pool, shared);
    this.load(Math.floor(row / TILE_SIDE), Math.floor(col / TILE_SIDE));
    wasm.plantSeed(SEARCH, row, col);
    for (;;) {
      const status = wasm.continueSearch(SEARCH, VISITS_PER_CALL);
      if (status === FINISHED) break;
      if (status === NEEDS_TILE)
        this.load(scratch.words[AT + SearchWord.wantedRow], scratch.words[AT + SearchWord.wantedCol]);
    }
    this.spans = joined(this.spans);
  }

  /** Adds the cells around the region to it. The search must have been 8-connected. */
  grow(): void {
    for (const { tileRow, first, count } of this.spans) this.wasm.growTiles(SEARCH, tileRow, first, count);
  }

  patches(): Patch[] {
    const { wasm } = this;
    const { words } = this.scratch;
    const patches: Patch[] = [];
    for (const span of this.spans) {
      const size = wasm.measureTiles(SEARCH, span.tileRow, span.first, span.count);
      if (size === 0) continue;
      const top = words[AT + SearchWord.top];
      const left = words[AT + SearchWord.left];
      patches.push({
        top,
        left,
        rows: words[AT + SearchWord.bottom] - top + 1,
        cols: words[AT + SearchWord.right] - left + 1,
        size,
        span,
      });
    }
    return patches;
  }

  /**
   * A patch in pieces that fit the stage. It is stretched to a destination's `cols` columns from `left`
   * where that adds little, since whole rows move in one copy.
   */
  piecesOf(patch: Patch, left: number, cols: number): Piece[] {
    const { first, count } = patch.span;
    const loaded = first * TILE_SIDE <= left && (first + count) * TILE_SIDE >= left + cols;
    const stretch = loaded && cols - patch.cols <= WHOLE_ROW_WORTH * TILE_SIDE;
    const { top, rows } = patch;
    const area = stretch ? { top, left, rows, cols } : { top, left: patch.left, rows, cols: patch.cols };
    return cutIntoPieces(area, this.capacity);
  }

  /**
   * How many tiles to load at once: a power of two, or a whole row, that follows the work done for each load so far.
   * Broad regions soon stream long rows, and small or thin ones load little that they do not need.
   */
  private readAhead(): number {
    const { words, windowBytes } = this.scratch;
    const earned = Math.max(1, (16 * words[AT + SearchWord.visits]) / (this.spans.length + 32));
    const tiles = 2 ** (31 - Math.clz32(earned));
    return Math.min(this.tileCols <= WHOLE_ROW_WORTH * tiles ? this.tileCols : tiles, windowBytes / TILE_SIDE);
  }

  private load(tileRow: number, tileCol: number): void {
    const { wasm, board } = this;
    const most = this.readAhead();
    const least = tileCol - (tileCol % most);
    let first = tileCol;
    let end = tileCol + 1;
    while (first > least && !wasm.isLoaded(SEARCH, tileRow, first - 1)) first--;
    while (end < Math.min(least + most, this.tileCols) && !wasm.isLoaded(SEARCH, tileRow, end)) end++;

    this.scratch.reserve(this.scratch.words[AT + SearchWord.rowsEnd] + (end - first) * ROWS_BYTES);
    wasm.claimTiles(SEARCH, tileRow, first, end - first);
    this.spans.push({ tileRow, first, count: end - first });
    const top = tileRow * TILE_SIDE;
    const left = first * TILE_SIDE;
    const area = {
      top,
      left,
      rows: Math.min(TILE_SIDE, board.rows - top),
      cols: Math.min(end * TILE_SIDE, board.cols) - left,
    };
    for (const piece of cutIntoPieces(area, this.capacity)) {
      wasm.packTiles(SEARCH, STAGE, piece.top, piece.left, piece.rows, piece.cols, board.stage(piece));
    }
  }
}

export function searchBoard(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  row: number,
  col: number,
  adjacency: Adjacency,
): TileSearch {
  const { rows, cols, cells } = board;
  const { through } = adjacency;
  const wanted = through ? IN_MATCH : cells[row * cols + col];
  if (through) scratch.bytes.set(through, SMALL_TABLE);
  const stage = (piece: Piece): number => {
    copyIn(scratch, board, piece, STAGE);
    return wanted;
  };
  return new TileSearch(wasm, scratch, { rows, cols, cellBytes: 1, stage }, row, col, adjacency);
}

export function regionOf(patches: readonly Patch[]): Region {
  const { top, left } = patches[0];
  const bounds = { top, left, bottom: top, right: left };
  let size = 0;
  for (const patch of patches) {
    size += patch.size;
    include(bounds, patch.top, patch.left);
    include(bounds, patch.top + patch.rows - 1, patch.left + patch.cols - 1);
  }
  return { size, bounds };
}
