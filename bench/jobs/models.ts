// These are too large for the reference engine, so rivals are checked against Wasm.
import { defineModel, type ModelSimulation, simulateModel } from "../../dist/models.js";
import type { Contender, Contest, Job } from "../contender";
import { FLUID, GRAY_SCOTT, HEAT, ISING, LENIA, WAVE } from "../models";
import { inPython } from "../peers/arrays";
import * as plain from "../plain/models";

interface Trial {
  readonly text: string;
  readonly side: number;
  readonly generations: number;
  readonly loop: plain.Loop;
  /** Its name in `peers/arrays.py`. */
  readonly python?: string;
  run?(simulation: ModelSimulation, generations: number): void;
}

const meanOf = (cells: Float32Array): number => cells.reduce((sum, cell) => sum + cell, 0) / cells.length;

/** Rivals round in other places, and draw from other generators. */
function nearly(rival: Contender | undefined, own: () => Float32Array, hasDraws: boolean): Contender | undefined {
  function result(): Int8Array {
    const [ours, theirs] = [own(), rival?.result() as Float32Array];
    const isNear = hasDraws
      ? Math.abs(meanOf(ours) - meanOf(theirs)) < 0.003
      : ours.every((cell, at) => Math.abs(cell - theirs[at]) < 1e-4);
    return Int8Array.of(Number(isNear));
  }
  return rival && { ...rival, result, expected: Int8Array.of(1) };
}

function job(name: string, { text, side, generations, loop, python, run }: Trial): Job {
  function setUp(): Contest {
    const model = defineModel(text);
    const simulation = simulateModel({ rows: side, cols: side }, { model, seed: 1 });
    const fields = Object.values(simulation.fields);
    const boards = fields.map((field) => field.toBoard());
    const starts = boards.map(({ cells }) => cells);
    const result = (): Float32Array => fields[fields.length - 1].toBoard().cells;
    const wasm: Contender = {
      prepare(): void {
        for (const [index, field] of fields.entries()) field.paste(boards[index], 0, 0);
      },
      run: (): void => (run ? run(simulation, generations) : simulation.step(generations)),
      result,
    };
    let looping: ReturnType<plain.Loop>;
    const byLoop: Contender = {
      prepare(): void {
        looping = loop(side, starts);
      },
      run(): void {
        for (let generation = 0; generation < generations; generation++) looping.step();
      },
      result: () => looping.last(),
    };
    const near = (rival: Contender | undefined): Contender | undefined => nearly(rival, result, text === ISING);
    const [NumPy, Numba] = (["numpy", "numba"] as const).map((library) =>
      python ? near(inPython(library, python, side, generations, starts)) : undefined,
    );
    return { contenders: { wasm, "plain JS": near(byLoop), NumPy, Numba } };
  }
  return { name: `model ${name}`, sizes: [side], setUp };
}

const feedAt = (generation: number): number => 0.029 + generation / 1e4;

function steer(simulation: ModelSimulation, generations: number): void {
  for (let generation = 0; generation < generations; generation++) {
    simulation.setParams({ feed: feedAt(generation) });
    simulation.step();
  }
}

const grayScott: Trial = { text: GRAY_SCOTT, side: 2048, generations: 32, loop: plain.grayScott(() => 0.029) };

export const MODEL_JOBS: readonly Job[] = [
  job("heat", { text: HEAT, side: 4096, generations: 32, loop: plain.heat, python: "heat" }),
  job("small heat", { text: HEAT, side: 32, generations: 10_000, loop: plain.heat }),
  job("Gray-Scott", { ...grayScott, python: "gray_scott" }),
  job("steered", { ...grayScott, generations: 16, loop: plain.grayScott(feedAt), run: steer }),
  job("wave", { text: WAVE, side: 2048, generations: 32, loop: plain.wave, python: "wave" }),
  job("fluid", { text: FLUID, side: 1024, generations: 32, loop: plain.fluid }),
  job("Lenia", { text: LENIA, side: 512, generations: 4, loop: plain.lenia }),
  job("Ising", { text: ISING, side: 2048, generations: 32, loop: plain.ising }),
];
