// A small board as bits, for searches. A column is a few words, each with a bit for a row from the bottom up:
// the first says where blocks are, and the others spell their colours' ranks.

import { type Board, EMPTY } from "../../../board/types";
import type { BlokkyRules } from "../rules";

/** A column's rows fit a small integer. */
export const MAX_SIDE = 30;

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** What all positions of one search share. Columns count from 1, between two that stay empty. */
export class Layout {
  readonly rows: number;
  readonly cols: number;
  readonly rules: BlokkyRules;
  /** The board's colours, by rank. */
  readonly colors: readonly number[];
  readonly planes: number;
  /** After the columns come the blocks left of each rank. */
  readonly countsAt: number;
  readonly length: number;

  constructor({ rows, cols }: Board, rules: BlokkyRules, colors: readonly number[]) {
    this.rows = rows;
    this.cols = cols;
    this.rules = rules;
    this.colors = colors;
    this.planes = 1 + 32 - Math.clz32(Math.max(colors.length - 1, 0));
    this.countsAt = (cols + 2) * this.planes;
    this.length = this.countsAt + colors.length;
  }

  pack({ cells }: Board): Int32Array {
    const { rows, cols, planes } = this;
    const words = new Int32Array(this.length);
    for (const [index, color] of cells.entries()) {
      if (color === EMPTY) continue;
      const rank = this.colors.indexOf(color);
      const height = rows - 1 - Math.floor(index / cols);
      for (let plane = 0; plane < planes; plane++) {
        words[(1 + (index % cols)) * planes + plane] |= (((2 * rank + 1) >> plane) & 1) << height;
      }
      words[this.countsAt + rank]++;
    }
    return words;
  }
}

/** The blocks of the column at `at` that are like the one above them. */
function likeAbove(words: Int32Array, at: number, planes: number): number {
  let unlike = 0;
  for (let plane = 1; plane < planes; plane++) unlike |= words[at + plane] ^ (words[at + plane] >> 1);
  return (words[at] >> 1) & ~unlike;
}

/** Those that are like the one to their right. */
export function likeRight(words: Int32Array, at: number, planes: number): number {
  let unlike = 0;
  for (let plane = 1; plane < planes; plane++) unlike |= words[at + plane] ^ words[at + planes + plane];
  return words[at] & words[at + planes] & ~unlike;
}

/** Goes through the groups of one position after another, and plays them. */
export class Mover {
  /** The current group. */
  size: number = 0;
  rank: number = 0;
  /** One of its cells, as an index on the board. */
  cell: number = 0;
  /** The columns that the group lies in; after `play`, those that may have changed. */
  left: number = 1;
  right: number = 0;
  private readonly layout: Layout;
  private words: Int32Array = new Int32Array(0);
  private readonly above: Int32Array = new Int32Array(MAX_SIDE + 2);
  private readonly beside: Int32Array = new Int32Array(MAX_SIDE + 2);
  /** The blocks of groups that are still to come. */
  private readonly waiting: Int32Array = new Int32Array(MAX_SIDE + 2);
  private readonly group: Int32Array = new Int32Array(MAX_SIDE + 2);
  private column: number = 1;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  start(words: Int32Array): void {
    const { cols, planes } = this.layout;
    const { above, beside, waiting } = this;
    this.words = words;
    this.column = 1;
    for (let x = 1; x <= cols; x++) {
      above[x] = likeAbove(words, x * planes, planes);
      beside[x] = likeRight(words, x * planes, planes);
      waiting[x] = above[x] | (above[x] << 1) | beside[x] | beside[x - 1];
    }
  }

  /** Moves to the next group, and tells whether there is one. */
  next(): boolean {
    const { rows, cols, planes } = this.layout;
    const { above, beside, waiting, group, words } = this;
    while (this.column <= cols && waiting[this.column] === 0) this.column++;
    const left = this.column;
    if (left > cols) return false;
    const seed = waiting[left] & -waiting[left];
    let right = left;
    group[left - 1] = 0;
    group[left] = seed;
    group[left + 1] = 0;
    // A column that gains blocks may give some to the one before it.
    for (let x = left; x <= right; ) {
      let blocks = group[x] | (group[x - 1] & beside[x - 1]) | (group[x + 1] & beside[x]);
      for (let old = 0; blocks !== old; blocks |= ((blocks & above[x]) << 1) | ((blocks >> 1) & above[x])) old = blocks;
      group[x] = blocks;
      if (x === right && (blocks & beside[x]) !== 0) group[++right + 1] = 0;
      x += (blocks & beside[x - 1] & ~group[x - 1]) !== 0 ? -1 : 1;
    }
    this.size = 0;
    for (let x = left; x <= right; x++) {
      waiting[x] &= ~group[x];
      this.size += countBits(group[x]);
    }
    this.rank = 0;
    for (let plane = 1; plane < planes; plane++) if (words[left * planes + plane] & seed) this.rank |= 1 << (plane - 1);
    this.cell = (rows - 32 + Math.clz32(seed)) * cols + left - 1;
    this.left = left;
    this.right = right;
    return true;
  }

  /** Writes the position after the current group is removed. */
  play(child: Int32Array): void {
    const { planes, countsAt, rules } = this.layout;
    const { words, group, left, right } = this;
    child.set(words);
    child[countsAt + this.rank] -= this.size;
    for (let x = left; x <= right; x++) {
      // From the top down, so that the blocks still to go stay where they are.
      for (let blocks = group[x]; blocks !== 0; ) {
        const below = (1 << (31 - Math.clz32(blocks))) - 1;
        blocks &= below;
        for (let at = x * planes; at < (x + 1) * planes; at++)
          child[at] = (child[at] & below) | ((child[at] >> 1) & ~below);
      }
    }
    if (rules === "blokky") this.slideRows(child);
    else this.closeColumns(child);
  }

  private closeColumns(child: Int32Array): void {
    const { cols, planes } = this.layout;
    for (let x = this.right; x >= this.left; x--) {
      if (child[x * planes] !== 0) continue;
      for (let at = x * planes; at < (cols + 1) * planes; at++) child[at] = child[at + planes];
      this.right = cols;
    }
  }

  private slideRows(child: Int32Array): void {
    const { planes } = this.layout;
    for (let x = this.left; x <= this.right; x++) {
      const gaps = child[(x - 1) * planes] & ~child[x * planes];
      if (gaps === 0) continue;
      for (let at = (x + 1) * planes - 1; at >= planes; at--) child[at] ^= (child[at] ^ child[at - planes]) & gaps;
      this.left = 1;
    }
  }
}
