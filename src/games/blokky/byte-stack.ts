import { allocate } from "../../host/memory";
import { NO_BYTES } from "../../text/lines";

const MORE = 128;
const FIRST_BYTES = 1024;
/** The most that one number takes. */
const NUMBER_BYTES = 5;

/** A stack of integers from 0 to 2³¹ − 1, at seven bits a byte. */
export class ByteStack {
  private bytes: Uint8Array = NO_BYTES;
  /** Setting it lower drops what was pushed since. */
  length: number = 0;

  /** Makes room for so many numbers, or throws `TOO_LARGE`. */
  reserve(numbers: number): void {
    if (this.length + numbers * NUMBER_BYTES > this.bytes.length) this.grow(this.bytes, numbers * NUMBER_BYTES);
  }

  push(value: number): void {
    this.reserve(1);
    const { bytes } = this;
    // The low bits go first, unmarked, so that `pop` knows where a number starts.
    bytes[this.length++] = value & (MORE - 1);
    for (let rest = value >> 7; rest > 0; rest >>= 7) bytes[this.length++] = MORE | rest;
  }

  pop(): number {
    let value = 0;
    for (let byte = MORE; byte >= MORE; ) {
      byte = this.bytes[--this.length];
      value = (value << 7) | (byte & (MORE - 1));
    }
    return value;
  }

  /** The last numbers, in the order in which `pop` would give them. */
  peek(count: number): number[] {
    const { length } = this;
    const values: number[] = [];
    while (values.length < count) values.push(this.pop());
    this.length = length;
    return values;
  }

  copyFrom(other: ByteStack): void {
    this.length = other.length;
    if (other.length > 0) this.grow(other.bytes, 0);
  }

  private grow(from: Uint8Array, room: number): void {
    const larger = allocate(Uint8Array, FIRST_BYTES + room + this.length + (this.length >>> 1));
    larger.set(from.subarray(0, this.length));
    this.bytes = larger;
  }
}
