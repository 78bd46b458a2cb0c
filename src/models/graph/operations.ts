// What each operation gives. Worked out in doubles and rounded once, these are exactly the results of 32-bit arithmetic.
import {
  ADD,
  ADD_WORDS,
  AND,
  AND_NOT,
  AT_MOST,
  CEIL,
  DIVIDE,
  EQUAL,
  FLOOR,
  FROM_SIGNED,
  FROM_UNSIGNED,
  GREATER,
  LESS,
  LESSER,
  MULTIPLY,
  MULTIPLY_WORDS,
  OR,
  SELECT,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SQRT,
  SUBTRACT,
  TRUNC,
  XOR,
} from "../../generated/models";

/** How 32 bits are read. A mask is an integer: −1 where something holds, and 0 elsewhere. */
export type View = "floats" | "integers";

export interface Operation {
  readonly takes: View;
  readonly gives: View;
  apply(a: number, b: number, c: number): number;
}

const from = (takes: View, gives: View, apply: Operation["apply"]): Operation => ({ takes, gives, apply });
const arithmetic = (apply: Operation["apply"]): Operation => from("floats", "floats", apply);
const comparison = (apply: Operation["apply"]): Operation => from("floats", "integers", apply);
const bitwise = (apply: Operation["apply"]): Operation => from("integers", "integers", apply);

export const OPERATIONS: Readonly<Record<number, Operation>> = {
  [ADD]: arithmetic((a, b) => a + b),
  [SUBTRACT]: arithmetic((a, b) => a - b),
  [MULTIPLY]: arithmetic((a, b) => a * b),
  [DIVIDE]: arithmetic((a, b) => a / b),
  [SQRT]: arithmetic(Math.sqrt),
  [FLOOR]: arithmetic(Math.floor),
  [CEIL]: arithmetic(Math.ceil),
  [TRUNC]: arithmetic(Math.trunc),
  // Unlike Math.min and Math.max, these pass on a NaN only from their first argument.
  // biome-ignore lint/complexity/useMathMinMax: see above
  [LESSER]: arithmetic((a, b) => (b < a ? b : a)),
  // biome-ignore lint/complexity/useMathMinMax: see above
  [GREATER]: arithmetic((a, b) => (a < b ? b : a)),
  [EQUAL]: comparison((a, b) => (a === b ? -1 : 0)),
  [LESS]: comparison((a, b) => (a < b ? -1 : 0)),
  [AT_MOST]: comparison((a, b) => (a <= b ? -1 : 0)),
  [AND]: bitwise((a, b) => a & b),
  [AND_NOT]: bitwise((a, b) => a & ~b),
  [OR]: bitwise((a, b) => a | b),
  [XOR]: bitwise((a, b) => a ^ b),
  [SELECT]: bitwise((a, b, mask) => (mask ? a : b)),
  [SHIFT_LEFT]: bitwise((a, b) => a << b),
  [SHIFT_RIGHT]: bitwise((a, b) => a >>> b),
  [ADD_WORDS]: bitwise((a, b) => a + b),
  [MULTIPLY_WORDS]: bitwise(Math.imul),
  [FROM_SIGNED]: from("integers", "floats", (a) => a),
  [FROM_UNSIGNED]: from("integers", "floats", (a) => a >>> 0),
};

/** One memory, seen both ways. */
export interface Words {
  readonly floats: Float32Array;
  readonly integers: Int32Array;
}

export function wordsOf(floats: Float32Array): Words {
  return { floats, integers: new Int32Array(floats.buffer, floats.byteOffset, floats.length) };
}
