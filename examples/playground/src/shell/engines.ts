import { type Backend, createEngine, type Engine } from "gridblast";

/** The first falls back by itself where the page may not run Wasm. */
export const ENGINES: Readonly<Record<Backend, Engine>> = {
  wasm: createEngine(),
  reference: createEngine({ backend: "reference" }),
};

export function timed<Result>(step: () => Result): [result: Result, ms: number] {
  const start = performance.now();
  return [step(), performance.now() - start];
}

export const MAX_SEED: number = 2 ** 32 - 1;

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
