// A tile is one record of bytes, so that it moves to a kernel or a thread, and back, in one copy.
//
//     header    32 words, named below
//     planes    one for each bit of a cell's state:
//       rows    the tile's own, between REACH rows of halo above and below
//       sides   four columns of 16 bits a row: the halos to the left and right, and the tile's own outermost cells
//
// A row is woven: of its S bytes, bit b of byte j holds place b × S + j. The tile's own cells start at place REACH.

import type { Connectivity } from "../../board/types";
import type { Rule } from "../rule";

/** The cells of halo on each side of a tile, and so the most generations in one visit. */
export const REACH = 16;

export const HEADER_BYTES = 128;

/** The header's words: the fields of `Tile` in assembly/life/tile.ts, then two `Marks`. */
export const Word = {
  RowBytes: 0,
  Lines: 1,
  Planes: 2,
  Width: 3,
  Height: 4,
  Borders: 5,
  States: 6,
  PlainRule: 7,
  Circuit: 8,
  Generations: 9,
  First: 10,
  Last: 11,
  Waiting: 12,
  Population: 13,
  Top: 14,
  Left: 15,
  Bottom: 16,
  Right: 17,
  Changed: 18,
  Restless: 21,
} as const;

export const TOP = 1;
export const BOTTOM = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const OUTSIDE_ALIVE = 16;

export const Side = { LeftHalo: 0, RightHalo: 1, LeftRim: 2, RightRim: 3 } as const;
export type Side = (typeof Side)[keyof typeof Side];

/** What all the records of one simulation share. */
export interface Layout {
  /** A multiple of 16, from 32 to 256. */
  readonly rowBytes: number;
  /** The rows in each plane, with those of the halo; even. */
  readonly lines: number;
  readonly planes: number;
}

export function recordBytes({ rowBytes, lines, planes }: Layout): number {
  return HEADER_BYTES + planes * lines * (rowBytes + 8);
}

/** Views of one record. Rows and columns count from the tile's first cell, and are negative in the halo. */
export class TileRecord {
  readonly layout: Layout;
  bytes!: Int8Array;
  words!: Int32Array;
  sides!: Uint16Array;

  constructor(layout: Layout, bytes: Int8Array) {
    this.layout = layout;
    this.view(bytes);
  }

  moveTo(bytes: Int8Array): void {
    bytes.set(this.bytes);
    this.view(bytes);
  }

  private view(bytes: Int8Array): void {
    this.bytes = bytes;
    this.words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.sides = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  }

  /** The bytes of cells that the coming visit steps. */
  get visitedBytes(): number {
    return (this.words[Word.Last] - this.words[Word.First] + 1) * this.layout.rowBytes * this.layout.planes;
  }

  /** Where a row starts in `bytes`. */
  rowAt(plane: number, row: number): number {
    const { rowBytes, lines } = this.layout;
    return HEADER_BYTES + plane * lines * (rowBytes + 8) + (REACH + row) * rowBytes;
  }

  /** Where a row's entry lies in `sides`. */
  sideAt(plane: number, side: Side, row: number): number {
    const { lines } = this.layout;
    return this.rowAt(plane, lines - REACH) / 2 + side * lines + REACH + row;
  }

  /** One of the tile's own columns, in any row. */
  get(row: number, col: number): number {
    const { rowBytes, planes } = this.layout;
    const bit = ((REACH + col) / rowBytes) | 0;
    const byte = REACH + col - bit * rowBytes;
    let state = 0;
    for (let plane = 0; plane < planes; plane++)
      state |= ((this.bytes[this.rowAt(plane, row) + byte] >> bit) & 1) << plane;
    return state;
  }

  /** A cell of the halo to the left or right: `offset` runs from 0 to REACH − 1, left to right. */
  getSide(side: Side, row: number, offset: number): number {
    let state = 0;
    for (let plane = 0; plane < this.layout.planes; plane++) {
      state |= ((this.sides[this.sideAt(plane, side, row)] >> offset) & 1) << plane;
    }
    return state;
  }

  set(row: number, col: number, state: number): void {
    const { rowBytes, planes } = this.layout;
    const inRightRim = col - this.words[Word.Width] + REACH;
    for (let plane = 0; plane < planes; plane++) {
      const value = (state >> plane) & 1;
      setBit(this.bytes, this.rowAt(plane, row) + ((REACH + col) % rowBytes), ((REACH + col) / rowBytes) | 0, value);
      if (col < REACH) setBit(this.sides, this.sideAt(plane, Side.LeftRim, row), col, value);
      if (inRightRim >= 0) setBit(this.sides, this.sideAt(plane, Side.RightRim, row), inRightRim, value);
    }
  }
}

function setBit(array: Int8Array | Uint16Array, index: number, bit: number, value: number): void {
  array[index] = (array[index] & ~(1 << bit)) | (value << bit);
}

export function packRule({ births, survivals, neighbors }: Rule): number {
  return births | (survivals << 9) | (neighbors << 18);
}

export function ruleIn({ words }: TileRecord): Rule {
  const packed = words[Word.PlainRule];
  const neighbors = (packed >> 18) as Connectivity;
  return { births: packed & 511, survivals: (packed >> 9) & 511, states: words[Word.States], neighbors };
}
