// A tile is one record of bytes, so that it moves to a kernel or a thread, and back, in one copy.
//
//     header    the fields of `Tile` in assembly/tiles/tile.ts, then two `Marks`
//     planes    one for each bit of a cell's state:
//       rows    the tile's own, between REACH rows of halo above and below
//       sides   four columns of 16 bits a row: the halos to the left and right, and the tile's own outermost cells
//
// A row is bit-interleaved: of its S bytes, bit b of byte j holds place b × S + j. The tile's own cells start at place REACH.

import { HEADER_BYTES, LEFT_RIM, REACH, RIGHT_RIM, TileWord } from "../../generated/tiles";

/** What all the records of one simulation share. */
export interface Layout {
  /** A multiple of 16, from 32 to 256. */
  readonly rowBytes: number;
  /** The rows in each plane, with those of the halo; even. */
  readonly lines: number;
  readonly planes: number;
}

export function planeBytes({ rowBytes, lines }: Layout): number {
  return lines * (rowBytes + 8);
}

export function recordBytes(layout: Layout): number {
  return HEADER_BYTES + layout.planes * planeBytes(layout);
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

  /** Sets some fields of the header. */
  fillIn(fields: Partial<Record<keyof typeof TileWord, number>>): void {
    for (const [name, value] of Object.entries(fields)) this.words[TileWord[name as keyof typeof TileWord]] = value;
  }

  /** The bytes of cells that the coming round steps. */
  get steppedBytes(): number {
    return (this.words[TileWord.last] - this.words[TileWord.first] + 1) * this.layout.rowBytes * this.layout.planes;
  }

  /** Its cells, times its generations. */
  get steppedCells(): number {
    return ((8 * this.steppedBytes) / this.layout.planes) * this.words[TileWord.generations];
  }

  /** Where a row starts in `bytes`. */
  rowAt(plane: number, row: number): number {
    return HEADER_BYTES + plane * planeBytes(this.layout) + (REACH + row) * this.layout.rowBytes;
  }

  /** Where a row's entry lies in `sides`. */
  sideAt(plane: number, side: number, row: number): number {
    const { lines } = this.layout;
    return this.rowAt(plane, lines - REACH) / 2 + side * lines + REACH + row;
  }

  /** Its halo counts too. */
  hasBitsIn(row: number): boolean {
    let bits = 0;
    for (let plane = 0; plane < this.layout.planes; plane++) {
      for (let at = this.rowAt(plane, row) >> 2; at < this.rowAt(plane, row + 1) >> 2; at++) bits |= this.words[at];
    }
    return bits !== 0;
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
  getSide(side: number, row: number, offset: number): number {
    let state = 0;
    for (let plane = 0; plane < this.layout.planes; plane++) {
      state |= ((this.sides[this.sideAt(plane, side, row)] >> offset) & 1) << plane;
    }
    return state;
  }

  set(row: number, col: number, state: number): void {
    const { rowBytes, planes } = this.layout;
    const inRightRim = col - this.words[TileWord.width] + REACH;
    for (let plane = 0; plane < planes; plane++) {
      const value = (state >> plane) & 1;
      setBit(this.bytes, this.rowAt(plane, row) + ((REACH + col) % rowBytes), ((REACH + col) / rowBytes) | 0, value);
      if (col < REACH) setBit(this.sides, this.sideAt(plane, LEFT_RIM, row), col, value);
      if (inRightRim >= 0) setBit(this.sides, this.sideAt(plane, RIGHT_RIM, row), inRightRim, value);
    }
  }
}

function setBit(array: Int8Array | Uint16Array, index: number, bit: number, value: number): void {
  array[index] = (array[index] & ~(1 << bit)) | (value << bit);
}
