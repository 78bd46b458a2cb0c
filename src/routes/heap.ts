/** A binary heap of cells, least key first. */
export class CellHeap {
  private readonly keys: number[] = [];
  private readonly cells: number[] = [];

  get isEmpty(): boolean {
    return this.keys.length === 0;
  }

  get leastKey(): number {
    return this.keys[0];
  }

  clear(): void {
    this.keys.length = this.cells.length = 0;
  }

  push(key: number, cell: number): void {
    const { keys, cells } = this;
    let at = keys.length;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      cells[at] = cells[parent];
    }
    keys[at] = key;
    cells[at] = cell;
  }

  pop(): number {
    const { keys, cells } = this;
    const first = cells[0];
    const size = keys.length - 1;
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[size]) break;
      keys[at] = keys[child];
      cells[at] = cells[child];
    }
    keys[at] = keys[size];
    cells[at] = cells[size];
    keys.pop();
    cells.pop();
    return first;
  }
}
