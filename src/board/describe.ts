const LONGEST_QUOTE = 40;

/** Spells out control and invisible characters, so that quoted text cannot act on a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** A short, printable account of any value, for error messages. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return `"${printable(value.slice(0, LONGEST_QUOTE))}${value.length > LONGEST_QUOTE ? "…" : ""}"`;
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null) return String(value);
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const { length } = value as { length?: unknown };
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}${typeof length === "number" ? ` of length ${length}` : ""}`;
}

/** A count with its noun: "1 row", "2 rows". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
