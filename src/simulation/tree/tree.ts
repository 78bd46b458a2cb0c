// Cells on the endless plane, as a quadtree. Its cost follows the cells that are not dead, and where
// its squares share their parts, not even those.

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
  root: number;
  level: number;

  constructor(pool: NodePool, root: number = 0, level: number = LEAST_LEVEL, survey: Survey = new Survey(pool)) {
    this.pool = pool;
    this.root = root;
    this.level = level;
    this.survey = survey;
  }

  get tree(): Tree {
    return this;
  }

  /** The root's first cell. As in Golly's macrocells, its south-east quarter starts at row 1 and column 0. */
  get top(): number {
    return 1 - SIDES[this.level - 1];
  }

  get left(): number {
    return -SIDES[this.level - 1];
  }

  /** Another tree of the same pool. Neither is changed by an edit of the other. */
  branch(root: number = this.root, level: number = this.level): Tree {
    this.pool.freeze();
    return new Tree(this.pool, root, level, this.survey);
  }

  /** The same cells in a pool of their own, which has nothing else. So many planes must hold their states. */
  replanted(planes: number = this.pool.planes): Tree {
    const [old, pool] = [this.pool, new NodePool(planes)];
    const copies = allocate(Int32Array, old.count);
    const copy = (square: number, level: number): number => {
      if (square === 0 || copies[square] > 0) return copies[square];
      const part = (quarter: number): number => copy(old.quarter(square, quarter), level - 1);
      copies[square] =
        level === LEAF_LEVEL
          ? pool.leafOf(old.words, SQUARE_WORDS * square, old.planes)
          : pool.join(part(0), part(1), part(2), part(3));
      return copies[square];
    };
    const root = copy(this.root, this.level);
    pool.freeze();
    return new Tree(pool, root, this.level);
  }

  /** Takes the least root that holds all its cells, and throws if those are off the plane. */
  trim(): this {
    for (; this.level > LEAST_LEVEL; this.level--) {
      const root = this.pool.trimmed(this.root);
      if (root === undefined) break;
      this.root = root;
    }
    if (this.level > GREATEST_LEVEL) throw offThePlane();
    const bounds = this.level === GREATEST_LEVEL && this.bounds();
    if (bounds && Math.max(bounds.bottom, -bounds.left) > MAX_PLACE) throw offThePlane();
    return this;
  }

  /** Calls `visit` with the root's quarters, each of which is small enough for exact offsets. */
  forEachQuarter(visit: (square: number, level: number, top: number, left: number) => void): void {
    for (const k of QUARTERS)
      visit(this.pool.quarter(this.root, k), this.level - 1, k < 2 ? this.top : 1, k & 1 ? 0 : this.left);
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

  /** How many squares of a level are not 0. */
  squareCount(wanted: number): number {
    const counts = allocate(Float64Array, this.pool.count);
    const count = (square: number, level: number): number => {
      if (square === 0 || level <= wanted) return Math.sign(square);
      if (counts[square] === 0)
        for (let k = 0; k < 4; k++) counts[square] += count(this.pool.quarter(square, k), level - 1);
      return counts[square];
    };
    return count(this.root, this.level);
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

  get(row: number, col: number): number {
    if (!this.covers(row, col)) return 0;
    let square = this.root;
    for (let { level, top, left } = this; level > LEAF_LEVEL && square !== 0; level--) {
      const half = SIDES[level - 1];
      const down = Number(row >= top + half);
      const across = Number(col >= left + half);
      square = this.pool.quarter(square, 2 * down + across);
      top += down * half;
      left += across * half;
    }
    return this.pool.stateIn(square, rowInLeaf(row), colInLeaf(col));
  }

  read(area: Bounds): Board {
    const board = blankBoard(heightOf(area), widthOf(area));
    const { cols, cells } = board;
    const { pool } = this;
    const visit = (square: number, level: number, top: number, left: number): void => {
      const last = SIDES[level] - 1;
      if (square === 0 || top > area.bottom || left > area.right || top + last < area.top || left + last < area.left)
        return;
      if (level > LEAF_LEVEL) {
        const half = SIDES[level - 1];
        for (let k = 0; k < 4; k++)
          visit(pool.quarter(square, k), level - 1, top + (k >> 1) * half, left + (k & 1) * half);
        return;
      }
      const [down, across] = [top - area.top, left - area.left];
      const shown = (-1 << Math.max(-across, 0)) & ~(-2 << Math.min(area.right - left, last));
      for (let row = Math.max(-down, 0), end = Math.min(area.bottom - top, last); row <= end; row++) {
        const at = (down + row) * cols + across;
        for (let plane = 0; plane < pool.planes; plane++) {
          for (let bits = pool.rows[LEAF_SIDE * (square + plane) + row] & shown; bits !== 0; bits &= bits - 1) {
            cells[at + lowestBit(bits)] |= 1 << plane;
          }
        }
      }
    };
    this.forEachQuarter(visit);
    return board;
  }

  /** Replaces the cells under a board. */
  write({ rows, cols, cells }: Board, top: number, left: number): void {
    const bytes = dataOf(cells);
    const { planes } = this.pool;
    const bits = new Int32Array(LEAF_SIDE * planes);
    for (let row = 0, height = 0; row < rows && cols > 0; row += height) {
      const first = rowInLeaf(top + row);
      height = Math.min(LEAF_SIDE - first, rows - row);
      for (let col = 0, width = 0; col < cols; col += width) {
        const shift = colInLeaf(left + col);
        width = Math.min(LEAF_SIDE - shift, cols - col);
        let any = 0;
        for (let plane = 0; plane < planes; plane++) {
          for (let k = 0; k < height; k++)
            any |= bits[LEAF_SIDE * plane + k] = packed(bytes, (row + k) * cols + col, width, plane) << shift;
        }
        const at = LEAF_SIDE * this.leafAt(top + row, left + col, any !== 0) + first;
        if (at === first) continue;
        const { rows: leaves } = this.pool;
        const kept = ~(~(-1 << width) << shift);
        for (let start = 0; start < bits.length; start += LEAF_SIDE) {
          for (let k = start; k < start + height; k++) leaves[at + k] = (leaves[at + k] & kept) | bits[k];
        }
        if (any === 0) this.root = this.pruned(this.root, this.level, this.top, this.left, top + row, left + col);
      }
    }
  }

  /** Gives a state to `count` cells of a row, which must have been dead or in that state. */
  addRun(row: number, first: number, count: number, state: number): void {
    if (count > (LEAF_SIDE / 2) * MAX_SQUARES) throw tooManySquares();
    for (let done = 0, width = 0; done < count; done += width) {
      const shift = colInLeaf(first + done);
      width = Math.min(LEAF_SIDE - shift, count - done);
      const leaf = state === 0 ? 0 : this.leafAt(row, first + done, true);
      for (let plane = 0; state >> plane !== 0; plane++) {
        if ((state >> plane) & 1)
          this.pool.rows[LEAF_SIDE * (leaf + plane) + rowInLeaf(row)] |= ~(-1 << width) << shift;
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
    const end = at + SQUARE_WORDS * (level === LEAF_LEVEL ? this.pool.planes : 1);
    for (let word = at; word < end; word++) if (words[word] !== 0) return square;
    return 0;
  }

  /** The leaf that holds a cell, ready to be changed. Unless it `isNeeded`, an empty one is left as 0. */
  private leafAt(row: number, col: number, isNeeded: boolean): number {
    const { pool } = this;
    while (!this.covers(row, col)) {
      if (!isNeeded) return 0;
      this.root = pool.padded(this.root);
      this.level++;
    }
    let square = pool.owned(this.root, this.level);
    this.root = square;
    for (let { level, top, left } = this; level > LEAF_LEVEL; level--) {
      const half = SIDES[level - 1];
      const down = Number(row >= top + half);
      const across = Number(col >= left + half);
      const at = SQUARE_WORDS * square + 2 * down + across;
      if (pool.words[at] === 0 && !isNeeded) return 0;
      square = pool.owned(pool.words[at], level - 1);
      pool.words[at] = square;
      top += down * half;
      left += across * half;
    }
    return square;
  }
}

export function blankTree(planes: number): Tree {
  return new Tree(new NodePool(planes));
}

/** Some areas of any cells, moved so far down and to the right. */
export function treeOf(cells: CellSource, planes: number, bands: Iterable<Bounds[]>, down = 0, across = 0): Tree {
  const tree = blankTree(planes);
  for (const band of bands) for (const area of band) tree.write(cells.read(area), area.top + down, area.left + across);
  return tree;
}
