// What a model's graph is made of. Every value is a word of 32 bits: a float, an integer, or a mask of all ones or none.
// src/models/graph/operations.ts says what each operation gives.

/** Leaves. An input is the same for every cell: a parameter, the generation, the key of a draw. */
export const CONSTANT = 0;
export const INPUT = 1;
export const ROW = 2;
export const COL = 3;
export const FIELD = 4;
/** Only in a graph: its argument, in another cell. */
export const AT = 5;
/** Only in a pass: reads and writes a plane. */
export const LOAD = 6;
export const STORE = 7;

/** The rest have the opcodes of their Wasm instructions. */
export const EQUAL = 65;
export const LESS = 67;
export const AT_MOST = 69;
export const AND = 78;
export const AND_NOT = 79;
export const OR = 80;
export const XOR = 81;
export const SELECT = 82;
export const CEIL = 103;
export const FLOOR = 104;
export const TRUNC = 105;
export const SHIFT_LEFT = 171;
export const SHIFT_RIGHT = 173;
export const ADD_WORDS = 174;
export const MULTIPLY_WORDS = 181;
export const SQRT = 227;
export const ADD = 228;
export const SUBTRACT = 229;
export const MULTIPLY = 230;
export const DIVIDE = 231;
export const LESSER = 234;
export const GREATER = 235;
export const FROM_SIGNED = 250;
export const FROM_UNSIGNED = 251;

export function apply(op: i32, a: v128, b: v128, c: v128): v128 {
  switch (op) {
    case EQUAL:
      return f32x4.eq(a, b);
    case LESS:
      return f32x4.lt(a, b);
    case AT_MOST:
      return f32x4.le(a, b);
    case AND:
      return v128.and(a, b);
    case AND_NOT:
      return v128.andnot(a, b);
    case OR:
      return v128.or(a, b);
    case XOR:
      return v128.xor(a, b);
    case SELECT:
      return v128.bitselect(a, b, c);
    case CEIL:
      return f32x4.ceil(a);
    case FLOOR:
      return f32x4.floor(a);
    case TRUNC:
      return f32x4.trunc(a);
    case SHIFT_LEFT:
      return i32x4.shl(a, i32x4.extract_lane(b, 0));
    case SHIFT_RIGHT:
      return i32x4.shr_u(a, i32x4.extract_lane(b, 0));
    case ADD_WORDS:
      return i32x4.add(a, b);
    case MULTIPLY_WORDS:
      return i32x4.mul(a, b);
    case SQRT:
      return f32x4.sqrt(a);
    case ADD:
      return f32x4.add(a, b);
    case SUBTRACT:
      return f32x4.sub(a, b);
    case MULTIPLY:
      return f32x4.mul(a, b);
    case DIVIDE:
      return f32x4.div(a, b);
    case LESSER:
      return f32x4.pmin(a, b);
    case GREATER:
      return f32x4.pmax(a, b);
    case FROM_SIGNED:
      return f32x4.convert_i32x4_s(a);
    default:
      return f32x4.convert_i32x4_u(a);
  }
}
