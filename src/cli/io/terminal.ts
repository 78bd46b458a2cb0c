const SLICE_BYTES: number = 1 << 18;

/** A map may hold control characters. A terminal gets their Unicode pictures, and so cannot obey them. */
export function* harmless(parts: Iterable<Uint8Array>): Generator<string> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for (const text of parts) {
    for (let at = 0; at < text.length; at += SLICE_BYTES) {
      yield decoder
        .decode(text.subarray(at, at + SLICE_BYTES), { stream: true })
        .replace(/[^\n\P{Cc}]|\p{Bidi_C}/gu, (control) =>
          String.fromCharCode(0x2400 + Math.min(control.charCodeAt(0), 0x21)),
        );
    }
  }
}
