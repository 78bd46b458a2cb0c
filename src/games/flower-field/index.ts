import { cloneBoard } from "../../board/board";
import { checkBoard, checkInteger, checkOptions, checkSize } from "../../board/checks";
import { GridError } from "../../board/errors";
import { type Board, FLOWER } from "../../board/types";
import type { OutOption } from "../../grid/operations";
import { seedOrRandom } from "../../grid/random";
import type { KernelSource, Kernels } from "../../kernels/kernels";
import type { Text } from "../../text/encoding";
import { checkStrings, checkWidthOption, parseBoard, parseStrings, type WidthOption } from "../../text/parse";
import { asString, writeBytes, writeStrings } from "../../text/write";
import { FLAGGED, Garden, type GardenGame, HIDDEN } from "./game";
import { annotateInPlace, fewestClicks, hintsOf } from "./hints";
import { Planting } from "./planting";
import { gardenFormat, hintGlyphs, KeptGround, PLAIN_GROUND } from "./text";

export interface GardenFormatOptions {
  /** The character for open ground with no count; a space by default. */
  blank?: string;
}

export interface GeneratedGarden {
  rows: number;
  cols: number;
  /** Fewer than the garden has squares. */
  flowers: number;
  seed?: number;
}

export type GardenOptions = GeneratedGarden | { board: Board };

/** Exercism's neighbour counts. A cell equal to `FLOWER` is a flower; anything else is open ground. */
export interface FlowerField {
  /** In a game's `view`: a square that is still covered. */
  readonly HIDDEN: typeof HIDDEN;
  /** In a game's `view`: a covered square with a flag on it. */
  readonly FLAGGED: typeof FLAGGED;
  /** Exercism's function: writes each square's count of flowers. A square with none keeps its character. */
  annotate(rows: readonly string[]): string[];
  /** Reads `*` as `FLOWER`, and a space, `.` or `·` as 0, under an optional header `rows cols`. */
  parse(text: Text, options?: WidthOption): Board;
  /** A board of `FLOWER`, and of how many flowers are around each other square. */
  hints(board: Board, options?: OutOption): Board;
  /** Writes `*`, the digits 1 to 8, and `blank` for anything else, in rows joined by `\n`. */
  format(board: Board, options?: GardenFormatOptions): string;
  /** `format` as UTF-8 bytes, at any size. */
  formatBytes(board: Board, options?: GardenFormatOptions): Uint8Array;
  /** The fewest clicks that clear the garden: one for each opening, and one for each number that touches none. */
  threeBV(board: Board): number;
  /** A playable garden, from a copy of a board or generated. A generated one's first reveal is never a flower. */
  createGame(options: GardenOptions): GardenGame;
}

function gameFromBoard(kernels: Kernels, board: Board): GardenGame {
  const garden = cloneBoard(board);
  const { cells } = garden;
  let flowers = 0;
  for (let index = 0; index < cells.length; index++) if (cells[index] === FLOWER) flowers++;
  return new Garden(kernels, garden, flowers);
}

function generatedGame(kernels: Kernels, { rows, cols, flowers, seed }: GeneratedGarden): GardenGame {
  checkInteger("rows", rows, 1);
  checkInteger("cols", cols, 1);
  checkSize(rows, cols);
  checkInteger("flowers", flowers, 0, rows * cols - 1);
  const planting = new Planting(rows, cols, flowers, seedOrRandom(seed));
  return new Garden(kernels, planting.garden, flowers, planting);
}

export function createFlowerField(kernels: KernelSource): FlowerField {
  function writerOf(board: Board, options: GardenFormatOptions): () => Uint8Array {
    checkBoard(board);
    const { blank = " " } = checkOptions(options);
    const glyphs = hintGlyphs(blank);
    return (): Uint8Array => writeBytes(kernels(), board, glyphs);
  }

  return {
    HIDDEN,
    FLAGGED,

    annotate(rows: readonly string[]): string[] {
      checkStrings("rows", rows);
      const ground = new KeptGround();
      const garden = parseStrings(kernels(), ground, rows);
      annotateInPlace(kernels(), garden);
      return writeStrings(kernels(), garden, ground.glyphs());
    },

    parse(text: Text, options: WidthOption = {}): Board {
      return parseBoard(kernels(), gardenFormat(PLAIN_GROUND), text, checkWidthOption(options)).board;
    },

    hints(board: Board, options: OutOption = {}): Board {
      checkBoard(board);
      return hintsOf(kernels(), board, checkOptions(options).out);
    },

    format(board: Board, options: GardenFormatOptions = {}): string {
      return asString(board, writerOf(board, options));
    },

    formatBytes(board: Board, options: GardenFormatOptions = {}): Uint8Array {
      return writerOf(board, options)();
    },

    threeBV(board: Board): number {
      checkBoard(board);
      return fewestClicks(kernels(), hintsOf(kernels(), board));
    },

    createGame(options: GardenOptions): GardenGame {
      const { board, flowers } = checkOptions(options) as { board?: Board; flowers?: number };
      if (board === undefined) return generatedGame(kernels(), options as GeneratedGarden);
      if (flowers !== undefined) {
        throw new GridError("INVALID_ARGUMENT", "got both board and flowers; a given board already has its flowers");
      }
      return gameFromBoard(kernels(), board);
    },
  };
}
