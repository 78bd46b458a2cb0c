// A map as searches see it: each cell's cost, and its surroundings.

import type { Size } from "../board/types";
import { SearchNodes } from "./cells";
import { Jumps } from "./jumps";
import {
  COL_STEPS,
  FORWARD,
  forkOf,
  type MoveRules,
  NO_DIRECTION,
  ROW_STEPS,
  SURROUNDINGS,
  tableOfMoves,
  UNEVEN,
  unevenArrivals,
} from "./moves";

/** Pruning needs a detour to cost measurably more. Past these, rounding could hide that, and every move is tried. */
const MAX_PRUNED_DIAGONAL = 1.99;
const MAX_PRUNED_RATIO = 1e5;

export class CostMap implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly rules: MoveRules;
  /** Each cell's value, as a byte. */
  readonly values: Uint8Array;
  /** By that byte. It is 0 until the value is first seen. */
  readonly costs: Float64Array = new Float64Array(256);
  /** The least and greatest cost so far. */
  least: number = Infinity;
  private most: number = 0;
  readonly cells: SearchNodes;
  /** How many open cells have a neighbour of another cost. */
  unevenCount: number = 0;
  readonly jumps: Jumps;
  private readonly near: Float64Array = new Float64Array(8);
  private readonly moves: Uint16Array;
  /** By direction: the change of index, the factor of the cost, and `forkOf`. */
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  readonly forks: Int8Array;

  constructor({ rows, cols }: Size, values: Uint8Array, rules: MoveRules, costs: Iterable<[number, number]>) {
    this.rows = rows;
    this.cols = cols;
    this.rules = rules;
    this.values = values;
    this.cells = new SearchNodes(values.length);
    this.jumps = new Jumps(this);
    this.moves = tableOfMoves(rules);
    this.offsets = Int32Array.from(ROW_STEPS, (step, direction) => step * cols + COL_STEPS[direction]);
    this.lengths = Float64Array.from(ROW_STEPS, (_, direction) => (direction % 2 ? rules.diagonalCost : 1));
    this.forks = ROW_STEPS.map((_, direction) => forkOf(direction, rules.connectivity));
    for (const [value, cost] of costs) this.price(value, cost);
    this.surveyAll();
  }

  costAt(cell: number): number {
    return this.costs[this.cells.valueAt(cell)];
  }

  isOpen(cell: number): boolean {
    return this.costAt(cell) < Infinity;
  }

  /** The moves to try from a cell, with `HALT`. */
  movesFrom(cell: number, arrival: number, way: number): number {
    const { cells } = this;
    return this.moves[
      arrival * SURROUNDINGS + ((cells.unevenArrivalsAt(cell, way) >> arrival) & 1) * UNEVEN + cells.openAround(cell)
    ];
  }

  /** The cells that one move reaches. */
  neighborsOf(cell: number): number[] {
    const moves = this.movesFrom(cell, NO_DIRECTION, FORWARD);
    const cells: number[] = [];
    for (let direction = 0; direction < 8; direction++)
      if ((moves >> direction) & 1) cells.push(cell + this.offsets[direction]);
    return cells;
  }

  /** Changes a cell, and mends what depends on it: the 3×3 cells around, and the jumps that lead there. */
  set(row: number, col: number, value: number, cost: number): void {
    const couldPrune = this.canPrune;
    this.price(value, cost);
    this.values[row * this.cols + col] = value;
    if (couldPrune !== this.canPrune) {
      this.surveyAll();
      return;
    }
    const near = (at: number, size: number): number[] =>
      [at - 1, at, at + 1].filter((line) => line >= 0 && line < size);
    const [rows, cols] = [near(row, this.rows), near(col, this.cols)];
    for (const line of rows) this.surveyRow(line, cols[0], cols.at(-1) as number);
    for (let direction = 0; direction < 8; direction += 2) {
      for (const y of rows) for (const x of cols) this.jumps.mendTo(y, x, direction);
    }
  }

  private get canPrune(): boolean {
    const { connectivity, diagonalCost } = this.rules;
    return (connectivity === 4 || diagonalCost <= MAX_PRUNED_DIAGONAL) && !(this.most > this.least * MAX_PRUNED_RATIO);
  }

  private price(value: number, cost: number): void {
    this.costs[value & 255] = cost;
    this.least = Math.min(this.least, cost);
    if (cost < Infinity) this.most = Math.max(this.most, cost);
  }

  private surveyAll(): void {
    for (let row = 0; row < this.rows && this.cols > 0; row++) this.surveyRow(row, 0, this.cols - 1);
    this.jumps.measureAll();
  }

  private surveyRow(row: number, left: number, right: number): void {
    const { cols, values, costs, offsets, cells } = this;
    const inRows = 255 & ~(row === 0 ? 0b10000011 : 0) & ~(row === this.rows - 1 ? 0b00111000 : 0);
    const { canPrune, near } = this;
    for (let col = left, cell = row * cols + left; col <= right; col++, cell++) {
      const inside = inRows & ~(col === 0 ? 0b11100000 : 0) & ~(col === cols - 1 ? 0b00001110 : 0);
      const own = costs[values[cell]];
      let around = 0;
      let isEven = true;
      for (let direction = 0; direction < 8; direction++) {
        const cost = (inside >> direction) & 1 ? costs[values[cell + offsets[direction]]] : Infinity;
        near[direction] = cost;
        if (cost === Infinity) continue;
        around |= 1 << direction;
        isEven &&= cost === own;
      }
      const uneven = !canPrune ? 0xffff : isEven || own === Infinity ? 0 : unevenArrivals(own, near, this.rules);
      this.unevenCount += Number(uneven > 0) - Number(cells.unevenArrivalsAt(cell, FORWARD) > 0);
      cells.describe(cell, values[cell], around, uneven);
    }
  }
}
