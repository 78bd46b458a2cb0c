// Weighted sums over neighbours. The order of their additions is part of a run's bits.
import { add, at, multiply, type Term, termOf } from "./terms";

export interface Tap {
  readonly dRow: number;
  readonly dCol: number;
  readonly weight: number;
}

/** Writing a plane costs about as much as reading so many cells. */
const PLANE_COST = 8;

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return [...groups.values()];
}

/** By halves, which loses less to rounding than a running sum, and lets the additions overlap. */
function total<Item>(items: readonly Item[], termFor: (item: Item) => Term): Term {
  if (items.length < 2) return items.length === 0 ? termOf(0) : termFor(items[0]);
  const half = items.length >> 1;
  return add(total(items.slice(0, half), termFor), total(items.slice(half), termFor));
}

/**
 * Rows with the same weights, such as a square's or a mirrored pair, are first added into one. Then cells with the same
 * weight are added before they are multiplied.
 */
export function convolve(x: Term, taps: readonly Tap[]): Term {
  const rows = groupsOf(
    taps.filter(({ weight }) => weight !== 0),
    ({ dRow }) => dRow,
  );
  const alike = groupsOf(rows, (row) => row.map(({ dCol, weight }) => [dCol, weight]).join());
  const reads = alike.flatMap((group) => {
    const isWorthAPlane = (group.length - 1) * group[0].length >= group.length + PLANE_COST;
    if (!isWorthAPlane) return group.flat().map((tap) => ({ ...tap, from: x }));
    const from = total(group, ([{ dRow }]) => at(x, dRow, 0));
    return group[0].map((tap) => ({ ...tap, dRow: 0, from }));
  });
  return total(
    groupsOf(reads, ({ weight }) => weight),
    (group) =>
      multiply(
        total(group, ({ from, dRow, dCol }) => at(from, dRow, dCol)),
        group[0].weight,
      ),
  );
}
