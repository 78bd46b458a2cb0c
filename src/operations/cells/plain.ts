import { addValue, hasValue, VALUE_SET_BYTES, type ValueSet } from "../match";

export function countMatches(cells: Int8Array, values: ValueSet): number {
  let count = 0;
  for (let index = 0; index < cells.length; index++) if (hasValue(values, cells[index])) count++;
  return count;
}

/** The values that occur. */
export function findValues(cells: Int8Array): ValueSet {
  const values = new Int8Array(VALUE_SET_BYTES);
  for (let index = 0; index < cells.length; index++) addValue(values, cells[index]);
  return values;
}

/** `entries` go by a cell's low eight bits. `out` is the same cells, or apart from them. */
export function replaceValues(cells: Int8Array, entries: Int8Array, out: Int8Array): void {
  for (let index = 0; index < cells.length; index++) out[index] = entries[cells[index] & 255];
}
