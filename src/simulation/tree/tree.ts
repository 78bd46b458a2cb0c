// Cells on the endless plane, as a quadtree for each bit of their states. Its cost follows the cells that are not dead,
// and where its squares share their parts, not even those.

import { blankBoard } from "../../board/board";
import { type Board, type Bounds, heightOf, include, widthOf } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { allocate, dataOf } from "../../host/memory";
import type { CellSource } from "../universe";
import {
  LEAF_LEVEL,
  LEAF_SIDE,
  MAX_SQUARES,
  NodePool,
  QUARTERS,
  SIDES,
  SQUARE_WORDS,
  tooManySquares,
} from "./node-pool";
import { stripsOf } from "./strips";
import { lowestBit, Survey } from "./survey";

export const MAX_PLACE: number = Number.MAX_SAFE_INTEGER;
export const LEAST_LEVEL: number = LEAF_LEVEL + 1;
const GREATEST_LEVEL = 54;

/** `liveAreas` are this high, and at most this wide. */
const [AREA_LEVEL, AREA_COLS] = [6, 4096];

export function offThePlane(line?: number): GridError {
  return new GridError("TOO_LARGE", `the pattern passes the plane's last row or column, ±${MAX_PLACE}`, { line });
}

/** How far a row or column lies into its leaf. */
const rowInLeaf = (row: number): number => (row - 1) & (LEAF_SIDE - 1);
const colInLeaf = (col: number): number => col & (LEAF_SIDE - 1);

/** One plane of `count` cells from `at`, as bits. */
function packed(cells: DataView, at: number, count: number, plane: number): number {
  let [bits, done] = [0, 0];
  // The product gathers the lowest bits of four bytes at its top.
  for (; done + 4 <= count; done += 4) {
    bits |= (Math.imul((cells.getInt32(at + done, true) >> plane) & 0x01010101, 0x10204080) >>> 28) << done;
  }
  for (; done < count; done++) bits |= ((cells.getInt8(at + done) >> plane) & 1) << done;
  return bits;
}

export class Tree implements CellSource {
  readonly pool: NodePool;
  readonly survey: Survey;
  roots: number[];
  level: number;

  constructor(
    roots: number[],
    level: number = LEAST_LEVEL,
    pool: NodePool = new NodePool(),
    survey = new Survey(pool),
  ) {
    this.roots = roots;
    this.level = level;
    this.pool = pool;
    this.survey = survey;
  }

  get tree(): Tree {
    return this;
  }

  /** The roots' first cell. As in Golly's macrocells, their south-east quarters start at row 1 and column 0. */
  get top(): number {
    return 1 - SIDES[this.level - 1];
  }

  get left(): number {
    return -SIDES[this.level - 1];
  }

  /** Another tree of the same pool. Neither is changed by an edit of the other. */
  branch(roots: readonly number[] = this.roots, level: number = this.level): Tree {
    this.pool.freeze();
    return new Tree([...roots], level, this.pool, this.survey);
  }

  /** The same cells in a pool of their own, which has nothing else. */
  replanted(): Tree {
    const [old, pool] = [this.pool, new NodePool()];
    const copies = allocate(Int32Array, old.count);
    const copy = (square: number, level: number): number => {
      if (square === 0 || copies[square] > 0) return copies[square];
      const part = (quarter: number): number => copy(old.quarter(square, quarter), level - 1);
      copies[square] =
        level === LEAF_LEVEL
          ? pool.copy(old.words, SQUARE_WORDS * square)
          : pool.join(part(0), part(1), part(2), part(3));
      return copies[square];
    };
    const roots = this.roots.map((root) => copy(root, this.level));
    pool.freeze();
    return new Tree(roots, this.level, pool);
  }

  /** Takes the least roots that hold all its cells, and throws if those are off the plane. */
  trim(): this {
    for (; this.level > LEAST_LEVEL; this.level--) {
      const roots = this.roots.map((root) => this.pool.trimmed(root));
      if (roots.includes(undefined)) break;
      this.roots = roots as number[];
    }
    if (this.level > GREATEST_LEVEL) throw offThePlane();
    const bounds = this.level === GREATEST_LEVEL && this.bounds();
    if (bounds && Math.max(bounds.bottom, -bounds.left) > MAX_PLACE) throw offThePlane();
    return this;
  }

