import { invalidArgument, isTypedArray } from "../board/checks";
import { kindOf } from "../errors/describe";
import { coders } from "../generated/coders";
import { allocate } from "../host/memory";

/** Text as a string, or as the bytes of a file: UTF-8, or UTF-16 with a byte-order mark. */
export type Text = string | Uint8Array;

const UTF8_MARK_BYTES = 3;

export function bytesOf(text: string): Uint8Array {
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

/** A user's text as UTF-8 with no byte-order mark. Bytes that are that already are not copied, however many. */
export function utf8Of(text: Text): Uint8Array {
  if (typeof text === "string") return utf8Of(bytesOf(text));
  if (!isTypedArray(text, "Uint8Array")) throw invalidArgument("text", "a string or a Uint8Array", text);
  // A plain view: Node's Buffer changes what `slice` means.
  const bytes = new Uint8Array(text.buffer, text.byteOffset, text.length);
  const encoding = coders().getBOMEncoding(bytes.slice(0, UTF8_MARK_BYTES));
  if (encoding === "utf-8") return bytes.subarray(UTF8_MARK_BYTES);
  return encoding ? bytesOf(coders().legacyHookDecode(ownBytes(bytes))) : bytes;
}
