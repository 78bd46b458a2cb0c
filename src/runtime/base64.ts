/** In order: A to Z, a to z, 0 to 9, + and /. */
function digitValue(code: number): number {
  return code > 96 ? code - 71 : code > 64 ? code - 65 : code > 47 ? code + 4 : code < 47 ? 62 : 63;
}

/** For text with no padding. Worklets have no `atob`. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array((text.length * 3) >> 2);
  for (let at = 0, bits = 0; at < text.length; at++) {
    bits = (bits << 6) | digitValue(text.charCodeAt(at));
    // Each digit but the first of four completes a byte.
    if (at & 3) bytes[(at * 3) >> 2] = bits >> (6 - 2 * (at & 3));
  }
  return bytes;
}
