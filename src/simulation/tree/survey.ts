// How many live cells each square of a pool has, and where. Each is worked out once.
import type { Bounds } from "../../board/types";
import { allocate } from "../../host/memory";
import { LEAF_LEVEL, LEAF_SIDE, type NodePool, QUARTERS, SIDES } from "./node-pool";

const [IS_KNOWN, POPULATION, TOP, LEFT, BOTTOM, RIGHT, FIELDS] = [0, 1, 2, 3, 4, 5, 6];

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function bitsIn(row: number): number {
  const pairs = row - ((row >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  return ((((fours + (fours >> 4)) & 0x0f0f) * 0x0101) >> 8) & 31;
}

export class Survey {
  private readonly pool: NodePool;
  private fields: Float64Array = new Float64Array(0);

  constructor(pool: NodePool) {
    this.pool = pool;
  }

  /** The nearest double. */
  population(square: number, level: number): number {
    const exact = new Map<number, bigint>();
    const sum = (square: number, level: number): bigint => {
      const at = this.fieldsOf(square, level);
      if (this.fields[at + POPULATION] <= Number.MAX_SAFE_INTEGER) return BigInt(this.fields[at + POPULATION]);
      const total =
        exact.get(square) ?? QUARTERS.reduce((total, k) => total + sum(this.pool.quarter(square, k), level - 1), 0n);
      exact.set(square, total);
      return total;
    };
    return Number(sum(square, level));
  }

  /** How many cells are in each state, with 0 for the dead ones. It counts how often each square occurs, from the top down. */
  counts(root: number, level: number, states: number): number[] {
    const { pool } = this;
    let occurrences = new Map([[root, 1]]);
    for (; level > LEAF_LEVEL; level--) {
      const below = new Map<number, number>();
      for (const [square, times] of occurrences) {
        for (const k of QUARTERS) below.set(pool.quarter(square, k), (below.get(pool.quarter(square, k)) ?? 0) + times);
      }
      occurrences = below;
    }
    const counts = Array<number>(states).fill(0);
    for (const [leaf, times] of occurrences) {
      for (let row = 0; row < LEAF_SIDE; row++) {
        for (let bits = pool.liveIn(leaf, row); bits !== 0; bits &= bits - 1)
          counts[pool.stateIn(leaf, row, lowestBit(bits))] += times;
      }
    }
    return counts;
  }

  /** The least box around a square's live cells, if its first cell is at (top, left). It is exact up to level 53. */
  boxOf(square: number, level: number, top: number, left: number): Bounds | undefined {
    const at = this.fieldsOf(square, level);
    const { fields } = this;
    if (fields[at + POPULATION] === 0) return undefined;
    return {
      top: top + fields[at + TOP],
      left: left + fields[at + LEFT],
      bottom: top + fields[at + BOTTOM],
      right: left + fields[at + RIGHT],
    };
  }

  private fieldsOf(square: number, level: number): number {
    this.pool.freeze();
    if (this.fields.length < FIELDS * this.pool.count) {
      const fields = allocate(Float64Array, FIELDS * Math.ceil(1.5 * this.pool.count));
      fields.set(this.fields);
      this.fields = fields;
    }
    return this.measure(square, level);
  }

  private measure(square: number, level: number): number {
    const { fields, pool } = this;
    const at = FIELDS * square;
    if (fields[at + IS_KNOWN]) return at;
    let [population, top, left, bottom, right] = [0, Infinity, Infinity, -1, -1];
    if (level === LEAF_LEVEL || square === 0) {
      let columns = 0;
      for (let row = 0; row < LEAF_SIDE; row++) {
        const bits = pool.liveIn(square, row);
        if (bits === 0) continue;
        population += bitsIn(bits);
        columns |= bits;
        top = Math.min(top, row);
        bottom = row;
      }
      left = lowestBit(columns);
      right = 31 - Math.clz32(columns);
    } else {
      for (let quarter = 0; quarter < 4; quarter++) {
        const part = this.measure(pool.quarter(square, quarter), level - 1);
        if (fields[part + POPULATION] === 0) continue;
        const down = (quarter >> 1) * SIDES[level - 1];
        const across = (quarter & 1) * SIDES[level - 1];
        population += fields[part + POPULATION];
        top = Math.min(top, down + fields[part + TOP]);
        left = Math.min(left, across + fields[part + LEFT]);
        bottom = Math.max(bottom, down + fields[part + BOTTOM]);
        right = Math.max(right, across + fields[part + RIGHT]);
      }
    }
    fields[at + IS_KNOWN] = 1;
    fields[at + POPULATION] = population;
    fields[at + TOP] = top;
    fields[at + LEFT] = left;
    fields[at + BOTTOM] = bottom;
    fields[at + RIGHT] = right;
    return at;
  }
}
