import { allocate } from "../../../host/memory";

const FIRST_CAPACITY = 16;
/** A sorting key holds a promise, in whole points, and an entry's place below that. */
const PLACES: number = 2 ** 26;

/** What is kept of a position, before its words. The bundler inlines an enum, which hot loops feel. */
export enum Entry {
  Score,
  Promise,
  Parent,
  Cell,
  Hash,
  Words,
}

const MIXER = 0x2c1b3c6d;

/** Two words a step, since each step waits for the last. */
function hashOf(words: Int32Array): number {
  let hash = 0;
  for (let at = 1; at < words.length; at += 2)
    hash = Math.imul(hash + Math.imul(words[at - 1], MIXER) + words[at], 0x735a2d97);
  return hash ^ (hash >>> 15);
}

/** The most promising positions with one number of blocks left, each of them once. */
export class BeamLayer {
  count: number = 0;
  /** Nothing at or below this promise can get a place. */
  threshold: number = -Infinity;
  entries: Int32Array;
  readonly stride: number;
  private readonly width: number;

  constructor(positionLength: number, width: number) {
    this.stride = Entry.Words + positionLength;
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
    entries[start + Entry.Score] = score;
    entries[start + Entry.Promise] = promise;
    entries[start + Entry.Parent] = parent;
    entries[start + Entry.Cell] = cell;
    entries[start + Entry.Hash] = hashOf(position);
    entries.set(position, start + Entry.Words);
  }

  /** Keeps the best `width`, in no order. Of two equal positions, the one with more points stays. */
  sift(): void {
    const { entries, stride, count } = this;
    const slots = allocate(Int32Array, 2 << (32 - Math.clz32(count))).fill(-1);
    const keys = allocate(Float64Array, count);
    const isKept = allocate(Uint8Array, count);
    for (let index = 0; index < count; index++) {
      let slot = entries[index * stride + Entry.Hash] & (slots.length - 1);
      while (slots[slot] >= 0 && !this.areEqual(slots[slot] * stride, index * stride))
        slot = (slot + 1) & (slots.length - 1);
      if (slots[slot] < 0 || entries[index * stride + Entry.Score] > entries[slots[slot] * stride + Entry.Score])
        slots[slot] = index;
    }
    let distinct = 0;
    for (let slot = 0; slot < slots.length; slot++) {
      if (slots[slot] >= 0) keys[distinct++] = entries[slots[slot] * stride + Entry.Promise] * PLACES + slots[slot];
    }
    const best = keys.subarray(0, distinct).sort().subarray(-this.width);
    if (distinct > this.width) this.threshold = Math.floor(best[0] / PLACES);
    for (let at = 0; at < best.length; at++) isKept[best[at] & (PLACES - 1)] = 1;
    this.count = 0;
    for (let index = 0; index < count; index++) {
      if (isKept[index] && this.count++ < index)
        entries.copyWithin((this.count - 1) * stride, index * stride, (index + 1) * stride);
    }
  }

  private areEqual(a: number, b: number): boolean {
    const { entries, stride } = this;
    for (let at = Entry.Hash; at < stride; at++) if (entries[a + at] !== entries[b + at]) return false;
    return true;
  }
}
