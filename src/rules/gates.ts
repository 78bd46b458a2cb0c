// Logic gates for two rows of cells at once, with constants folded and each gate made once.
//
// Rows are stepped two at a time from the top down. So what one pair needs of the rows above it, the pair before has
// often worked out already. Gates that differ only by whole pairs of rows are therefore one gate, at several shifts.

/** A gate's number × 64, plus its shift in pairs of rows × 2, plus 1 if it is inverted. */
export type Signal = number;

const NO_SHIFT = 16;

export const FALSE: Signal = 2 * NO_SHIFT;
export const TRUE: Signal = FALSE + 1;

export const gateOf = (signal: Signal): number => signal >> 6;
export const shiftOf = (signal: Signal): number => ((signal >> 1) & 31) - NO_SHIFT;
export const isInverted = (signal: Signal): boolean => (signal & 1) === 1;
export const not = (signal: Signal): Signal => signal ^ 1;

/** `row` is 0 or 1. The signals `a` and `b` are not inverted, and their shifts count from the gate's own. */
export type Gate =
  | { readonly kind: "false" }
  | { readonly kind: "input"; readonly plane: number; readonly row: number; readonly col: number }
  | { readonly kind: "and" | "andNot" | "or" | "xor"; readonly a: Signal; readonly b: Signal };

export class Gates {
  /** Each comes after those that feed it. */
  readonly list: Gate[] = [{ kind: "false" }];
  private readonly numbers: Map<string, number> = new Map();

  /** One bit of the cell in that row, of which 0 and 1 are being stepped, and `col` columns to the right. */
  input(plane: number, row: number, col: number): Signal {
    return this.add(`${plane},${row & 1},${col}`, { kind: "input", plane, row: row & 1, col }, row >> 1);
  }

  and(a: Signal, b: Signal): Signal {
    if (a === FALSE || b === FALSE || a === not(b)) return FALSE;
    if (a === TRUE || a === b) return b;
    if (b === TRUE) return a;
    if (isInverted(a)) return isInverted(b) ? not(this.join("or", not(a), not(b))) : this.join("andNot", b, not(a));
    return isInverted(b) ? this.join("andNot", a, not(b)) : this.join("and", a, b);
  }

  or(a: Signal, b: Signal): Signal {
    return not(this.and(not(a), not(b)));
  }

  xor(first: Signal, second: Signal): Signal {
    const [a, b] = [first & ~1, second & ~1];
    const plain =
      a === b
        ? FALSE
        : a === FALSE
          ? b
          : b === FALSE
            ? a
            : (this.undo(a, b) ?? this.undo(b, a) ?? this.join("xor", a, b));
    return plain ^ ((first ^ second) & 1);
  }

  /** If `sum` is `part` XOR another signal, gives that one. */
  private undo(sum: Signal, part: Signal): Signal | undefined {
    const gate = this.list[gateOf(sum)];
    if (gate.kind !== "xor") return undefined;
    const [a, b] = [gate.a + 2 * shiftOf(sum), gate.b + 2 * shiftOf(sum)];
    return a === part ? b : b === part ? a : undefined;
  }

  private join(kind: "and" | "andNot" | "or" | "xor", first: Signal, second: Signal): Signal {
    if (first > second && kind !== "andNot") return this.join(kind, second, first);
    const shift = Math.min(shiftOf(first), shiftOf(second));
    const [a, b] = [first - 2 * shift, second - 2 * shift];
    return this.add(`${kind}${a},${b}`, { kind, a, b }, shift);
  }

  private add(key: string, gate: Gate, shift: number): Signal {
    const number = this.numbers.get(key) ?? this.list.push(gate) - 1;
    this.numbers.set(key, number);
    return 64 * number + 2 * (shift + NO_SHIFT);
  }
}
