/** A grid of small integers. Any object of this shape is a board, and there is nothing to free. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** Cell (row, col) is `cells[row * cols + col]`, counted from 0 at the top left. */
  readonly cells: Int8Array;
}

/** Signed cells hold −128 to 127. Bytes, such as grey levels or a Node `Buffer`, hold 0 to 255. */
export type AnyCells = Int8Array | Uint8Array | Uint8ClampedArray;

/** Labels, steps and costs take 32 bits each. */
export type WideCells = Int32Array | Float32Array;
export type WideType = Int32ArrayConstructor | Float32ArrayConstructor | Float64ArrayConstructor;

/** A board whose cells are another kind of array. */
export interface BoardOf<Cells> {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Cells;
}

export type AnyBoard = BoardOf<AnyCells>;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A cell, counted from 0 at the top left. */
export interface Place {
  row: number;
  col: number;
}

/** The least and greatest row and column of an area, inclusive. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** Connected cells of one value. */
export interface Region {
  /** How many cells it has. */
  size: number;
  bounds: Bounds;
}

export interface MaskedRegion extends Region {
  /** Covers just `bounds`: 1 inside the region, 0 outside. */
  mask: Board;
}

/** Neighbours share an edge (4), or an edge or a corner (8). */
export type Connectivity = 4 | 8;

/** A cell with no bomb or block in it. */
export const EMPTY = -1;
/** A flower in a Flower Field garden. */
export const FLOWER = 9;
/** The most cells a board can have. */
export const MAX_CELLS: number = 2 ** 31 - 1;

export const MIN_CELL_VALUE = -128;
export const MAX_CELL_VALUE = 127;

export function placeOf(index: number, cols: number): Place {
  const row = (index / cols) | 0;
  return { row, col: index - row * cols };
}

export function boundsOf({ top, left, rows, cols }: Size & { readonly top: number; readonly left: number }): Bounds {
  return { top, left, bottom: top + rows - 1, right: left + cols - 1 };
}

export function heightOf(bounds: Bounds): number {
  return bounds.bottom - bounds.top + 1;
}

export function widthOf(bounds: Bounds): number {
  return bounds.right - bounds.left + 1;
}

/** Stretches `bounds` to hold a cell. */
export function include(bounds: Bounds, row: number, col: number): void {
  if (row < bounds.top) bounds.top = row;
  if (row > bounds.bottom) bounds.bottom = row;
  if (col < bounds.left) bounds.left = col;
  if (col > bounds.right) bounds.right = col;
}

/** Picks cell values: one, a list of them, or a function. For bytes, that is asked at most once about each of the 256. */
export type Match = number | ArrayLike<number> | ((value: number) => unknown);
