// Runs in a fresh process: one job, first cold and then warm, on a board read from a file.
import { readFileSync } from "node:fs";
import { type Board, bomberman, countNeighbors, floodFill, labelRegions } from "../dist/index.js";

const WARM_RUNS = 9;

export interface Probe {
  firstMs: number;
  warmMs: number[];
  peakMiB: number;
}

const [job, file, ...numbers] = process.argv.slice(2);
const [size, row, col, paint, wall] = numbers.map(Number);
const input: Uint8Array = readFileSync(file);
const board: Board = { rows: size, cols: size, cells: new Int8Array(input) };
// Filled, so that the system has handed over their pages before the clock starts.
const out: Board = { ...board, cells: new Int8Array(input.length).fill(1) };
const labels: Int32Array = new Int32Array(input.length).fill(1);

const JOBS: Record<string, () => unknown> = {
  tick: () => bomberman.tick(board, 2),
  count: () => countNeighbors(board, 1, { out }),
  fill: () => floodFill(board, row, col, paint),
  label: () => labelRegions(board, { background: wall, out: labels }),
};

function timed(): number {
  board.cells.set(input);
  const began = performance.now();
  JOBS[job]();
  return performance.now() - began;
}

await new Promise((settled) => setTimeout(settled, 200));
const before: number = process.memoryUsage.rss();
const firstMs: number = timed();
const peakMiB: number = Math.max(0, process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
const probe: Probe = { firstMs, peakMiB, warmMs: Array.from({ length: WARM_RUNS }, timed) };
console.log(JSON.stringify(probe));
