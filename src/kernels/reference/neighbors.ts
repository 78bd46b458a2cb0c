/** Where a cell's neighbours lie. The first four share an edge with it, and the last four a corner. */
export const ROW_OFFSETS: readonly number[] = [-1, 0, 0, 1, -1, -1, 1, 1];
export const COL_OFFSETS: readonly number[] = [0, -1, 1, 0, -1, 1, -1, 1];

export const OFF_BOARD = -1;

/** Brings a row or column that may be one step past an edge back onto the board, if the board wraps. */
export function onBoard(position: number, length: number, wrap: boolean): number {
  if (position >= 0 && position < length) return position;
  if (!wrap) return OFF_BOARD;
  return position < 0 ? length - 1 : 0;
}
