import type { Size } from "gridblast";
import type { Cell } from "./cursor";

const COMPACT: Intl.NumberFormat = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function grouped(value: number): string {
  return value.toLocaleString("en");
}

export function compact(value: number): string {
  return COMPACT.format(value);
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
