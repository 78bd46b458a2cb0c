import { invalidArgument, isTypedArray } from "../board/checks";
import { kindOf } from "../errors/describe";
import { coders } from "../generated/coders";
import { allocate } from "../host/memory";

/** Text as a string, or as the bytes of a file: UTF-8, or UTF-16 with a byte-order mark. */
export type Text = string | Uint8Array;

type Utf16 = "uint8-le" | "uint8-be";

const LONGEST_MARK = 3;
/** UTF-16 goes through strings, a slice at a time. */
const UTF16_SLICE_BYTES = 1 << 20;

export function bytesOf(text: Text): Uint8Array {
  if (isTypedArray(text, "Uint8Array")) return text;
  if (typeof text !== "string") throw invalidArgument("text", "a string or a Uint8Array", text);
  return coders().utf8fromStringLoose(text);
}

/** As a decoder wants them: in an array of this realm, and not on shared memory. */
function ownBytes(bytes: Uint8Array): Uint8Array {
  return bytes instanceof Uint8Array && kindOf(bytes.buffer) === "ArrayBuffer" ? bytes : new Uint8Array(bytes);
}

export function stringOf(bytes: Uint8Array): string {
  return coders().utf8toStringLoose(ownBytes(bytes));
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
  private encoding: "utf-8" | Utf16 | undefined;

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
      this.encoding = mark === 0xfffe ? "uint8-le" : mark === 0xfeff ? "uint8-be" : "utf-8";
      if (this.encoding !== "utf-8") bytes = bytes.subarray(2);
      else if (mark === 0xefbb && bytes[2] === 0xbf) bytes = bytes.subarray(LONGEST_MARK);
    }
    return this.encoding === "utf-8" ? [bytes] : this.convertUtf16(bytes, isLast);
  }

  private convertUtf16(bytes: Uint8Array, isLast: boolean): Uint8Array[] {
    const high = this.encoding === "uint8-le" ? 1 : 0;
    const converted: Uint8Array[] = [];
    for (let start = 0; ; ) {
      let end = Math.min(start + UTF16_SLICE_BYTES, bytes.length);
      const isEnd = isLast && end === bytes.length;
      // No slice ends inside a code unit or a surrogate pair.
      end -= (end % 2) + ((bytes[end - (end % 2) - 2 + high] & 0xfc) === 0xd8 ? 2 : 0);
      const text = coders().utf16toStringLoose(ownBytes(bytes.subarray(start, end)), this.encoding as Utf16);
      converted.push(bytesOf(isEnd && end < bytes.length ? `${text}\ufffd` : text));
      if (start + UTF16_SLICE_BYTES >= bytes.length) {
        this.waiting = bytes.slice(end);
        return converted;
      }
      start = end;
    }
  }
}
