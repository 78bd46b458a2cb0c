import { MarksWord } from "../../generated/tiles";

/** Roughly where some cells of a tile lie: a range of rows, and whether any is within REACH of either side. */
export class Marks {
  first: number = 0;
  last: number = -1;
  sides: number = 0;

  get isEmpty(): boolean {
    return this.first > this.last;
  }

  clear(): void {
    this.first = 0;
    this.last = -1;
    this.sides = 0;
  }

  /** Adds the marks that a round left so many `bytes` into a record. */
  addFrom(words: Int32Array, bytes: number): void {
    const at = bytes / 4;
    this.add(words[at + MarksWord.first], words[at + MarksWord.last], words[at + MarksWord.sides]);
  }

  add(first: number, last: number, sides: number): void {
    if (first > last) return;
    const { isEmpty } = this;
    this.first = isEmpty ? first : Math.min(this.first, first);
    this.last = isEmpty ? last : Math.max(this.last, last);
    this.sides |= sides;
  }
}
