// A* and Dijkstra's search in plain JavaScript, for 8 neighbours and no cut corners, with their arrays made beforehand.
import type { Board, Place } from "../../dist/index.js";

/** On a copy with a border of walls, with visit stamps so that nothing is cleared, and a binary heap in typed arrays. */
export class PlainRouter {
  private readonly wide: number;
  /** The cost of entering each cell; 0 for a wall. */
  private readonly costs: Uint8Array;
  private readonly best: Float64Array;
  private readonly parents: Int32Array;
  /** `stamp` once a cell is reached, and one more when it is closed. */
  private readonly stamps: Int32Array;
  private readonly keys: Float64Array;
  private readonly cells: Int32Array;
  private readonly offsets: Int32Array;
  private size: number = 0;
  private stamp: number = 0;

  /** A cell's value is its cost. */
  constructor({ rows, cols, cells }: Board) {
    const wide = cols + 2;
    const length = (rows + 2) * wide;
    this.wide = wide;
    this.costs = new Uint8Array(length);
    for (let row = 0; row < rows; row++)
      this.costs.set(cells.subarray(row * cols, (row + 1) * cols), (row + 1) * wide + 1);
    this.best = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.stamps = new Int32Array(length);
    this.keys = new Float64Array(length);
    this.cells = new Int32Array(length);
    this.offsets = Int32Array.of(-wide, 1, wide, -1, 1 - wide, 1 + wide, wide - 1, -wide - 1);
  }

  /** The cost of a cheapest route, whose cells go into `path`. */
  route(start: Place, goal: Place, path: number[] = []): number {
    const { wide, costs, best, parents, stamps, offsets } = this;
    const [from, to] = [this.indexOf(start), this.indexOf(goal)];
    const stamp = this.begin(from);
    while (this.size > 0) {
      const cell = this.pop();
      if (stamps[cell] > stamp) continue;
      if (cell === to) {
        for (let at = to; at !== from; at = parents[at]) path.push(at);
        return best[to];
      }
      stamps[cell] = stamp + 1;
      for (let move = 0; move < 8; move++) {
        const next = cell + offsets[move];
        if (costs[next] === 0 || stamps[next] > stamp) continue;
        if (move > 3 && (costs[cell + offsets[move - 4]] === 0 || costs[cell + offsets[(move + 1) & 3]] === 0))
          continue;
        const cost = best[cell] + costs[next] * (move > 3 ? Math.SQRT2 : 1);
        if (stamps[next] === stamp && cost >= best[next]) continue;
        stamps[next] = stamp;
        best[next] = cost;
        parents[next] = cell;
        const row = (next / wide) | 0;
        const down = Math.abs(row - 1 - goal.row);
        const across = Math.abs(next - row * wide - 1 - goal.col);
        // The factor breaks ties toward the goal, which saves much on open ground.
        this.push(cost + (Math.max(down, across) + (Math.SQRT2 - 1) * Math.min(down, across)) * (1 + 1e-10), next);
      }
    }
    return Infinity;
  }

  /** Leaves each cell's cost to the goal, and its next cell, in the router's own layout. */
  field(goal: Place): void {
    const { costs, best, parents, stamps, offsets } = this;
    const stamp = this.begin(this.indexOf(goal));
    while (this.size > 0) {
      const cell = this.pop();
      if (stamps[cell] > stamp) continue;
      stamps[cell] = stamp + 1;
      for (let move = 0; move < 8; move++) {
        const next = cell + offsets[move];
        if (costs[next] === 0 || stamps[next] > stamp) continue;
        if (move > 3 && (costs[cell + offsets[move - 4]] === 0 || costs[cell + offsets[(move + 1) & 3]] === 0))
          continue;
        const cost = best[cell] + costs[cell] * (move > 3 ? Math.SQRT2 : 1);
        if (stamps[next] === stamp && cost >= best[next]) continue;
        stamps[next] = stamp;
        best[next] = cost;
        parents[next] = cell;
        this.push(cost, next);
      }
    }
  }

  costFrom(place: Place): number {
    return this.stamps[this.indexOf(place)] >= this.stamp ? this.best[this.indexOf(place)] : Infinity;
  }

  private indexOf({ row, col }: Place): number {
    return (row + 1) * this.wide + col + 1;
  }

  private begin(cell: number): number {
    this.stamp += 2;
    this.stamps[cell] = this.stamp;
    this.best[cell] = this.size = 0;
    this.push(0, cell);
    return this.stamp;
  }

  private push(key: number, cell: number): void {
    const { keys, cells } = this;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      cells[at] = cells[parent];
    }
    keys[at] = key;
    cells[at] = cell;
  }

  private pop(): number {
    const { keys, cells } = this;
    const first = cells[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      cells[at] = cells[child];
    }
    keys[at] = key;
    cells[at] = cells[size];
    return first;
  }
}
