import { invalidArgument, isTypedArray } from "../board/checks";
import { allocate, outOfMemory } from "../board/memory";

/** Text as a string, or as the bytes of a file: UTF-8, or UTF-16 with a byte-order mark. */
export type Text = string | Uint8Array;

const LONGEST_MARK = 3;
/** UTF-16 goes through strings, which have a length limit. */
const UTF16_SLICE_BYTES = 1 << 24;

export function bytesOf(text: Text): Uint8Array {
  if (isTypedArray(text, "Uint8Array")) return text;
  if (typeof text !== "string") throw invalidArgument("text", "a string or a Uint8Array", text);
  try {
    return new TextEncoder().encode(text);
  } catch (cause) {
    throw outOfMemory(text.length, cause);
  }
}

/** Decodes a copy, because browsers refuse to decode shared memory. */
export function stringOf(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(bytes));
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

/** Turns the chunks of a file into chunks of UTF-8 with no byte-order mark. */
export class Utf8Converter {
  /** The file's first bytes, until there are enough to tell its encoding. */
  private opening: Uint8Array | undefined = new Uint8Array(0);
  private utf16: TextDecoder | undefined;

  convert(chunk: Uint8Array, isLast: boolean): Uint8Array[] {
    // A plain view: Node's Buffer changes what `slice` means.
    let bytes: Uint8Array = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
    if (this.opening) {
      if (this.opening.length > 0) bytes = concatBytes([this.opening, bytes]);
      this.opening = bytes.length < LONGEST_MARK && !isLast ? bytes.slice() : undefined;
      if (this.opening) return [];
      if (bytes[0] === 0xff && bytes[1] === 0xfe) this.utf16 = new TextDecoder("utf-16le");
      if (bytes[0] === 0xfe && bytes[1] === 0xff) this.utf16 = new TextDecoder("utf-16be");
      if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) bytes = bytes.subarray(LONGEST_MARK);
    }
    if (!this.utf16) return [bytes];
    const converted: Uint8Array[] = [];
    for (let at = 0; at < bytes.length; at += UTF16_SLICE_BYTES) {
      converted.push(bytesOf(this.utf16.decode(bytes.slice(at, at + UTF16_SLICE_BYTES), { stream: true })));
    }
    if (isLast) converted.push(bytesOf(this.utf16.decode()));
    return converted;
  }
}
