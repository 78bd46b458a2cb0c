import type { Size } from "gridblast";
import type { Cell } from "./cursor";

const COMPACT: Intl.NumberFormat = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function grouped(value: number): string {
  return value.toLocaleString("en");
}

export function compact(value: number): string {
  return value < 1e15 ? COMPACT.format(value) : value.toExponential(2).replace("+", "");
}

/** To four digits, as a number box takes it. */
export function rounded(value: number): string {
  const near = Number(value.toPrecision(4));
  return near !== 0 && (Math.abs(near) < 1e-4 || Math.abs(near) >= 1e7)
    ? near.toExponential().replace("+", "")
    : `${near}`;
}

/** A whole number as people type one: 1,000,000, 1e6 or 2^20. */
export function wholeNumberIn(text: string, what: string, most: number): number {
  const [, base, power = "1"] =
    /^(\d+(?:\.\d+)?(?:e\d+)?)(?:\^(\d+))?$/i.exec(text.replace(/[\s_]|,(?=\d{3}\b)/g, "")) ?? [];
  const value = Number(base) ** Number(power);
  if (Number.isInteger(value) && value <= most) return value;
  throw new Error(`${what} is a whole number up to ${grouped(most)}, such as 1000, 1e6 or 2^30.`);
}

/** "1 bomb", "2 bombs". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function shapeOf({ rows, cols }: Size): string {
  return `${rows} × ${cols}`;
}

export function placeOf({ row, col }: Cell): string {
  return `row ${row}, column ${col}`;
}

export function duration(ms: number): string {
  // Browsers round their clocks to about a tenth of a millisecond.
  if (ms < 0.1) return "<0.1 ms";
  return ms < 1000 ? `${ms.toFixed(ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
