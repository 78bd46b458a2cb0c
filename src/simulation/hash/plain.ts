// HashLife, as Bill Gosper found it. A square's middle, up to a quarter of its side in generations later, depends on
// nothing outside the square. So it is worked out once for each different square, from the results of smaller ones.
import { planesOf, type Rule } from "../../rules/rule";
import { tableOf, type Walk, walkOf } from "../../rules/walk";
import { LEAF_LEVEL, LEAF_SIDE, type NodePool, QUARTERS } from "../tree/node-pool";

/** What the leaps of one simulation share. */
export interface Course {
  readonly rule: Rule;
  /** The bytes that may be remembered. */
  readonly memory: number;
  /** What the engine remembers. It may be let go when the simulation is. */
  remembered?: object;
}

/** The middle of a square after some generations, from 1 to a quarter of its side. */
export interface Leap {
  readonly course: Course;
  readonly pool: NodePool;
  readonly square: number;
  readonly level: number;
  readonly generations: number;
  /** In the same pool, once it is known. */
  result?: number;
}

/** A leaf's rows, plane by plane, or a larger square's quarters. `null` is empty. */
type Square = { readonly id: number; readonly parts: readonly number[] | readonly Square[] } | null;

/** Roughly what a square or a result takes in the heap. */
const ENTRY_BYTES = 400;
const [LEAST_ENTRIES, MOST_ENTRIES] = [2 ** 15, 2 ** 21];
/** How many of the kernel's results take as long as one here. */
const SLOWNESS = 32;

const quartersOf = (square: Square): readonly Square[] => (square?.parts as Square[]) ?? [null, null, null, null];
const rowOf = (leaf: Square, row: number): number => (leaf?.parts[row] as number) ?? 0;

/** The middle 16×16 of four leaves, after 0 to 8 generations of a rule of two states. */
function middleRows(table: Uint8Array, [a, b, c, d]: readonly Square[], generations: number): number[] {
  let rows = Array.from({ length: 32 }, (_, row) =>
    row < 16 ? rowOf(a, row) | (rowOf(b, row) << 16) : rowOf(c, row - 16) | (rowOf(d, row - 16) << 16),
  );
  for (let left = generations - 1; left >= 0; left--) {
    const next = Array<number>(32).fill(0);
    for (let row = 8 - left; row < 24 + left; row++) {
      const [above, own, below] = [rows[row - 1], rows[row], rows[row + 1]];
      for (let col = 7 - left; col < 23 + left && (above | own | below) >>> col !== 0; col++) {
        next[row] |=
          table[((above >>> col) & 7) | (((own >>> col) & 7) << 3) | (((below >>> col) & 7) << 6)] << (col + 1);
      }
    }
    rows = next;
  }
  return rows.slice(8, 24).map((row) => (row >>> 8) & 0xffff);
}

/** The same for more states. */
function middleStates(rule: Rule, walk: Walk, quarters: readonly Square[], generations: number): number[] {
  const planes = planesOf(rule);
  let cells = Int8Array.from({ length: 32 * 32 }, (_, index) => {
    const [leaf, row, col] = [quarters[2 * (index >> 9) + ((index >> 4) & 1)], (index >> 5) & 15, index & 15];
    let state = 0;
    for (let plane = 0; plane < planes; plane++) state |= ((rowOf(leaf, LEAF_SIDE * plane + row) >> col) & 1) << plane;
    return state;
  });
  for (let left = generations - 1; left >= 0; left--) {
    const next = new Int8Array(cells.length);
    for (let row = 8 - left; row < 24 + left; row++) {
      for (let col = 8 - left; col < 24 + left; col++)
        next[32 * row + col] = walk(cells, 32 * row + col, () => undefined);
    }
    cells = next;
  }
  return Array.from({ length: LEAF_SIDE * planes }, (_, index) => {
    const first = 32 * (8 + (index & 15)) + 8;
    return cells
      .subarray(first, first + 16)
      .reduce((bits, state, col) => bits | (((state >> (index >> 4)) & 1) << col), 0);
  });
}

class Memory {
  fuel: number = 0;
  /** The leap in progress, which pauses whenever the fuel runs out. */
  run?: [leap: Leap, steps: Generator<void, Square>];
  private readonly course: Course;
  private readonly middle: (quarters: readonly Square[], generations: number) => number[];
  /** Squares by their parts, and results by their square and generations. */
  private readonly known: Map<string, Square> = new Map();
  private count: number = 0;

