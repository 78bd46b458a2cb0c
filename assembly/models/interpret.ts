// Runs a pass without compiling it: each step on a stretch of a row, so that choosing it costs little.
// src/models/wasm/emit.ts gives the same steps a loop of their own.
import { ADD, apply, COL, CONSTANT, INPUT, LOAD, MULTIPLY, ROW, STORE, SUBTRACT } from "./operations";

/** A plane lies in one of three areas: a generation reads the first and writes the second, and the third stays put. */
export const SOURCE = 0;
export const TARGET = 1;
export const FIXED = 2;

/** Each step has a slot for its result. */
export const SLOT_BYTES: i32 = 256;

/**
 * `a`, `b` and `c` are the numbers of earlier steps. But a constant has its bits in `b`, and an input its address; and
 * a load or a store has its offset in `b`, and its area in `c`.
 */
@unmanaged
export class Step {
  op: i32;
  a: i32;
  b: i32;
  c: i32;
}

function each(op: i32, to: usize, a: usize, b: usize, c: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(to + at, inline.always(apply(op, v128.load(a + at), v128.load(b + at), v128.load(c + at))));
  }
}

function copy(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

function fill(to: usize, word: i32): void {
  for (let at: usize = 0; at < <usize>SLOT_BYTES; at += 16) v128.store(to + at, i32x4.splat(word));
}

/**
 * Of the `count` steps, those before `firstOfRow` are the same for every cell, and those before `firstOfCell` for a whole
 * row. The other arguments are those of a compiled pass.
 */
export function interpretPass(
  steps: usize,
  firstOfRow: i32,
  firstOfCell: i32,
  count: i32,
  slots: usize,
  stride: usize,
  source: usize,
  target: usize,
  fixed: usize,
  rowPlaces: usize,
  colPlaces: usize,
  rows: usize,
  rowBytes: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let left: usize = 0; left < rowBytes; left += SLOT_BYTES) {
      const bytes = min<usize>(SLOT_BYTES, rowBytes - left);
      for (let index = left ? firstOfCell : row ? firstOfRow : 0; index < count; index++) {
        const step = changetype<Step>(steps + index * offsetof<Step>());
        const op = step.op;
        const to = slots + index * SLOT_BYTES;
        const a = slots + step.a * SLOT_BYTES;
        const b = slots + step.b * SLOT_BYTES;
        const c = slots + step.c * SLOT_BYTES;
        const cells = (step.c === SOURCE ? source : step.c === TARGET ? target : fixed) + row * stride + left + step.b;
        // The commonest get loops with no choice inside.
        if (op === LOAD) inline.always(copy(to, cells, bytes));
        else if (op === ADD) inline.always(each(ADD, to, a, b, c, bytes));
        else if (op === MULTIPLY) inline.always(each(MULTIPLY, to, a, b, c, bytes));
        else if (op === SUBTRACT) inline.always(each(SUBTRACT, to, a, b, c, bytes));
        else if (op === STORE) inline.always(copy(cells, a, bytes));
        else if (op === COL) copy(to, colPlaces + left, bytes);
        else if (op === ROW) fill(to, load<i32>(rowPlaces + 4 * row));
        else if (op === INPUT) fill(to, load<i32>(step.b));
        else if (op === CONSTANT) fill(to, step.b);
        else each(op, to, a, b, c, bytes);
      }
    }
  }
}
