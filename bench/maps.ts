// Seeded maps of the kinds in Moving AI's benchmarks. A cell's value is its cost, and 0 is a wall.
import { type Board, labelRegions, life, type Place, randomBoard } from "../dist/index.js";
import { drawn, OPEN, startOf, WALL } from "./boards";

function randomFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Caverns some tens of cells wide with ragged walls, as in a strategy game. */
export function gameMap(size: number): Board {
  const scale = 8;
  const coarse = randomBoard(size / scale, size / scale, { values: [WALL, OPEN], weights: [47, 53], seed: 21 });
  life.step(coarse, 4, { rule: "B5678/S45678" });
  const random = randomFrom(22);
  const near = (line: number): number => Math.floor(Math.min(Math.max(line + random(17) - 8, 0), size - 1) / scale);
  const board = drawn(size, (row, col) => coarse.cells[near(row) * coarse.cols + near(col)]);
  life.step(board, 8, { rule: "B5678/S45678" });
  return board;
}

/** Patches of 16×16 cells that cost 1, 2 or 5. */
export function withTerrain({ rows: size, cells }: Board): Board {
  const patches = randomBoard(size, size, { values: [1, 2, 5], seed: 23 }).cells;
  return drawn(size, (row, col) => cells[row * size + col] * patches[(row >> 4) * size + (col >> 4)]);
}

/** Square rooms, with a door in four walls of five. */
export function rooms(size: number, side: number): Board {
  const board = drawn(size, (row, col) => (row % side && col % side ? OPEN : WALL));
  const random = randomFrom(24);
  for (let top = 0; top < size; top += side) {
    for (let left = 0; left < size; left += side) {
      if (random(5)) board.cells[top * size + left + 1 + random(side - 1)] = OPEN;
      if (random(5)) board.cells[(top + 1 + random(side - 1)) * size + left] = OPEN;
    }
  }
  return board;
}

/** A maze with one way between any two places, dug depth first. */
export function maze(size: number, width: number): Board {
  const board = drawn(size, () => WALL);
  const pitch = width + 1;
  const count = Math.floor((size - 1) / pitch);
  const random = randomFrom(25);
  const isFresh = ([y, x]: number[]): boolean =>
    Math.min(y, x) >= 0 && Math.max(y, x) < count && board.cells[(y * size + x) * pitch + size + 1] === WALL;
  for (const stack = [[0, 0]]; stack.length > 0; ) {
    const [y, x] = stack.at(-1) as number[];
    const choices = [
      [y - 1, x],
      [y + 1, x],
      [y, x - 1],
      [y, x + 1],
    ].filter(isFresh);
    const next = choices[random(choices.length)];
    if (!next) {
      stack.pop();
      continue;
    }
    const [left, right] = [Math.min(x, next[1]) * pitch + 1, Math.max(x, next[1]) * pitch + pitch];
    for (let row = Math.min(y, next[0]) * pitch + 1; row < Math.max(y, next[0]) * pitch + pitch; row++)
      board.cells.fill(OPEN, row * size + left, row * size + right);
    stack.push(next);
  }
  return board;
}

export function scattered(size: number, percent: number): Board {
  return randomBoard(size, size, { values: [WALL, OPEN], weights: [percent, 100 - percent], seed: 26 });
}

/** Random pairs of places in the largest open area. */
export function queriesOn(board: Board, count: number): [Place, Place][] {
  const { labels } = labelRegions(board, { through: (cost) => cost > 0 });
  const [row, col] = startOf({ ...board, cells: board.cells.map(Math.sign) });
  const random = randomFrom(27);
  const place = (): Place => {
    const index = random(labels.length);
    return labels[index] === labels[row * board.cols + col]
      ? { row: Math.floor(index / board.cols), col: index % board.cols }
      : place();
  };
  return Array.from({ length: count }, () => [place(), place()]);
}
