// The way from a piece of work to a simulation, and from a visitor's file to a piece of work.
import type { Size } from "gridblast";
import { readBoard } from "gridblast/files";
import {
  defineModel,
  type Model,
  type ModelSimulation,
  type NumberBoard,
  openModel,
  simulateModel,
} from "gridblast/models";
import { boundsOf } from "../shell/bounds";
import { cellOfIndex } from "../shell/cursor";
import { grouped, placeOf, shapeOf } from "../shell/words";
import { dabsAlong } from "../viewport/stroke";
import { bytesOf, checkArea } from "../work/model";
import { type Doc, type Painting, plainDoc, withNamed } from "./doc";

const MAX_SIDE = 4096;
/** Over all the fields, which then take up to 512 MiB. */
const MAX_VALUES: number = 2 ** 26;
/** What runs until some code is good. */
const BLANK = "let nothing = 0; function step() {}";

/** A piece of work to open, and what is in doubt about its file. */
export interface Opening {
  readonly doc: Doc;
  readonly file: Blob;
  readonly notes?: readonly string[];
}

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
  // A save goes on as it is, with what only it knows: other edges, or its place on the earth.
  const simulation =
    saved?.model.text === good && saved.seed === seed
      ? saved
      : simulateModel(
          { rows, cols },
          { model, params, seed, generation: saved?.generation, fields: saved && boardsOf(saved, mapped) },
        );
  simulation.setParams(params);
  for (const painting of paintings) paintOn(simulation, painting);
  return simulation;
}

export async function fromSave(file: Blob, name: string): Promise<Opening> {
  const bytes = await bytesOf(file);
  const { model, size, seed, params } = openModel(bytes);
  const doc: Doc = {
    ...plainDoc(name, model.text, size),
    good: model.text,
    seed,
    params: Object.entries(params).filter(([param, value]) => value !== model.params[param].value),
    maps: model.fields.map((field) => [field, name]),
    owned: "opened",
  };
  return { doc, file: new Blob([bytes as BlobPart]) };
}

function mapIn(bytes: Uint8Array, notes: string[]): NumberBoard {
  const onNote = (note: string): void => void notes.push(note);
  const { board, format, raster, characters } = readBoard(bytes, { as: "float32", onNote });
  checkArea(board, MAX_SIDE);
  const empty = raster ? board.cells.indexOf(Math.fround(raster.noData ?? -9999)) : -1;
  if (empty >= 0)
    throw new Error(`the cell at ${placeOf(cellOfIndex(empty, board))} is empty, and a field needs a number in each`);
  if (BOARD_FORMATS[format].holds !== "characters") return board;
  const cells = board.cells.map((code) => "0123456789".indexOf(characters?.[code] ?? String.fromCharCode(code)));
  if (cells.includes(-1)) throw new Error("it has characters that are no digits, and a field needs numbers");
  return { ...board, cells };
}

/** The same work, with one more field that starts from a map. The first map gives the grid its size. */
export async function withMap(
  doc: Doc,
  held: Blob | undefined,
  field: string,
  map: Blob,
  name: string,
): Promise<Opening> {
  const notes: string[] = [];
  const board = mapIn(await bytesOf(map), notes);
  const others = doc.maps.filter(([other]) => other !== field);
  if (others.length > 0 && shapeOf(board) !== shapeOf(doc))
    throw new Error(
      `it is ${shapeOf(board)}, but ${others[0][1]} is ${shapeOf(doc)}; choose a Size first to let that go`,
    );
  const saved = held && others.length > 0 ? openModel(await bytesOf(held)) : undefined;
  const fields = {
    ...(saved &&
      boardsOf(
        saved,
        others.map(([other]) => other),
      )),
    [field]: board,
  };
  const model = defineModel(`let ${Object.keys(fields).map((each) => `${each} = 0`)}; function step() {}`);
  checkRoom(board, model);
  const bytes = simulateModel(board, { model, fields, generation: saved?.generation }).save();
  const { rows, cols } = board;
  // The field's last range was for other values.
  const looks = doc.looks.filter(([other]) => other !== field);
  return {
    doc: { ...doc, rows, cols, maps: withNamed(doc.maps, field, name), field, looks, owned: "changed" },
    file: new Blob([bytes as BlobPart]),
    notes,
  };
}
