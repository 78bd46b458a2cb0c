import { allocate } from "../host/memory";
import { NO_DIRECTION } from "./moves";

const ARRIVAL_BITS = 15;
const CLOSED = 16;
const STAMP = 32;
/** A way must be cheaper by more than rounding could make it. */
export const CHEAPER: number = 1 - 1e-13;

/**
 * A record of 16 bytes for each cell, since a search spends much of its time waiting for memory:
 *
 *     | the best way's cost, f64 | stamp, CLOSED and arrival, i32 | open directions | value | uneven arrivals, 2 bytes |
 *
 * Each search has a stamp of its own, so nothing needs clearing.
 */
export class SearchNodes {
  private readonly doubles: Float64Array;
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private stamp: number = 0;

  constructor(count: number) {
    this.doubles = allocate(Float64Array, 2 * count);
    this.words = new Int32Array(this.doubles.buffer);
    this.bytes = new Uint8Array(this.doubles.buffer);
  }

  openAround(cell: number): number {
    return this.bytes[16 * cell + 12];
  }

  /** As a byte. */
  valueAt(cell: number): number {
    return this.bytes[16 * cell + 13];
  }

  /** `way` is `FORWARD` or `BACKWARD`. */
  unevenArrivalsAt(cell: number, way: number): number {
    return this.bytes[16 * cell + 14 + way];
  }

  /** Whether no wall and no cost gives a reason to turn here. */
  isPlain(cell: number, arrival: number, way: number): boolean {
    return this.bytes[16 * cell + 12] === 255 && ((this.bytes[16 * cell + 14 + way] >> arrival) & 1) === 0;
  }

  describe(cell: number, value: number, around: number, uneven: number): void {
    const { bytes } = this;
    bytes[16 * cell + 12] = around;
    bytes[16 * cell + 13] = value;
    bytes[16 * cell + 14] = uneven;
    bytes[16 * cell + 15] = uneven >> 8;
  }

  beginSearch(): void {
    if (this.stamp > 2 ** 30 - 2 * STAMP) {
      for (let at = 2; at < this.words.length; at += 4) this.words[at] = 0;
      this.stamp = 0;
    }
    this.stamp += STAMP;
  }

  isReached(cell: number): boolean {
    return this.words[4 * cell + 2] >= this.stamp;
  }

  /** Keeps a way to a cell if it is the best so far, and tells whether it is. */
  offer(cell: number, cost: number, arrival: number): boolean {
    const { doubles, words, stamp } = this;
    if (words[4 * cell + 2] >= stamp && !(cost < doubles[2 * cell] * CHEAPER)) return false;
    doubles[2 * cell] = cost;
    words[4 * cell + 2] = stamp | arrival;
    return true;
  }

  /** Marks a cell as looked past, and tells whether that is news. */
  close(cell: number): boolean {
    const word = this.words[4 * cell + 2];
    this.words[4 * cell + 2] = word | CLOSED;
    return (word & CLOSED) === 0;
  }

  /** For the cells from `first` to `last` that were reached: the cost, and the move back along the best way, or −1. */
  copyReached(first: number, last: number, costs: Float32Array, directions: Int8Array): void {
    const { doubles, words, stamp } = this;
    for (let cell = first; cell <= last; cell++) {
      const word = words[4 * cell + 2];
      if (word < stamp) continue;
      costs[cell] = doubles[2 * cell];
      directions[cell] = word & NO_DIRECTION ? -1 : (word & 7) ^ 4;
    }
  }

  costTo(cell: number): number {
    return this.doubles[2 * cell];
  }

  /** The direction of the best way's last move. */
  arrivalAt(cell: number): number {
    return this.words[4 * cell + 2] & ARRIVAL_BITS;
  }
}
