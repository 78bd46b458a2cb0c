import { CONTENDER_NAMES, type ContenderName } from "../contender";
import { MAIN } from "../jobs/sizes";
import type { Row } from "../measure";
import { copiesOf, duration, type Results, speedOf, times } from "./results";
import { verdictsOf } from "./targets";

/** Markdown, padded so that it also reads in a terminal. */
export function table(head: readonly string[], body: readonly string[][]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [line(head), line(widths.map((width) => "-".repeat(width))), ...body.map(line)].join("\n");
}

function timingCell({ timings }: Row, name: ContenderName): string {
  const timing = timings[name];
  if (!timing || !timings.wasm) return "";
  const spread = timing.turns > 1 ? `±${Math.round(timing.spread * 100)}%` : "once";
  return `${duration(timing.ms)} ${spread}${name === "wasm" ? "" : ` (${times(timing.ms / timings.wasm.ms)})`}`;
}

export function timesTable(rows: readonly Row[]): string {
  const names = CONTENDER_NAMES.filter((name) => rows.some((row) => row.timings[name]));
  return table(
    ["job", ...names],
    rows.map((row) => [row.job, ...names.map((name) => timingCell(row, name))]),
  );
}

export function filesTable({ rows }: Results): string {
  const body = rows.flatMap((row) => {
    if (row.size !== MAIN || !row.fileBytes || !row.timings.wasm) return [];
    const { wasm, inflate } = row.timings;
    const time = duration(wasm.ms) + (inflate ? `, of which ${duration(inflate.ms)} to inflate` : "");
    const copies = copiesOf(row);
    const size = `${(row.fileBytes / 1e6).toFixed(0)} MB`;
    return [
      [row.job.slice("read ".length), size, time, speedOf(row).toFixed(0), Number.isNaN(copies) ? "" : times(copies)],
    ];
  });
  return table([`${MAIN}×${MAIN}`, "File", "Time", "MB/s", "In copies"], body);
}

function losses({ rows }: Results): string {
  const body = rows.flatMap(({ job, size, timings }) =>
    CONTENDER_NAMES.flatMap((name) => {
      const ratio = (timings.wasm?.ms ?? 0) / (timings[name]?.ms ?? Infinity);
      return name !== "copy" && name !== "inflate" && ratio > 1
        ? [[job, `${size}²`, name, `${ratio.toFixed(2)}×`]]
        : [];
    }),
  );
  return body.length > 0 ? table(["job", "board", "faster contender", "by"], body) : "Nowhere in this run.";
}

/** "3.1× faster", or "slower". */
function lead(ratio: number): string {
  return ratio >= 1 ? `${times(ratio)} faster` : `${times(1 / ratio)} slower`;
}

export function lifeTable({ life }: Results): string {
  const body = life.map(({ job, rival, oursMs, rivalMs, ratios: [least, median, most] }) => [
    job,
    duration(oursMs),
    `${rival}: ${duration(rivalMs)}`,
    `${lead(median)} (${(median >= 1 ? [least, most] : [1 / most, 1 / least]).map(times).join(" to ")})`,
  ]);
  return table(["job", "gridblast", "rival", "gridblast is"], body);
}

export function report(results: Results): string {
  const { rows, cold, machine, peers } = results;
  const sizes = [...new Set(rows.map((row) => row.size))].sort((a, b) => a - b);
  const verdicts = verdictsOf(results).map(({ what, goal, measured, met }) => [
    what,
    goal,
    `${measured.toFixed(2)}×`,
    met ? "met" : "**missed**",
  ]);
  const coldRows = cold.map((row) => [
    row.job,
    duration(row.firstMs),
    duration(row.warmMs),
    `${row.peakMiB.toFixed(0)} MiB`,
  ]);
  return [
    `Measured on ${machine}, beside ${peers.join(", ")}.`,
    "In brackets: how many times as long as Wasm each contender takes.",
    ...sizes.flatMap((size) => [`### ${size}×${size}`, timesTable(rows.filter((row) => row.size === size))]),
    ...(cold.length > 0
      ? ["### First call and memory", table(["job at 4096²", "first call", "warm call", "peak memory added"], coldRows)]
      : []),
    ...(rows.some(({ fileBytes, size }) => fileBytes && size === MAIN) ? ["### Files", filesTable(results)] : []),
    ...(results.life.length > 0 ? ["### Life", lifeTable(results)] : []),
    ...(rows.length > 0 ? ["### Where Wasm loses", losses(results)] : []),
    ...(verdicts.length > 0
      ? ["### Targets", table(["at 4096² unless stated", "target", "measured", ""], verdicts)]
      : []),
  ].join("\n\n");
}
