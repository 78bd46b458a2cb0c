import { type Board, EMPTY } from "../../../board/types";

/** A fresh bomb's timer. */
export const FUSE_SECONDS = 3;
const EXPLODING = 1;

/** What a cell becomes when a second passes. Even seconds are `planting` ones. */
export function nextStateAfterTick(cell: number, planting: boolean): number {
  if (cell > EXPLODING) return cell - 1;
  return planting ? FUSE_SECONDS : EMPTY;
}

/** What a cell becomes when a blast reaches it. A bomb that is itself going off is left to do so. */
export function nextStateAfterExplosion(cell: number): number {
  return cell === EXPLODING ? cell : EMPTY;
}

/** Sends one bomb's blast to its four neighbours. */
export function explode({ rows, cols, cells }: Board, row: number, col: number): void {
  const index = row * cols + col;
  if (row > 0) cells[index - cols] = nextStateAfterExplosion(cells[index - cols]);
  if (row < rows - 1) cells[index + cols] = nextStateAfterExplosion(cells[index + cols]);
  if (col > 0) cells[index - 1] = nextStateAfterExplosion(cells[index - 1]);
  if (col < cols - 1) cells[index + 1] = nextStateAfterExplosion(cells[index + 1]);
}

function tickOnce(board: Board, planting: boolean): void {
  const { rows, cols, cells } = board;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (cells[row * cols + col] === EXPLODING) explode(board, row, col);
    }
  }
  for (let index = 0; index < cells.length; index++) cells[index] = nextStateAfterTick(cells[index], planting);
}

/** Runs `count` seconds in place, the first of which is `second`. */
export function tick(board: Board, second: number, count: number): void {
  for (let step = 0; step < count; step++) tickOnce(board, (second + step) % 2 === 0);
}
