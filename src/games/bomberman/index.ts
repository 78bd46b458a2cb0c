import { cloneBoard } from "../../board/board";
import { checkBoard, checkBoolean, checkInteger } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Board } from "../../board/types";
import { currentRuntime } from "../../runtime/current";
import type { Text } from "../../text/encoding";
import { checkStrings, parseBoard, parseStrings } from "../../text/parse";
import { asString, writeBytes, writeStrings } from "../../text/write";
import { BOMBERMAN_FORMAT, bombermanGlyphs } from "./text";
import { advanceBoard, type BombermanEvent, eventsOf, type Frame, framesOf } from "./time";

export interface BombermanFormatOptions {
  /** Writes each bomb as its timer's digit, or `+` above 9, instead of `O`. */
  timers?: boolean;
}

export interface FromOption {
  /** The second that the board is at; 0 by default. */
  from?: number;
}

/** HackerRank's timed bombs. A cell holds the seconds until its bomb explodes; values below 1 are empty. */
export interface Bomberman {
  /** Reads rows of `.`, `O`, and timers from 1 to 9. `seconds` comes from the optional header `rows cols seconds`. */
  parse(text: Text): { board: Board; seconds: number | undefined };
  /** Writes `.` and `O` in rows joined by `\n`. */
  format(board: Board, options?: BombermanFormatOptions): string;
  /** `format` as bytes, at any size. */
  formatBytes(board: Board, options?: BombermanFormatOptions): Uint8Array;
  /** Takes the board from `second - 1` to `second`, in place. */
  tick(board: Board, second: number): void;
  /** The same as `seconds` ticks, at a cost that does not grow with them. Returns the second reached. */
  advance(board: Board, seconds: number, options?: FromOption): number;
  /** Yields a separate copy of the board for each second, from `from` to `from + seconds`. */
  replay(board: Board, seconds: number, options?: FromOption): Generator<Frame, void>;
  /** Yields what `tick(board, second)` would do: each bomb's fate in row-major order, then each planting. */
  events(board: Board, second: number): Generator<BombermanEvent, void>;
  /** HackerRank's `bomberMan`: the grid after `seconds`. */
  solve(seconds: number, grid: readonly string[]): string[];
}

function checkedStart(caller: string, seconds: number, options: FromOption): number {
  const { from = 0 } = checkOptions(caller, options, ["from"]);
  checkInteger("from", from, 0);
  checkInteger("seconds", seconds, 0, Number.MAX_SAFE_INTEGER - from);
  return from;
}

function writerOf(caller: string, board: Board, options: BombermanFormatOptions): () => Uint8Array {
  checkBoard(board);
  const { timers = false } = checkOptions(caller, options, ["timers"]);
  checkBoolean("timers", timers);
  return (): Uint8Array => writeBytes(board, bombermanGlyphs(timers));
}

/** HackerRank's timed bombs. */
export const bomberman: Bomberman = {
  parse(text: Text): { board: Board; seconds: number | undefined } {
    const { board, header } = parseBoard(BOMBERMAN_FORMAT, text);
    return { board, seconds: header?.[2] };
  },

  format(board: Board, options: BombermanFormatOptions = {}): string {
    return asString(board, writerOf("bomberman.format", board, options));
  },

  formatBytes(board: Board, options: BombermanFormatOptions = {}): Uint8Array {
    return writerOf("bomberman.formatBytes", board, options)();
  },

  tick(board: Board, second: number): void {
    checkBoard(board);
    checkInteger("second", second, 1);
    advanceBoard(board, 1, second - 1);
  },

  advance(board: Board, seconds: number, options: FromOption = {}): number {
    checkBoard(board);
    const from = checkedStart("bomberman.advance", seconds, options);
    advanceBoard(board, seconds, from);
    return from + seconds;
  },

  replay(board: Board, seconds: number, options: FromOption = {}): Generator<Frame, void> {
    checkBoard(board);
    const from = checkedStart("bomberman.replay", seconds, options);
    return framesOf(currentRuntime(), cloneBoard(board), seconds, from);
  },

  events(board: Board, second: number): Generator<BombermanEvent, void> {
    checkBoard(board);
    checkInteger("second", second, 1);
    return eventsOf(currentRuntime(), cloneBoard(board), second);
  },

  solve(seconds: number, grid: readonly string[]): string[] {
    checkInteger("seconds", seconds, 0);
    checkStrings("grid", grid);
    const board = parseStrings(BOMBERMAN_FORMAT.alphabet, grid, (row) => row.trim());
    advanceBoard(board, seconds, 0);
    return writeStrings(board, bombermanGlyphs(false));
  },
};
