// From a visitor's file to a piece of work.
import { readBoard } from "gridblast/files";
import { defineModel, type NumberBoard, openModel, simulateModel } from "gridblast/models";
import { cellOfIndex } from "../shell/cursor";
import { placeOf, shapeOf } from "../shell/words";
import { bytesOf } from "../work/model";
import { type Doc, plainDoc, withNamed } from "./doc";
import { boardsOf, checkRoom } from "./start";

/** A piece of work to open, and what is in doubt about its file. */
export interface Opening {
  readonly doc: Doc;
  readonly file: Blob;
  readonly notes?: readonly string[];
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
    isOpened: true,
  };
  return { doc, file: new Blob([bytes as BlobPart]) };
}

function mapIn(bytes: Uint8Array, notes: string[]): NumberBoard {
  const onNote = (note: string): void => void notes.push(note);
  const { board, format, raster, characters } = readBoard(bytes, { as: "float32", onNote });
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
      `it is ${shapeOf(board)}, but ${others[0][1]} is ${shapeOf(doc)}. To start again without that file, choose a Size`,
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
  // The field's range and painting were for other values.
  const paintings = doc.paintings.filter((painting) => painting.field !== field);
  const looks = doc.looks.filter(([other]) => other !== field);
  return {
    doc: { ...doc, rows, cols, maps: withNamed(doc.maps, field, name), field, looks, paintings, isOwn: true },
    file: new Blob([bytes as BlobPart]),
    notes,
  };
}
