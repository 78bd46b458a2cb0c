// The tiles of assembly/search/tiles.ts, in blocks that are loaded only where a search goes.

import type { Board } from "../../board/types";
import {
  CODES,
  type Exports,
  HEADER,
  HeaderByte,
  HeaderWord,
  LEVELS_BYTES,
  OPEN,
  PATH_TILE_BYTES,
  PLANE_BYTES,
  BLOCK_SIDE as SIDE,
  STEPS_TILE_BYTES,
} from "../../generated/search";
import { checkHeap } from "../../host/heap";
import type { Pointer } from "../../runtime/kernel";
import { copyIn, type Piece } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { UNREACHED } from "./plain";
import type { Terrain } from "./types";

const TILES = 16;
const BLOCK_CELLS: number = SIDE * SIDE;

/** As many blocks side by side as go through the stage at once. */
const LONGEST_SPAN = 16;
/** What a block's entry and its span take of the JavaScript heap. */
const BLOCK_HEAP_BYTES = 128;

export const LEVELS: Pointer = FIRST_AREA;
const AROUND: Pointer = LEVELS + LEVELS_BYTES;
const STAGE: Pointer = areaAfter(LEVELS, LEVELS_BYTES + 36);

function tileBytes(hasSteps: boolean): number {
  return hasSteps ? STEPS_TILE_BYTES : PATH_TILE_BYTES;
}

function blockBytes(hasSteps: boolean): number {
  return TILES * tileBytes(hasSteps);
}

/** Whether blocks would take a fair amount of memory. A huge board of a few rows or columns leaves most of each unused. */
export function suitsBlocks({ rows, cols, cells }: Board, hasSteps: boolean): boolean {
  const blocks = Math.ceil(rows / SIDE) * Math.ceil(cols / SIDE);
  const isFull = blocks * BLOCK_CELLS <= 1.75 * cells.length;
  return isFull || blocks * blockBytes(hasSteps) <= 2 ** 24;
}

export class Blocks {
  /** A tile that stands for all that is off the board. */
  readonly closed: Pointer;
  private readonly wasm: Exports;
  private readonly scratch: Scratch;
  private readonly board: Board;
  private readonly hasSteps: boolean;
  private readonly down: number;
  private readonly across: number;
  private readonly addresses: Map<number, Pointer> = new Map();
  /** Blocks that were loaded together, and so lie together from `first`. */
  private readonly spans: { readonly piece: Piece; readonly first: Pointer }[] = [];
  private end: Pointer;
  private readonly wrap: boolean;
  private lastKey: number = -1;
  private lastBlock: Pointer | undefined;

  constructor(wasm: Exports, scratch: Scratch, board: Board, { wrap, through }: Terrain, hasSteps: boolean) {
    this.wasm = wasm;
    this.scratch = scratch;
    this.board = board;
    this.wrap = wrap;
    this.hasSteps = hasSteps;
    this.down = Math.ceil(board.rows / SIDE);
    this.across = Math.ceil(board.cols / SIDE);
    this.end = areaAfter(STAGE, Math.min(this.across, LONGEST_SPAN) * BLOCK_CELLS * (hasSteps ? 4 : 1));
    this.closed = this.take(CODES);
    scratch.bytes.set(through, SMALL_TABLE);
    scratch.bytes.fill(0, this.closed, this.closed + CODES)[this.closed + HEADER + HeaderByte.isAwake] = 1;
    for (const side of [HeaderWord.north, HeaderWord.west, HeaderWord.east, HeaderWord.south]) {
      scratch.words[(this.closed + HEADER) / 4 + side] = this.closed;
    }
  }

  /** Scratch memory that stays where it is until the call ends. */
  take(bytes: number): Pointer {
    const start = this.end;
    this.end += Math.ceil(bytes / 64) * 64;
    this.scratch.reserve(this.end);
    return start;
  }

  /** The tile that holds a cell. */
  tileAt(row: number, col: number): Pointer {
    return this.tileIn(this.obtain(row >> 6, col >> 6), row, col);
  }

  /** Loads the blocks around a tile's own, so that the search can step into them without asking. */
  link(tile: Pointer): void {
    const { scratch, down, across } = this;
    if (scratch.bytes[tile + HEADER + HeaderByte.isLinked]) return;
    const blockRow = scratch.words[(tile + HEADER) / 4 + HeaderWord.top] >> 6;
    const blockCol = scratch.words[(tile + HEADER) / 4 + HeaderWord.left] >> 6;
    for (let link = 0; link < 9; link++) {
      const row = blockRow + Math.floor(link / 3) - 1;
      const col = blockCol + (link % 3) - 1;
      if (!this.wrap && (row < 0 || row === down || col < 0 || col === across)) continue;
      const block = this.obtain((row + down) % down, (col + across) % across);
      scratch.words[AROUND / 4 + link] = block;
    }
    this.wasm.linkBlock(LEVELS, AROUND, blockRow * SIDE, blockCol * SIDE);
  }

