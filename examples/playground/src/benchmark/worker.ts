import { type Backend, cloneBoard, createEngine } from "gridblast";
import { timed } from "../shell/engines";
import { expose } from "../work/expose";
import { JOBS } from "./jobs";

const MIN_RUNS = 3;
const MIN_TOTAL_MS = 250;

export class Stopwatch {
  private wasmResult: ArrayLike<number> = [];

  /** A job's median time. Wasm goes first, and the reference must then agree with it. */
  measure(jobIndex: number, side: number, backend: Backend): number {
    const { name, values, weights, run } = JOBS[jobIndex];
    const engine = createEngine({ backend });
    const input = engine.randomBoard(side, side, { values, weights, seed: 1 });
    const board = cloneBoard(input);
    const times: number[] = [];
    let result: ArrayLike<number> = [];
    for (const end = performance.now() + MIN_TOTAL_MS; times.length < MIN_RUNS || performance.now() < end; ) {
      board.cells.set(input.cells);
      [result, times[times.length]] = timed(() => run(engine, board));
    }
    if (backend === "wasm") this.wasmResult = result;
    for (let index = 0; index < input.cells.length; index++) {
      if (result[index] !== this.wasmResult[index]) throw new Error(`${name}: the engines disagree at cell ${index}`);
    }
    return times.sort((a, b) => a - b)[times.length >> 1];
  }
}

expose(new Stopwatch());