  /** Calls `visit` with the roots' quarters, each of which is small enough for exact offsets. */
  forEachQuarter(visit: (square: number, level: number, top: number, left: number, plane: number) => void): void {
    for (const [plane, root] of this.roots.entries()) {
      for (const k of QUARTERS)
        visit(this.pool.quarter(root, k), this.level - 1, k < 2 ? this.top : 1, k & 1 ? 0 : this.left, plane);
    }
  }

  bounds(): Bounds | null {
    let bounds: Bounds | null = null;
    this.forEachQuarter((square, level, top, left) => {
      const box = this.survey.boxOf(square, level, top, left);
      if (!box) return;
      bounds ??= box;
      include(bounds, box.top, box.left);
      include(bounds, box.bottom, box.right);
    });
    return bounds;
  }

  /** How many squares of a level are not 0, in the plane that has most. */
  squareCount(wanted: number): number {
    const counts = allocate(Float64Array, this.pool.count);
    const count = (square: number, level: number): number => {
      if (square === 0 || level <= wanted) return Math.sign(square);
      counts[square] ||= QUARTERS.reduce((sum, k) => sum + count(this.pool.quarter(square, k), level - 1), 0);
      return counts[square];
    };
    return Math.max(...this.roots.map((root) => count(root, this.level)));
  }

  *liveAreas(): Generator<Bounds[]> {
    const level = Math.min(AREA_LEVEL, this.level);
    for (const { top, lefts } of stripsOf(this, level)) {
      const band: Bounds[] = [];
      for (const left of lefts) {
        const [last, right] = [band.at(-1), left + (SIDES[level] - 1)];
        if (last?.right === left - 1 && widthOf(last) < AREA_COLS) last.right = right;
        else band.push({ top, left, bottom: top + (SIDES[level] - 1), right });
      }
      yield band;
    }
  }

  /** One bit of a cell's state. */
  bitAt(plane: number, row: number, col: number): number {
    if (!this.covers(row, col)) return 0;
    let square = this.roots[plane];
    for (let { level, top, left } = this; level > LEAF_LEVEL && square !== 0; level--) {
      const half = SIDES[level - 1];
      const down = Number(row >= top + half);
      const across = Number(col >= left + half);
      square = this.pool.quarter(square, 2 * down + across);
      top += down * half;
      left += across * half;
    }
    return (this.pool.rows[LEAF_SIDE * square + rowInLeaf(row)] >> colInLeaf(col)) & 1;
  }

  read(area: Bounds): Board {
    const board = blankBoard(heightOf(area), widthOf(area));
    const { cols, cells } = board;
    const { pool } = this;
    const visit = (square: number, level: number, top: number, left: number, plane: number): void => {
      const last = SIDES[level] - 1;
      if (square === 0 || top > area.bottom || left > area.right || top + last < area.top || left + last < area.left)
        return;
      if (level > LEAF_LEVEL) {
        const half = SIDES[level - 1];
        for (let k = 0; k < 4; k++)
          visit(pool.quarter(square, k), level - 1, top + (k >> 1) * half, left + (k & 1) * half, plane);
        return;
      }
      const [down, across] = [top - area.top, left - area.left];
      const shown = (-1 << Math.max(-across, 0)) & ~(-2 << Math.min(area.right - left, last));
      for (let row = Math.max(-down, 0), end = Math.min(area.bottom - top, last); row <= end; row++) {
        const at = (down + row) * cols + across;
        for (let bits = pool.rows[LEAF_SIDE * square + row] & shown; bits !== 0; bits &= bits - 1) {
          cells[at + lowestBit(bits)] |= 1 << plane;
        }
      }
    };
    this.forEachQuarter(visit);
    return board;
  }

