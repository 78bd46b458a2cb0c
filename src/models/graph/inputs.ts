// What a graph reads that is the same for every cell, as a row of words.
import type { Size } from "../../board/types";
import { type Words, wordsOf } from "./operations";

/** The seed and the halves of the generation are integers, and the rest floats. */
export enum Input {
  seed,
  generationLow,
  generationHigh,
  generation,
  rows,
  cols,
  firstParam,
}

export function inputsOf({ rows, cols }: Size, seed: number, params: readonly number[]): Words {
  const inputs = wordsOf(new Float32Array(Input.firstParam + params.length));
  inputs.integers[Input.seed] = seed;
  inputs.floats[Input.rows] = rows;
  inputs.floats[Input.cols] = cols;
  inputs.floats.set(params, Input.firstParam);
  return inputs;
}

export function setGeneration({ floats, integers }: Words, generation: number): void {
  integers[Input.generationLow] = generation;
  integers[Input.generationHigh] = generation / 2 ** 32;
  floats[Input.generation] = generation;
}
