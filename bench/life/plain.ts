import type { Board } from "../../dist/index.js";

/** 345/2/4 on bytes with dead edges: running column sums, and one table for the rule. Returns a generation's loop. */
export function plainGenerations({ rows, cols, cells }: Board): { step(): void; cells(): Int8Array } {
  const wide = cols + 2;
  let current = new Int8Array((rows + 2) * wide);
  let next = current.slice();
  for (let row = 0; row < rows; row++) current.set(cells.subarray(row * cols, (row + 1) * cols), (row + 1) * wide + 1);
  // By state, and by the live cells among all nine.
  const fates = Int8Array.from({ length: 64 }, (_, index) => {
    const total = index & 15;
    return [total === 2 ? 1 : 0, total >= 4 && total <= 6 ? 1 : 2, 3, 0][index >> 4];
  });
  function step(from: Int8Array, to: Int8Array): void {
    for (let row = 1; row <= rows; row++) {
      let at = row * wide + 1;
      let left = 0;
      let here = ((2 >> from[at - wide]) & 1) + ((2 >> from[at]) & 1) + ((2 >> from[at + wide]) & 1);
      for (const end = at + cols; at < end; at++) {
        const right = ((2 >> from[at + 1 - wide]) & 1) + ((2 >> from[at + 1]) & 1) + ((2 >> from[at + 1 + wide]) & 1);
        to[at] = fates[(from[at] << 4) + left + here + right];
        left = here;
        here = right;
      }
    }
  }
  return {
    step(): void {
      step(current, next);
      [current, next] = [next, current];
    },
    cells: (): Int8Array =>
      cells.map((_, index) => current[(Math.floor(index / cols) + 1) * wide + (index % cols) + 1]),
  };
}
