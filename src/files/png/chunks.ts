import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { dataOf } from "../../host/memory";
import { crc32 } from "../../text/crc";
import { bytesOf, concatBytes } from "../../text/encoding";
import { headOf } from "../sample";

export const MARK = "\x89PNG\r\n\x1a\n";
export const HEADER_BYTES = 13;
export const [GREY, INDEXED, RGBA] = [0, 3, 6];
/** Our own chunk, which other programs pass over: the indices from 128 up are cells below 0. */
export const SIGNED = "siGN";
/** A chunk's length, name and checksum. */
const FRAME_BYTES = 12;

export function damaged(reason: string, cause?: unknown): GridError {
  return new GridError("PARSE", `the PNG is damaged: ${reason}`, { cause });
}

export function* chunksOf(bytes: Uint8Array): Generator<[name: string, body: Uint8Array]> {
  if (!headOf(bytes).startsWith(MARK)) throw damaged("it is cut short, or was copied as text");
  const data = dataOf(bytes);
  for (let at = MARK.length; ; ) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? data.getUint32(at) : 0);
    if (end > bytes.length) throw new GridError("PARSE", `the PNG is cut short after ${bytes.length} bytes`);
    const name = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    if (crc32(bytes.subarray(at + 4, end - 4)) !== data.getInt32(end - 4)) {
      throw damaged(`its ${describe(name)} chunk at byte ${at} fails its checksum`);
    }
    if (name === "IEND") return;
    yield [name, bytes.subarray(at + 8, end - 4)];
    at = end;
  }
}

export function chunk(name: string, body: Uint8Array): Uint8Array {
  const bytes = concatBytes([bytesOf(`size${name}`), body, new Uint8Array(4)]);
  dataOf(bytes).setUint32(0, body.length);
  dataOf(bytes).setInt32(bytes.length - 4, crc32(bytes.subarray(4, -4)));
  return bytes;
}
