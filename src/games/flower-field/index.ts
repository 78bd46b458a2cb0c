import { cloneBoard } from "../../board/board";
import {
  checkBoard,
  checkChoice,
  checkInteger,
  checkOutBoard,
  checkSize,
  invalidArgument,
  SIGNED_CELLS,
} from "../../board/checks";
import { checkOptions } from "../../board/options";
import { type Board, FLOWER } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import type { OutOption } from "../../operations/count";
import { seedOrRandom } from "../../operations/random/stream";
import type { Text } from "../../text/encoding";
import { checkStrings, checkWidthOption, parseBoard, parseStrings, type WidthOption } from "../../text/parse";
import { asString, writeBytes, writeStrings } from "../../text/write";
import { Garden, type GardenGame } from "./game";
import { annotateInPlace, fewestClicks, hintsOf } from "./hints";
import { checkNoGuess } from "./no-guess";
import { type GardenStart, STARTS } from "./planting";
import { readSave, type SavedGarden, unpackFlowers } from "./save";
import { gardenFormat, hintGlyphs, KeptGround, PLAIN_GROUND } from "./text";
import { FLAGGED, HIDDEN, viewGlyphs } from "./view";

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
  /** The first reveal is no flower (`"safe"`, the default), a zero (`"opening"`), or a zero from which deduction clears the garden. */
  start?: GardenStart;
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
  /** Brings back all of a game from its `toJSON()`, or from that as JSON text. */
  restore(saved: SavedGarden | Text): GardenGame;
  /** Writes a game's `view`: `#` for hidden, `F` for flagged, `.` for a zero, the digits 1 to 8, and `*`. */
  formatView(view: Board): string;
}

/** Takes the board over. */
function gameOn(board: Board): Garden {
  const { cells } = board;
  let flowers = 0;
  for (let index = 0; index < cells.length; index++) if (cells[index] === FLOWER) flowers++;
  return new Garden({ board, flowers });
}

function generatedGame({ rows, cols, flowers, seed, start = "safe" }: GeneratedGarden): Garden {
  checkInteger("rows", rows, 1);
  checkInteger("cols", cols, 1);
  checkSize(rows, cols);
  checkInteger("flowers", flowers, 0, rows * cols - 1);
  checkChoice("start", start, STARTS);
  if (start === "no-guess") checkNoGuess(rows, cols, flowers);
  return new Garden({ rows, cols, flowers, start, seed: seedOrRandom(seed) });
}

function restored(saved: SavedGarden): GardenGame {
  const game =
    saved.board === null ? generatedGame(saved as GeneratedGarden) : gameOn(unpackFlowers(saved, saved.board));
  if (game.flowers !== saved.flowers)
    throw invalidArgument("flowers", `${game.flowers}, as on its board`, saved.flowers);
  return game.replay(saved.moves);
}

function writerOf(caller: string, board: Board, options: GardenFormatOptions): () => Uint8Array {
  checkBoard(board);
  const { blank = " " } = checkOptions(caller, options, ["blank"]);
  const glyphs = hintGlyphs(blank);
  return (): Uint8Array => writeBytes(board, glyphs);
}

/** Exercism's neighbour counts, and a playable garden. */
export const flowerField: FlowerField = {
  HIDDEN,
  FLAGGED,

  annotate(rows: readonly string[]): string[] {
    checkStrings("rows", rows);
    const ground = new KeptGround();
    const garden = parseStrings(ground, rows);
    annotateInPlace(garden);
    return writeStrings(garden, ground.glyphs());
  },

  parse(text: Text, options: WidthOption = {}): Board {
    return parseBoard(gardenFormat(PLAIN_GROUND), text, checkWidthOption("flowerField.parse", options)).board;
  },

  hints(board: Board, options: OutOption = {}): Board {
    checkBoard(board);
    const { out } = checkOptions("flowerField.hints", options, ["out"]);
    if (out !== undefined) checkOutBoard(out, board, SIGNED_CELLS);
    return hintsOf(board, out);
  },

  format(board: Board, options: GardenFormatOptions = {}): string {
    return asString(board, writerOf("flowerField.format", board, options));
  },

  formatBytes(board: Board, options: GardenFormatOptions = {}): Uint8Array {
    return writerOf("flowerField.formatBytes", board, options)();
  },

  threeBV(board: Board): number {
    checkBoard(board);
    return fewestClicks(hintsOf(board));
  },

  createGame(options: GardenOptions): GardenGame {
    const checked = checkOptions("flowerField.createGame", options, [
      "rows",
      "cols",
      "flowers",
      "seed",
      "start",
      "board",
    ]);
    const { board, flowers, start } = checked as Partial<GeneratedGarden> & { board?: Board };
    if (board === undefined) return generatedGame(checked as GeneratedGarden);
    if (flowers !== undefined) {
      throw new GridError("INVALID_ARGUMENT", "got both board and flowers; a given board already has its flowers");
    }
    if (start !== undefined && start !== "safe") {
      throw new GridError("INVALID_ARGUMENT", "got both board and start; a given board's flowers stay where they are");
    }
    checkBoard(board);
    return gameOn(cloneBoard(board));
  },

  restore(saved: SavedGarden | Text): GardenGame {
    return readSave(saved, (sound) => restored(sound));
  },

  formatView(view: Board): string {
    checkBoard(view, "view");
    return asString(view, () => writeBytes(view, viewGlyphs()), "write a part of it at a time");
  },
};
