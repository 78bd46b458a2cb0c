// Work on whole planes of floats. A plane is given by its first cell, and the bytes from one row to the next.

export const ZERO_EDGE = 0;
export const NEAREST_EDGE = 1;
export const WRAP_EDGE = 2;

export function copyRows(
  to: usize,
  toStride: usize,
  from: usize,
  fromStride: usize,
  rows: usize,
  rowBytes: usize,
): void {
  for (let row: usize = 0; row < rows; row++, to += toStride, from += fromStride) {
    let at: usize = 0;
    for (; at + 32 <= rowBytes; at += 32) {
      v128.store(to + at, v128.load(from + at));
      v128.store(to + at, v128.load(from + at, 16), 16);
    }
    for (; at < rowBytes; at += 4) store<i32>(to + at, load<i32>(from + at));
  }
}

/**
 * Writes what the edges put past the plane's sides, so many cells deep. Each line is copied from one nearer the
 * middle, so a margin may be wider than the plane.
 */
export function fillMargins(
  plane: usize,
  stride: usize,
  rows: usize,
  cols: usize,
  rowEdge: i32,
  colEdge: i32,
  marginRows: usize,
  marginCols: usize,
): void {
  const inward = colEdge === WRAP_EDGE ? cols << 2 : 4;
  const kept = colEdge === ZERO_EDGE ? 0 : -1;
  for (let depth: usize = 0; depth < marginCols; depth++) {
    let left = plane - 4 * (depth + 1);
    let right = plane + 4 * (cols + depth);
    for (let row: usize = 0; row < rows; row++, left += stride, right += stride) {
      store<i32>(left, load<i32>(left + inward) & kept);
      store<i32>(right, load<i32>(right - inward) & kept);
    }
  }
  const upward = rowEdge === WRAP_EDGE ? stride * rows : stride;
  const keptLanes = i32x4.splat(rowEdge === ZERO_EDGE ? 0 : -1);
  for (let depth: usize = 0; depth < marginRows; depth++) {
    const top = plane - 4 * marginCols - stride * (depth + 1);
    const bottom = plane - 4 * marginCols + stride * (rows + depth);
    for (let at: usize = 0; at < 4 * cols + 8 * marginCols; at += 16) {
      v128.store(top + at, v128.and(v128.load(top + upward + at), keptLanes));
      v128.store(bottom + at, v128.and(v128.load(bottom - upward + at), keptLanes));
    }
  }
}

export function hasNaN(plane: usize, stride: usize, rows: usize, cols: usize): bool {
  let found = i32x4.splat(0);
  for (let row: usize = 0; row < rows; row++, plane += stride) {
    let at: usize = 0;
    for (; at + 32 <= 4 * cols; at += 32) {
      const front = v128.load(plane + at);
      const back = v128.load(plane + at, 16);
      found = v128.or(found, v128.or(f32x4.ne(front, front), f32x4.ne(back, back)));
    }
    for (; at < 4 * cols; at += 4) {
      const cell = v128.load32_splat(plane + at);
      found = v128.or(found, f32x4.ne(cell, cell));
    }
  }
  return v128.any_true(found);
}

/** Turns each number below 2⁻¹²⁶ into a zero of its sign. */
export function flushSubnormals(plane: usize, bytes: usize): void {
  const exponent = i32x4.splat(0x7f800000);
  for (let at = plane; at < plane + bytes; at += 16) {
    const cells = v128.load(at);
    const isSubnormal = i32x4.eq(v128.and(cells, exponent), i32x4.splat(0));
    v128.store(at, v128.andnot(cells, i32x4.shr_u(isSubnormal, 1)));
  }
}

/** Takes cells into `totals`: four sums as doubles, then four least and four greatest values. Cell i goes to lane i % 4. */
export function addStats(totals: usize, cells: usize, count: usize): void {
  let front = v128.load(totals);
  let back = v128.load(totals, 16);
  let least = v128.load(totals, 32);
  let most = v128.load(totals, 48);
  const end = cells + 4 * (count & ~3);
  for (let at = cells; at < end; at += 16) {
    const four = v128.load(at);
    front = f64x2.add(front, f64x2.promote_low_f32x4(four));
    back = f64x2.add(back, f64x2.promote_low_f32x4(v128.load(at, 8)));
    least = f32x4.pmin(least, four);
    most = f32x4.pmax(most, four);
  }
  v128.store(totals, front);
  v128.store(totals, back, 16);
  v128.store(totals, least, 32);
  v128.store(totals, most, 48);
  for (let lane: usize = 0; lane < (count & 3); lane++) {
    const cell = load<f32>(end + 4 * lane);
    store<f64>(totals + 8 * lane, load<f64>(totals + 8 * lane) + cell);
    store<f32>(totals, min(load<f32>(totals, 32), cell), 32);
    store<f32>(totals, max(load<f32>(totals, 48), cell), 48);
  }
}
