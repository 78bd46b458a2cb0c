// A gzip file, as RFC 1952 lays it out. fflate does not look at its last eight bytes: a checksum, and the length.
import { GridError } from "../errors/grid-error";
import { gunzip } from "../generated/gunzip";
import { allocate, dataOf } from "../host/memory";
import { crc32 } from "./crc";

export const MAX_UNPACKED_BYTES: number = 2 ** 30;
/** What DEFLATE can make of a byte, at most. */
const GREATEST_RATIO = 1032;
const LEAST_BYTES = 18;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gunzipped(bytes: Uint8Array): Uint8Array {
  const damaged = (cause?: unknown): GridError =>
    new GridError("PARSE", "this starts as gzip does, but is cut short, damaged, padded, or several files in one", {
      cause,
    });
  const length = bytes.length < LEAST_BYTES ? Infinity : dataOf(bytes).getUint32(bytes.length - 4, true);
  // Any file that ends in eight zeros would pass for an empty one.
  if (length === 0 || length > GREATEST_RATIO * bytes.length) throw damaged();
  if (length > MAX_UNPACKED_BYTES)
    throw new GridError("TOO_LARGE", `this is cut short, or unpacks to past the limit of ${MAX_UNPACKED_BYTES} bytes`);
  const out = allocate(Uint8Array, length);
  try {
    gunzip().gunzipSync(bytes, { out });
  } catch (cause) {
    throw damaged(cause);
  }
  if (crc32(out) !== dataOf(bytes).getInt32(bytes.length - 8, true)) throw damaged();
  return out;
}
