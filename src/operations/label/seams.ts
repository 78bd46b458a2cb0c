// The regions of a torus, from the pieces that its two seams cut them into. A centre is that of the pieces laid side by
// side, so it moves with its region. A region that goes all the way round has no such centre, and keeps its plain mean.
import type { Board, Size } from "../../board/types";
import { allocate } from "../../host/memory";
import type { Adjacency } from "../topology";
import { blankMeasures, type RegionMeasures } from "./measures";

/** The labels of the outermost cells: the first and last row, and then the first and last column. */
export function blankRim({ rows, cols }: Size): Int32Array {
  return allocate(Int32Array, 2 * (rows + cols));
}

function rimIndex({ rows, cols }: Size, row: number, col: number): number {
  return row === 0 ? col : row === rows - 1 ? cols + col : 2 * cols + (col === 0 ? row : rows + row);
}

/** `labels` are those of the cells from index `start` on. */
export function keepRim(rim: Int32Array, size: Size, labels: Int32Array, start: number): void {
  const { rows, cols } = size;
  for (let index = start; index < start + labels.length; ) {
    const row = Math.floor(index / cols);
    const col = index - row * cols;
    const isRim = row === 0 || row === rows - 1 || col === 0 || col === cols - 1;
    if (isRim) rim[rimIndex(size, row, col)] = labels[index - start];
    index += isRim ? 1 : cols - 1 - col;
  }
}

/** Union-find, where each piece knows how many laps of the torus, down and across, it lies from its parent. */
class Pieces {
  /** 0 for a root, which is its region's first piece. */
  private readonly parents: Int32Array;
  readonly laps: Int32Array[];
  /** For each axis and root, whether the region goes all the way round. */
  readonly winds: Uint8Array[];

  constructor(count: number) {
    this.parents = allocate(Int32Array, count + 1);
    this.laps = [0, 1].map(() => allocate(Int32Array, count + 1));
    this.winds = [0, 1].map(() => allocate(Uint8Array, count + 1));
  }

  /** Afterwards, the piece's laps count from the root. */
  rootOf(piece: number): number {
    const { parents, laps } = this;
    if (parents[piece] === 0) return piece;
    const path = [];
    let root = piece;
    for (; parents[root] !== 0; root = parents[root]) path.push(root);
    for (const child of path.reverse()) {
      for (const axis of laps) axis[child] += axis[parents[child]];
      parents[child] = root;
    }
    return root;
  }

  join(from: number, to: number, laps: readonly number[]): void {
    const [fromRoot, toRoot] = [this.rootOf(from), this.rootOf(to)];
    const [root, child] = [Math.min(fromRoot, toRoot), Math.max(fromRoot, toRoot)];
    for (const axis of [0, 1]) {
      const apart = this.laps[axis][from] + laps[axis] - this.laps[axis][to];
      this.winds[axis][root] |= root === child ? Number(apart !== 0) : this.winds[axis][child];
      if (root !== child) this.laps[axis][child] = child === toRoot ? apart : -apart;
    }
    if (root !== child) this.parents[child] = root;
  }
}

function joinedPieces(board: Board, { connectivity, through }: Adjacency, rim: Int32Array, count: number): Pieces {
  const { rows, cols, cells } = board;
  const pieces = new Pieces(count);
  function link(row: number, col: number, pastRow: number, pastCol: number): void {
    const [toRow, toCol] = [(pastRow + rows) % rows, (pastCol + cols) % cols];
    const [from, to] = [rim[rimIndex(board, row, col)], rim[rimIndex(board, toRow, toCol)]];
    if (from === 0 || to === 0 || !(through || cells[row * cols + col] === cells[toRow * cols + toCol])) return;
    pieces.join(from, to, [(pastRow - toRow) / rows, (pastCol - toCol) / cols]);
  }
  for (const aside of connectivity === 8 ? [-1, 0, 1] : [0]) {
    for (let col = 0; col < cols; col++) link(rows - 1, col, rows, col + aside);
    for (let row = 0; row < rows; row++) link(row, cols - 1, row + aside, cols);
  }
  return pieces;
}

/** `cut` and `rim` are of the board without `wrap`. */
export function joinAtSeams(board: Board, adjacency: Adjacency, cut: RegionMeasures, rim: Int32Array): RegionMeasures {
  const pieces = joinedPieces(board, adjacency, rim, cut.count);
  const regions = allocate(Int32Array, cut.count + 1);
  let count = 0;
  for (let piece = 1; piece <= cut.count; piece++) regions[piece] = regions[pieces.rootOf(piece)] || ++count;
  const whole = blankMeasures(count);
  const { sizes, first, top, left, bottom, right } = whole;
  sizes[0] = cut.sizes[0];
  for (let piece = cut.count; piece > 0; piece--) {
    const region = regions[piece];
    left[region] = sizes[region] > 0 ? Math.min(left[region], cut.left[piece]) : cut.left[piece];
    right[region] = Math.max(right[region], cut.right[piece]);
    bottom[region] = Math.max(bottom[region], cut.bottom[piece]);
    top[region] = cut.top[piece];
    first[region] = cut.first[piece];
    sizes[region] += cut.sizes[piece];
  }
  for (const [axis, name] of (["meanRow", "meanCol"] as const).entries()) {
    const [sums, means, side] = [whole[name], cut[name], axis === 0 ? board.rows : board.cols];
    for (let piece = 1; piece <= cut.count; piece++) {
      const laps = pieces.winds[axis][pieces.rootOf(piece)] ? 0 : pieces.laps[axis][piece];
      sums[regions[piece]] += Math.round(means[piece] * cut.sizes[piece]) + laps * side * cut.sizes[piece];
    }
    for (let region = 1; region <= count; region++) {
      const lap = side * sizes[region];
      sums[region] = (sums[region] - lap * Math.floor(sums[region] / lap)) / sizes[region];
    }
  }
  return whole;
}
