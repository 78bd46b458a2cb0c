import type { Distribution } from "./distribution";
import { type Key, wordAt } from "./generator";

/** Draws `cells[i]` with the word at `counter + i`, which stays below 2³². */
export function randomCells(cells: Int8Array, key: Key, counter: number, { values, limits }: Distribution): void {
  for (let index = 0; index < cells.length; index++) {
    const word = wordAt(key, counter + index);
    let choice = 0;
    while (word > limits[choice]) choice++;
    cells[index] = values[choice];
  }
}
