// These are too large for the reference engine, so rivals are checked against Wasm.

import { createEngine, type Engine, type RuleDefinition, type Simulation } from "../../dist/index.js";
import { baselineEngine } from "../baseline";
import type { Contender, Contest, Job } from "../contender";
import * as plain from "../plain/rules";
import { CYCLIC, FIRE, SANDPILE, WIREWORLD } from "../rules";
import { MAIN } from "./sizes";

const GENERATIONS = 32;

/** Two generators of chances agree only in how many cells each state has, and only roughly. */
function roughly(rival: Contender, counts: () => number[]): Contender {
  function result(): Int8Array {
    const own = counts().fill(0);
    for (const state of rival.result() as Int8Array) own[state]++;
    return Int8Array.from(counts(), (count, state) => Number(Math.abs(own[state] / count - 1) < 0.05));
  }
  return { ...rival, result, expected: Int8Array.from(counts(), () => 1) };
}

function job(name: string, definition: RuleDefinition, byCell: plain.Rival, byWord?: plain.Rival): Job {
  function setUp(size: number): Contest {
    const weights = definition === FIRE ? [60, 40, 0.1] : Array(definition.states).fill(1);
    function contenderOn(engine: Engine): Contender & { simulation: Simulation } {
      const rule = engine.defineRule(definition);
      const start = (): Simulation => engine.simulate({ rows: size, cols: size }, { rule, weights, seed: 1 });
      const own = {
        simulation: start(),
        prepare(): void {
          own.simulation = start();
        },
        run: (): void => own.simulation.step(GENERATIONS),
        result: (): Int8Array => own.simulation.toBoard().cells,
      };
      return own;
    }
    const [wasm, baseline] = [contenderOn(createEngine()), baselineEngine()];
    const board = wasm.simulation.toBoard();
    const rival = byCell(board, GENERATIONS);
    return {
      contenders: {
        wasm,
        baseline: baseline?.defineRule && contenderOn(baseline),
        "plain JS": definition === FIRE ? roughly(rival, () => wasm.simulation.counts) : rival,
        "four cells a word": byWord?.(board, GENERATIONS),
      },
    };
  }
  return { name: `rule ${name}`, sizes: [MAIN], setUp };
}

export const RULE_JOBS: readonly Job[] = [
  job("Wireworld", WIREWORLD, plain.wireworld, plain.packedWireworld),
  job("sandpile", SANDPILE, plain.sandpile, plain.packedSandpile),
  job("fire", FIRE, plain.fire),
  job("cyclic", CYCLIC, plain.cyclic, plain.packedCyclic),
];
