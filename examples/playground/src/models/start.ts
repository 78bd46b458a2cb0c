// The way from a piece of work to a simulation.
import type { Size } from "gridblast";
import {
  defineModel,
  type Model,
  type ModelEdges,
  type ModelSimulation,
  type NumberBoard,
  openModel,
  simulateModel,
} from "gridblast/models";
import { boundsOf } from "../shell/bounds";
import { grouped, shapeOf } from "../shell/words";
import { dabsAlong } from "../viewport/stroke";
import { bytesOf, checkArea } from "../work/model";
import type { Doc, Painting } from "./doc";

const MAX_SIDE = 4096;
/** Over all the fields, which then take up to 512 MiB. */
const MAX_VALUES: number = 2 ** 26;
/** What runs until some code is good. */
const BLANK = "let nothing = 0; function step() {}";

export function checkRoom(size: Size, { fields }: Pick<Model, "fields">): void {
  checkArea(size, MAX_SIDE);
  if (size.rows * size.cols * fields.length > MAX_VALUES)
    throw new Error(
      `${fields.length} fields of ${shapeOf(size)} are too many; the playground stops at ${grouped(MAX_VALUES)} values`,
    );
}

/** All of a model's parameters, as the work has them. */
export function paramsOf({ params }: Model, doc: Pick<Doc, "params">): Record<string, number> {
  const moved = new Map(doc.params);
  return Object.fromEntries(Object.entries(params).map(([name, { value }]) => [name, moved.get(name) ?? value]));
}

/** Copies of those of the named fields that a simulation has. */
export function boardsOf({ model, fields }: ModelSimulation, names: readonly string[]): Record<string, NumberBoard> {
  return Object.fromEntries(
    names.filter((name) => model.fields.includes(name)).map((name) => [name, fields[name].toBoard()]),
  );
}

/** A save may have other edges than its code, which hold until the code's are changed. */
export function edgesAfter({ model, edges }: ModelSimulation, code: string): ModelEdges | undefined {
  const [before, after] = [model.text, code].map((text) => /^\s*edges\([^)]*\)/m.exec(text)?.[0].trim());
  return before !== undefined && before === after ? edges : undefined;
}

/** With a round brush. */
export function paintOn({ model, fields, size }: ModelSimulation, painting: Painting): void {
  const { field, value, width } = painting;
  if (!model.fields.includes(field)) return;
  const fromMiddle = (index: number): number =>
    Math.hypot((index % width) - (width >> 1), Math.floor(index / width) - (width >> 1));
  const cells = new Float32Array(width * width).map((_, index) =>
    fromMiddle(index) <= width / 2 ? value : Number.NaN,
  );
  for (const { top, left } of dabsAlong(painting, boundsOf(size)))
    fields[field].paste({ rows: width, cols: width, cells }, top, left, { clip: true, skip: Number.isNaN });
}

export async function startOf(doc: Doc, file?: Blob): Promise<ModelSimulation> {
  const { good = BLANK, rows, cols, seed, paintings } = doc;
  const model = defineModel(good);
  checkRoom(doc, model);
  const saved = file && doc.maps.length > 0 ? openModel(await bytesOf(file)) : undefined;
  const params = paramsOf(model, doc);
  const mapped = model.fields.filter((field) => new Map(doc.maps).has(field));
  // A save goes on as it is, with its place on the earth.
  const simulation =
    saved?.model.text === good && saved.seed === seed
      ? saved
      : simulateModel(
          { rows, cols },
          {
            model,
            params,
            seed,
            generation: saved?.generation,
            edges: saved && edgesAfter(saved, good),
            fields: saved && boardsOf(saved, mapped),
          },
        );
  simulation.setParams(params);
  for (const painting of paintings) paintOn(simulation, painting);
  return simulation;
}
