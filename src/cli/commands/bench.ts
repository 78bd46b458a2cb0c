import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import { type Board, cloneBoard, createBoard, createEngine, EMPTY, type Engine, FLOWER } from "../../index";
import { Failure } from "../failure";
import { withOutput } from "../io/output";
import { integer, withExample } from "../options";

interface Options {
  size: number;
  json?: boolean;
}

/** One of the hot loops. It leaves its result in the board, so that the engines can be compared. */
interface Job {
  readonly name: string;
  input(engine: Engine, size: number): Board;
  run(engine: Engine, board: Board): unknown;
}

interface Result {
  job: string;
  wasmMs: number;
  referenceMs: number;
  speedup: number;
}

const MAX_SIZE = 46340;
const MIN_RUNS = 3;
const MIN_TOTAL_MS = 300;

const JOBS: readonly Job[] = [
  {
    name: "Bomberman tick",
    input: (engine, size) => engine.randomBoard(size, size, { values: [EMPTY, 1, 2, 3], seed: 1 }),
    run: (engine, board) => engine.bomberman.tick(board, 2),
  },
  {
    name: "neighbour count",
    input: (engine, size) => engine.randomBoard(size, size, { values: [0, FLOWER], weights: [4, 1], seed: 2 }),
    run: (engine, board) => engine.countNeighbors(board, FLOWER, { out: board }),
  },
  {
    name: "flood fill",
    input: (_engine, size) => createBoard(size, size),
    run: (engine, board) => engine.floodFill(board, board.rows >> 1, board.cols >> 1, 1),
  },
];

function timeJob(job: Job, engine: Engine, input: Board): [medianMs: number, result: Board] {
  const board = cloneBoard(input);
  const times: number[] = [];
  for (const end = performance.now() + MIN_TOTAL_MS; times.length < MIN_RUNS || performance.now() < end; ) {
    board.cells.set(input.cells);
    const start = performance.now();
    job.run(engine, board);
    times.push(performance.now() - start);
  }
  return [times.sort((a, b) => a - b)[times.length >> 1], board];
}

function compare(job: Job, size: number): Result {
  const wasm = createEngine({ backend: "wasm" });
  const input = job.input(wasm, size);
  const [wasmMs, wasmBoard] = timeJob(job, wasm, input);
  const [referenceMs, referenceBoard] = timeJob(job, createEngine({ backend: "reference" }), input);
  if (!isDeepStrictEqual(wasmBoard, referenceBoard))
    throw new Failure(`the engines disagree on the ${job.name}; please report this`);
  return { job: job.name, wasmMs, referenceMs, speedup: referenceMs / wasmMs };
}

function tableRow(name: string, ...columns: string[]): string {
  return `${name.padEnd(16)}${columns.map((column) => column.padStart(12)).join("")}\n`;
}

function run({ size, json }: Options): Promise<void> {
  return withOutput(undefined, async (output) => {
    if (json) {
      const results = JOBS.map((job) => compare(job, size));
      return output.write(`${JSON.stringify({ size, agree: true, results })}\n`);
    }
    await output.write(`\n${tableRow(`${size}×${size}`, "wasm", "reference", "speed-up")}`);
    for (const job of JOBS) {
      const { wasmMs, referenceMs, speedup } = compare(job, size);
      const times = [wasmMs, referenceMs].map((ms) => `${Number(ms.toPrecision(3))} ms`);
      await output.write(tableRow(job.name, ...times, `${speedup.toFixed(1)}×`));
    }
    return output.write(
      "Medians on one thread, copies included. The engines agree on every cell.\n" +
        "Speed-ups are against the reference engine, which is written to be read. Tuned JavaScript comes much closer.\n",
    );
  });
}

export function addBench(program: Command): void {
  const command = program
    .command("bench")
    .description("time Wasm against the reference engine on this machine")
    .option("--size <N>", "the side of the square board", integer(1, MAX_SIZE), 4096)
    .option("--json", "print { size, agree, results }");
  withExample(command, "gridblast bench --size 2048").action(run);
}
