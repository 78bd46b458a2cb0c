import { allocate } from "../host/memory";
import type { CostMap } from "./cost-map";
import { COL_STEPS, FORWARD, HALT, ROW_STEPS } from "./moves";

const LONGEST_JUMP = 32767;

/** How far each cell can go in a straight line before a search has anything to decide. */
export class Jumps {
  /** For each cell's four straight directions: the steps to the next halt, or else minus those before a wall. */
  readonly steps: Int16Array;
  private readonly map: CostMap;

  constructor(map: CostMap) {
    this.map = map;
    this.steps = allocate(Int16Array, 4 * map.values.length);
  }

  /** A jump is one more than that of the cell ahead, so that comes first. */
  measureAll(): void {
    const { length } = this.map.values;
    for (let cell = 0; cell < length; cell++) {
      this.measure(cell, 0);
      this.measure(cell, 6);
    }
    for (let cell = length - 1; cell >= 0; cell--) {
      this.measure(cell, 2);
      this.measure(cell, 4);
    }
  }

  /** Mends the jumps that lead to a cell from one direction. */
  mendTo(row: number, col: number, direction: number): void {
    const { rows, cols } = this.map;
    do {
      row -= ROW_STEPS[direction];
      col -= COL_STEPS[direction];
    } while (row >= 0 && row < rows && col >= 0 && col < cols && this.measure(row * cols + col, direction));
  }

  /** Tells whether the jump changed. */
  private measure(cell: number, direction: number): boolean {
    const { steps, map } = this;
    const slot = direction >> 1;
    let jump = 0;
    if ((map.cells.openAround(cell) >> direction) & 1) {
      const ahead = cell + map.offsets[direction];
      const rest = steps[4 * ahead + slot];
      const halts = map.movesFrom(ahead, direction, FORWARD) & HALT || Math.abs(rest) === LONGEST_JUMP;
      jump = halts ? 1 : rest > 0 ? rest + 1 : rest - 1;
    }
    const isChanged = steps[4 * cell + slot] !== jump;
    steps[4 * cell + slot] = jump;
    return isChanged;
  }
}
