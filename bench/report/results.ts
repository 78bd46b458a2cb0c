import type { ColdRow } from "../cold";
import type { ContenderName } from "../contender";
import type { DuelRow } from "../life/duels";
import type { Row } from "../measure";

export interface Results {
  machine: string;
  peers: string[];
  rows: Row[];
  cold: ColdRow[];
  life: DuelRow[];
}

/** NaN if it was not measured, so that every ratio made from it is too. */
export function timeOf({ rows }: Results, job: string, size: number, contender: ContenderName = "wasm"): number {
  return rows.find((row) => row.job === job && row.size === size)?.timings[contender]?.ms ?? Number.NaN;
}

export function rounded(value: number): string {
  return value >= 100 ? `${Math.round(value)}` : value.toPrecision(value >= 1 ? 3 : 2);
}

export function duration(ms: number): string {
  return ms < 1 ? `${rounded(ms * 1000)} µs` : ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

export function times(ratio: number): string {
  return `${ratio >= 10 ? Math.round(ratio) : ratio.toFixed(ratio >= 1 ? 1 : 2)}×`;
}

/** How fast a file was read, in MB/s. */
export function speedOf({ fileBytes = Number.NaN, timings }: Row): number {
  return fileBytes / 1000 / (timings.wasm?.ms ?? Number.NaN);
}

/** The time to read a file, less its decompression, over that of a copy. */
export function copiesOf({ timings: { wasm, inflate, copy } }: Row): number {
  return ((wasm?.ms ?? Number.NaN) - (inflate?.ms ?? 0)) / (copy?.ms ?? Number.NaN);
}
