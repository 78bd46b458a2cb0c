// A run as an .npz: an array for each field, and model.json with all the rest. docs/model-saves.md has the format.
import { zipSync } from "fflate/browser";
import { invalidArgument, isTypedArray } from "../board/checks";
import type { BoardOf, Size } from "../board/types";
import { describe, kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { npy } from "../files/formats/npy";
import type { Raster } from "../files/types";
import { entriesOf, isZip, type ZipEntry } from "../files/zip";
import { outOfMemory } from "../host/memory";
import { bytesOf, concatBytes, stringOf } from "../text/encoding";
import { checkGrid } from "./checks";
import { defineModel, definitionOf } from "./define";
import { byAxis, checkedEdges, type ModelEdges } from "./edges";
import type { ModelOptions, ModelSimulation, NumberBoard } from "./types";

const [FORMAT, VERSION, MANIFEST] = ["gridblast-model", 1, "model.json"];
/** A ZIP archive without its 64-bit extensions holds 4 GiB, and the rest is left for headers and the text. */
const MAX_FIELD_BYTES: number = 2 ** 32 - 2 ** 24;
const MAX_MANIFEST_BYTES: number = 2 ** 21;
/** What an array's header may add to its cells. */
const MAX_HEADER_BYTES: number = 2 ** 16;

/** What JSON has no number for is a string. */
type Numbers = Readonly<Record<string, number | string>>;

interface Manifest extends Size {
  readonly format: string;
  readonly version: number;
  readonly text: string;
  readonly edges: ModelEdges;
  readonly seed: number;
  readonly generation: number;
  readonly params: Numbers;
  /** Where the grid lies, if it came from a raster. */
  readonly raster?: Numbers;
}

const refused = (message: string): GridError => new GridError("PARSE", message);

function asJson(numbers: object): Numbers {
  const spell = (value: number): number | string =>
    Object.is(value, -0) ? "-0" : Number.isFinite(value) ? value : `${value}`;
  return Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, spell(value)]));
}

function numbersIn(key: string, numbers: Numbers): Record<string, number> {
  const isNumber = (value: unknown): boolean =>
    typeof value === "number" || ["Infinity", "-Infinity", "NaN", "-0"].includes(value as string);
  if (kindOf(numbers) !== "Object" || !Object.values(numbers).every(isNumber))
    throw refused(`${key} does not hold numbers by name`);
  return Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, Number(value)]));
}

export function checkSavable({ size, model }: ModelSimulation): void {
  const bytes = 4 * size.rows * size.cols * model.fields.length;
  if (bytes <= MAX_FIELD_BYTES) return;
  throw new GridError(
    "TOO_LARGE",
    `these fields take ${bytes} bytes, and a save holds ${MAX_FIELD_BYTES}; write each as an .npy file`,
  );
}

export function saveOf(simulation: ModelSimulation, fields: readonly Float32Array[], raster?: Raster): Uint8Array {
  checkSavable(simulation);
  const { model, size, edges, seed, generation } = simulation;
  const params = asJson(simulation.params);
  const manifest: Manifest = {
    format: FORMAT,
    version: VERSION,
    text: model.text,
    ...size,
    edges,
    seed,
    generation,
    params,
    raster: raster && asJson(raster),
  };
  const arrays = fields.map((cells, index) => [
    `${model.fields[index]}.npy`,
    concatBytes([...npy.write({ ...size, cells }, {})]),
  ]);
  const files = Object.fromEntries([[MANIFEST, bytesOf(`${JSON.stringify(manifest, null, 2)}\n`)], ...arrays]);
  try {
    // Floats hardly pack. With one date, equal runs give equal files.
    return zipSync(files, { level: 0, mtime: new Date(2000, 0, 1, 12) });
  } catch (cause) {
    throw outOfMemory(4 * size.rows * size.cols * fields.length, cause);
  }
}

function manifestIn(entry: ZipEntry | undefined): Manifest {
  if (!entry) throw refused(`this archive has no ${MANIFEST}, so it is no model's save; give its arrays as fields`);
  if (entry.size > MAX_MANIFEST_BYTES) throw refused(`the save is damaged: ${MANIFEST} is too long`);
  const json = stringOf(entry.read());
  let manifest: Manifest;
  try {
    manifest = JSON.parse(json);
  } catch {
    throw refused(`the save is damaged: ${MANIFEST} is not JSON`);
  }
  if (manifest?.format !== FORMAT) throw refused(`this ${MANIFEST} is not gridblast's`);
  if (manifest.version === VERSION) return manifest;
  const advice =
    typeof manifest.version === "number" && manifest.version > VERSION ? "; it is newer, so update gridblast" : "";
  throw refused(
    `the save has version ${describe(manifest.version)}, and this release reads version ${VERSION}${advice}`,
  );
}

function fieldIn(entry: ZipEntry | undefined, name: string, { rows, cols }: Size): NumberBoard {
  if (!entry) throw refused(`it has no ${name}.npy`);
  if (entry.size > 8 * rows * cols + MAX_HEADER_BYTES)
    throw refused(`${name}.npy is too long for a ${rows}×${cols} grid`);
  return npy.read(entry.read(), { Wide: Float32Array, note: () => undefined }).board as BoardOf<Float32Array>;
}

export interface Saved {
  readonly size: Size;
  readonly options: ModelOptions;
  readonly raster?: Raster;
}

/** Calls `start` with what a save holds. Whatever that refuses is a fault of the file. */
export function openSave<Result>(file: Uint8Array | ArrayBuffer, start: (saved: Saved) => Result): Result {
  const bytes = kindOf(file) === "ArrayBuffer" ? new Uint8Array(file) : file;
  if (!isTypedArray(bytes, "Uint8Array")) throw invalidArgument("bytes", "a save's content, as a Uint8Array", file);
  if (!isZip(bytes)) throw refused("this is no .npz archive, so it is no model's save");
  const entries = entriesOf(bytes);
  const manifest = manifestIn(entries.get(MANIFEST));
  try {
    const { text, rows, cols, edges, seed, generation, raster } = manifest;
    if (seed === undefined || generation === undefined) throw refused("it has no seed or generation");
    const [model, size] = [defineModel(text), { rows, cols }];
    checkGrid(definitionOf(model), size, byAxis(checkedEdges(edges)));
    const params = numbersIn("params", manifest.params);
    const missing = Object.keys(model.params).find((name) => !Object.hasOwn(params, name));
    if (missing) throw refused(`it has no value for the parameter ${missing}`);
    const fields = model.fields.map((name) => [name, fieldIn(entries.get(`${name}.npy`), name, size)]);
    const options = {
      model,
      edges,
      seed,
      generation,
      params,
      fields: Object.fromEntries(fields),
    };
    return start({ size, options, raster: raster === undefined ? raster : numbersIn("raster", raster) });
  } catch (error) {
    if (!(error instanceof GridError) || error.code === "TOO_LARGE") throw error;
    throw refused(`the save is damaged: ${error.reason ?? error.message}`);
  }
}