  constructor(course: Course) {
    const { rule } = course;
    const [table, walk] = [tableOf(rule), walkOf(rule, 32)];
    this.course = course;
    this.middle = (quarters, generations) =>
      table ? middleRows(table, quarters, generations) : middleStates(rule, walk, quarters, generations);
  }

  load(pool: NodePool, square: number, level: number, seen: Square[] = []): Square {
    if (square === 0) return null;
    seen[square] ??=
      level === LEAF_LEVEL
        ? this.leaf([...pool.rows.subarray(LEAF_SIDE * square, LEAF_SIDE * (square + pool.planes))])
        : this.join(QUARTERS.map((quarter) => this.load(pool, pool.quarter(square, quarter), level - 1, seen)));
    return seen[square];
  }

  *after(square: Square, level: number, generations: number): Generator<void, Square> {
    const key = `${square?.id}+${generations}`;
    const known = square && this.known.get(key);
    if (known !== undefined) return known;
    if (generations > 0 && --this.fuel < 0) yield;
    const quarters = quartersOf(square);
    if (level === LEAF_LEVEL + 1) return this.remember(key, this.leaf(this.middle(quarters, generations)));
    if (generations === 0) return this.join(quarters.map((quarter, k) => quartersOf(quarter)[3 - k]));

    const first = generations > 2 ** (level - 3) ? 2 ** (level - 3) : 0;
    let grid = [0, 1, 2, 3].map((row) =>
      [0, 1, 2, 3].map((col) => quartersOf(quarters[(row & 2) + (col >> 1)])[2 * (row & 1) + (col & 1)]),
    );
    // Each 2×2 of a grid of 4×4 gives a square of one of 3×3, and each 2×2 of that gives a quarter of the result.
    for (const part of [first, generations - first]) {
      const next: Square[][] = grid.slice(1).map(() => []);
      for (const [row, results] of next.entries()) {
        for (let col = 0; col < next.length; col++) {
          const block = this.join([grid[row][col], grid[row][col + 1], grid[row + 1][col], grid[row + 1][col + 1]]);
          results.push(block && (yield* this.after(block, level - 1, part)));
        }
      }
      grid = next;
    }
    return this.remember(key, this.join(grid.flat()));
  }

  private leaf(rows: number[]): Square {
    return rows.some(Boolean) ? this.squareFor(String.fromCharCode(0, ...rows), rows) : null;
  }

  private join(quarters: Square[]): Square {
    return quarters.some(Boolean) ? this.squareFor(quarters.map((quarter) => quarter?.id).join(), quarters) : null;
  }

  private squareFor(key: string, parts: number[] | Square[]): Square {
    return this.known.get(key) ?? this.remember(key, { id: this.count++, parts });
  }

  private remember(key: string, square: Square): Square {
    const most = Math.min(Math.max(this.course.memory / ENTRY_BYTES, LEAST_ENTRIES), MOST_ENTRIES);
    if (this.known.size >= most) this.known.clear();
    this.known.set(key, square);
    return square;
  }
}

function store(pool: NodePool, square: Square, level: number, seen: Map<Square, number>): number {
  if (!square || seen.has(square)) return seen.get(square) ?? 0;
  const [a, b, c, d] = level > LEAF_LEVEL ? quartersOf(square).map((part) => store(pool, part, level - 1, seen)) : [];
  const stored = level > LEAF_LEVEL ? pool.join(a, b, c, d) : pool.add(pool.planes);
  if (level === LEAF_LEVEL) pool.rows.set(square.parts as number[], LEAF_SIDE * stored);
  seen.set(square, stored);
  return stored;
}

/** Goes on with a leap for about as long as the kernel takes over `fuel` results. Tells how many it worked out. */
export function advance(leap: Leap, fuel: number): number {
  const { course, pool, square, level, generations } = leap;
  course.remembered ??= new Memory(course);
  const memory = course.remembered as Memory;
  if (memory.run?.[0] !== leap) memory.run = [leap, memory.after(memory.load(pool, square, level), level, generations)];
  const given = Math.ceil(fuel / SLOWNESS);
  memory.fuel = given;
  const { done, value } = memory.run[1].next();
  if (done) [leap.result, memory.run] = [store(pool, value, level - 1, new Map()), undefined];
  return given - memory.fuel;
}
