// A guess at which of a file's values are walls.
import type { BoardFile } from "gridblast/files";

/** What is commonly a wall in a text map, and in Moving AI's. */
export const WALL_CHARACTERS = "#@OTWX*█1";

/** A picture whose shades differ by less than this share of white holds numbers, not a drawing. */
const LEAST_CONTRAST = 0.2;

/** How light each value looks on white paper, from 0 to 1. The values of a colour picture are only numbers. */
async function shadesOfPng({ board }: BoardFile, bytes: Uint8Array, values: readonly number[]): Promise<number[]> {
  const picture = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const context = new OffscreenCanvas(values.length, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  Object.assign(context, { fillStyle: "#fff", imageSmoothingEnabled: false }).fillRect(0, 0, values.length, 1);
  for (const [x, value] of values.entries()) {
    const first = board.cells.indexOf(value);
    context.drawImage(picture, first % board.cols, Math.floor(first / board.cols), 1, 1, x, 0, 1, 1);
  }
  picture.close();
  const { data } = context.getImageData(0, 0, values.length, 1);
  return values.map((_, x) => (0.3 * data[4 * x] + 0.59 * data[4 * x + 1] + 0.11 * data[4 * x + 2]) / 255);
}

/** Nothing for a PBM, whose 1 is black. */
function shadesOfPgm(bytes: Uint8Array, values: readonly number[]): number[] {
  const header = new TextDecoder().decode(bytes.subarray(0, 4096)).replace(/#.*/g, "");
  const white = /^\s*P[25]\s+\d+\s+\d+\s+(\d+)/.exec(header)?.[1];
  return white ? values.map((value) => value / Number(white)) : [];
}

/** In a picture the dark cells are walls. In any other board, all but the least value are. */
export async function guessWalls(file: BoardFile, bytes: Uint8Array, values: readonly number[]): Promise<number[]> {
  let shades: number[] = [];
  if (file.format === "png") shades = await shadesOfPng(file, bytes, values).catch(() => []);
  if (file.format === "pnm") shades = shadesOfPgm(bytes, values);
  const [darkest, lightest] = [Math.min(...shades), Math.max(...shades)];
  if (lightest - darkest < LEAST_CONTRAST) return values.slice(1);
  return values.filter((_, index) => shades[index] < (darkest + lightest) / 2);
}
