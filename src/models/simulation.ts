import { checkOptions } from "../board/options";
import type { Size } from "../board/types";
import type { Raster } from "../files/types";
import { seedOrRandom } from "../operations/random/stream";
import { LOCK, Lock, type Locked } from "../simulation/lock";
import { advance } from "../simulation/rounds";
import { checkFloat, checkRun, namedEntries } from "./checks";
import { checkedModel } from "./define";
import type { ModelEdges } from "./edges";
import { CheckedField } from "./field";
import type { Definition } from "./read";
import { Run } from "./run";
import { openSave, saveOf } from "./save";
import { MODEL_OPTIONS, prepare, runtimeFor } from "./setup";
import type { Field, Model, ModelOptions, ModelSimulation, OpenModelOptions } from "./types";

type Params = NonNullable<ModelOptions["params"]>;

/** The values of all the parameters, in order, with some of them changed. */
function withParams(definition: Definition, values: readonly number[], params: Params): number[] {
  const changes = new Map(namedEntries("params", params, definition));
  for (const [name, value] of changes) checkFloat(`the parameter ${name}`, value);
  return [...definition.params.keys()].map((name, index) => changes.get(name) ?? values[index]);
}

/** A run as users get it: with every argument checked. */
export class CheckedSimulation implements ModelSimulation {
  readonly model: Model;
  readonly size: Size;
  readonly edges: ModelEdges;
  readonly seed: number;
  readonly fields: Readonly<Record<string, Field>>;
  /** Where the grid lies, for the command line. It goes along in saves. */
  readonly #raster: Raster | undefined;
  readonly #definition: Definition;
  readonly #lock: Lock<Run>;

  constructor(size: Size, options: ModelOptions, raster?: Raster) {
    const { definition, edges, machine, setup } = prepare(size, options);
    const defaults = [...definition.params.values()].map(({ value }) => value);
    const { params = {} } = options;
    this.model = checkedModel(options.model);
    this.size = Object.freeze({ ...setup.step.size });
    this.edges = edges;
    this.seed = seedOrRandom(options.seed);
    this.#raster = raster;
    this.#definition = definition;
    this.#lock = new Lock(new Run(machine, setup, this.seed, withParams(definition, defaults, params)));
    const use = (): Run => this.#lock.use();
    const fields = definition.fields.map((name, index) => [name, new CheckedField(use, index, this.size)]);
    this.fields = Object.freeze(Object.fromEntries(fields));
  }

  get generation(): number {
    return this.#lock.stepper.generation;
  }

  get params(): Readonly<Record<string, number>> {
    const { params } = this.#lock.stepper;
    return Object.freeze(
      Object.fromEntries([...this.#definition.params.keys()].map((name, index) => [name, params[index]])),
    );
  }

  step(generations: number = 1): void {
    const run = this.#lock.use();
    checkRun(this.#definition, run.generation, generations);
    advance(run, generations);
  }

  setParams(params: Params): void {
    const run = this.#lock.use();
    run.params = withParams(this.#definition, run.params, params);
  }

  save(): Uint8Array {
    return saveOf(this, this.#lock.use().fields, this.#raster);
  }

  [LOCK](generations: number): Locked {
    checkRun(this.#definition, this.#lock.use().generation, generations);
    return this.#lock.take();
  }
}

/** A simulation of a model, on a grid of `{ rows, cols }` or of a board's size. */
export function simulateModel(size: Size, options: ModelOptions): ModelSimulation {
  return new CheckedSimulation(size, checkOptions("simulateModel", options, MODEL_OPTIONS));
}

/** Goes on from what `save` gave, to the same bits as a run that was never stopped. */
export function openModel(bytes: Uint8Array | ArrayBuffer, options: OpenModelOptions = {}): ModelSimulation {
  const { params = {}, backend, module } = checkOptions("openModel", options, ["params", "backend", "module"]);
  // A fault of these options is none of the file's.
  runtimeFor(options);
  const simulation = openSave(
    bytes,
    (saved) => new CheckedSimulation(saved.size, { ...saved.options, backend, module }, saved.raster),
  );
  simulation.setParams(params);
  return simulation;
}
