// The seeded inputs. Open ground is 1 and a wall is 0, so that OpenCV can take the same bytes.
import { type Board, createBoard, EMPTY, FLOWER, labelRegions, life, randomBoard } from "../dist/index.js";

export const WALL = 0;
export const OPEN = 1;
export const PAINT = 2;

const BLOB_SIDE = 16;

export type Place = [row: number, col: number];

export function bombs(size: number): Board {
  return randomBoard(size, size, { values: [EMPTY, 1, 2, 3], seed: 1 });
}

export function freshBombs(size: number): Board {
  return randomBoard(size, size, { values: [EMPTY, 3], weights: [4, 1], seed: 2 });
}

export function garden(size: number, flower: number = FLOWER, share: number = 0.2): Board {
  return randomBoard(size, size, { values: [0, flower], weights: [1 - share, share], seed: 3 });
}

function noise(size: number): Board {
  return randomBoard(size, size, { values: [WALL, OPEN], weights: [3, 7], seed: 4 });
}

export function drawn(size: number, cellAt: (row: number, col: number) => number): Board {
  const board = createBoard(size, size);
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) board.cells[row * size + col] = cellAt(row, col);
  }
  return board;
}

function blobs(size: number): Board {
  // A 16² board would be a single blob.
  const side = size > BLOB_SIDE ? BLOB_SIDE : 4;
  const { cols, cells } = noise(Math.ceil(size / side));
  return drawn(size, (row, col) => cells[Math.floor(row / side) * cols + Math.floor(col / side)]);
}

/** Every other line is a wall, with a gap at alternate ends. */
function snake(size: number, across: number, along: number): number {
  return across % 2 === 0 || along === (across % 4 === 1 ? size - 1 : 0) ? OPEN : WALL;
}

/** No move crosses an edge of this one, so a search that knows no torus finds the same steps. */
export function walledSnake(size: number): Board {
  return drawn(size, (row, col) => (Math.max(row, col) === size - 1 ? WALL : snake(size - 1, row, col)));
}

/** Smoothed noise: winding caverns, a little over half of them open. */
export function caves(size: number): Board {
  const board = randomBoard(size, size, { values: [WALL, OPEN], weights: [48, 52], seed: 7 });
  life.step(board, 12, { rule: "B5678/S45678" });
  return board;
}

export const SHAPES = {
  open: (size: number): Board => createBoard(size, size, { fill: OPEN }),
  blobs,
  noise,
  "snake across": (size: number): Board => drawn(size, (row, col) => snake(size, row, col)),
  "snake down": (size: number): Board => drawn(size, (row, col) => snake(size, col, row)),
} as const;

export type Shape = keyof typeof SHAPES;

/** A cell of the largest open region, at or after the board's centre if it reaches there. */
export function startOf(board: Board): Place {
  const { labels, sizes } = labelRegions(board, { background: WALL });
  const largest = sizes.indexOf(
    sizes.subarray(1).reduce((most, size) => Math.max(most, size)),
    1,
  );
  const fromCentre = labels.indexOf(largest, (board.rows >> 1) * board.cols + (board.cols >> 1));
  const index = fromCentre >= 0 ? fromCentre : labels.indexOf(largest);
  return [Math.floor(index / board.cols), index % board.cols];
}
