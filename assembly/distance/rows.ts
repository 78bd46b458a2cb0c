// From each cell's steps to a match in its column, to its distance from any.

/** The steps in a column with no match. No two cells of the board are so far apart. */
export const FAR: i16 = 32767;
/** The sum of two squares of this still fits 16 bits. Rows of squares have this many more at each end. */
export const MAX_NEAR: i32 = 180;
/** Looking this far to each side, on average, costs as much as the envelope does. */
const FAIR_REACH: i32 = 40;

function storeRoots(to: usize, squares: v128): void {
  v128.store(to, f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(squares))));
  v128.store(to, f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_u(squares))), 16);
}

function nearer(best: v128, at: usize, reach: i32, square: v128): v128 {
  return i16x8.min_u(best, i16x8.add(i16x8.min_u(v128.load(at - 2 * reach), v128.load(at + 2 * reach)), square));
}

/** Where matches are near, 16 cells at once try the columns to each side until none could be nearer. It may give up. */
function tryNearColumns(steps: usize, cols: i32, squares: usize, out: usize): bool {
  const most = i16x8.splat(<i16>MAX_NEAR + 1);
  for (let i = 0; i < 2 * cols; i += 16) {
    const clamped = i16x8.min_u(v128.load(steps + i), most);
    v128.store(squares + i, i16x8.mul(clamped, clamped));
  }
  const unreachable = i16x8.mul(most, most);
  for (let i = 0; i < 2 * MAX_NEAR + 32; i += 16) {
    v128.store(squares - 16 - i, unreachable);
    v128.store(squares + 2 * cols + i, unreachable);
  }
  let budget = FAIR_REACH * (cols >> 4) + MAX_NEAR;
  for (let col = 0; col < cols; col += 16) {
    const at = squares + 2 * col;
    let front = v128.load(at);
    let back = v128.load(at, 16);
    let reach = 1;
    for (; ; reach += 2) {
      const square = i16x8.splat(<i16>(reach * reach));
      if (!v128.any_true(i16x8.sub_sat_u(i16x8.max_u(front, back), square))) break;
      if (reach >= MAX_NEAR - 1) return false;
      const next = i16x8.splat(<i16>((reach + 1) * (reach + 1)));
      front = inline.always(nearer(inline.always(nearer(front, at, reach, square)), at, reach + 1, next));
      back = inline.always(nearer(inline.always(nearer(back, at + 16, reach, square)), at + 16, reach + 1, next));
    }
    budget -= reach;
    if (budget < 0) return false;
    inline.always(storeRoots(out + 4 * col, front));
    inline.always(storeRoots(out + 4 * col + 32, back));
  }
  return true;
}

function squaresAt(at: usize): v128 {
  const steps = v128.load16x4_u(at);
  return i32x4.dot_i16x8_s(steps, steps);
}

/** A bit for each of four columns whose parabola is not beaten everywhere by the two that lie `apart` to its sides. */
function mayBeLowest(at: usize, own: v128, apart: i32): v128 {
  const sides = i32x4.add(inline.always(squaresAt(at - 2 * apart)), inline.always(squaresAt(at + 2 * apart)));
  return i32x4.lt_s(own, i32x4.add(i32x4.shr_u(i32x4.add(sides, i32x4.splat(1)), 1), i32x4.splat(apart * apart)));
}

/**
 * Lists the parabolas that are lowest somewhere, each as its column and its value at column 0: the lower convex hull of
 * those points. Returns the list's end.
 */
function findEnvelope(steps: usize, cols: i32, list: usize): usize {
  let end = list;
  for (let first = 0; first < cols; first += 32) {
    let candidates: u32 = 0;
    for (let i = 0; i < 32; i += 4) {
      const at = steps + 2 * (first + i);
      const own = inline.always(squaresAt(at));
      const isConvex = v128.and(inline.always(mayBeLowest(at, own, 1)), inline.always(mayBeLowest(at, own, 4)));
      candidates |= i32x4.bitmask(v128.and(isConvex, i32x4.lt_s(own, i32x4.splat(<i32>FAR * FAR)))) << i;
    }
    for (; candidates !== 0; candidates &= candidates - 1) {
      const col = first + <i32>ctz(candidates);
      const height = <i32>load<u16>(steps + 2 * col);
      const value = height * height + col * col;
      for (; end >= list + 16; end -= 8) {
        const lastCol = load<i32>(end - 8);
        const last = load<i32>(end - 4);
        if (<i64>(last - load<i32>(end - 12)) * (col - lastCol) < <i64>(value - last) * (lastCol - load<i32>(end - 16)))
          break;
      }
      store<i32>(end, col);
      store<i32>(end, value, 4);
      end += 8;
    }
  }
  return end;
}

function traceEnvelope(list: usize, end: usize, cols: i32, out: usize): void {
  for (let at = list, from = 0; at < end && from < cols; at += 8) {
    const col = load<i32>(at);
    const value = load<i32>(at, 4);
    let to = cols;
    if (at + 8 < end) {
      const rise = load<i32>(at, 12) - value;
      to = rise < 0 ? 0 : min(cols, <i32>(<u32>rise / <u32>(2 * (load<i32>(at, 8) - col))) + 1);
    }
    const height = i32x4.splat(value - col * col);
    let offsets = i32x4.add(i32x4.splat(from - col), i32x4(0, 1, 2, 3));
    for (let x = from; x < to; x += 4, offsets = i32x4.add(offsets, i32x4.splat(4))) {
      const sizes = i32x4.abs(offsets);
      v128.store(out + 4 * x, i32x4.add(i32x4.dot_i16x8_s(sizes, sizes), height));
    }
    from = max(from, to);
  }
  for (let at = out; at < out + 4 * cols; at += 16) {
    const squares = v128.load(at);
    // A 32-bit float holds a square exactly only below 2²⁴.
    if (!v128.any_true(i32x4.shr_u(squares, 24))) v128.store(at, f32x4.sqrt(f32x4.convert_i32x4_s(squares)));
    else {
      const front = f32x4.demote_f64x2_zero(f64x2.sqrt(f64x2.convert_low_i32x4_s(squares)));
      const back = f32x4.demote_f64x2_zero(f64x2.sqrt(f64x2.convert_low_i32x4_s(v128.load64_zero(at, 8))));
      v128.store(at, i64x2.shuffle(front, back, 0, 2));
    }
  }
}

/**
 * Writes the distances of some rows, from the steps that `sweepRows` left. `above` has the steps of the row before them to
 * its nearest match, and is kept up to date, with FAR before it. The board must have a match.
 */
export function measureRows(
  steps: usize,
  stride: usize,
  rows: i32,
  cols: i32,
  above: usize,
  work: usize,
  out: usize,
): void {
  let isNear: bool = true;
  for (let row = 0; row < rows; row++, steps += stride, out += 4 * cols) {
    for (let i = 0; i < 2 * cols; i += 16) {
      v128.store(above + i, i16x8.min_u(v128.load(steps + i), i16x8.add(v128.load(above + i), i16x8.splat(1))));
    }
    for (let i = 0; i < 80; i += 16) v128.store(above + 2 * cols + i, i16x8.splat(FAR));
    isNear = isNear && tryNearColumns(above, cols, work + 2 * MAX_NEAR + 64, out);
    if (!isNear) traceEnvelope(work, findEnvelope(above, cols, work), cols, out);
  }
}
