import { allocate } from "../../../board/memory";

const FIRST_CAPACITY = 16;
/** A sorting key holds a promise, in whole points, and an entry's place below that. */
const PLACES: number = 2 ** 26;

/** What is kept beside a position's words. */
export const [SCORE, PROMISE, PARENT, CELL] = [0, 1, 2, 3];
export const FACTS = 4;

/** The most promising positions with one number of blocks left, each of them once. */
export class Shelf {
  count: number = 0;
  /** Nothing at or below this promise can get a place. */
  threshold: number = -Infinity;
  /** An entry is its facts, and then its position. */
  entries: Int32Array;
  readonly stride: number;
  private readonly width: number;

  constructor(positionLength: number, width: number) {
    this.stride = FACTS + positionLength;
    this.width = width;
    this.entries = allocate(Int32Array, Math.min(FIRST_CAPACITY, 2 * width) * this.stride);
  }

  /** Whether any position has been turned away. */
  get hasCut(): boolean {
    return this.threshold > -Infinity;
  }

  add(position: Int32Array, score: number, promise: number, parent: number, cell: number): void {
    const { stride } = this;
    if (this.count === 2 * this.width) this.sift();
    if (this.count * stride === this.entries.length) {
      const larger = allocate(Int32Array, Math.min(4 * this.count, 2 * this.width) * stride);
      larger.set(this.entries);
      this.entries = larger;
    }
    const { entries } = this;
    const start = this.count++ * stride;
    entries[start + SCORE] = score;
    entries[start + PROMISE] = promise;
    entries[start + PARENT] = parent;
    entries[start + CELL] = cell;
    for (let at = FACTS; at < stride; at++) entries[start + at] = position[at - FACTS];
  }

  /** Keeps the best `width`, in no order. Of two equal positions, the one with more points stays. */
  sift(): void {
    const { entries, stride, count } = this;
    const slots = allocate(Int32Array, 2 << (32 - Math.clz32(count))).fill(-1);
    const keys = allocate(Float64Array, count);
    const isKept = allocate(Uint8Array, count);
    for (let index = 0; index < count; index++) {
      let slot = this.hashOf(index * stride) & (slots.length - 1);
      while (slots[slot] >= 0 && !this.areEqual(slots[slot] * stride, index * stride))
        slot = (slot + 1) & (slots.length - 1);
      if (slots[slot] < 0 || entries[index * stride + SCORE] > entries[slots[slot] * stride + SCORE])
        slots[slot] = index;
    }
    let distinct = 0;
    for (const index of slots) if (index >= 0) keys[distinct++] = entries[index * stride + PROMISE] * PLACES + index;
    const best = keys.subarray(0, distinct).sort().subarray(-this.width);
    if (distinct > this.width) this.threshold = Math.floor(best[0] / PLACES);
    for (const key of best) isKept[key - Math.floor(key / PLACES) * PLACES] = 1;
    this.count = 0;
    for (let index = 0; index < count; index++) {
      if (isKept[index] && this.count++ < index)
        entries.copyWithin((this.count - 1) * stride, index * stride, (index + 1) * stride);
    }
  }

  private hashOf(start: number): number {
    const { entries } = this;
    let hash = 0;
    for (let at = start + FACTS, end = start + this.stride; at < end; at++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ entries[at], 0x2c1b3c6d);
    return hash ^ (hash >>> 15);
  }

  private areEqual(a: number, b: number): boolean {
    const { entries, stride } = this;
    for (let at = FACTS; at < stride; at++) if (entries[a + at] !== entries[b + at]) return false;
    return true;
  }
}