  /** Replaces the cells under a board. */
  write({ rows, cols, cells }: Board, top: number, left: number): void {
    const bytes = dataOf(cells);
    const bits = new Int32Array(LEAF_SIDE);
    for (let row = 0, height = 0; row < rows && cols > 0; row += height) {
      const first = rowInLeaf(top + row);
      height = Math.min(LEAF_SIDE - first, rows - row);
      for (let col = 0, width = 0; col < cols; col += width) {
        const shift = colInLeaf(left + col);
        width = Math.min(LEAF_SIDE - shift, cols - col);
        for (let plane = 0; plane < this.roots.length; plane++) {
          let any = 0;
          for (let k = 0; k < height; k++)
            any |= bits[k] = packed(bytes, (row + k) * cols + col, width, plane) << shift;
          const at = LEAF_SIDE * this.leafAt(plane, top + row, left + col, any !== 0) + first;
          if (at === first) continue;
          const { rows: leaves } = this.pool;
          for (let k = 0; k < height; k++) leaves[at + k] = (leaves[at + k] & ~(~(-1 << width) << shift)) | bits[k];
          if (any === 0)
            this.roots[plane] = this.pruned(this.roots[plane], this.level, this.top, this.left, top + row, left + col);
        }
      }
    }
  }

  /** Gives a state to `count` cells of a row, which must have been dead or in that state. */
  addRun(row: number, first: number, count: number, state: number): void {
    if (count > (LEAF_SIDE / 2) * MAX_SQUARES) throw tooManySquares();
    for (let done = 0, width = 0; done < count; done += width) {
      const shift = colInLeaf(first + done);
      width = Math.min(LEAF_SIDE - shift, count - done);
      for (let plane = 0; state >> plane !== 0; plane++) {
        if (((state >> plane) & 1) === 0) continue;
        const leaf = this.leafAt(plane, row, first + done, true);
        this.pool.rows[LEAF_SIDE * leaf + rowInLeaf(row)] |= ~(-1 << width) << shift;
      }
    }
  }

  private covers(row: number, col: number): boolean {
    return row >= this.top && row <= -this.left && col >= this.left && col < -this.left;
  }

  /** Makes 0 of the squares around a cell that an edit has just left empty. */
  private pruned(square: number, level: number, top: number, left: number, row: number, col: number): number {
    const { words } = this.pool;
    const at = SQUARE_WORDS * square;
    if (level > LEAF_LEVEL) {
      const half = SIDES[level - 1];
      const [down, across] = [Number(row >= top + half), Number(col >= left + half)];
      const part = at + 2 * down + across;
      words[part] = this.pruned(words[part], level - 1, top + down * half, left + across * half, row, col);
    }
    for (let word = at; word < at + SQUARE_WORDS; word++) if (words[word] !== 0) return square;
    return 0;
  }

  /** The leaf that holds a cell, ready to be changed. Unless it `isNeeded`, an empty one is left as 0. */
  private leafAt(plane: number, row: number, col: number, isNeeded: boolean): number {
    const { pool } = this;
    while (!this.covers(row, col)) {
      if (!isNeeded) return 0;
      this.roots = this.roots.map((root) => pool.padded(root));
      this.level++;
    }
    let square = pool.owned(this.roots[plane]);
    this.roots[plane] = square;
    for (let { level, top, left } = this; level > LEAF_LEVEL; level--) {
      const half = SIDES[level - 1];
      const down = Number(row >= top + half);
      const across = Number(col >= left + half);
      const at = SQUARE_WORDS * square + 2 * down + across;
      if (pool.words[at] === 0 && !isNeeded) return 0;
      square = pool.owned(pool.words[at]);
      pool.words[at] = square;
      top += down * half;
      left += across * half;
    }
    return square;
  }
}

export function blankTree(planes: number): Tree {
  return new Tree(Array(planes).fill(0));
}

/** Some areas of any cells, moved so far down and to the right. */
export function treeOf(cells: CellSource, planes: number, bands: Iterable<Bounds[]>, down = 0, across = 0): Tree {
  const tree = blankTree(planes);
  for (const band of bands) for (const area of band) tree.write(cells.read(area), area.top + down, area.left + across);
  return tree;
}
