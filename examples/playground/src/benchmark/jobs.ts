import { type Board, EMPTY, type Engine, FLOWER } from "gridblast";

export interface Job {
  readonly name: string;
  readonly values: readonly number[];
  readonly weights: readonly number[];
  /** Returns the array that holds its result. */
  run(engine: Engine, board: Board): ArrayLike<number>;
}

export const JOBS: readonly Job[] = [
  {
    name: "Bomberman tick",
    values: [EMPTY, 1, 2, 3],
    weights: [1, 1, 1, 1],
    run(engine: Engine, board: Board): Int8Array {
      engine.bomberman.tick(board, 2);
      return board.cells;
    },
  },
  {
    name: "Neighbour count",
    values: [0, FLOWER],
    weights: [4, 1],
    run: (engine: Engine, board: Board): Int8Array => engine.countNeighbors(board, FLOWER, { out: board }).cells,
  },
  {
    name: "Flood fill, 30% noise",
    values: [0, 1],
    weights: [7, 3],
    run(engine: Engine, board: Board): Int8Array {
      // An open first row keeps the fill from starting in a pocket.
      board.cells.fill(0, 0, board.cols);
      engine.floodFill(board, 0, 0, 2);
      return board.cells;
    },
  },
  {
    name: "Region labels, 30% noise",
    values: [0, 1],
    weights: [7, 3],
    run: (engine: Engine, board: Board): Int32Array => engine.labelRegions(board, { background: 1 }).labels,
  },
];
