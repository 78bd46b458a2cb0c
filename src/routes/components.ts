import { asSigned } from "../board/board";
import { allocate } from "../host/memory";
import { regionSizes } from "../operations/label";
import { valueSetOf } from "../operations/match";
import { CellQueue } from "../operations/queue";
import type { CostMap } from "./cost-map";
import { FORWARD, firstOf, NO_DIRECTION } from "./moves";

const WALL = 0;

/**
 * Numbers the areas that routes can cross, so that "no way" needs no search. A new wall may cut a component in two, which
 * shows only when a search fails. Until then, both halves keep their number.
 */
export class Components {
  private readonly map: CostMap;
  private readonly labels: Int32Array;
  /** For a component that was joined to another, that one. */
  private readonly joins: Map<number, number> = new Map();
  private count: number;

  constructor(map: CostMap) {
    const { rows, cols, values, costs, rules } = map;
    const board = { rows, cols, cells: values };
    const through = valueSetOf("through", (value) => costs[value] < Infinity, board);
    // Any other diagonal move has an open cell beside it, and so joins nothing new.
    const connectivity = rules.corners === 2 ? rules.connectivity : 4;
    this.map = map;
    this.labels = allocate(Int32Array, values.length);
    this.count = regionSizes(asSigned(board), { connectivity, wrap: false, through }, undefined, this.labels).length;
  }

  /** A cell's component, or 0 for a wall. */
  at(cell: number): number {
    const label = this.labels[cell];
    let root = label;
    while (this.joins.has(root)) root = this.joins.get(root) as number;
    if (root !== label) this.joins.set(label, root);
    return root;
  }

  /** Those that a route from the cell can be on. */
  around(cell: number): number[] {
    return this.map.isOpen(cell) ? [this.at(cell)] : this.map.neighborsOf(cell).map((other) => this.at(other));
  }

  /** After a cell has changed. */
  update(cell: number): void {
    const isOpen = this.map.isOpen(cell);
    if (isOpen === (this.labels[cell] !== WALL)) return;
    const touched = isOpen ? this.map.neighborsOf(cell).map((other) => this.at(other)) : [WALL];
    const label = touched.length > 0 ? Math.min(...touched) : this.count++;
    for (const other of touched) if (other !== label) this.joins.set(other, label);
    this.labels[cell] = label;
  }

  /** After a search from the cell has failed: gives what it can reach new numbers. */
  split(start: number): void {
    const { labels, map } = this;
    const first = this.count;
    const queue = new CellQueue();
    for (const seed of map.isOpen(start) ? [start] : map.neighborsOf(start)) {
      if (labels[seed] >= first) continue;
      const label = this.count++;
      labels[seed] = label;
      for (queue.push(seed); queue.length > 0; ) {
        const cell = queue.shift();
        for (let rest = map.movesFrom(cell, NO_DIRECTION, FORWARD); rest; rest &= rest - 1) {
          const other = cell + map.offsets[firstOf(rest)];
          if (labels[other] === label) continue;
          labels[other] = label;
          queue.push(other);
        }
      }
    }
  }

  /** Of `start` and the cells on the components around it, those nearest to `goal` in a straight line. */
  nearestTo(goal: number, start: number): number[] {
    const { rows, cols } = this.map;
    const [goalRow, goalCol] = [Math.floor(goal / cols), goal % cols];
    const components = this.around(start);
    let least = (Math.floor(start / cols) - goalRow) ** 2 + ((start % cols) - goalCol) ** 2;
    let nearest = new Set([start]);
    const consider = (row: number, col: number): void => {
      const squared = (row - goalRow) ** 2 + (col - goalCol) ** 2;
      const cell = row * cols + col;
      if (squared > least || this.labels[cell] === WALL || !components.includes(this.at(cell))) return;
      if (squared < least) [least, nearest] = [squared, new Set()];
      nearest.add(cell);
    };
    for (let ring = 0; ring * ring <= least; ring++) {
      for (const side of [-ring, ring]) {
        const [row, col] = [goalRow + side, goalCol + side];
        if (row >= 0 && row < rows)
          for (let x = Math.max(goalCol - ring, 0); x <= Math.min(goalCol + ring, cols - 1); x++) consider(row, x);
        if (col >= 0 && col < cols)
          for (let y = Math.max(goalRow - ring, 0); y <= Math.min(goalRow + ring, rows - 1); y++) consider(y, col);
      }
    }
    return [...nearest];
  }
}
