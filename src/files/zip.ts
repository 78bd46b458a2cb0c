// Reads a ZIP archive's directory, as PKWARE's APPNOTE lays it out. fflate's own reader checks no checksum, and takes
// memory on a header's word.
import { inflateSync } from "fflate/browser";
import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { allocate, dataOf } from "../host/memory";
import { crc32 } from "../text/crc";
import { stringOf } from "../text/encoding";

const [LOCAL_MARK, ENTRY_MARK, END_MARK] = [0x04034b50, 0x02014b50, 0x06054b50];
const [LOCAL_BYTES, ENTRY_BYTES, END_BYTES] = [30, 46, 22];
const MAX_COMMENT_BYTES = 65_535;
const STORED = 0;
/** No stream of deflate grows by more. */
const MOST_INFLATION = 1032;

export interface ZipEntry {
  /** Once unpacked. */
  readonly size: number;
  read(): Uint8Array;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && dataOf(bytes).getUint32(0, true) === LOCAL_MARK;
}

function unpacked(packed: Uint8Array, size: number): Uint8Array | undefined {
  if (size > MOST_INFLATION * packed.length) return undefined;
  const out = allocate(Uint8Array, size);
  try {
    return inflateSync(packed, { out });
  } catch {
    return undefined;
  }
}

export function entriesOf(bytes: Uint8Array): Map<string, ZipEntry> {
  const data = dataOf(bytes);
  const word = (at: number): number => (at >= 0 && at + 4 <= bytes.length ? data.getUint32(at, true) : 0);
  const half = (at: number): number => word(at - 2) >>> 16;
  let end = bytes.length - END_BYTES;
  for (const first = Math.max(0, end - MAX_COMMENT_BYTES); word(end) !== END_MARK; end--) {
    if (end <= first) throw new GridError("PARSE", "the archive is cut short: its list of files is missing");
  }
  const entries = new Map<string, ZipEntry>();
  for (let left = half(end + 10), next = word(end + 16); left > 0; left--) {
    const at = next;
    if (word(at) !== ENTRY_MARK) throw new GridError("PARSE", "the archive's list of files is damaged");
    const name = stringOf(bytes.subarray(at + ENTRY_BYTES, at + ENTRY_BYTES + half(at + 28)));
    const [checksum, packedSize, size, local] = [16, 20, 24, 42].map((offset) => word(at + offset));
    next += ENTRY_BYTES + half(at + 28) + half(at + 30) + half(at + 32);
    function read(): Uint8Array {
      const start = local + LOCAL_BYTES + half(local + 26) + half(local + 28);
      const packed = bytes.subarray(start, start + packedSize);
      const contents = half(at + 10) === STORED ? packed : unpacked(packed, size);
      if (contents?.length === size && crc32(contents) >>> 0 === checksum) return contents;
      throw new GridError("PARSE", `${describe(name)} in the archive is damaged: its checksum is wrong`);
    }
    entries.set(name, { size, read });
  }
  return entries;
}
