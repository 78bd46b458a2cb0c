import type { ContenderName } from "../contender";
import { MAIN } from "../jobs/sizes";
import { duration, type Results, timeOf } from "./results";

const JOBS: readonly string[] = [
  "tick",
  "count",
  "fill open",
  "fill blobs",
  "fill noise",
  "fill snake across",
  "fill snake down",
  "label blobs",
  "label noise",
];
const COLORS: readonly [ContenderName, string][] = [
  ["wasm", "#e8590c"],
  ["native OpenCV", "#5f3dc4"],
  ["OpenCV.js", "#1c7ed6"],
  ["plain JS", "#0ca678"],
  ["reference", "#868e96"],
];

const WIDTH = 760;
const LEFT = 140;
const LONGEST_BAR = 470;
const BAR_HEIGHT = 15;
const GROUP_GAP = 14;

/** Bars of throughput, each group scaled to its own fastest. */
export function chart(results: Results): string {
  const marks: string[] = [];
  let y = 50;
  for (const job of JOBS) {
    const bars = COLORS.map(([name, color]) => ({ name, color, ms: timeOf(results, job, MAIN, name) })).filter(
      ({ ms }) => ms > 0,
    );
    const fastest = Math.min(...bars.map(({ ms }) => ms));
    marks.push(`<text x="${LEFT - 10}" y="${y + 11}" text-anchor="end" font-weight="600">${job}</text>`);
    for (const { name, color, ms } of bars) {
      const length = Math.max(1, Math.round((LONGEST_BAR * fastest) / ms));
      marks.push(`<rect x="${LEFT}" y="${y}" width="${length}" height="${BAR_HEIGHT - 2}" fill="${color}"/>`);
      marks.push(
        `<text x="${LEFT + length + 6}" y="${y + 11}">${name === "wasm" ? "gridblast" : name} ${duration(ms)}</text>`,
      );
      y += BAR_HEIGHT;
    }
    y += GROUP_GAP;
  }
  const title = `Speed on ${MAIN}×${MAIN} cells, one thread (longer is faster)`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y}" font-family="sans-serif" font-size="12" fill="#212529">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${LEFT}" y="28" font-size="15" font-weight="600">${title}</text>`,
    ...marks,
    "</svg>\n",
  ].join("\n");
}
