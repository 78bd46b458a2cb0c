// Opening all that the blokky command reads and writes: a board, a saved game, or the report of a position.

import { cloneBoard } from "../../../board/board";
import { invalidArgument } from "../../../board/checks";
import type { Board } from "../../../board/types";
import { GridError } from "../../../errors/grid-error";
import { formatOf, readSample } from "../../../files/registry";
import { Sample } from "../../../files/sample";
import { bytesIn } from "../../../files/values";
import { parseBlocks } from "../../../games/blokky/parse";
import { settle } from "../../../games/blokky/pile";
import { type BlokkyRules, RULE_SETS } from "../../../games/blokky/rules";
import type { SavedGame } from "../../../games/blokky/types";
import { parseJson } from "../../../games/saves";
import { noteGaps } from "../../../text/doubts";
import { stringOf, type Text } from "../../../text/encoding";
import { checkStrings } from "../../../text/parse";
import { readingGame } from "../../boards/open";
import { concerning } from "../../failure";
import type { Input } from "../../io/input";

/** A report ends in less than this. */
const TRAILER_BYTES = 8192;

export interface GivenBoard {
  readonly board: Board;
  /** From a report. */
  readonly level?: number;
  readonly score?: number;
}

export type BlokkyFile = GivenBoard | { readonly save: SavedGame };

/** The fields under a report's board, each a name and a value on a line of its own. */
function readTextReport(text: Uint8Array): GivenBoard | undefined {
  const trailer =
    stringOf(text.subarray(-TRAILER_BYTES))
      .split(/[\r\n](?=level )/)
      .slice(1)
      .at(-1) ?? "";
  const { level, score, status } = Object.fromEntries(trailer.split(/[\r\n]+/).map((line) => line.split(" ")));
  return status && givenBy(text.subarray(0, -trailer.length), Number(level), Number(score));
}

function givenBy(rows: Text, level: number, score: number): GivenBoard {
  if (!Number.isInteger(score)) throw invalidArgument("the report's score", "an integer", score);
  return { board: parseBlocks(rows).board, level, score };
}

/** A save has a format and a checksum, and the report of --json has a status. */
function readObject(text: Uint8Array): BlokkyFile {
  const object = parseJson(text) as { board: string[]; level: number; score: number };
  if (!("status" in object) || "checksum" in object) return { save: object as unknown as SavedGame };
  checkStrings("the report's board", object.board);
  return givenBy(object.board.join("\n"), object.level, object.score);
}

export function readBlokkyFile(input: Input, bytes: Uint8Array, header: boolean | undefined): BlokkyFile {
  const sample = new Sample(bytes);
  if (/^\s*\{/.test(sample.head)) return concerning(input.name, () => readObject(sample.bytes));
  return readingGame(input, () => {
    const report = readTextReport(sample.bytes);
    if (report) return report;
    try {
      const { board, gaps } = parseBlocks(sample.bytes, header);
      noteGaps(gaps, input.note);
      return { board };
    } catch (error) {
      const format = error instanceof GridError ? formatOf(sample) : undefined;
      const isColumn = format === "csv" && sample.lines.every(({ text }) => !/\S[\s,;]+\S/.test(text));
      if (!isColumn && format !== "npy" && format !== "pnm" && format !== "json") throw error;
      return { board: readSample(sample, input.note).board as Board };
    }
  });
}

function isSettled(board: Board, rules: BlokkyRules): boolean {
  const settled = cloneBoard(board);
  settle(settled, RULE_SETS[rules].slide);
  return Buffer.compare(bytesIn(settled.cells), bytesIn(board.cells)) === 0;
}

/** Whether its blocks lie as SameGame leaves them, and as Blokky never does. */
export function looksLikeSameGame(board: Board): boolean {
  return !isSettled(board, "blokky") && isSettled(board, "samegame");
}
