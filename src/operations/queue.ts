import { allocate } from "../host/memory";

/** A queue of cell indices in a ring that grows, so that memory follows the search's frontier and not its area. */
export class CellQueue {
  length: number = 0;
  private ring: Int32Array = new Int32Array(16);
  private head: number = 0;

  push(index: number): void {
    if (this.length === this.ring.length) this.grow();
    this.ring[(this.head + this.length++) & (this.ring.length - 1)] = index;
  }

  shift(): number {
    const index = this.ring[this.head];
    this.head = (this.head + 1) & (this.ring.length - 1);
    this.length--;
    return index;
  }

  private grow(): void {
    const larger = allocate(Int32Array, this.length * 4);
    for (let i = 0; i < this.length; i++) larger[i] = this.ring[(this.head + i) & (this.length - 1)];
    this.ring = larger;
    this.head = 0;
  }
}
