import { readFileSync, writeFileSync } from "node:fs";
import { groupOf } from "../jobs";
import { MAIN, TINY } from "../jobs/sizes";
import { chart } from "./chart";
import { duration, type Results, timeOf, times } from "./results";
import { filesTable, lifeTable, report, table, timesTable } from "./tables";

const HEADLINES: Readonly<Record<string, string>> = {
  tick: "Bomberman tick",
  count: "Neighbour count",
  "fill open": "Flood fill, open ground",
  "fill noise": "Flood fill, 30% noise",
  "label noise": "Region labels, 30% noise",
};

function headlines(results: Results): string {
  const body = Object.entries(HEADLINES).map(([job, title]) => {
    const ms = timeOf(results, job, MAIN);
    const ratios = (["reference", "OpenCV.js"] as const).map((peer) => timeOf(results, job, MAIN, peer) / ms);
    return [title, duration(ms), ...ratios.map((ratio) => (Number.isNaN(ratio) ? "" : `${times(ratio)} faster`))];
  });
  return table([`${MAIN}×${MAIN}`, "Time", "Against the reference", "Against OpenCV.js"], body);
}

function replaceFigures(path: string, figures: string, mark: string = "figures"): void {
  const file = new URL(`../../${path}`, import.meta.url);
  const marked = new RegExp(`(<!-- ${mark} -->\n)[^]*(<!-- end of ${mark} -->)`);
  const text = readFileSync(file, "utf8");
  if (!marked.test(text)) throw new Error(`${path} has no place marked for figures`);
  writeFileSync(
    file,
    text.replace(marked, (_, open, close) => `${open}\n${figures}\n\n${close}`),
  );
}

export function writeDocs(results: Results): void {
  const page = "docs/performance.md";
  const cellRows = results.rows.filter(({ job }) => groupOf(job) === "cells");
  const rows = results.rows.filter(({ job }) => !groupOf(job));
  if (results.life.length > 0) {
    const golly = results.peers.find((peer) => peer.startsWith("Golly"));
    if (!golly) throw new Error("the figures for Life need bgolly");
    replaceFigures(page, `Measured on ${results.machine}, beside ${golly}.\n\n${lifeTable(results)}`, "Life's figures");
  }
  if (cellRows.length > 0) {
    const shown = cellRows
      .filter(({ size }) => size > TINY)
      .map((row) => ({ ...row, job: `${row.job}, ${row.size}²` }));
    const peers = results.peers.filter((peer) => !peer.startsWith("Golly")).join(", ");
    replaceFigures(
      page,
      `Measured on ${results.machine}, beside ${peers}.\n\n${timesTable(shown)}`,
      "the cells' figures",
    );
  }
  if (results.rows.some(({ fileBytes }) => fileBytes)) {
    replaceFigures(page, `Measured on ${results.machine}.\n\n${filesTable(results)}`, "the files' figures");
  }
  if (rows.length === 0) return;
  replaceFigures(page, report({ ...results, rows, life: [] }));
  replaceFigures("README.md", headlines(results));
  writeFileSync(new URL("../../docs/performance.svg", import.meta.url), chart(results));
}
