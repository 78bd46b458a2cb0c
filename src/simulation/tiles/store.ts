import { kindOf } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { allocate, allocateShared } from "../../host/memory";
import { type Layout, recordBytes, TileRecord } from "./record";

/** All that one simulation's tiles may take. */
const MAX_TILE_BYTES: number = 3 * 2 ** 30;

const MAX_SLAB_BYTES: number = 2 ** 25;

/** Shared memory is a little slower to copy, but moving to it later takes twice the room. Past this, it is shared at once. */
const MAX_UNSHARED_BYTES: number = 2 ** 28;

/** Records, cut from a few large buffers so that threads can be given them all at once. */
export class Store {
  private readonly layout: Layout;
  private readonly recordBytes: number;
  private readonly maxRecords: number;
  private readonly records: TileRecord[] = [];
  private readonly spare: TileRecord[] = [];
  /** The part of the newest buffer that has not been cut up. */
  private rest: Int8Array = new Int8Array(0);
  private isShared: boolean = false;

  constructor(layout: Layout, maxBytes: number = MAX_TILE_BYTES) {
    this.layout = layout;
    this.recordBytes = recordBytes(layout);
    this.maxRecords = Math.floor(maxBytes / this.recordBytes);
  }

  /** Makes sure of `count` more records, or throws `TOO_LARGE` before taking any memory for them. */
  checkRoom(count: number): void {
    if (this.records.length - this.spare.length + count <= this.maxRecords) return;
    const limit = `${Math.round((this.maxRecords * this.recordBytes) / 2 ** 20)} MiB`;
    throw new GridError(
      "TOO_LARGE",
      `the simulation would outgrow its limit of ${limit}; use a smaller, bounded board`,
    );
  }

  /** A record of zeros. `coming` is how many more are likely to follow. */
  take(coming: number): TileRecord {
    const reused = this.spare.pop();
    if (reused) {
      reused.bytes.fill(0);
      return reused;
    }
    this.checkRoom(1);
    if (this.rest.length === 0) {
      const count = Math.min(Math.max(1 + coming, this.records.length >> 2), MAX_SLAB_BYTES / this.recordBytes);
      this.rest = this.newSlab(Math.floor(count) * this.recordBytes);
    }
    const record = new TileRecord(this.layout, this.rest.subarray(0, this.recordBytes));
    this.rest = this.rest.subarray(this.recordBytes);
    this.records.push(record);
    return record;
  }

  giveBack(record: TileRecord): void {
    this.spare.push(record);
  }

  /** Moves every record to shared memory, a buffer at a time. */
  share(): void {
    this.isShared = true;
    let old: ArrayBufferLike | undefined;
    let slab = this.rest;
    for (const record of this.records) {
      const { buffer, byteOffset, length } = record.bytes;
      if (kindOf(buffer) === "SharedArrayBuffer") continue;
      if (buffer !== old) slab = this.newSlab(buffer.byteLength);
      old = buffer;
      record.moveTo(slab.subarray(byteOffset, byteOffset + length));
    }
    if (this.rest.buffer === old) this.rest = slab.subarray(this.rest.byteOffset);
  }

  private newSlab(bytes: number): Int8Array {
    this.isShared ||=
      this.records.length * this.recordBytes > MAX_UNSHARED_BYTES && typeof SharedArrayBuffer === "function";
    return (this.isShared ? allocateShared : allocate)(Int8Array, bytes);
  }
}
