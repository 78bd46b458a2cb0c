// Opening all that the blokky command reads and writes: a board, a saved game, or the report of a position.

import { cloneBoard } from "../../board/board";
import { GridError } from "../../board/errors";
import type { Board } from "../../board/types";
import { formatOf, readSample, sampleOf } from "../../files/table";
import { parseBlocks } from "../../games/blokky/parse";
import { settle } from "../../games/blokky/pile";
import { type BlokkyRules, RULE_SETS } from "../../games/blokky/rules";
import type { Runtime } from "../../runtime/kernel";
import { noteGaps } from "../../text/doubts";
import { stringOf } from "../../text/encoding";
import { readingGame } from "./board-file";
import type { Input } from "./input";

/** A report ends in less than this. */
const TRAILER_BYTES = 8192;
const TRAILER = /[\r\n]level (\d+)\s+score (-?\d[\d.e+]*)\s+remaining \d+\s+status \w+\s*(moves[\d, ]*\s*)?$/;
const JSON_TRAILER = /"\],"level":(\d+),"score":(-?\d[\d.e+]*),[^{}]*\}\s*$/;
const JSON_OPENING = '{"board":["';

export interface GivenBoard {
  readonly board: Board;
  /** From a report. */
  readonly level?: number;
  readonly score?: number;
}

export type BlokkyFile = GivenBoard | { readonly save: Uint8Array };

function readReport(runtime: Runtime, text: Uint8Array): GivenBoard | undefined {
  const isJson = stringOf(text.subarray(0, JSON_OPENING.length)) === JSON_OPENING;
  const [trailer, level, score] = (isJson ? JSON_TRAILER : TRAILER).exec(stringOf(text.subarray(-TRAILER_BYTES))) ?? [];
  if (!trailer) return undefined;
  // In JSON the rows are parted by quotes and a comma, and here by empty lines.
  const rows = text
    .subarray(isJson ? JSON_OPENING.length : 0, -trailer.length)
    .map((byte) => (isJson && (byte === 34 || byte === 44) ? 10 : byte));
  return { board: parseBlocks(runtime, rows).board, level: Number(level), score: Number(score) };
}

export function readBlokkyFile(
  runtime: Runtime,
  input: Input,
  bytes: Uint8Array,
  header: boolean | undefined,
): BlokkyFile {
  return readingGame(input, () => {
    const sample = sampleOf(bytes);
    const report = readReport(runtime, sample.bytes);
    if (report) return report;
    if (/^\s*\{/.test(sample.head)) return { save: bytes };
    try {
      const { board, gaps } = parseBlocks(runtime, sample.bytes, header);
      noteGaps(gaps, input.note);
      return { board };
    } catch (error) {
      const format = error instanceof GridError ? formatOf(sample) : undefined;
      const isColumn = format === "csv" && sample.lines.every(({ text }) => !/\S[\s,;]+\S/.test(text));
      if (!isColumn && format !== "npy" && format !== "pnm" && format !== "json") throw error;
      return { board: readSample(runtime, sample, { note: input.note }).board as Board };
    }
  });
}

/** A report does not name its rules, but its blocks lie as only one set leaves them, unless no row has slid. */
export function rulesShownBy(board: Board): BlokkyRules {
  const settled = cloneBoard(board);
  settle(settled, RULE_SETS.blokky.slide);
  return settled.cells.every((cell, index) => cell === board.cells[index]) ? "blokky" : "samegame";
}
