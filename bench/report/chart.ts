import type { Kind } from "../contender";
import { HEADLINES } from "../headline";
import type { Row } from "../measure";
import { bestOf } from "./headline";
import { type Results, rowOf } from "./results";

const COLORS: readonly [Kind, string][] = [
  ["wasm", "#e8590c"],
  ["plain JS", "#0ca678"],
  ["npm", "#1c7ed6"],
  ["native", "#5f3dc4"],
];

const WIDTH = 800;
const LEFT = 290;
const LONGEST_BAR = 360;
const BAR_HEIGHT = 15;
const GROUP_GAP = 10;

/** Bars of throughput, each group scaled to its own fastest. */
export function chart(results: Results): string {
  const marks: string[] = [];
  let y = 50;
  for (const { job, size, title } of HEADLINES) {
    const bars = COLORS.flatMap(([kind, color]) => {
      const best = bestOf(rowOf(results, job, size) as Row, kind);
      return best ? [{ name: kind === "wasm" ? "gridblast" : best[0], color, ratio: best[1].ratio }] : [];
    });
    if (bars.length < 2) continue;
    const fastest = Math.min(...bars.map(({ ratio }) => ratio));
    marks.push(`<text x="${LEFT - 10}" y="${y + 11}" text-anchor="end" font-weight="600">${title}</text>`);
    for (const { name, color, ratio } of bars) {
      const length = Math.max(1, Math.round((LONGEST_BAR * fastest) / ratio));
      marks.push(`<rect x="${LEFT}" y="${y}" width="${length}" height="${BAR_HEIGHT - 2}" fill="${color}"/>`);
      marks.push(
        `<text x="${LEFT + length + 6}" y="${y + 11}">${name} ${Number(((100 * fastest) / ratio).toPrecision(2))}%</text>`,
      );
      y += BAR_HEIGHT;
    }
    y += GROUP_GAP;
  }
  const title = "Speed on one thread, as a share of each job's fastest (longer is faster)";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y}" font-family="sans-serif" font-size="12" fill="#212529">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${WIDTH / 2}" y="28" text-anchor="middle" font-size="15" font-weight="600">${title}</text>`,
    ...marks,
    "</svg>\n",
  ].join("\n");
}
