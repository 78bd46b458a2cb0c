import { type Distribution, type Key, wordAt } from "../generator";

export function randomCells(cells: Int8Array, key: Key, counter: number, { values, limits }: Distribution): void {
  for (let index = 0; index < cells.length; index++) {
    const word = wordAt(key, counter + index);
    let choice = 0;
    while (word > limits[choice]) choice++;
    cells[index] = values[choice];
  }
}
