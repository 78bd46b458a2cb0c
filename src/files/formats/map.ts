// Moving AI's benchmark maps: lines for type, height and width, a line "map", and a character a cell.

import type { AnyBoard } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { bytesOf } from "../../text/encoding";
import { MAP_FORMAT } from "../../text/map";
import { parseBoard } from "../../text/parse";
import { rowsAsText } from "../characters";
import { firstLines, type SampleLine } from "../sample";
import type { BoardToWrite, Contents, Format } from "../types";
import { checkValues, refusedSize } from "../values";

const ENTRY = /^\s*(?:(type)\s+[\w-]+|(height|width)\s+(\d+))\s*$/i;
const END = /^\s*map\s*$/i;

/** The lines from the header's first on. A title may stand above it. */
function fromHeader(lines: SampleLine[]): SampleLine[] {
  const first = lines.findIndex(({ text }) => ENTRY.test(text));
  return first < 0 ? lines : lines.slice(first);
}

function read(bytes: Uint8Array): Contents {
  const size: { height?: number; width?: number } = {};
  for (const { text, number: line } of fromHeader(firstLines(bytes))) {
    const { height, width } = size;
    const isComplete = height !== undefined && width !== undefined;
    if (isComplete && END.test(text)) {
      const start = { line, fields: [height, width], isExact: true };
      return { board: parseBoard(MAP_FORMAT, bytes, { start }).board };
    }
    const [entry, , side, length] = ENTRY.exec(text) ?? [];
    if (entry === undefined) {
      const expected = isComplete ? '"map"' : `"${height === undefined ? "height" : "width"}" and a whole number`;
      throw new GridError("PARSE", `found ${describe(text)}, expected ${expected} in the map's header`, { line });
    }
    if (side) size[side.toLowerCase() as keyof typeof size] = Number(length);
  }
  throw new GridError("PARSE", 'the file is cut short: its header does not reach the line "map"');
}

function* write(board: BoardToWrite): Generator<Uint8Array> {
  const { rows, cols, cells } = board;
  if (cells.length === 0 && rows + cols > 0) throw refusedSize(board, "map");
  checkValues(board, (value) => value >= 32 && value < 127, "the code of a printable ASCII character");
  yield bytesOf(`type octile\nheight ${rows}\nwidth ${cols}\nmap\n`);
  yield* rowsAsText(board as AnyBoard);
}

export const map: Format = {
  name: "a Moving AI map",
  holds: "characters",
  extensions: { map: {} },
  claims({ lines }) {
    const [first, second] = fromHeader(lines).map(({ text }) => text);
    return /^\s*type\s+octile/i.test(first ?? "") || (ENTRY.test(first ?? "") && ENTRY.test(second ?? ""));
  },
  read,
  write,
};
