// Runs a rule's gates without compiling them: each on a whole row, so that choosing it costs little.
// src/simulation/tiles/emit.ts gives the same steps a loop of their own.
import { planeBytes, Tile } from "./tile";

export const AND = 0;
export const AND_NOT = 1;
export const OR = 2;
export const XOR = 3;
/** Moves the `a` slots from `to` on up by one, so that each holds what `to` did a turn earlier. */
export const AGE = 4;
/** Sets every bit to `a`. */
export const FILL = 5;
/** Reads row `b` of plane `a`, as seen from `col` columns to its left. */
export const LOAD = 6;
/** Writes slot `to` to row `b` of plane `a`. */
export const STORE = 7;

/** `to`, and unless the kind says otherwise `a` and `b`, are the numbers of slots. */
@unmanaged
export class Step {
  kind: i32;
  to: i32;
  a: i32;
  b: i32;
  col: i32;
}

/** The room that a slot needs beside its row, for a `LOAD` to spill into. */
export const APRON: i32 = 32;

/** What `combine` does for any kind but a gate's. */
const COPY = -1;

function combine(kind: i32, to: usize, a: usize, b: usize, rowBytes: usize): void {
  for (let byte: usize = 0; byte < rowBytes; byte += 16) {
    const x = v128.load(a + byte);
    const y = v128.load(b + byte);
    if (kind === AND) v128.store(to + byte, v128.and(x, y));
    else if (kind === AND_NOT) v128.store(to + byte, v128.andnot(x, y));
    else if (kind === OR) v128.store(to + byte, v128.or(x, y));
    else if (kind === XOR) v128.store(to + byte, v128.xor(x, y));
    else v128.store(to + byte, x);
  }
}

/**
 * Steps `rows` rows, and one more if that is odd. Planes past the tile's own lie `answerBytes` apart at `answers`. The
 * first `warmUp` turns only fill the slots that carry values from one pair of rows to the next.
 */
export function interpret(
  tile: Tile,
  source: usize,
  target: usize,
  rows: i32,
  answers: usize,
  answerBytes: i32,
  steps: usize,
  stepsEnd: usize,
  warmUp: i32,
  slots: usize,
): void {
  const rowBytes = tile.rowBytes;
  const stride = planeBytes(tile);
  const slotBytes = rowBytes + APRON;
  for (let row = -2 * warmUp; row < rows; row += 2) {
    for (let at = steps; at < stepsEnd; at += offsetof<Step>()) {
      const step = changetype<Step>(at);
      const to = slots + step.to * slotBytes;
      const a = slots + step.a * slotBytes;
      const b = slots + step.b * slotBytes;
      switch (step.kind) {
        case AND:
          inline.always(combine(AND, to, a, b, rowBytes));
          break;
        case AND_NOT:
          inline.always(combine(AND_NOT, to, a, b, rowBytes));
          break;
        case OR:
          inline.always(combine(OR, to, a, b, rowBytes));
          break;
        case XOR:
          inline.always(combine(XOR, to, a, b, rowBytes));
          break;
        case AGE:
          memory.copy(to + slotBytes, to, step.a * slotBytes);
          break;
        case FILL:
          for (let byte = 0; byte < rowBytes; byte += 16) v128.store(to + byte, i8x16.splat(<i8>-step.a));
          break;
        case LOAD: {
          const plane =
            step.a < tile.planes ? source + step.a * stride : answers + (step.a - tile.planes) * answerBytes;
          const from = plane + (row + step.b) * rowBytes;
          const start = to - step.col;
          // Left of an interleaved row's first byte lies its last, one bit down.
          if (step.col < 0) v128.store(start - 16, i8x16.shl(v128.load(from + rowBytes - 16), 1));
          if (step.col > 0) v128.store(start + rowBytes, i16x8.shr_u(v128.load(from), 1));
          inline.always(combine(COPY, start, from, from, rowBytes));
          break;
        }
        default: {
          const into = target + step.a * stride + (row + step.b) * rowBytes;
          if (row >= 0) inline.always(combine(COPY, into, to, to, rowBytes));
        }
      }
    }
  }
}
