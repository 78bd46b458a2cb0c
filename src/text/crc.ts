import { dataOf } from "../host/memory";

const POLYNOMIAL = 0xedb88320;

let tables: Int32Array | undefined;

/** Four tables: what a byte adds to the checksum with 0, 1, 2 or 3 more after it. */
function makeTables(): Int32Array {
  const entries = new Int32Array(4 * 256);
  for (let index = 0; index < entries.length; index++) {
    let crc = index < 256 ? index : entries[index - 256];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? POLYNOMIAL : 0);
    entries[index] = crc;
  }
  return entries;
}

/** The CRC-32 of a PNG chunk, as a signed word. */
export function crc32(bytes: Uint8Array): number {
  tables ??= makeTables();
  const table = tables;
  const data = dataOf(bytes);
  let crc = -1;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= data.getInt32(at, true);
    crc =
      table[768 + (crc & 255)] ^ table[512 + ((crc >> 8) & 255)] ^ table[256 + ((crc >> 16) & 255)] ^ table[crc >>> 24];
  }
  for (; at < bytes.length; at++) crc = (crc >>> 8) ^ table[(crc ^ bytes[at]) & 255];
  return ~crc;
}