  /** Links a chain of tiles. It is read first, since linking overwrites it. */
  linkAll(first: Pointer): void {
    const tiles: Pointer[] = [];
    for (let tile = first; tile !== 0; tile = this.scratch.words[(tile + HEADER) / 4 + HeaderWord.north])
      tiles.push(tile);
    for (const tile of tiles) this.link(tile);
  }

  /** Whether an open cell was reached in so many steps, modulo 4. */
  isAt(index: number, steps: number): boolean {
    const row = (index / this.board.cols) | 0;
    const col = index - row * this.board.cols;
    const key = (row >> 6) * this.across + (col >> 6);
    if (key !== this.lastKey) this.lastBlock = this.addresses.get(key);
    this.lastKey = key;
    if (this.lastBlock === undefined) return false;
    const { bytes } = this.scratch;
    const at = this.tileIn(this.lastBlock, row, col) + 2 * (row & 15) + ((col >> 3) & 1);
    const isOpen = (bytes[at + OPEN] >> (col & 7)) & 1;
    const code = ((bytes[at + CODES] >> (col & 7)) & 1) | (((bytes[at + CODES + PLANE_BYTES] >> (col & 7)) & 1) << 1);
    return !isOpen && code === ((steps & 3) ^ ((steps & 3) >> 1));
  }

  /** Returns how many cells were reached. */
  writeSteps(steps: Int32Array): number {
    if (this.addresses.size < this.down * this.across) steps.fill(UNREACHED);
    const stage = new Int32Array(this.scratch.words.buffer, STAGE);
    let reached = 0;
    for (const { piece, first } of this.spans) {
      const count = Math.ceil(piece.cols / SIDE);
      for (let block = 0; block < count; block++) {
        reached += this.wasm.unpackSteps(first + block * blockBytes(true), STAGE + block * SIDE * 4, count * SIDE * 4);
      }
      for (let row = 0, at = 0; row < piece.rows; row++, at += count * SIDE) {
        steps.set(stage.subarray(at, at + piece.cols), (piece.top + row) * this.board.cols + piece.left);
      }
    }
    return reached;
  }

  private tileIn(block: Pointer, row: number, col: number): Pointer {
    return block + (((row >> 2) & 12) | ((col >> 4) & 3)) * tileBytes(this.hasSteps);
  }

  private obtain(blockRow: number, blockCol: number): Pointer {
    const key = blockRow * this.across + blockCol;
    if (!this.addresses.has(key)) this.load(blockRow, blockCol);
    return this.addresses.get(key) as Pointer;
  }

  /** Long rows copy faster, so spans lengthen with the search: to a fraction of its width, were it square. */
  private load(blockRow: number, blockCol: number): void {
    const { scratch, board, addresses } = this;
    if (addresses.size % 65536 >= 65536 - LONGEST_SPAN) {
      checkHeap({ bytes: (65536 + addresses.size) * BLOCK_HEAP_BYTES }, () => ["this search", "give it a larger heap"]);
    }
    const most = Math.min(LONGEST_SPAN, 2 ** (31 - Math.clz32(Math.max(1, Math.sqrt(addresses.size) / 2))));
    const least = blockCol - (blockCol % most);
    const rowKey = blockRow * this.across;
    let first = blockCol;
    let end = blockCol + 1;
    while (first > least && !addresses.has(rowKey + first - 1)) first--;
    while (end < Math.min(least + most, this.across) && !addresses.has(rowKey + end)) end++;

    const [top, left] = [blockRow * SIDE, first * SIDE];
    const piece = { top, left, rows: Math.min(SIDE, board.rows - top), cols: Math.min(end * SIDE, board.cols) - left };
    const start = this.take((end - first) * blockBytes(this.hasSteps));
    copyIn(scratch, board, piece, STAGE);
    for (let col = 0, block = start; col < piece.cols; col += SIDE, block += blockBytes(this.hasSteps)) {
      this.wasm.packBlock(LEVELS, block, top, left + col, STAGE + col, piece.cols);
      addresses.set(rowKey + first + col / SIDE, block);
    }
    if (this.hasSteps) this.spans.push({ piece, first: start });
  }
}
