// A*. Where costs are mostly even, it queues only the cells where a route may have to turn, and jumps over the rest.

import type { BucketQueue } from "./bucket-queue";
import { CHEAPER } from "./cells";
import type { CostMap } from "./cost-map";
import { COL_STEPS, FORWARD, firstOf, HALT, NO_DIRECTION, ROW_STEPS, RUN } from "./moves";

/** A bucket's range of keys, in cheapest steps. */
const BUCKET_WIDTH: number = 1 / 2;
/** A sweep that has strayed by this many steps is queued, so that a short route never pays for a large map. */
const STRAY = 16;
/** With more than this share of the cells uneven, jumps are too short to pay. */
const MAX_UNEVEN: number = 1 / 64;

export class RouteSearch {
  private readonly map: CostMap;
  private readonly frontier: BucketQueue;
  /** What a diagonal move saves on two straight ones. */
  private readonly saving: number;
  private goal: number = 0;
  private goalRow: number = 0;
  private goalCol: number = 0;

  constructor(map: CostMap, frontier: BucketQueue) {
    this.map = map;
    this.frontier = frontier;
    this.saving = map.rules.connectivity === 8 ? 2 - map.rules.diagonalCost : 0;
  }

  /** Tells whether there is a way, and leaves it in the map's cells. */
  run(start: number, goal: number): boolean {
    const { map, frontier } = this;
    const { cols, cells } = map;
    this.goal = goal;
    this.goalRow = (goal / cols) | 0;
    this.goalCol = goal % cols;
    cells.beginSearch();
    frontier.clear(this.estimate((start / cols) | 0, start % cols), map.least * BUCKET_WIDTH);
    if (map.isOpen(start) || start === goal) this.begin(start, 0);
    else {
      // Pruning counts on a way through the cell before, and a wall has none.
      for (let rest = map.movesFrom(start, NO_DIRECTION, FORWARD); rest; rest &= rest - 1) {
        const cell = start + map.offsets[firstOf(rest)];
        this.begin(cell, map.costAt(cell) * map.lengths[firstOf(rest)]);
      }
    }
    if (map.unevenCount > MAX_UNEVEN * map.values.length) this.byMoves();
    else this.byJumps();
    return frontier.isEnding;
  }

  private begin(cell: number, cost: number): void {
    const { cols, cells } = this.map;
    cells.offer(cell, cost, NO_DIRECTION);
    this.frontier.push(cost + this.estimate((cell / cols) | 0, cell % cols), cell);
  }

  /** The least that the rest of the way can cost. */
  private estimate(row: number, col: number): number {
    const down = Math.abs(row - this.goalRow);
    const across = Math.abs(col - this.goalCol);
    return (down + across - this.saving * Math.min(down, across)) * this.map.least;
  }

  private byMoves(): void {
    const { map, frontier, goal } = this;
    const { cols, cells, offsets, lengths, forks } = map;
    for (let cell = frontier.pop(); cell >= 0; cell = frontier.pop()) {
      if (cell === goal) frontier.isEnding = true;
      if (!cells.close(cell)) continue;
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      const cost = cells.costTo(cell);
      const tie = (cost + this.estimate(row, col)) / CHEAPER;
      if (frontier.isEnding && tie >= cells.costTo(goal)) continue;
      for (let rest = map.movesFrom(cell, cells.arrivalAt(cell), FORWARD) & ~HALT; rest; rest &= rest - 1) {
        const direction = firstOf(rest);
        const offset = offsets[direction];
        const move = map.costAt(cell + offset) * lengths[direction];
        const longest = forks[direction] ? 1 : RUN;
        let total = cost + move;
        for (let at = cell + offset, run = 1; cells.offer(at, total, direction); at += offset, total += move, run++) {
          if (run < longest && at !== goal && cells.isPlain(at, direction, FORWARD)) continue;
          const key = total + this.estimate(row + run * ROW_STEPS[direction], col + run * COL_STEPS[direction]);
          // Open ground has a whole area of equally good cells, and one line through it is enough.
          if (key <= tie) frontier.pushFirst(at);
          else frontier.push(key, at);
          break;
        }
      }
    }
  }

  private byJumps(): void {
    const { map, frontier, goal } = this;
    const { cols, cells, forks } = map;
    for (let cell = frontier.pop(); cell >= 0; cell = frontier.pop()) {
      if (cell === goal) frontier.isEnding = true;
      if (cell === goal || !cells.close(cell)) continue;
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      for (let rest = map.movesFrom(cell, cells.arrivalAt(cell), FORWARD) & ~HALT; rest; rest &= rest - 1) {
        const direction = firstOf(rest);
        if (forks[direction]) this.sweep(cell, row, col, direction);
        else this.jump(cell, row, col, direction);
      }
    }
  }

  /** Goes straight to the next halt, or to the goal if that comes first. */
  private jump(from: number, row: number, col: number, direction: number): void {
    const { map } = this;
    let steps = map.jumps.steps[4 * from + (direction >> 1)];
    const rowStep = ROW_STEPS[direction];
    const colStep = COL_STEPS[direction];
    if (rowStep === 0 ? row === this.goalRow : col === this.goalCol) {
      const toGoal = (this.goalRow - row) * rowStep + (this.goalCol - col) * colStep;
      if (toGoal > 0 && toGoal <= Math.abs(steps)) steps = toGoal;
    }
    if (steps <= 0) return;
    const cell = from + steps * map.offsets[direction];
    const cost = map.cells.costTo(from) + steps * map.costAt(cell);
    if (map.cells.offer(cell, cost, direction))
      this.frontier.push(cost + this.estimate(row + steps * rowStep, col + steps * colStep), cell);
  }

  /** Goes a step at a time in a direction that forks, with a jump to either side of each cell. */
  private sweep(cell: number, row: number, col: number, direction: number): void {
    const { map } = this;
    const { cells } = map;
    const offset = map.offsets[direction];
    const fork = map.forks[direction];
    const step = map.costAt(cell + offset) * map.lengths[direction];
    let cost = cells.costTo(cell);
    const limit = cost + this.estimate(row, col) + STRAY * step;
    for (let moves = 1 << direction; (moves >> direction) & 1; ) {
      cell += offset;
      row += ROW_STEPS[direction];
      col += COL_STEPS[direction];
      cost += step;
      if (!cells.offer(cell, cost, direction)) return;
      moves = map.movesFrom(cell, direction, FORWARD);
      const key = cost + this.estimate(row, col);
      if (moves & HALT || key > limit || cell === this.goal) {
        this.frontier.push(key, cell);
        return;
      }
      cells.close(cell);
      this.jump(cell, row, col, (direction + fork) & 7);
      this.jump(cell, row, col, (direction - fork) & 7);
    }
  }
}
