import { allocate } from "../host/memory";
import { CellHeap } from "./heap";

const BUCKETS = 2048;
/** Ends a list. No entry lies here. */
const NONE = 0;

/**
 * The cells that a search has yet to look past, in a ring of buckets by their keys. Within a bucket they keep the order in
 * which they came, so a cell may be reached again more cheaply before its bucket is done. Keys past the ring wait in a heap.
 */
export class BucketQueue {
  /** Ends the search with the current bucket. */
  isEnding: boolean = false;
  /** Pairs of a cell and the next entry of its list. Each bucket is a list, and so are the free entries. */
  private entries: Int32Array = new Int32Array(256);
  private readonly heads: Int32Array = new Int32Array(BUCKETS);
  private readonly tails: Int32Array = new Int32Array(BUCKETS);
  private free: number = NONE;
  private used: number = 2;
  private waiting: number = 0;
  private readonly far: CellHeap = new CellHeap();
  /** The current bucket, its least key, and the range of each one's keys. */
  private turn: number = 0;
  private floor: number = 0.5;
  private width: number = 0.5;

  clear(floor: number, width: number): void {
    if (this.waiting > 0) this.heads.fill(NONE);
    this.far.clear();
    this.isEnding = false;
    this.free = NONE;
    this.used = 2;
    this.waiting = 0;
    this.floor = floor;
    this.width = width;
  }

  push(key: number, cell: number): void {
    const ahead = (key - this.floor) / this.width;
    if (ahead >= BUCKETS) this.far.push(key, cell);
    else this.append(ahead > 0 ? ahead | 0 : 0, cell);
  }

  /** Makes a cell the next one. */
  pushFirst(cell: number): void {
    const next = this.heads[this.turn];
    const entry = this.entryFor(cell, next);
    if (next === NONE) this.tails[this.turn] = entry;
    this.heads[this.turn] = entry;
  }

  /** The next cell, or −1. */
  pop(): number {
    if (this.heads[this.turn] === NONE && !this.advance()) return -1;
    const { entries, heads, turn } = this;
    const entry = heads[turn];
    heads[turn] = entries[entry + 1];
    entries[entry + 1] = this.free;
    this.free = entry;
    this.waiting--;
    return entries[entry];
  }

  private append(ahead: number, cell: number): void {
    const bucket = (this.turn + ahead) & (BUCKETS - 1);
    const entry = this.entryFor(cell, NONE);
    if (this.heads[bucket] === NONE) this.heads[bucket] = entry;
    else this.entries[this.tails[bucket] + 1] = entry;
    this.tails[bucket] = entry;
  }

  private entryFor(cell: number, next: number): number {
    const entry = this.free === NONE ? this.newEntry() : this.free;
    const { entries } = this;
    this.free = entries[entry + 1];
    entries[entry] = cell;
    entries[entry + 1] = next;
    this.waiting++;
    return entry;
  }

  private newEntry(): number {
    if (this.used === this.entries.length) {
      const larger = allocate(Int32Array, 2 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[this.used + 1] = NONE;
    this.used += 2;
    return this.used - 2;
  }

  /** Moves to the next bucket that holds a cell, and tells whether there is one. */
  private advance(): boolean {
    const { far, heads } = this;
    if (this.isEnding || (this.waiting === 0 && far.isEmpty)) return false;
    while (heads[this.turn] === NONE) {
      this.floor = this.waiting > 0 ? this.floor + this.width : far.leastKey;
      this.turn = (this.turn + 1) & (BUCKETS - 1);
      while (!far.isEmpty && far.leastKey <= this.floor + this.width) this.append(0, far.pop());
    }
    return true;
  }
}
