// Counting with gates. A number is its bits, from the lowest.
import { FALSE, type Gates, type Signal } from "./gates";
import { bitsFor } from "./rule";

export type Bits = readonly Signal[];

/** The sum of some numbers, which is known to be `most` or less. */
export function sumOf(gates: Gates, numbers: readonly Bits[], most: number): Bits {
  let carries: Signal[] = [];
  return Array.from({ length: bitsFor(most) }, (_, place) => {
    const column = [...numbers.flatMap((bits) => bits[place] ?? []), ...carries];
    carries = [];
    while (column.length > 1) {
      const [a, b, c = FALSE] = column.splice(0, 3);
      const odd = gates.xor(a, b);
      column.unshift(gates.xor(odd, c));
      carries.push(gates.or(gates.and(a, b), gates.and(odd, c)));
    }
    return column[0] ?? FALSE;
  });
}

/** Adds a total of `most` cells up from parts of it. */
export type Adder = (parts: readonly Bits[], most: number) => Bits;

/**
 * The total of the rows `row - radius` to `row + radius`, where `row` is 0 or 1. The two share all their rows but one,
 * and those are added in runs of 2, 4, 8 and 16, which the next pair of rows finds already done.
 */
export function squareTotal(add: Adder, rowTotal: (row: number) => Bits, row: number, radius: number): Bits {
  const side = 2 * radius + 1;
  const run = (first: number, rows: number): Bits => {
    if (rows === 1) return rowTotal(first);
    const upper = 2 ** (bitsFor(rows - 1) - 1);
    return add([run(first, upper), run(first + upper, rows - upper)], rows * side);
  };
  return add([run(1 - radius, side - 1), rowTotal(row === 0 ? -radius : radius + 1)], side * side);
}
