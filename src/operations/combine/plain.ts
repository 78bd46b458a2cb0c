/** Two cells as one number, from their low eight bits. */
export function pairOf(a: number, b: number): number {
  return ((a & 255) << 8) | (b & 255);
}

/**
 * `entriesFor` is given the pairs that occur, least first, and gives their cells. Nothing is written until it has. `out`
 * is one of the inputs, or apart from them.
 */
export function combine(a: Int8Array, b: Int8Array, entriesFor: (pairs: number[]) => Int8Array, out: Int8Array): void {
  const table = new Int8Array(1 << 16);
  const pairs: number[] = [];
  for (let index = 0; index < a.length; index++) {
    const pair = pairOf(a[index], b[index]);
    if (table[pair] === 0) pairs.push(pair);
    table[pair] = 1;
  }
  for (const [index, entry] of entriesFor(pairs.sort((x, y) => x - y)).entries()) table[pairs[index]] = entry;
  for (let index = 0; index < a.length; index++) out[index] = table[pairOf(a[index], b[index])];
}
