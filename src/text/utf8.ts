// UTF-8 by hand, for hosts that have no TextEncoder or TextDecoder. It mends bad input as those do.
import { allocate } from "../host/memory";

const REPLACEMENT = 0xfffd;
/** As many as one call can safely take as arguments. */
const UNITS_PER_CALL = 4096;

function encodedLength(code: number): number {
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

function forEachCode(text: string, visit: (code: number) => void): void {
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    if (code > 0xffff) at++;
    visit(code >= 0xd800 && code <= 0xdfff ? REPLACEMENT : code);
  }
}

export function encodeUtf8(text: string): Uint8Array {
  let total = 0;
  forEachCode(text, (code) => {
    total += encodedLength(code);
  });
  const bytes = allocate(Uint8Array, total);
  let at = 0;
  forEachCode(text, (code) => {
    const length = encodedLength(code);
    bytes[at++] = length === 1 ? code : (0xff00 >> length) | (code >> (6 * (length - 1)));
    for (let shift = 6 * (length - 2); shift >= 0; shift -= 6) bytes[at++] = 0x80 | ((code >> shift) & 63);
  });
  return bytes;
}

/** A string of the UTF-16 code units that `produce` adds. */
export function buildString(produce: (add: (unit: number) => void) => void): string {
  const units: number[] = [];
  let text = "";
  produce((unit) => {
    if (units.push(unit) === UNITS_PER_CALL) text += String.fromCharCode(...units.splice(0));
  });
  return text + String.fromCharCode(...units);
}

export function decodeUtf8(bytes: Uint8Array): string {
  return buildString((add) => {
    for (let at = 0; at < bytes.length; ) {
      const lead = bytes[at++];
      let missing = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
      let code = lead < 0x80 ? lead : missing === 0 ? REPLACEMENT : lead & (0x3f >> missing);
      // The second byte's range rules out overlong forms, surrogates, and codes past U+10FFFF.
      let least = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
      let most = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
      for (; missing > 0 && bytes[at] >= least && bytes[at] <= most; missing--, least = 0x80, most = 0xbf) {
        code = (code << 6) | (bytes[at++] & 63);
      }
      if (missing > 0) code = REPLACEMENT;
      if (code > 0xffff) add(0xd7c0 + (code >> 10));
      add(code > 0xffff ? 0xdc00 | (code & 0x3ff) : code);
    }
  });
}
