// The files of --field, as boards of numbers on one grid.

import { existsSync } from "node:fs";
import { placeIn } from "../../../board/checks";
import type { Size } from "../../../board/types";
import { characterOf } from "../../../files/convert";
import { numberIn } from "../../../files/csv/layout";
import { isEmpty } from "../../../files/formats/asc";
import { formatOf, holds, readSample } from "../../../files/registry";
import { Sample } from "../../../files/sample";
import type { Raster } from "../../../files/types";
import { namedEntries } from "../../../models/checks";
import { definitionOf } from "../../../models/define";
import type { Model, NumberBoard } from "../../../models/types";
import { sampleOf } from "../../boards/open";
import { BAD_USAGE, concerning, Failure } from "../../failure";
import { Input } from "../../io/input";
import { byName, type SharedOptions } from "./options";

/** Two grids lie in one place if no corner of a cell is further off than this share of it. */
const PLACE_TOLERANCE = 0.01;

interface FieldFile {
  /** The field's name and the file's. */
  readonly title: string;
  readonly board: NumberBoard;
  readonly raster?: Raster;
}

async function readField(
  name: string,
  path: string,
  { header, shades, noData, cols }: SharedOptions,
): Promise<FieldFile> {
  const input = new Input(path);
  const sample = await sampleOf(input, { header, shades });
  // Only a text map can have lost the ends of its rows.
  const padded = (): Sample =>
    formatOf(sample) === "text" ? new Sample(sample.bytes, { ...sample.request, cols }) : sample;
  const file = concerning(input.name, () => readSample(padded(), input.note, "float64"));
  if (file.board.cells.length === 0) throw new Failure(`${input.name} has no cells`);
  const { board, raster } = file;
  const cells = board.cells as Float64Array;
  if (holds(file, "characters")) {
    const digits = cells.map((value) => "0123456789".indexOf(characterOf(file, value)));
    if (digits.includes(-1)) input.note('its cells are read as the codes of their characters, such as 35 for "#"');
    else cells.set(digits);
  }
  for (let index = 0; index < cells.length; index++) {
    if (!(raster ? isEmpty(cells[index], raster) : Number.isNaN(cells[index]))) continue;
    if (noData === undefined)
      throw new Failure(
        `${input.name}: the cell at ${placeIn(board.cols, index)} is empty; say what such cells become, as in --no-data 0`,
      );
    cells[index] = noData;
  }
  return { title: `${name} (${input.name})`, board, raster };
}

/** West, south, east and north. */
function boxOf(raster: Raster, { rows, cols }: Size): number[] {
  const { cellsize = 1, dx = cellsize, dy = cellsize, xllcenter = dx / 2, yllcenter = dy / 2 } = raster;
  const { xllcorner = xllcenter - dx / 2, yllcorner = yllcenter - dy / 2 } = raster;
  return [xllcorner, yllcorner, xllcorner + cols * dx, yllcorner + rows * dy];
}

function checkOnePlace([first, ...others]: readonly FieldFile[]): void {
  for (const other of others) {
    const [a, b] = [first, other].map(({ raster, board }) => boxOf(raster as Raster, board));
    const slack = (PLACE_TOLERANCE * (a[2] - a[0])) / first.board.cols;
    if (a.every((side, index) => Math.abs(side - b[index]) <= slack)) continue;
    const [here, there] = [a, b].map(([west, south, east, north]) => `x ${west} to ${east} and y ${south} to ${north}`);
    throw new Failure(
      `the field ${other.title} covers ${there}, but ${first.title} covers ${here}; put them on one grid with gdalwarp`,
    );
  }
}

export interface Grid {
  readonly size: Size;
  readonly fields: Record<string, number | NumberBoard>;
  readonly raster?: Raster;
}

export async function gridFor(model: Model, options: SharedOptions): Promise<Grid> {
  const given = concerning(
    "--field",
    () => namedEntries("fields", byName("--field", options.field), definitionOf(model)),
    BAD_USAGE,
  );
  const fields: [string, number | NumberBoard][] = [];
  const files: FieldFile[] = [];
  for (const [name, path] of given) {
    const number = existsSync(path) || path.includes(",") ? undefined : numberIn(path);
    if (number === undefined) files.push(await readField(name, path, options));
    fields.push([name, number ?? files[files.length - 1].board]);
  }
  const [first] = files;
  const { rows = first?.board.rows, cols = first?.board.cols } = options;
  if (rows === undefined || cols === undefined)
    throw new Failure("the grid needs a size: give --rows and --cols, or a file with --field", BAD_USAGE);
  for (const { title, board } of files) {
    if (board.rows === rows && board.cols === cols) continue;
    const other =
      first.board.rows === rows && first.board.cols === cols ? `${first.title} is` : "--rows and --cols give";
    throw new Failure(`the field ${title} is ${board.rows}×${board.cols}, but ${other} ${rows}×${cols}`);
  }
  const rasters = files.filter(({ raster }) => raster);
  checkOnePlace(rasters);
  return { size: { rows, cols }, fields: Object.fromEntries(fields), raster: rasters[0]?.raster };
}
