// The blocks of assembly/search/blocks.ts, loaded only where a search goes.

import { checkHeap } from "../../board/heap";
import type { Board } from "../../board/types";
import type { Pointer } from "../../runtime/kernel";
import { copyIn, type Piece } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { UNREACHED } from "./plain";
import type { Terrain } from "./types";

const SIDE = 64;
const HEADER_BYTES = 64;
const TILE_BYTES = 32;
const STEPS_BYTES: number = 4 * SIDE * SIDE;
/** A header's words after its nine links. */
const IS_LINKED = 9;
const TOP = 10;
const LEFT = 11;
const LOW_CODE = 16;
const HIGH_CODE = 24;

/** As many blocks side by side as go through the stage at once. */
const LONGEST_SPAN = 8;
/** What a block's entry and its span take of the JavaScript heap. */
const BLOCK_HEAP_BYTES = 128;

export const LEVELS: Pointer = FIRST_AREA;
const STAGE: Pointer = areaAfter(LEVELS, 128);

export interface BlockExports {
  packBlock(block: Pointer, cells: Pointer, stride: number, rows: number, cols: number, hasSteps: boolean): void;
  unpackSteps(block: Pointer, target: Pointer, stride: number, rows: number): void;
}

function blockBytes(hasSteps: boolean): number {
  return HEADER_BYTES + SIDE * TILE_BYTES + (hasSteps ? STEPS_BYTES : 0);
}

/** Whether blocks would take a fair amount of memory. A huge board of a few rows or columns leaves most of each unused. */
export function suitsBlocks({ rows, cols, cells }: Board, hasSteps: boolean): boolean {
  const blocks = Math.ceil(rows / SIDE) * Math.ceil(cols / SIDE);
  const isFull = blocks * SIDE * SIDE <= 1.75 * cells.length;
  return isFull || blocks * blockBytes(hasSteps) <= 2 ** 24;
}

export class Blocks {
  private readonly wasm: BlockExports;
  private readonly scratch: Scratch;
  private readonly board: Board;
  private readonly wrap: boolean;
  private readonly hasSteps: boolean;
  private readonly down: number;
  private readonly across: number;
  private readonly addresses: Map<number, Pointer> = new Map();
  /** Blocks that were loaded together, and so lie together from `first`. */
  private readonly spans: { readonly piece: Piece; readonly first: Pointer }[] = [];
  /** Stands for all that is off the board. */
  private readonly closed: Pointer;
  private end: Pointer;
  private lastKey: number = -1;
  private lastBlock: Pointer | undefined;

  constructor(wasm: BlockExports, scratch: Scratch, board: Board, { wrap, through }: Terrain, hasSteps: boolean) {
    this.wasm = wasm;
    this.scratch = scratch;
    this.board = board;
    this.wrap = wrap;
    this.hasSteps = hasSteps;
    this.down = Math.ceil(board.rows / SIDE);
    this.across = Math.ceil(board.cols / SIDE);
    this.end = areaAfter(STAGE, Math.min(this.across, LONGEST_SPAN) * STEPS_BYTES);
    this.closed = this.take(blockBytes(false));
    scratch.bytes.set(through, SMALL_TABLE);
    wasm.packBlock(this.closed, STAGE, 0, 0, 0, false);
  }

  /** Scratch memory that stays where it is until the call ends. */
  take(bytes: number): Pointer {
    const start = this.end;
    this.end += Math.ceil(bytes / 64) * 64;
    this.scratch.reserve(this.end);
    return start;
  }

  /** The block that holds a cell. */
  around(row: number, col: number): Pointer {
    return this.obtain(row >> 6, col >> 6);
  }

  /** Loads the blocks around one, so that the search can step into them without asking. */
  link(block: Pointer): void {
    const header = block / 4;
    const blockRow = this.scratch.words[header + TOP] / SIDE;
    const blockCol = this.scratch.words[header + LEFT] / SIDE;
    for (let link = 0; link < 9; link++) {
      const row = blockRow + Math.floor(link / 3) - 1;
      const col = blockCol + (link % 3) - 1;
      const isThere = this.wrap || (row >= 0 && row < this.down && col >= 0 && col < this.across);
      const other = isThere
        ? this.obtain((row + this.down) % this.down, (col + this.across) % this.across)
        : this.closed;
      this.scratch.words[header + link] = other;
    }
    this.scratch.words[header + IS_LINKED] = 1;
  }

  /** A cell's `codeOf` its steps, or 0. */
  codeAt(index: number): number {
    const row = (index / this.board.cols) | 0;
    const col = index - row * this.board.cols;
    const key = (row >> 6) * this.across + (col >> 6);
    if (key !== this.lastKey) this.lastBlock = this.addresses.get(key);
    this.lastKey = key;
    if (this.lastBlock === undefined) return 0;
    const { bytes } = this.scratch;
    const at = this.lastBlock + HEADER_BYTES + ((row & 56) | ((col >> 3) & 7)) * TILE_BYTES + (row & 7);
    return ((bytes[at + LOW_CODE] >> (col & 7)) & 1) | (((bytes[at + HIGH_CODE] >> (col & 7)) & 1) << 1);
  }

  writeSteps(steps: Int32Array): void {
    if (this.addresses.size < this.down * this.across) steps.fill(UNREACHED);
    const stage = new Int32Array(this.scratch.words.buffer, STAGE);
    for (const { piece, first } of this.spans) {
      const count = Math.ceil(piece.cols / SIDE);
      for (let block = 0; block < count; block++) {
        this.wasm.unpackSteps(first + block * blockBytes(true), STAGE + block * SIDE * 4, count * SIDE * 4, piece.rows);
      }
      for (let row = 0, at = 0; row < piece.rows; row++, at += count * SIDE) {
        steps.set(stage.subarray(at, at + piece.cols), (piece.top + row) * this.board.cols + piece.left);
      }
    }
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
    const most = Math.min(LONGEST_SPAN, 2 ** (31 - Math.clz32(Math.max(1, Math.sqrt(addresses.size) / 3))));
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
      this.wasm.packBlock(block, STAGE + col, piece.cols, piece.rows, Math.min(SIDE, piece.cols - col), this.hasSteps);
      scratch.words[block / 4 + TOP] = top;
      scratch.words[block / 4 + LEFT] = left + col;
      addresses.set(rowKey + first + col / SIDE, block);
    }
    if (this.hasSteps) this.spans.push({ piece, first: start });
  }
}
