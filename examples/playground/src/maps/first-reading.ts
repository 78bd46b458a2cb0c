// Kept work names cells by their values and places. So a file that was kept under the first way of reading is turned into
// one that gives those same cells today.
import { GridError } from "gridblast";
import { readBoard, writeBoard } from "gridblast/files";
import { bytesOf, textOf } from "../work/model";

const QUIET = { onNote(): void {} };
const [DEPTH_AT, COLOR_TYPE_AT, FIRST_CHUNK_AT] = [24, 25, 8];
const [GREY, INDEXED] = [0, 3];

function latin1Of(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function chunkOf(png: Uint8Array, name: string): Uint8Array {
  const data = new DataView(png.buffer, png.byteOffset);
  for (let at = FIRST_CHUNK_AT; at + 8 <= png.length; at += data.getUint32(at) + 12) {
    if (latin1Of(png.subarray(at + 4, at + 8)) === name) return png.subarray(at + 8, at + 8 + data.getUint32(at));
  }
  return new Uint8Array(0);
}

/** Greys had the indices of a small palette; or, if any was clear, numbers in the order of their first pixels. */
async function numbered(file: Blob, png: Uint8Array): Promise<Blob> {
  const isIndexed = png[COLOR_TYPE_AT] === INDEXED;
  if (png[COLOR_TYPE_AT] === GREY || (isIndexed && png[DEPTH_AT] === 8)) return file;
  const picture = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width: cols, height: rows } = picture;
  const context = new OffscreenCanvas(cols, rows).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, cols, rows);
  const [entries, opacities] = [chunkOf(png, "PLTE"), chunkOf(png, "tRNS")];
  const palette = Array.from({ length: isIndexed ? entries.length / 3 : 0 }, (_, index) =>
    opacities[index] === 0 ? [0, 0, 0, 0] : [...entries.subarray(3 * index, 3 * index + 3), opacities[index] ?? 255],
  );
  const cells = new Uint8Array(rows * cols);
  for (let index = 0; index < cells.length; index++) {
    const [grey, opacity] = [data[4 * index], data[4 * index + 3]];
    if (grey !== data[4 * index + 1] || grey !== data[4 * index + 2] || palette.length > 256) return file;
    const known = palette.findIndex(
      (color) => color[0] === grey && color[1] === grey && color[2] === grey && color[3] === opacity,
    );
    cells[index] = known >= 0 ? known : palette.push([grey, grey, grey, opacity]) - 1;
  }
  if (!isIndexed && palette.every((color) => color[3] === 255)) return file;
  return new Blob([writeBoard({ rows, cols, cells }, "png", { palette }) as BlobPart]);
}

/** Spaces after the rows were cells, and short rows were padded. */
function withItsSpaces(text: string): string {
  const rows = text.replace(/^[\r\n]+/, "").split(/\r\n?|\n/);
  while (rows.at(-1)?.trim() === "" && rows.at(-1)?.length !== rows[0].length) rows.pop();
  const cols = rows.reduce((most, row) => Math.max(most, [...row].length), 0);
  return `${rows.length} ${cols}\n${rows.map((row) => row + " ".repeat(cols - [...row].length)).join("\n")}`;
}

export async function asFirstRead(file: Blob): Promise<Blob> {
  const bytes = await bytesOf(file);
  let format: string;
  try {
    ({ format } = readBoard(bytes, QUIET));
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    // A first row that counts up was a row, and bytes that are not UTF-8 were Latin-1.
    if (error.option === "header")
      return new Blob([writeBoard(readBoard(bytes, { ...QUIET, header: false }).board, "csv") as BlobPart]);
    return /not UTF-8/.test(error.message) ? asFirstRead(new Blob([latin1Of(bytes)])) : file;
  }
  if (format === "png") return numbered(file, bytes);
  const text = format === "text" ? await textOf(file) : "";
  return /[ \t]/.test(text) && !/[ \t]\S/.test(text) ? new Blob([withItsSpaces(text)]) : file;
}
