const LONGEST_QUOTE = 40;

/** Spells out control and invisible characters, so that quoted text cannot act on a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** "Int8Array", "Map" and so on. Unlike `instanceof`, this knows objects from other realms: frames, test runners. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Whether a typed array has lost its memory, to a transfer or by the buffer's shrinking. */
export function isDetached(array: ArrayBufferView): boolean {
  try {
    if ((array as Int8Array).length === 0) (array as Int8Array).at(0);
    return false;
  } catch {
    return true;
  }
}

/** A short, printable account of any value, for error messages. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return `"${printable(value.slice(0, LONGEST_QUOTE))}${value.length > LONGEST_QUOTE ? "…" : ""}"`;
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null) return String(value);
  const kind = kindOf(value);
  if (ArrayBuffer.isView(value) && isDetached(value)) return `a detached ${kind} (was its buffer transferred?)`;
  const { length } = value as { length?: unknown };
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}${typeof length === "number" ? ` of length ${length}` : ""}`;
}

/** A count with its noun: "1 row", "2 rows". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
