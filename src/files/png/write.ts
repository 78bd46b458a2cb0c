import { zlibSync } from "fflate/browser";
import type { AnyBoard, Size } from "../../board/types";
import { allocate, dataOf } from "../../host/memory";
import { valuesIn } from "../../operations/cells";
import { channelsFor, type Palette } from "../../picture/palette";
import type { BoardToWrite, Details } from "../types";
import { bytesIn, checkValues, MAX_BYTE, refusedSize } from "../values";
import { chunk, GREY, HEADER_BYTES, INDEXED, MARK, RGBA, SIGNED } from "./chunks";

const CHUNK_BYTES: number = 1 << 22;

/** A PNG of four bytes a pixel, or of one: a grey level, or an index if there are the chunks of a `palette`. */
export function pngOf({ rows, cols }: Size, pixels: Uint8Array, palette?: Uint8Array[]): Uint8Array[] {
  const width = pixels.length / rows;
  const header = new Uint8Array(HEADER_BYTES);
  dataOf(header).setUint32(0, cols);
  dataOf(header).setUint32(4, rows);
  header.set([8, palette ? INDEXED : width === cols ? GREY : RGBA], 8);
  // Boards are flat colours, which pack best unfiltered.
  const lines = allocate(Uint8Array, rows * (width + 1));
  for (let row = 0; row < rows; row++)
    lines.set(pixels.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  const packed = zlibSync(lines, { level: 3 });
  const mark = Uint8Array.from(MARK, (character) => character.charCodeAt(0));
  const parts = [mark, chunk("IHDR", header), ...(palette ?? [])];
  for (let at = 0; at < packed.length; at += CHUNK_BYTES)
    parts.push(chunk("IDAT", packed.subarray(at, at + CHUNK_BYTES)));
  return [...parts, chunk("IEND", new Uint8Array(0))];
}

/** A cell's low eight bits are its index. */
function paletteChunks(values: number[], palette: Palette): Uint8Array[] {
  const length = Math.max(...values.map((value) => value & MAX_BYTE)) + 1;
  const colors = new Uint8Array(3 * length);
  const opacities = new Uint8Array(length).fill(MAX_BYTE);
  for (const value of values) {
    const [red, green, blue, alpha] = channelsFor(palette, value);
    colors.set([red, green, blue], 3 * (value & MAX_BYTE));
    opacities[value & MAX_BYTE] = alpha;
  }
  const chunks = [chunk("PLTE", colors)];
  if (opacities.some((alpha) => alpha < MAX_BYTE)) chunks.push(chunk("tRNS", opacities));
  if (values[0] < 0) chunks.push(chunk(SIGNED, new Uint8Array(0)));
  return chunks;
}

export function writePng(board: BoardToWrite, { palette }: Details): Uint8Array[] {
  if (board.cells.length === 0) throw refusedSize(board, "png");
  if (!palette) checkValues(board, (value) => value >= 0, "a grey level from 0 to 255, or a palette");
  return pngOf(board, bytesIn(board.cells), palette && paletteChunks(valuesIn(board as AnyBoard), palette));
}
