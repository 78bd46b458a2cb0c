// A rule of two states on the 3×3 cells, searched as one truth table. Most are a count with a few exceptions, so the
// search is given the cells' total and the sums of their rows.
import { type Bits, squareTotal, sumOf } from "./adders";
import { offsetsWithin } from "./around";
import type { Circuit } from "./circuit";
import { Gates } from "./gates";
import type { Lookups } from "./lookups";
import type { Table } from "./minimise";
import { liveIn } from "./walk";

const CASES = 512;

function truthOf(test: (cells: number) => number): Table {
  let table = 0n;
  for (let cells = 0; cells < CASES; cells++) table |= BigInt(test(cells) & 1) << BigInt(cells);
  return table;
}

/** `table` is as `tableOf` gives it. */
export function tabledCircuitOf(table: Uint8Array, lookups: Lookups): Circuit {
  const countBits = (mask: number, bits: number[]): Table[] =>
    bits.map((bit) => truthOf((cells) => liveIn(cells & mask) >> bit));
  const aids = [countBits(0o777, [0, 1, 2, 3]), ...[0o007, 0o070, 0o700].map((mask) => countBits(mask, [0, 1]))];
  const goal = { ones: truthOf((cells) => table[cells]), care: truthOf(() => 1) };
  const gates = new Gates();
  const add = (parts: readonly Bits[], most: number): Bits => sumOf(gates, parts, most);
  const rowTotal = (row: number): Bits =>
    add(
      [-1, 0, 1].map((col) => [gates.input(0, row, col)]),
      3,
    );
  const outputs = [0, 1].map((row) =>
    lookups.meet(
      gates,
      [goal],
      [
        ...squareTotal(add, rowTotal, row, 1),
        ...[row - 1, row, row + 1].flatMap(rowTotal),
        ...offsetsWithin(1).map(([dRow, dCol]) => gates.input(0, row + dRow, dCol)),
      ],
      aids.flat(),
    ),
  );
  return { gates: gates.list, outputs, randomPlanes: [] };
}
