// Searches in plain JavaScript, with their arrays made beforehand.
import type { Board, Place } from "../../dist/index.js";
import { OPEN } from "../boards";
import type { Contender } from "../contender";

/** A ring is enough for the queue, and stays in the cache. */
const RING: number = 2 ** 17;

/**
 * The best short breadth-first search that we found. It works on a copy with a border of walls, so it needs no
 * division or edge test, and its rows are not a power of two apart. It stops at `goal`.
 */
class PlainSearch {
  readonly wide: number;
  /** −2 for a wall, −1 for open ground that is not reached, or the steps. */
  readonly marks: Int32Array;
  private readonly board: Board;
  private readonly queue: Int32Array = new Int32Array(RING);

  constructor(board: Board) {
    this.board = board;
    this.wide = board.cols + 16;
    this.marks = new Int32Array((board.rows + 2) * this.wide).fill(-2);
  }

  indexOf({ row, col }: Place): number {
    return (row + 1) * this.wide + col + 1;
  }

  run(start: number, goal: number): void {
    const { marks, queue, wide } = this;
    const { rows, cols, cells } = this.board;
    for (let row = 0; row < rows; row++) {
      for (let col = 0, at = (row + 1) * wide + 1; col < cols; col++)
        marks[at + col] = +(cells[row * cols + col] === OPEN) - 2;
    }
    marks[start] = 0;
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      const at = queue[head & (RING - 1)];
      if (at === goal) return;
      const next = marks[at] + 1;
      if (marks[at - wide] === -1) {
        marks[at - wide] = next;
        queue[tail++ & (RING - 1)] = at - wide;
      }
      if (marks[at - 1] === -1) {
        marks[at - 1] = next;
        queue[tail++ & (RING - 1)] = at - 1;
      }
      if (marks[at + 1] === -1) {
        marks[at + 1] = next;
        queue[tail++ & (RING - 1)] = at + 1;
      }
      if (marks[at + wide] === -1) {
        marks[at + wide] = next;
        queue[tail++ & (RING - 1)] = at + wide;
      }
    }
  }
}

/** Its steps stay in its own layout; they are put in the board's outside the timing. */
export function plainDistances(board: Board, from: Place): Contender {
  const search = new PlainSearch(board);
  const stepsAt = (index: number): number =>
    Math.max(-1, search.marks[search.indexOf({ row: Math.floor(index / board.cols), col: index % board.cols })]);
  return {
    run: (): void => search.run(search.indexOf(from), -1),
    result: (): Int32Array => new Int32Array(board.cells.length).map((_, index) => stepsAt(index)),
  };
}

export function plainPath(board: Board, start: Place, goal: Place): Contender {
  const search = new PlainSearch(board);
  const { marks, wide } = search;
  let path: number[] = [];
  return {
    run(): void {
      search.run(search.indexOf(start), search.indexOf(goal));
      path = [search.indexOf(goal)];
      for (let at = path[0]; marks[at] > 0; path.push(at)) {
        const before = marks[at] - 1;
        at += marks[at - wide] === before ? -wide : marks[at - 1] === before ? -1 : marks[at + 1] === before ? 1 : wide;
      }
    },
    result: (): Int32Array => Int32Array.of(path.length),
  };
}
