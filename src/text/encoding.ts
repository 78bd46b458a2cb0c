import { invalidArgument, isTypedArray } from "../board/checks";
import { kindOf } from "../errors/describe";
import { allocate } from "../host/memory";
import { buildString, decodeUtf8, encodeUtf8 } from "./utf8";

/** Text as a string, or as the bytes of a file: UTF-8, or UTF-16 with a byte-order mark. */
export type Text = string | Uint8Array;

const LONGEST_MARK = 3;
/** UTF-16 goes through strings, a slice at a time. */
const UTF16_SLICE_BYTES = 1 << 20;

export function bytesOf(text: Text): Uint8Array {
  if (isTypedArray(text, "Uint8Array")) return text;
  if (typeof text !== "string") throw invalidArgument("text", "a string or a Uint8Array", text);
  try {
    return new TextEncoder().encode(text);
  } catch {
    // If it was memory that was missing, and not the encoder, this says so.
    return encodeUtf8(text);
  }
}

export function stringOf(bytes: Uint8Array): string {
  try {
    // Browsers refuse to decode shared memory.
    const own = kindOf(bytes.buffer) === "SharedArrayBuffer" ? new Uint8Array(bytes) : bytes;
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(own);
  } catch {
    return decodeUtf8(bytes);
  }
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = allocate(
    Uint8Array,
    parts.reduce((length, part) => length + part.length, 0),
  );
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A whole file as UTF-8 with no byte-order mark. */
export function utf8Of(file: Uint8Array): Uint8Array {
  const parts = new Utf8Converter().convert(file, true);
  return parts.length === 1 ? parts[0] : concatBytes(parts);
}

/** Turns the chunks of a file into chunks of UTF-8 with no byte-order mark. */
export class Utf8Converter {
  /** Bytes that wait for the next chunk: too few to tell the encoding by, or a part of a UTF-16 character. */
  private waiting: Uint8Array | undefined;
  private encoding: "utf-8" | "utf-16le" | "utf-16be" | undefined;

  convert(chunk: Uint8Array, isLast: boolean): Uint8Array[] {
    // A plain view: Node's Buffer changes what `slice` means.
    let bytes: Uint8Array = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
    if (this.waiting?.length) bytes = concatBytes([this.waiting, bytes]);
    this.waiting = undefined;
    if (!this.encoding) {
      if (bytes.length < LONGEST_MARK && !isLast) {
        this.waiting = bytes.slice();
        return [];
      }
      const mark = (bytes[0] << 8) | bytes[1];
      this.encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
      if (this.encoding !== "utf-8") bytes = bytes.subarray(2);
      else if (mark === 0xefbb && bytes[2] === 0xbf) bytes = bytes.subarray(LONGEST_MARK);
    }
    return this.encoding === "utf-8" ? [bytes] : this.convertUtf16(bytes, isLast);
  }

  /** By hand, because some hosts' TextDecoder knows only UTF-8. */
  private convertUtf16(bytes: Uint8Array, isLast: boolean): Uint8Array[] {
    const high = this.encoding === "utf-16le" ? 1 : 0;
    const converted: Uint8Array[] = [];
    let start = 0;
    for (;;) {
      let end = Math.min(start + UTF16_SLICE_BYTES, bytes.length - (bytes.length % 2));
      const splitsPair = end > start && (bytes[end - 2 + high] & 0xfc) === 0xd8;
      if (splitsPair) end -= 2;
      if (end === start) break;
      const text = buildString((add) => {
        for (let at = start; at < end; at += 2) add((bytes[at + high] << 8) | bytes[at + 1 - high]);
      });
      converted.push(bytesOf(text));
      start = end;
    }
    this.waiting = bytes.slice(start);
    if (isLast && start < bytes.length) converted.push(bytesOf("\ufffd"));
    return converted;
  }
}
