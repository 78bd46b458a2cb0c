const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Worklets have no `atob`. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
  const digits = text.endsWith("=") ? text.indexOf("=") : text.length;
  const bytes = new Uint8Array((digits * 3) >> 2);
  for (let at = 0, to = 0; at < digits; at += 4) {
    const front = (values[text.charCodeAt(at)] << 6) | values[text.charCodeAt(at + 1)];
    const back = (values[text.charCodeAt(at + 2)] << 6) | values[text.charCodeAt(at + 3)];
    bytes[to++] = front >> 4;
    bytes[to++] = (front << 4) | (back >> 8);
    bytes[to++] = back;
  }
  return bytes;
}
