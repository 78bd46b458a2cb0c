// What a model's command starts from: a text with its fields, or a save.
import { isZip } from "../../../files/zip";
import { defineModel, definitionOf } from "../../../models/define";
import { openSave, type Saved } from "../../../models/save";
import { seedOrRandom } from "../../../operations/random/stream";
import { BAD_USAGE, concerning, Failure, note } from "../../failure";
import { Input } from "../../io/input";
import { gridFor } from "./fields";
import type { SharedOptions } from "./options";

const HELD_BY_SAVES = ["rows", "cols", "field", "edges", "seed"] as const;

export async function startOf(name: string, options: SharedOptions): Promise<Saved & { isSave: boolean }> {
  const input = new Input(name);
  const bytes = await input.readAll(false);
  if (isZip(bytes)) {
    const held = HELD_BY_SAVES.find((option) => options[option] !== undefined);
    if (held)
      throw new Failure(
        `${input.name} is a save, which holds all that its run needs, so leave --${held} out`,
        BAD_USAGE,
      );
    return { ...concerning(input.name, () => openSave(bytes, (saved) => saved)), isSave: true };
  }
  const model = concerning(input.name, () => defineModel(bytes));
  const { size, fields, raster } = await gridFor(model, options);
  const seed = seedOrRandom(options.seed);
  if (options.seed === undefined && definitionOf(model).used.has("random")) note(`The seed is ${seed}.`);
  return { size, raster, options: { model, fields, edges: options.edges, seed }, isSave: false };
}

/** The files that a command reads. */
export function inputsOf(name: string, { field = [] }: SharedOptions): string[] {
  return [name, ...field.map(([, path]) => path)];
}
