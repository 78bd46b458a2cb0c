import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";

/** As many as a `Map` holds in V8. */
const MAX_STRAY_VALUES: number = 2 ** 24 - 1;
const KNOWN = 256;

/** `cellFor` is asked once about each value. Each cell is a lookup in a large table, which vectors cannot do. */
export function replaceWords(words: Int32Array, cellFor: (value: number) => number, out: Int8Array): void {
  // Labels and steps run from −1 to the number of cells at most. The table's pages are only taken as they are used.
  const table = allocate(Uint16Array, words.length + 2);
  const strays = new Map<number, number>();
  for (let index = 0; index < words.length; index++) {
    const value = words[index];
    if (value >= -1 && value <= words.length) {
      table[value + 1] ||= KNOWN | (cellFor(value) & 255);
      out[index] = table[value + 1];
      continue;
    }
    if (strays.size === MAX_STRAY_VALUES)
      throw new GridError(
        "TOO_LARGE",
        `the board is past mapCells's limit of ${MAX_STRAY_VALUES} values that are no labels or steps`,
      );
    if (!strays.has(value)) strays.set(value, cellFor(value));
    out[index] = strays.get(value) as number;
  }
}
