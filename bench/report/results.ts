import type { ColdRow } from "../cold";
import type { ContenderName } from "../contender";
import type { DuelRow } from "../duel";
import type { Row } from "../measure";

export interface Results {
  machine: string;
  peers: string[];
  rows: Row[];
  cold: ColdRow[];
  life: DuelRow[];
}

export function rowOf({ rows }: Results, job: string, size: number): Row | undefined {
  return rows.find((row) => row.job === job && row.size === size);
}

/** A contender's time over Wasm's. NaN if it was not measured, so that every figure made from it is too. */
export function ratioOf(results: Results, job: string, size: number, contender: ContenderName): number {
  return rowOf(results, job, size)?.timings[contender]?.ratio ?? Number.NaN;
}

export function conditionsOf({ machine, peers }: Results): string {
  return `Measured on ${machine}, beside ${peers.join("; ")}.`;
}

export function rounded(value: number): string {
  return value >= 100 ? `${Math.round(value)}` : value.toPrecision(value >= 1 ? 3 : 2);
}

export function duration(ms: number): string {
  return ms < 1 ? `${rounded(ms * 1000)} µs` : ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

export function times(ratio: number): string {
  return `${ratio >= 10 ? Number(ratio.toPrecision(2)).toLocaleString("en") : ratio.toFixed(ratio >= 1 ? 1 : 2)}×`;
}

/** How fast a file was read, in MB/s. */
export function speedOf({ fileBytes = Number.NaN, timings }: Row): number {
  return fileBytes / 1000 / (timings.wasm?.ms ?? Number.NaN);
}

/** The time to read a file, less its decompression, over that of a copy. */
export function copiesOf({ timings: { wasm, inflate, copy } }: Row): number {
  return ((wasm?.ms ?? Number.NaN) - (inflate?.ms ?? 0)) / (copy?.ms ?? Number.NaN);
}

/** "3.1× faster", or "slower". */
export function lead(ratio: number): string {
  return ratio >= 1 ? `${times(ratio)} faster` : `${times(1 / ratio)} slower`;
}

/** Markdown, padded so that it also reads in a terminal. */
export function table(head: readonly string[], body: readonly string[][]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [line(head), line(widths.map((width) => "-".repeat(width))), ...body.map(line)].join("\n");
}
