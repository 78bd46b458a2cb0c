import { blankBoard } from "../../board/board";
import type { Board, Size } from "../../board/types";
import { GridError } from "../../errors/grid-error";

const MAX_COLORS = 256;
const OPAQUE = 255;
const SLOT_BITS = 12;
const GOLDEN = 0x9e3779b1;

function colorOf(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

function colorAt(pixels: Uint8Array, at: number, channels: number): number {
  if (channels === 2) return colorOf(pixels[at], pixels[at], pixels[at], pixels[at + 1]);
  return colorOf(pixels[at], pixels[at + 1], pixels[at + 2], channels === 4 ? pixels[at + 3] : OPAQUE);
}

/**
 * Pixels of 2 to 4 channels as cells: their grey levels if all are opaque and grey, and otherwise their colours'
 * numbers, in order of first appearance. `clearColor` is the one that is transparent in a picture of three channels.
 */
export function numberColors({ rows, cols }: Size, pixels: Uint8Array, channels: number, clearColor?: number[]): Board {
  const board = blankBoard(rows, cols);
  const { cells } = board;
  const colors: number[] = [];
  // An open-addressed table from colours to their numbers, which is several times as quick as a Map.
  const keys = new Int32Array(1 << SLOT_BITS);
  const numbers = new Int16Array(1 << SLOT_BITS).fill(-1);
  for (let index = 0; index < cells.length; index++) {
    const color = colorAt(pixels, index * channels, channels);
    let slot = Math.imul(color, GOLDEN) >>> (32 - SLOT_BITS);
    while (numbers[slot] >= 0 && keys[slot] !== color) slot = (slot + 1) % keys.length;
    if (numbers[slot] < 0) {
      if (colors.length === MAX_COLORS) {
        const place = `row ${Math.floor(index / cols)}, column ${index % cols}`;
        throw new GridError(
          "PARSE",
          `the pixel at ${place} has a 257th colour; save the picture as grey, or with up to 256 colours`,
        );
      }
      keys[slot] = color;
      numbers[slot] = colors.push(color) - 1;
    }
    cells[index] = numbers[slot];
  }
  const clear = channels === 3 && clearColor ? colorOf(clearColor[0], clearColor[1], clearColor[2], OPAQUE) : undefined;
  const isGrey = (color: number): boolean =>
    color !== clear && color === colorOf(color & 255, color & 255, color & 255, OPAQUE);
  if (colors.every(isGrey)) for (let index = 0; index < cells.length; index++) cells[index] = pixels[index * channels];
  return board;
}
