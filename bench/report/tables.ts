import { CONTENDERS, type Kind } from "../contender";
import { MAIN } from "../jobs/sizes";
import type { Row } from "../measure";
import { bestOf } from "./headline";
import { conditionsOf, copiesOf, duration, lead, type Results, speedOf, table, times } from "./results";
import { verdictsOf } from "./targets";

const KINDS: readonly Kind[] = [...new Set(Object.values(CONTENDERS))];

function timingCell(row: Row, kind: Kind): string {
  const best = bestOf(row, kind);
  if (!best) return "";
  const [name, { ms, spread, turns, ratio }] = best;
  const time = `${duration(ms)} ${turns > 1 ? `±${Math.round(spread * 100)}%` : "once"}`;
  return kind === "wasm" ? time : `${time} (${times(ratio)}${name === kind ? "" : `, ${name}`})`;
}

function timesTable(rows: readonly Row[]): string {
  const kinds = KINDS.filter((kind) => rows.some((row) => bestOf(row, kind)));
  return table(
    ["job", ...kinds],
    rows.map((row) => [row.job, ...kinds.map((kind) => timingCell(row, kind))]),
  );
}

function filesTable({ rows }: Results): string {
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
    Object.entries(timings)
      .filter(([name, { ratio }]) => name !== "copy" && name !== "inflate" && ratio < 1)
      .map(([name, { ratio }]) => [job, `${size}²`, name, `${(1 / ratio).toFixed(2)}×`]),
  );
  return body.length > 0 ? table(["job", "board", "faster contender", "by"], body) : "Nowhere in this run.";
}

function lifeTable({ life }: Results): string {
  const body = life.map(({ job, rival, oursMs, rivalMs, ratios: [least, median, most] }) => [
    job,
    duration(oursMs),
    `${rival}: ${duration(rivalMs)}`,
    `${lead(median)} (${(median >= 1 ? [least, most] : [1 / most, 1 / least]).map(times).join(" to ")})`,
  ]);
  return table(["job", "gridblast", "rival", "gridblast is"], body);
}

export function report(results: Results): string {
  const { rows, cold } = results;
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
    conditionsOf(results),
    "In brackets: how many times as long as Wasm each contender takes.",
    ...sizes.flatMap((size) => [`### ${size}×${size}`, timesTable(rows.filter((row) => row.size === size))]),
    ...(cold.length > 0
      ? ["### First call and memory", table(["job at 4096²", "first call", "warm call", "peak memory added"], coldRows)]
      : []),
    ...(rows.some(({ fileBytes, size }) => fileBytes && size === MAIN) ? ["### Files", filesTable(results)] : []),
    ...(results.life.length > 0 ? ["### Duels", lifeTable(results)] : []),
    ...(rows.length > 0 ? ["### Where Wasm loses", losses(results)] : []),
    ...(verdicts.length > 0
      ? ["### Targets", table(["at 4096² unless stated", "target", "measured", ""], verdicts)]
      : []),
  ].join("\n\n");
}
